import { writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { Tables } from "../../src/table/tables.js";
import { hashOf } from "../../src/util/hash.js";
import { writeOrchard } from "../support/orchard.js";
import { svgOf } from "../support/saves.js";
import { KEY, scratchFolder, serve } from "../support/server.js";
import { filesOf, gameOf, refusalIn, sayEach, send, tableFolders, undoTimes } from "../support/steps.js";

const MB = 1024 * 1024;
const NESTED = "[".repeat(50_000) + "]".repeat(50_000);

/** A table of a small adventure, 12 steps in; and another server, whose catalog lacks that adventure. */
async function twoServers() {
  const home = await serve({ catalog: new Catalog(GAMES).load(writeOrchard(scratchFolder())) });
  const first = await home.create({ game: "orchard", setup: { heroes: [{ name: "Zoë 李" }] } });
  const seen = [first, ...(await sayEach(home, first, 1, 12))];
  return { home, seen, table: seen[12], away: await serve({ catalog: new Catalog(GAMES) }) };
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

  it("plays on like its twin on a server whose catalog lacks the adventure", async () => {
    const { home, away, table } = await twoServers();
    const copy = await imported(away, await exportOf(home, table));
    await away.stop();
    const later = await serve({ dataFolder: away.dataFolder, catalog: new Catalog(GAMES) });
    const toTheMill = { type: "goto", site: "mill", value: 2 };
    const there = await later.act(copy, toTheMill);
    expect(there.view.passage).toContainEqual({ text: "The wheel turns backwards.", aloud: true });
    expect(gameOf(there)).toEqual(gameOf(await home.act(table, toTheMill)));
  });

  it("still exports a table with a damaged page, whose undo stops there, and says so at both ends", async () => {
    const { home, away, table } = await twoServers();
    writeFileSync(filesOf(home, table, /^page/)[0], "junk");
    await home.restart();
    const { text, headers, body } = await home.get(`/api/tables/${table.id}/export`).expect(200);
    expect(headers["content-disposition"]).toContain("(incomplete).json");
    expect(body.missing).toEqual(["1 page of older steps"]);
    expect((await home.get(table.links.console)).text).toMatch(/export is incomplete.*1 page of older steps/);
    const copy = await imported(away, text);
    expect((await away.get(copy.links.console)).text).toMatch(/table is incomplete.*1 page of older steps/);
    expect(gameOf(copy)).toEqual(gameOf(table));
    expect(refusalIn(await send(away, await undoTimes(away, copy, 2), "undo"))).toMatch(/cannot be read/);
  });

  it.each([
    ["a BOM", (file) => Buffer.from(`\ufeff${file}`)],
    ["UTF-16", (file) => Buffer.from(`\ufeff${file}\r\n`, "utf16le")],
    [
      "its keys reversed",
      (file) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(file)).reverse()), null, 2),
    ],
    ["its slashes escaped", (file) => file.replaceAll("/", "\\/")],
    ["big-endian UTF-16", (file) => Buffer.from(`\ufeff${file}`, "utf16le").swap16()],
  ])("imports a file saved with %s", async (_, saved) => {
    const { home, away, table } = await twoServers();
    expect(gameOf(await imported(away, saved(await exportOf(home, table))))).toEqual(gameOf(table));
  });

  it("reads a file whose letters are split between the pieces that it arrives in", async () => {
    const { home, table } = await twoServers();
    const notes = "é李🐉".repeat(2000);
    await home.post(`/api/tables/${table.id}/desk`, { note: { text: notes } }).expect(200);
    const file = await exportOf(home, table);
    for (const bytes of [Buffer.from(file), Buffer.from(`\ufeff${file}`, "utf16le")]) {
      const pieces = Array.from({ length: bytes.length / 7 + 1 }, (_, at) => bytes.subarray(7 * at, 7 * at + 7));
      const copy = await new Tables(scratchFolder(), new Catalog(GAMES)).import(pieces);
      expect(JSON.stringify(copy.save.desk.notes)).toContain(notes);
    }
  });

  it("gives each import and copy a name of its own, unless the original is elsewhere", async () => {
    const { home, away, table } = await twoServers();
    await home.post(`/api/tables/${table.id}/desk`, { title: "Friday" }).expect(200);
    const file = await exportOf(home, table);
    const copy = () => home.post(`/api/tables/${table.id}/copy`).expect(201);
    await Promise.all([imported(home, file), imported(home, file), copy(), copy()]);
    expect((await home.get("/api/tables")).body.map(({ title }) => title).sort()).toEqual([
      "Friday",
      "Friday (copy 2)",
      "Friday (copy)",
      "Friday (imported 2)",
      "Friday (imported)",
    ]);
    expect((await imported(away, file)).title).toBe("Friday");
  });

  it("names the export after its table, and the players' log after nothing", async () => {
    const { home, table } = await twoServers();
    await home.post(`/api/tables/${table.id}/desk`, { title: 'Ann/Bo: "a dream"' }).expect(200);
    const nameAt = async (route) => (await home.get(`/api/tables/${table.id}/${route}`)).headers["content-disposition"];
    expect(await nameAt("export")).toMatch(/filename="Ann Bo a dream [\d-]{10}\.json"/);
    expect(await nameAt("log?for=players")).toMatch(/filename="?log-[\d-]{10}-players\.md/);
  });

  it("keeps a copy and an import held, with the picture that was showing", async () => {
    const { home, away, table } = await twoServers();
    const api = `/api/tables/${table.id}`;
    await home.post(`${api}/picture`, svgOf("shown")).expect(200);
    await home.post(`${api}/desk`, { picture: "behind" }).expect(200);
    await home.post(`${api}/desk`, { hold: true }).expect(200);
    await home.act(await home.table(table), { type: "say", text: "Held back." });
    await home.post(`${api}/picture`, svgOf("held back")).expect(200);
    await home.post(`${api}/desk`, { picture: "behind" }).expect(200);
    for (const [server, copy] of [
      [home, (await home.post(`${api}/copy`).expect(201)).body],
      [away, await imported(away, await exportOf(home, table))],
    ]) {
      const tv = async () => (await server.get(copy.links.handout)).text;
      expect(await tv()).toContain("Step 12.");
      expect(await tv()).not.toContain("Held back.");
      const shown = await server.get(`${copy.links.handout}/picture/${hashOf(svgOf("shown"))}`).expect(200);
      expect(shown.body).toEqual(svgOf("shown"));
      await server.post(`/api/tables/${copy.id}/desk`, { hold: false }).expect(200);
      expect(await tv()).toContain("Held back.");
    }
  });

  const bomb = () => gzipSync(Buffer.alloc(64 * MB, " "), { level: 1 }).toString("base64");
  it.each([
    [
      "junk",
      () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2]),
      /^That file is not an exported table, or is no longer UTF-8 text. Choose/,
    ],
    ["an empty file", () => "", /not an exported table/],
    ["some other JSON", () => '{"heroes":3}', /not an exported table.*Export/],
    ["a truncated file", (file) => file.slice(0, file.length / 2), /^That export is cut short or garbled.*whole/],
    ["a file saved as ANSI", (file) => Buffer.from(edited(file, { title: "Café" }), "latin1"), /save it as UTF-8/],
    ["a newer format", (file) => edited(file, { format: 999 }), /newer.*Update/],
    ["a page that is not gzip", (file) => edited(file, { pages: ["anVuaw=="] }), /Page 1.*damaged/],
    ["a gzip bomb as a page", (file) => edited(file, { pages: [bomb()] }), /Page 1.*\d+ MB.*limit/],
    ["a gzip bomb as a story", (file) => edited(file, { stories: [bomb()] }), /story.*\d+ MB.*limit/],
    ["a cursor past the last step", (file) => edited(file, { cursor: 500 }), /step/],
    [
      "a deeply nested step",
      (file) => file.replace('"state":{', `$&"deep":${NESTED},`),
      /nested too deeply to be an export/,
    ],
    ["a page that is no text", (file) => edited(file, { pages: [3] }), /pages.*base64/],
  ])("refuses %s clearly, and leaves no table behind", async (_, spoil, message) => {
    const { home, away, table } = await twoServers();
    expect(refusalIn(await upload(away, spoil(await exportOf(home, table))))).toMatch(message);
    expect((await away.get("/api/tables")).body).toEqual([]);
    expect(tableFolders(away)).toEqual([]);
  });
});
