import { describe, expect, it } from "vitest";
import { libraryOf } from "../../src/engine/editions.js";
import { arena } from "../../src/games/arena/index.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { forest } from "../../src/games/forest/index.js";
import { fortress } from "../../src/games/fortress/index.js";
import { tomb } from "../../src/games/tomb/index.js";
import { library as arenaLibrary, sand } from "../support/arena.js";
import { cryptCatalog, Friends } from "../support/crypt.js";
import { partyOf, playersOf, Trek } from "../support/forest.js";
import { chamber, crypt, garden, tower } from "../support/fortress.js";
import { atPeace, inFight } from "../support/tomb.js";

/** A seat's text form, with each list under its heading. */
function wordsOf({ textForm: { news, lists } }) {
  return { news, ...Object.fromEntries(lists.map(({ heading, lines }) => [heading, lines])) };
}

describe("the Fortress in words", () => {
  const read = ({ state, library }) => wordsOf(fortress.views.seat(state, "hero", library));
  const MAZE = "G . o1 . . / . | @ ^ r1 . / . ._ . . o2 / . . . . .";

  it("tells what is in each direction, and where the goals and dangers are", () => {
    const words = read(garden(MAZE));
    expect(words["Around you"]).toEqual([
      "North: 1 space, then the edge.",
      "East: 3 spaces, then the edge. On the way: a trap at 1; relic 1 (Bram's target) at 2.",
      "South: 1 space, then a wall.",
      "West: a wall.",
    ]);
    expect(words.Goals).toEqual([
      "A gate: 1 north and 1 west, at (1,1).",
      "The Orb, on spot 1: 1 north and 1 east, at (3,1).",
    ]);
    expect(words.Dangers).toEqual(["A trap: 1 east, at (3,2)."]);
    expect(words["Row by row"].slice(2)).toEqual([
      "Row 3. Column 2: a wall to the south. Column 5: Orb spot 2 (the Orb's next).",
      "Row 4. Clear.",
    ]);
  });

  it("follows the hero, the dice and the floor that crumbles behind them", () => {
    const words = read(garden(MAZE).roll([1, 2, 3, 4]).move(0, "south"));
    expect(words.news).toEqual([
      "You are at (2,3).",
      "Dice left: 2, 3, 4 and Luck 1.",
      "Round 1. Terror 0 of 12. Doom 1.",
    ]);
    expect(words["Around you"][0]).toBe("North: crumbled floor.");
  });

  it("sees through a door only once it is open", () => {
    const quest = crypt("@ D . s1").roll([2, 2, 2, 2]);
    expect(read(quest)["Around you"][1]).toBe("East: a shut door.");
    quest.play(quest.offered("door")[0]);
    expect(read(quest)["Around you"][1]).toMatch(/^East: 2 spaces, then the edge. On the way: Lore Stone 1/);
    expect(read(quest)["Row by row"][0]).toContain("Column 1: you, an open door to the east.");
  });

  it("gives no distance to another level of the tower", () => {
    const words = read(tower(["@ M tA", "tA K >"]));
    expect(words.Goals).toEqual(["A key: at (2,1) on level 2.", "The stairs: at (3,1) on level 2."]);
    expect(words.Dangers).toEqual(["A monster: 1 east, at (2,1) on level 1."]);
  });

  it("finds Bram's section, three columns by four rows, and the Xs", () => {
    const words = read(chamber({ crosses: [[1, 3]] }).play({ type: "adjust", doom: 2 }));
    expect(words["Around you"][2]).toBe("South: 1 space, then an X.");
    expect(words.Goals).toEqual(["Bram: section 2, from (4,1) to (6,4). Its nearest free space: 3 east, at (4,1)."]);
  });
});

