import { expect, it } from "vitest";
import { END, sand } from "../../support/arena.js";

const bout = (setup) => sand({ hero: "d4", slave: "a1", serpent: "d5", wolf: "h8" }, { spells: ["hex"] }, setup);

it("puts a piece anywhere, and whoever was there takes its place", () => {
  const moved = bout().play({ type: "put", piece: "hero", to: "H8" });
  expect([moved.piece("hero").at, moved.piece("wolf").at]).toEqual(["h8", "d4"]);
});

it("enters special abilities and gear", () => {
  const changed = bout().play({ type: "adjust", piece: "serpent", defence: -1 }).play({ type: "equip", isArmed: true });
  expect(changed.odds("hero", "serpent")).toBe(26);
  expect(() => changed.play({ type: "adjust", piece: "hero" })).toThrow(/Give a number/);
});

it("lets a piece act again", () => {
  expect(bout().spectacular("serpent", 1, 6).play({ type: "refresh", piece: "hero" }).odds("hero", "serpent")).toBe(15);
});

it("counts enemies as killed, and the last of them wins the bout", () => {
  const won = bout()
    .play({ type: "remove", piece: "wolf", isTrophy: true })
    .play({ type: "remove", piece: "serpent" }, 2);
  expect(won.carry.Trophies).toMatch(/^Wolf \(2\): 2 Strength/);
  expect(() => won.play(END)).toThrow(/Undo the last move/);
  expect(() => bout().play({ type: "remove", piece: "hero" })).toThrow(/End the bout instead/);
});

it("brings on pieces at the back, each with a name of its own", () => {
  const { state } = bout()
    .play({ type: "add-enemy", card: "wolf" })
    .play({ type: "add-follower", name: "Tom", isArmed: true });
  expect(state.position.pieces.slice(-2)).toMatchObject([
    { name: "Wolf 2", at: "d8" },
    { name: "Tom", at: "d1", strength: 3 },
  ]);
});

it("gives and takes spells, though a Narrator who runs the enemy must first ask to see them", () => {
  const hidden = bout({ enemy: "narrator" }).play({ type: "give", spell: "speed" });
  for (const spell of ["hex", "healing"]) expect(() => hidden.play({ type: "take", spell })).toThrow(/hidden from you/);
  hidden.play({ type: "settings", isOpenHanded: true });
  expect(hidden.view.news.lines).toEqual(["Showed the spells on the console"]);
  expect(hidden.play({ type: "take", spell: "hex" }).view.hand).toMatchObject([{ id: "speed" }]);
});

it("hands the rest of the enemy's turn to the bot", () => {
  const handed = bout().pass().attack("serpent", "hero", 1, 6).play({ type: "settings", enemy: "bot" }, 1, 6);
  expect([handed.piece("wolf").at, handed.state.position.side]).toEqual(["e5", "arena"]);
});

it.each(["mercy", "death", "called-off"])("ends the bout in %s", (ending) => {
  expect(bout().play({ type: "end", ending }).view.ending.kind).toBe(ending);
});

it("puts the Narrator's words on the TV until the next move", () => {
  const speaking = bout().play({ type: "say", text: "It rains." });
  expect(speaking.view.aloud).toEqual(["It rains."]);
  expect(speaking.move("hero", "d3").view.aloud).not.toContain("It rains.");
});
