import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { showPicture } from "../../src/table/own-picture.js";
import { Tables } from "../../src/table/tables.js";
import { hashOf } from "../../src/util/hash.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { sliceOf } from "../support/long.js";
import { exportedFrom } from "../support/saves.js";
import { scratchFolder, serve } from "../support/server.js";

const STEPS = 13;
const OWN_PICTURE = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"></svg>');

function rewrite(file, change) {
  writeFileSync(file, change(readFileSync(file)));
}

const HARMS = {
  truncated: (file) => rewrite(file, (bytes) => bytes.subarray(0, bytes.length / 2)),
  emptied: (file) => writeFileSync(file, ""),
  corrupted: (file) => rewrite(file, (bytes) => bytes.fill(0, bytes.length >> 1, (bytes.length >> 1) + 4)),
  deleted: (file) => rmSync(file),
};

const stateOf = (table) => JSON.parse(JSON.stringify(table.state));
const playOn = (table) => table.act(table.save.revision, table.moves()[0]?.command ?? { type: "restart" });
const undo = (table) => table.undo(table.save.revision);
const noticeOn = (table) => table.store.notices.show() ?? "";

/** A table with a sealed page and a picture of its own, and its state at each step. A short story is begun again. */
async function saved(adventure) {
  const dataFolder = scratchFolder();
  const table = await new Tables(dataFolder, fullCatalog).create(adventure, "damage");
  await showPicture(table, OWN_PICTURE);
  const chance = Chance.seeded(adventure);
  const states = [stateOf(table)];
  while (states.length <= STEPS || table.save.over) {
    await table.act(table.save.revision, table.save.over ? { type: "restart" } : chance.pick(table.moves()).command);
    states.push(stateOf(table));
  }
  return { dataFolder, id: table.id, folder: table.store.folder, states };
}

/** Makes it a save from before an edit to the adventure's words and pictures, so the catalog has no spare of either. */
function backdate({ folder }, edit) {
  const pathOf = (kind) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.startsWith(kind)),
    );
  const refile = (kind, change) => {
    const old = pathOf(kind);
    const before = gunzipSync(readFileSync(old)).toString();
    const text = JSON.stringify(change(JSON.parse(before)));
    writeFileSync(old, gzipSync(text));
    renameSync(old, join(folder, `${kind}-${hashOf(text)}.json.gz`));
    return [hashOf(before), hashOf(text)];
  };
  const listed = JSON.parse(gunzipSync(readFileSync(pathOf("album"))));
  const album = hashOf(edit);
  rmSync(pathOf("album"));
  writeFileSync(join(folder, `album-${album}.list.gz`), gzipSync(JSON.stringify({ ...listed, hash: album })));
  const [latest, older] = refile("story", (story) => ({ ...story, blurb: edit, album }));
  const renamed = (bytes) => bytes.toString().replaceAll(latest, older);
  const edited = (bytes) => JSON.stringify({ ...JSON.parse(renamed(bytes)), checksum: undefined });
  for (const name of ["table.json", "table.previous.json"]) rewrite(join(folder, name), edited);
  rewrite(pathOf("page"), (bytes) => gzipSync(renamed(gunzipSync(bytes))));
  return { latest, older };
}

/** Opens a copy of a save after each harm to one of its files. */
async function afterEachHarm(save, prefix, check, { isOlder = false } = {}) {
  for (const [harm, spoil] of Object.entries(HARMS)) {
    const dataFolder = scratchFolder();
    cpSync(save.dataFolder, dataFolder, { recursive: true });
    const folder = join(dataFolder, "tables", save.id);
    const hashes = isOlder && backdate({ folder }, `${prefix} ${harm}`);
    const name = readdirSync(folder).find((each) => each.startsWith(prefix));
    spoil(join(folder, name));
    const spoilt = harm === "deleted" ? undefined : readFileSync(join(folder, name));
    const reopen = () => new Tables(dataFolder, fullCatalog).get(save.id);
    const word = spoilt ? "was damaged" : "was missing";

    const table = await reopen();
    await check({ table, word, reopen, dataFolder, ...hashes });
    await playOn(table);
    expect(stateOf(await reopen())).toEqual(stateOf(table));
    const isKept = !spoilt || readdirSync(folder).some((each) => readFileSync(join(folder, each)).equals(spoilt));
    expect(isKept, `${name}, ${harm}, is kept`).toBe(prefix !== "table.previous" || !spoilt);
  }
}

