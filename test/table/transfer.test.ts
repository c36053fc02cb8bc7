import { writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games/catalogue.js";
import { Shelf } from "../../src/table/shelf/shelf.js";
import { writeOrchard } from "../support/orchard.js";
import { KEY, scratchFolder, serve } from "../support/server.js";
import { filesOf, gameOf, refusalIn, sayEach, send, tableFolders, undoTimes } from "../support/steps.js";

const MB = 1024 * 1024;

/** A table of a small adventure, 12 steps in; and another server, whose shelf lacks that adventure. */
async function twoServers() {
  const home = await serve({ shelf: new Shelf(GAMES).stock(writeOrchard(scratchFolder())) });
  const first = await home.create({ game: "orchard", setup: { heroes: [{ name: "Zoë 李" }] } });
  const seen = [first, ...(await sayEach(home, first, 1, 12))];
  return { home, seen, table: seen[12], away: await serve({ shelf: new Shelf(GAMES) }) };
}

const exportOf = async (server, { id }) => (await server.get(`/api/tables/${id}/export`).expect(200)).text;
const upload = (server, file) => server.post("/api/tables/import").type("application/octet-stream").send(file);
const imported = async (server, file) => (await upload(server, file).expect(201)).body;
const edited = (file, change) => JSON.stringify({ ...JSON.parse(file), ...change });

describe("export and import", () => {
  it("makes a new table, whose undo reaches the first step", async () => {
    const { home, seen, table } = await twoServers();
    let copy = await imported(home, await exportOf(home, table));
    expect(copy.id).not.toBe(table.id);
    for (const earlier of seen.slice(1).reverse()) {
      expect(gameOf(copy)).toEqual(gameOf(earlier));
      copy = await home.undo(copy);
    }
    expect(gameOf(copy)).toEqual(gameOf(seen[0]));
    expect(await home.table(table)).toEqual(table);
  });

  it("carries the place that undo had reached, and the steps still to redo", async () => {
    const { home, away, seen, table } = await twoServers();
    await undoTimes(home, table, 8);
    const copy = await imported(away, await exportOf(home, table));
    expect(gameOf(copy)).toEqual(gameOf(seen[4]));
    expect(gameOf(await away.redo(copy))).toEqual(gameOf(seen[5]));
  });

  it("leaves the links and the key out, packed parts included, and gives the copy its own links", async () => {
    const { home, table } = await twoServers();
    const file = await exportOf(home, table);
    const { pages, stories } = JSON.parse(file);
    const all = [file, ...[...pages, ...stories].map((part) => gunzipSync(Buffer.from(part, "base64")))].join();
    const secrets = [table.links.handout, table.links.join].map((link) => link.slice(-16));
    const { links } = await imported(home, file);
    for (const secret of [KEY, ...secrets]) expect(all + JSON.stringify(links)).not.toContain(secret);
  });

  it("plays on like its twin on a server whose shelf lacks the adventure", async () => {
    const { home, away, table } = await twoServers();
    const copy = await imported(away, await exportOf(home, table));
    await away.stop();
    const later = await serve({ dataFolder: away.dataFolder, shelf: new Shelf(GAMES) });
    const toTheMill = { type: "goto", site: "mill", value: 2 };
    const there = await later.act(copy, toTheMill);
    expect(there.view.passage).toContainEqual({ text: "The wheel turns backwards.", aloud: true });
    expect(gameOf(there)).toEqual(gameOf(await home.act(table, toTheMill)));
  });

  it("still exports a table with a damaged page, whose undo stops there", async () => {
    const { home, away, table } = await twoServers();
    writeFileSync(filesOf(home, table, /^page/)[0], "junk");
    const copy = await imported(away, await exportOf(home, table));
    expect(gameOf(copy)).toEqual(gameOf(table));
    expect(refusalIn(await send(away, await undoTimes(away, copy, 2), "undo"))).toMatch(/cannot be read/);
  });

  it.each([
    ["a BOM", (file) => Buffer.from(`\ufeff${file}`)],
    ["UTF-16", (file) => Buffer.from(`\ufeff${file}\r\n`, "utf16le")],
    ["big-endian UTF-16", (file) => Buffer.from(`\ufeff${file}`, "utf16le").swap16()],
  ])("imports a file saved with %s", async (_, saved) => {
    const { home, away, table } = await twoServers();
    expect(gameOf(await imported(away, saved(await exportOf(home, table))))).toEqual(gameOf(table));
  });

  const bomb = () => gzipSync(Buffer.alloc(64 * MB, " "), { level: 1 }).toString("base64");
  it.each([
    ["junk", () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2]), /not valid JSON/],
    ["an empty file", () => "", /not an exported table/],
    ["some other JSON", () => '{"heroes":3}', /not an exported table.*Export/],
    ["a truncated file", (file) => file.slice(0, file.length / 2), /not valid JSON.*whole/],
    ["a newer format", (file) => edited(file, { format: 999 }), /newer.*Update/],
    ["a page that is not gzip", (file) => edited(file, { pages: ["anVuaw=="] }), /Page 1.*damaged/],
    ["a gzip bomb as a page", (file) => edited(file, { pages: [bomb()] }), /Page 1.*\d+ MB.*limit/],
    ["a gzip bomb as a story", (file) => edited(file, { stories: [bomb()] }), /story.*\d+ MB.*limit/],
    ["a cursor past the last step", (file) => edited(file, { cursor: 500 }), /step/],
    ["a body over 20 MB", (file) => file + " ".repeat(20 * MB), /20 MB.*limit/],
  ])("refuses %s clearly, and leaves no table behind", async (_, spoil, message) => {
    const { home, away, table } = await twoServers();
    expect(refusalIn(await upload(away, spoil(await exportOf(home, table))))).toMatch(message);
    expect((await away.get("/api/tables")).body).toEqual([]);
    expect(tableFolders(away)).toEqual([]);
  });
});
