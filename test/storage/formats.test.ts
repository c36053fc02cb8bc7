import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { Chance } from "../../src/engine/chance.js";
import { BOTS } from "../../src/games/dreamscape/bots/bots.js";
import { GAMES } from "../../src/games/index.js";
import { Tables } from "../../src/table/tables.js";
import { fullCatalog } from "../support/every-game.js";
import { ownPageAt, setDesk } from "../support/seats.js";
import { scratchFolder, serve } from "../support/server.js";

// These files stand for saves that people have. If a change makes this fail, migrate the save: never remake the file.

const MOVES = 8;
const folderOf = (format) => join(import.meta.dirname, `../fixtures/format-${format}`);
const FORMATS = readdirSync(join(import.meta.dirname, "../fixtures"))
  .flatMap((name) => /^format-(\d+)$/.exec(name)?.[1] ?? [])
  .map(Number);
const FIXTURES = FORMATS.flatMap((format) =>
  readdirSync(folderOf(format)).map((game) => ({ format, game, folder: join(folderOf(format), game) })),
);

const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const asSeen = ({ summary, undo, over }) => ({ summary, undo, over });

function copyOf(folder) {
  const dataFolder = scratchFolder();
  cpSync(join(folder, "tables"), join(dataFolder, "tables"), { recursive: true });
  return dataFolder;
}

/** Redoes to the last step, undoes to the first, redoes to where it was saved, and plays on from there. */
async function expectWhole(server, opened, { steps, cursor, log }) {
  expect((await server.get(`/api/tables/${opened.id}/log`)).text).toBe(log);
  expect(opened.title).toBe("Thursday’s game");
  const picture = /\/tv\/[\w-]+\/picture\/\w+/.exec((await server.get(opened.links.handout)).text)[0];
  expect(String((await server.get(picture).expect(200)).body)).toContain("<circle");

  let [table, at] = [opened, cursor];
  for (const goal of [steps.length - 1, 0, cursor]) {
    while (at !== goal) {
      table = await (at < goal ? server.redo(table) : server.undo(table));
      at += Math.sign(goal - at);
      expect(asSeen(table), `step ${at}`).toEqual(steps[at]);
    }
  }
  for (let move = 0; move < MOVES && !table.over; move++) table = await server.act(table, table.moves[0].command);
  expect(table.redo).toBeNull();
  expect((await server.get(table.links.console).expect(200)).text).not.toMatch(/was (missing|damaged)/);
  await server.restart();
  expect(await server.table(table)).toEqual(table);
}

it("has a fixture for every game", () => {
  expect(readdirSync(folderOf(Math.max(...FORMATS))).sort()).toEqual(GAMES.map(({ id }) => id).sort());
});

describe.each(FIXTURES)("$game, in format $format", ({ folder }) => {
  const seen = jsonIn(folder, "seen.json");

  it("opens a saved table with its links, undoes and plays on", async () => {
    const server = await serve({ dataFolder: copyOf(folder), catalog: fullCatalog });
    const table = await server.table(seen);
    expect(table.links).toEqual(seen.links);
    expect((await server.stranger().get(seen.phone).expect(200)).text).toMatch(/You hear a bell.*You are the host/s);
    // Undo keeps whoever is seated, so with her there it would not reach the empty table that the first step shows.
    const free = jsonIn(folder, "tables", seen.id, "table.json").desk.host;
    await expectWhole(server, (await setDesk(server, table, { free })).body, seen);
  });

  it("imports an export, undoes and plays on, with only the story that it carries", async () => {
    const server = await serve({ catalog: new Catalog(GAMES) });
    const { body } = await server.post("/api/tables/import", jsonIn(folder, "export.json")).expect(201);
    await expectWhole(server, body, seen);
  });

  it("keeps all that each step held", async () => {
    const { pages, recent } = jsonIn(folder, "export.json");
    const steps = [...pages.flatMap((page) => JSON.parse(gunzipSync(Buffer.from(page, "base64")))), ...recent];
    const table = await new Tables(copyOf(folder), fullCatalog).get(seen.id);
    for (let at = seen.cursor; at > 0; at--) {
      expect(table.state, `step ${at}`).toMatchObject(steps[at].state);
      await table.undo(table.save.revision);
    }
  });
});

describe.each(FIXTURES.filter(({ folder }) => existsSync(join(folder, "parties"))))(
  "a party of $game, in format $format",
  ({ folder }) => {
    const seen = jsonIn(folder, "party-seen.json");

    async function expectParty(server, party) {
      expect(party).toMatchObject({ name: expect.stringContaining("Thursday’s party"), heroes: seen.heroes });
      expect(party.games[0].journals).toHaveLength(seen.heroes.length);
      for (const { link } of party.games[0].journals)
        expect(await ownPageAt(server, link)).toContain("data:image/svg+xml;base64,");
      const table = await server.create({ game: "overslept", party: party.id });
      for (const { name } of seen.heroes) expect(await ownPageAt(server, table.links.console)).toContain(name);
    }

    it("opens with its journals, and goes into another adventure", async () => {
      const dataFolder = scratchFolder();
      cpSync(join(folder, "parties"), join(dataFolder, "parties"), { recursive: true });
      const server = await serve({ dataFolder, catalog: fullCatalog });
      await expectParty(server, (await server.get(`/api/parties/${seen.id}`).expect(200)).body);
    });

    it("imports", async () => {
      const server = await serve({ catalog: fullCatalog });
      const { body } = await server.post("/api/parties/import", jsonIn(folder, "party-export.json")).expect(201);
      await expectParty(server, body);
    });
  },
);

it("plays a dream that format 1 saved in mid-scene on to its end", async () => {
  const folder = join(folderOf(1), "dreamscape");
  const table = await new Tables(copyOf(folder), fullCatalog).get(jsonIn(folder, "seen.json").id);
  const [bot, world] = [
    BOTS.sensible(Chance.seeded("bot")),
    { chance: Chance.seeded("on"), library: table.library.inPlay },
  ];
  let { state } = table;
  for (let move = 0; move < 2000 && !table.game.rules.status(state, world.library).over; move++) {
    state = table.game.rules.play(state, bot.choose(state, world.library), world).state;
  }
  expect(state.dream.heroes.map(({ ending }) => ending?.epilogue.length > 0)).toEqual([true, true, true]);
  expect(state.dream.heroes.flatMap(({ deeds }) => deeds)).not.toEqual([]);
});
