import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { arena } from "../../../src/games/arena/index.js";
import { begun, library, PLAYER, READY } from "../../support/arena.js";

const own = { name: "Ada", strength: 4, craft: 4 };
const real = (more) => begun({ own, deck: "real", enemy: "person", ...more });
const all = ({ position }, role) => position.pieces.filter((piece) => piece.role === role);
const inRow = (pieces, row) => pieces.filter(({ at }) => at[1] === `${row}`).length;
const after = (state, command) => arena.rules.play(state, command, { chance: Chance.seeded("a"), library }).state;
const guides = (count) => Array(count).fill({ card: "guide" });

describe("the two sides", () => {
  it("are 3 armed Slaves and 6 enemies, with no followers brought or drawn", () => {
    const state = real();
    expect(all(state, "follower")).toMatchObject(Array(3).fill({ card: "slave", strength: 3, craft: 3 }));
    expect(all(state, "enemy")).toHaveLength(6);
  });

  it("are 10 enemies for five followers: 8 in the back row, and 2 ahead", () => {
    const enemies = all(real({ followers: guides(2) }), "enemy");
    expect([enemies.length, inRow(enemies, 8), inRow(enemies, 7)]).toEqual([10, 8, 2]);
  });

  it("reuse enemy cards, and fill four rows at most", () => {
    const enemies = all(real({ followers: guides(12), isEmperorMad: true }), "enemy");
    expect(enemies).toHaveLength(31);
    expect(inRow(enemies, 4)).toBe(0);
    expect(() => real({ enemies: [{ card: "wolf", count: 32 }], isEmperorMad: true })).toThrow(/hold 31 enemies/);
  });

  it("gain about one follower from twelve of our cards, and none of those is the character's own", () => {
    const drawn = Array.from({ length: 300 }, (_, seed) => begun({ own }, `${seed}`)).flatMap((state) => {
      expect(all(state, "enemy")).toHaveLength(all(state, "follower").length * 2);
      return all(state, "follower").filter(({ card }) => card !== "slave");
    });
    expect(drawn.length / 300).toBeCloseTo(1, 0);
    expect(drawn.filter(({ isOwn }) => isOwn)).toEqual([]);
  });

  it("give followers Strength 2, or 3 if armed, but for the Champion and the Storm Giant", () => {
    const followers = [
      { name: "Maid" },
      { name: "Guard", isArmed: true },
      { card: "champion" },
      { card: "storm-giant" },
    ];
    const scores = all(real({ followers }), "follower").map(({ strength, craft }) => `${strength}/${craft}`);
    expect(scores.slice(0, 4)).toEqual(["2/3", "3/3", "5/3", "8/3"]);
  });

  // biome-ignore format: a table
  it.each([
    ["boar", 1, null, 3], ["wolf", 2, null, 3], ["goblin", 2, null, 2], ["ape", 3, null, 2], ["bear", 3, null, 3],
    ["hobgoblin", 3, null, 2], ["serpent", 4, null, 2], ["ogre", 5, null, 2], ["giant", 6, null, 1], ["dragon", 7, null, 2],
    ["lemure", null, 1, 2], ["shadow", null, 2, 2], ["spectre", null, 3, 2], ["ghost", null, 4, 2], ["wraith", null, 5, 2],
    ["demon", null, 10, 3],
  ])("give the %s Strength %s, Craft %s and a move of %s", (card, strength, craft, pace) => {
    expect(all(real({ enemies: [{ card }] }), "enemy")).toMatchObject([{ strength, craft, pace }]);
  });

  it("take an enemy of the table's own, if it has one score to fight by", () => {
    const enemies = [{ name: "Griffin", strength: 6, isSwift: true, count: 2 }];
    expect(all(real({ enemies }), "enemy")).toMatchObject([{ name: "Griffin 1", pace: 2 }, { name: "Griffin 2" }]);
    expect(() => real({ enemies: [{ name: "Griffin" }] })).toThrow(/either a Strength or a Craft/);
    expect(() => real({ enemies: [{ card: "wolff" }] })).toThrow(/Did you mean "wolf"/);
  });

  it("add the Mad Emperor to the usual number", () => {
    const [emperor, ...rest] = all(real({ isEmperorMad: true }), "enemy");
    expect(emperor).toMatchObject({ card: "emperor", strength: 6, craft: 6, lives: 4 });
    expect(rest).toHaveLength(6);
  });
});

describe("spells", () => {
  // biome-ignore format: a table
  it.each([[2, 0], [3, 1], [4, 2], [5, 2], [6, 3], [9, 3]])("at Craft %i number %i, picked on the phone", (craft, limit) => {
    let state = real({ own: { ...own, craft } });
    const hold = () => arena.rules.moves(state, PLAYER, library).find(({ command }) => command.type === "hold");
    while (hold()) state = after(state, hold().command);
    expect(state.hand).toHaveLength(limit);
  });

  it("are refused over the limit, and dealt up to it to a ready-made character", () => {
    expect(() => real({ own: { ...own, craft: 3, spells: ["hex", "speed"] } })).toThrow(/Craft 3 holds 1 spell/);
    expect(new Set(begun({ character: "hedge-witch" }).hand).size).toBe(3);
  });
});

describe("placing", () => {
  const placesOf = (state, piece) =>
    arena.rules.moves(state, PLAYER, library).flatMap(({ command }) => (command.piece === piece ? [command.to] : []));

  it("keeps a small side to its back row, where two pieces may change places", () => {
    const state = real();
    expect(placesOf(state, "character").sort()).toEqual(["a1", "b1", "c1", "e1", "f1", "g1", "h1"]);
    const { pieces } = after(state, { type: "place", piece: "character", to: "e1" }).position;
    expect(pieces.slice(0, 2).map(({ at }) => at)).toEqual(["e1", "d1"]);
  });

  it("leaves no gap in the back row of a large side", () => {
    const state = real({ followers: guides(5) });
    expect(placesOf(state, "character").filter((to) => to[1] === "2")).toEqual(["d2"]);
    expect(placesOf(state, "p8")).toHaveLength(15);
  });

  it("is one click for each side that people run, and then the arena player goes first", () => {
    expect(after(begun(), READY)).toMatchObject({ stage: "fighting", position: { side: "arena" } });
    const half = after(real(), READY);
    expect(half).toMatchObject({ stage: "placing", position: { side: "enemy" } });
    expect(after(half, READY)).toMatchObject({ stage: "fighting", position: { side: "arena" } });
  });
});

it("tells the Narrator when the enemies typed in are not two for each follower", () => {
  const notesWith = (count) =>
    arena.views.console(real({ isEmperorMad: true, enemies: [{ card: "wolf", count }] }), library).notes.join();
  expect(notesWith(5)).toContain("6 enemies, not 5");
  expect(notesWith(6)).not.toContain("Two for each");
});