describe("the Arena in words", () => {
  const seat = ({ state }, side = "arena") => arena.views.seat(state, side, arenaLibrary);

  it("counts a diagonal as one step, with row 8 to the north", () => {
    const bout = sand({ hero: "d4", wolf: "b7", bear: "e5" });
    const words = wordsOf(seat(bout));
    expect(words["Your side"]).toEqual([
      "Hero on d4: Strength 4, Craft 4, 4 Lives, moves 2. Nearest foes: Bear, 1 step away (1 north and 1 east); " +
        "Wolf, 3 steps away (3 north and 2 west).",
    ]);
    expect(words["Row by row"].slice(1, 3)).toEqual(["Row 8: empty.", "Row 7: Wolf on b7."]);
    expect(wordsOf(seat(bout, "enemy"))["The other side"]).toEqual(words["Your side"]);
  });

  it("says which steps end next to a foe", () => {
    const [{ lights }] = seat(sand({ hero: "d4", wolf: "a7" })).play.layers;
    expect(lights.filter(({ kind, beside }) => kind === "step" && beside).map(({ at }) => at)).toEqual(["b6"]);
  });

  it("tells both dice of a fight, and no spell that is still held", () => {
    const bout = sand({ hero: "d4", bear: "d5", wolf: "a8" }, { spells: ["hex"] }).attack("hero", "bear", 5, 2);
    const words = wordsOf(seat(bout, "enemy"));
    expect(words.news).toEqual(["Hero rolled 5 + Strength 4 = 9", "Bear rolled 2 + Strength 3 = 5"]);
    expect(JSON.stringify(words)).not.toMatch(/hex/i);
  });
});

describe("the Tomb in words", () => {
  const seat = ({ state, library }, id = "p1") => tomb.views.seat(state, id, library);

  it("names the rooms that have been seen, and only the bearing of any other", () => {
    expect(wordsOf(seat(atPeace()))["The map in words"]).toEqual([
      "The Gift Shop: you are here, settled. Ways: north to The Forbidden Door; south-east, unexplored; " +
        "south-west, unexplored.",
      "The Forbidden Door: 1 room away, trap 3, settled. Ways: south to The Gift Shop.",
    ]);
  });

  it("tells how the monster is, and waits only for those who have yet to roll", () => {
    const party = inFight();
    expect(wordsOf(seat(party)).news).toEqual([expect.stringMatching(/Challenge 3, 20 of 20 hit points/)]);
    party.roll(5);
    expect([seat(party).isDue, seat(party, "p2").isDue]).toEqual([false, true]);
  });

  it("does not wait for a refresh", () => {
    expect(seat(atPeace().spendAll())).toMatchObject({ isAsked: true, isDue: false });
  });
});

describe("the Forest in words", () => {
  const seat = ({ state, world }, id = "p1") => forest.views.seat(state, id, world.library);

  it("places each card from the last, and tells nothing of one that is face down", () => {
    const trek = new Trek({ players: playersOf(["ranger", "thief"]), quest: "fever" });
    for (const step of ["north", "east"]) trek.do({ type: "lay", step });
    expect(wordsOf(seat(trek))["The path in words"].slice(1)).toEqual([
      "The quest, where the path starts.",
      "Card 1: 1 north, face down.",
      "Card 2: 1 east, face down. The path ends here so far.",
    ]);
    expect(seat(trek).isDue).toBe(false);
  });

  it("waits for the Shade's bet, and only then for a volunteer", () => {
    const trek = partyOf(["ranger", "bard", "shaman"]).withShades("bard").needing("good");
    const due = () => ["p1", "p2"].map((id) => seat(trek, id).isDue);
    expect(due()).toEqual([false, true]);
    trek.bet("care", "jeering");
    expect(due()).toEqual([true, false]);
  });
});

describe("the Fate cards in words", () => {
  it("tells how many cards each hero holds, and never which", () => {
    const { state } = new Friends();
    const library = libraryOf(cryptCatalog.edition("crypt"));
    const words = wordsOf(dreamscape.views.seat(state, "h2", library));
    expect(words["The heroes"]).toEqual(Array(3).fill(expect.stringMatching(/: (\d) of \1 cards/)));
    expect(JSON.stringify(words)).not.toMatch(/\d of [A-Z]/);
  });
});