describe.each(sliceOf(ADVENTURES))(
  "a saved table of %s, with a file truncated, emptied, corrupted or deleted",
  (adventure) => {
    it("loses at most a step, says so, keeps the file and plays on", async () => {
      const save = await saved(adventure);
      const [before, last] = save.states.slice(-2);
      const kinds = new Set(readdirSync(save.folder).map((name) => name.split("-")[0]));
      expect([...kinds].sort()).toEqual(["album", "page", "picture", "story", "table.json", "table.previous.json"]);

      await afterEachHarm(save, "table.json", ({ table, word }) => {
        expect(stateOf(table)).toEqual(before);
        expect(noticeOn(table)).toContain(`latest save ${word}`);
      });
      await afterEachHarm(save, "table.previous", ({ table }) => {
        expect([stateOf(table), noticeOn(table)]).toEqual([last, ""]);
      });
      await afterEachHarm(save, `picture-${hashOf(OWN_PICTURE)}`, ({ table, word }) => {
        expect(stateOf(table)).toEqual(last);
        expect(noticeOn(table)).toContain(`picture ${word}`);
      });
      await afterEachHarm(save, "page-0", async ({ table, word }) => {
        expect(stateOf(table)).toEqual(last);
        while (table.save.timeline.cursor > 10) await undo(table);
        await expect(undo(table)).rejects.toThrow(/Step 9 cannot be read/);
        expect(stateOf(table)).toEqual(save.states[10]);
        expect(noticeOn(table)).toContain(`older steps ${word}`);
      });
    });

    it("saves the story or its album again when the catalog still has that version", async () => {
      const save = await saved(adventure);
      for (const kind of ["story", "album"]) {
        await afterEachHarm(save, kind, async ({ table, word, reopen }) => {
          expect(stateOf(table)).toEqual(save.states.at(-1));
          expect(noticeOn(table)).toMatch(new RegExp(`${word} \\(${kind}-.*Nothing is lost`));
          await undo(table);
          await table.redo(table.save.revision);
          expect([noticeOn(table), noticeOn(await reopen())]).toEqual(["", ""]);
        });
      }
    });

    it("goes on without an older album", async () => {
      const check = ({ table, word }) => expect(noticeOn(table)).toMatch(new RegExp(`pictures ${word}.*without them`));
      await afterEachHarm(await saved(adventure), "album", check, { isOlder: true });
    });

    it("restarts a scene of an older story on the latest, also after undo and in an export", async () => {
      const check = async ({ table, word, latest, older, dataFolder }) => {
        expect(noticeOn(table)).toMatch(new RegExp(`story ${word}.*starts again on the latest`));
        const tables = new Tables(dataFolder, fullCatalog);
        const imported = await tables.import([await exportedFrom(tables, table)]);
        expect(stateOf(imported)).toEqual(stateOf(table));
        for (; imported.save.timeline.cursor > 8; await undo(imported)) {
          expect(JSON.stringify(imported.state)).toContain(latest);
          expect(JSON.stringify(imported.state)).not.toContain(older);
        }
      };
      await afterEachHarm(await saved(adventure), "story", check, { isOlder: true });
    });
  },
);

it("shows damage on the console, and not on the TV", async () => {
  const save = await saved(ADVENTURES[0]);
  const { older } = backdate(save, "on the console");
  HARMS.truncated(join(save.folder, `story-${older}.json.gz`));
  HARMS.emptied(
    join(
      save.folder,
      readdirSync(save.folder).find((name) => name.startsWith("page-0")),
    ),
  );
  const server = await serve({ dataFolder: save.dataFolder, catalog: fullCatalog });
  const { links } = await server.table(save);
  expect((await server.get(links.console)).text).toMatch(/story was damaged.*older steps was damaged/);
  expect((await server.get(links.handout).expect(200)).text).not.toContain("damaged");
});
