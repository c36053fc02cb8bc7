import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { folderWith } from "../../support/folders.js";
import { libraryWith, mapFile, move, Quest, SKETCHES } from "../../support/fortress.js";
import { serve } from "../../support/server.js";
import { gameOf } from "../../support/steps.js";

describe("rolled dice", () => {
  const library = libraryWith();

  /** The first rounds of each chapter, as they were rolled. A meddler draws cards, rerolls and moves in between. */
  function rollsOf(seed, meddler = undefined) {
    const quest = new Quest(library, {}, seed).give("ring", "hood");
    const rolls = [];
    for (let chapter = 0; chapter < 4; chapter++) {
      if (chapter === 3) quest.play({ type: "adjust", fortitude: 99 });
      quest.play({ type: "continue" });
      if (quest.position.at === null) quest.play((meddler ?? Chance.seeded("")).pick(quest.offered("start")));
      for (let round = 0; round < 3; round++) {
        rolls.push([...quest.faces, ...(chapter % 3 === 0 ? [quest.position.doom] : [])]);
        if (meddler && chapter < 3) {
          quest
            .give("ring")
            .given({ toDraw: round % 2 })
            .use("ring")
            .play({ type: "pick-up", die: 0 })
            .play({ type: "reroll" });
          quest.give("ring").play({ type: "correct", die: 1, value: 1 });
          if (round === 0)
            quest.play(meddler.pick(quest.offered("move").filter(({ die, luck }) => die === 1 && !luck)));
          quest.chance.between(1, 6);
        }
        if (round < 2) quest.wait();
      }
      quest.play({ type: "skip" });
    }
    return rolls;
  }

  it("come from the seed, the chapter and the round alone, whatever was played", () => {
    expect(rollsOf("shared", Chance.seeded("meddler"))).toEqual(rollsOf("shared"));
  });

  it("differ by seed, by chapter and by round", () => {
    const rolls = [...rollsOf("one"), ...rollsOf("other")].map((faces) => faces.slice(0, 4).join());
    expect(new Set(rolls).size).toBeGreaterThan(21);
  });

  it("are four d6, a Luck d4 and a Doom d12", () => {
    const starts = Array.from({ length: 120 }, (_, seed) =>
      new Quest(library, {}, `${seed}`).play({ type: "continue" }),
    );
    const seen = (read) => [...new Set(starts.map(read))].sort((one, other) => one - other).join();
    expect([0, 3, 4].map((die) => seen(({ faces }) => faces[die]))).toEqual(["1,2,3,4,5,6", "1,2,3,4,5,6", "1,2,3,4"]);
    expect(seen(({ position }) => position.doom)).toBe("1,2,3,4,5,6,7,8,9,10,11,12");
  });
});

it("real dice are typed in, undone one at a time, resumed after a restart, exported and imported", async () => {
  const server = await serve({ stories: folderWith({ "yard.map": mapFile("garden", SKETCHES.garden) }) });
  let table = await server.create({ game: "yard", setup: { dice: "real" } });
  const type = async (...faces) => {
    for (const face of faces) table = await server.act(table, { type: "answer", answer: `${face}` });
  };
  table = await server.act(table, { type: "continue" });
  expect([table.question, table.moves.length]).toEqual([expect.stringContaining("Doom"), 12]);
  await type(6);
  table = await server.act(table, { type: "roll" });
  await type(1, 2, 5);
  table = await server.undo(table);
  await server.restart();
  table = await server.table(table);
  await type(3, 4);
  expect([table.question, table.moves.length]).toEqual([expect.stringContaining("Luck"), 4]);

  const { body: file } = await server.get(`/api/tables/${table.id}/export`).expect(200);
  const elsewhere = await serve();
  let copy = (await elsewhere.post("/api/tables/import", file).expect(201)).body;
  await type(2);
  copy = await elsewhere.act(copy, { type: "answer", answer: "2" });
  expect(table.view.sheet.dice.map(({ value }) => value)).toEqual([1, 2, 3, 4, 2]);
  expect(gameOf(copy)).toEqual(gameOf(table));

  const moved = await server.act(table, move(0, "east"));
  expect(moved.undo).toMatch(/takes the Orb/i);
  expect(gameOf(await server.undo(moved))).toEqual(gameOf(table));
});
