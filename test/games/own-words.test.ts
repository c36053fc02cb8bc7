import { describe, expect, it } from "vitest";
import { fullCatalog } from "../support/every-game.js";
import { serve } from "../support/server.js";
import { tableOf } from "../support/story.js";

async function notesOn(server, table) {
  const { text } = await server.get(table.links.console);
  return Array.from(text.matchAll(/<div class="notes"[^>]*>(.*?)<\/div>/gs), ([, notes]) => notes);
}

async function expectNotesKept(server, table) {
  const before = await notesOn(server, table);
  expect(before).not.toEqual([]);
  await server.act(table, { type: "say", text: "A bell rings." });
  expect((await server.get(table.links.handout)).text).toContain("A bell rings.");
  expect(await notesOn(server, table)).toEqual(before);
}

// The Fortress's story has no notes.
describe("the Narrator's own words on the TV leave the scene's private notes on the console", () => {
  it.each([
    ["dreamscape", 2],
    ["forest-of-fate", 2],
    ["dwarven-tomb", 2],
    ["arena", 0],
  ])("in %s", async (game, fewestMoves) => {
    const server = await serve({ catalog: fullCatalog });
    let table = await server.create({ game });
    for (let move = 0; move < fewestMoves || (await notesOn(server, table)).length === 0; move++) {
      table = await server.act(table, table.moves[0].command);
    }
    await expectNotesKept(server, table);
  });

  it("in a plain story", async () => {
    const { server, table } = await tableOf({ "tale.ink": "> A door.\nIt is a trap.\n* [Open it] -> END" });
    await expectNotesKept(server, table);
  });
});
