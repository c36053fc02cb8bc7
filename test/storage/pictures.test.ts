import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { examinePicture } from "../../src/catalog/picture-types.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { threadedCompiler } from "../../src/cli/threads/compiler.js";
import { GAMES } from "../../src/games/index.js";
import { exportOf } from "../../src/storage/export-file.js";
import { showPicture } from "../../src/table/own-picture.js";
import { Tables } from "../../src/table/tables.js";
import { hashOf } from "../../src/util/hash.js";
import { svgOf, whileBusy } from "../support/saves.js";
import { scratchFolder, serve } from "../support/server.js";
import { filesOf, refusalIn } from "../support/steps.js";

const MB = 1024 * 1024;
const sample = (ending) => readFileSync(join(import.meta.dirname, `../fixtures/pictures/dot.${ending}`));
const SAMPLES = [...["png", "jpg", "gif", "webp"].map((ending) => [ending, sample(ending)]), ["svg", svgOf("dot")]];

function taleWith(pictures, words = "Hello.", folder = join(scratchFolder(), "tale")) {
  mkdirSync(folder, { recursive: true });
  const tags = Object.keys(pictures).map((name) => `${words} # IMAGE: ${name}`);
  writeFileSync(join(folder, "tale.ink"), ["- (top)", ...tags, "+ [Again] -> top"].join("\n"));
  for (const [name, bytes] of Object.entries(pictures)) if (bytes) writeFileSync(join(folder, name), bytes);
  return folder;
}

async function tableWith(pictures) {
  const folder = taleWith(pictures);
  const catalog = new Catalog(GAMES).load(folder);
  const server = await serve({ catalog });
  const table = await server.create({ game: "tale" });
  const stored = () => filesOf(server, table, /^picture-/).map((file) => readFileSync(file, "latin1").trim());
  return { folder, catalog, server, table, stored };
}

const asText = (...pictures) => pictures.map((bytes) => bytes.toString("latin1").trim()).sort();
const expectServed = async (server, bytes) =>
  expect((await server.get(`/pictures/${hashOf(bytes)}`).expect(200)).body.equals(bytes)).toBe(true);

describe.each(SAMPLES)("a %s picture", (ending, bytes) => {
  it("is whole only with all of its bytes, whatever follows them", () => {
    expect(examinePicture(bytes).isWhole).toBe(true);
    expect(examinePicture(Buffer.concat([bytes, Buffer.from("\n<!-- more -->")])).isWhole).toBe(true);
    // A GIF's last byte may be left out.
    for (let length = 0; length < bytes.length - Number(ending === "gif"); length++)
      expect(examinePicture(bytes.subarray(0, length))?.isWhole, `${length} bytes`).not.toBe(true);
  });

  it("is refused for the TV, and reported in an adventure, when it is cut short", async () => {
    const cut = bytes.subarray(0, -5);
    const { server, table, catalog } = await tableWith({ [`cut.${ending}`]: cut, [`whole.${ending}`]: bytes });
    expect(refusalIn(await server.post(`/api/tables/${table.id}/picture`, cut))).toMatch(/cut short/);
    await server.post(`/api/tables/${table.id}/picture`, bytes).expect(200);
    expect(catalog.entries.get("tale").warnings).toMatchObject([
      { file: `cut.${ending}`, message: expect.stringMatching(/cut short/) },
    ]);
  });
});

it("does not take the end of a JPEG's thumbnail for its own", () => {
  const [jpeg, length] = [sample("jpg"), Buffer.alloc(2)];
  length.writeUInt16BE(jpeg.length + 2);
  const photo = Buffer.concat([jpeg.subarray(0, 2), Buffer.of(0xff, 0xe1), length, jpeg, jpeg.subarray(2)]);
  expect([photo, photo.subarray(0, -5)].map((bytes) => examinePicture(bytes).isWhole)).toEqual([true, false]);
});

describe("an adventure's pictures", () => {
  const [map, face, retouched] = [svgOf("map"), svgOf("face"), svgOf("retouched")];

  it("are stored once each, and outlive its folder", async () => {
    const { folder, catalog, server, table, stored } = await tableWith({ "a.svg": map, "b.svg": map, "c.svg": face });
    const [file] = filesOf(server, table, new RegExp(hashOf(map)));
    const { ino } = statSync(file);
    writeFileSync(join(folder, "c.svg"), retouched);
    catalog.load(folder);
    await server.act(table, { type: "restart" });
    expect(stored().sort()).toEqual(asText(map, face, retouched));
    expect(statSync(file).ino).toBe(ino);

    await server.stop();
    rmSync(folder, { recursive: true });
    const later = await serve({ dataFolder: server.dataFolder, catalog: new Catalog(GAMES) });
    await later.table(table);
    for (const bytes of [map, retouched]) await expectServed(later, bytes);
  });

  it("are not read again for an edit to the text, even by a new compiling thread", async () => {
    const folder = taleWith({ "a.svg": map });
    const catalog = new Catalog(GAMES).load(folder);
    taleWith({ "a.svg": null }, "Goodbye.", folder);
    await whileBusy(/a\.svg$/, () => catalog.load(folder));
    expect([...catalog.faults]).toEqual([]);

    const [source] = sourcesAt(folder);
    const { packed } = await threadedCompiler()(source);
    // Only what was remembered could have this mark.
    catalog.put(source, "", { packed: { ...packed, pictures: [{ ...packed.pictures[0], size: 1 }] }, warnings: [] });
    expect((await threadedCompiler()(source)).packed.pictures).toMatchObject([{ size: 1 }]);
  });

  it("are never served once the author's file holds something else", async () => {
    const folder = taleWith({ "a.svg": svgOf("before") });
    const server = await serve({ catalog: new Catalog(GAMES).load(folder) });
    await expectServed(server, svgOf("before"));
    writeFileSync(join(folder, "a.svg"), svgOf("and after"));
    await server.get(`/pictures/${hashOf(svgOf("before"))}`).expect(404);
  });

  it("are saved again when damaged, or else reported", async () => {
    const { server, table, folder, stored } = await tableWith({ "a.svg": map, "b.svg": face });
    for (const file of filesOf(server, table, /^picture-/)) writeFileSync(file, "junk");
    rmSync(join(folder, "b.svg"));
    await server.restart();
    const { text } = await server.get(table.links.console);
    expect(text).toMatch(/1 picture of the story was damaged, and saved again.*1 picture of the story was missing/);
    expect(stored().sort()).toEqual([...asText(map), "junk", "junk"]);
    expect((await server.get(`/api/tables/${table.id}/export`)).body.missing).toEqual(["1 picture"]);
  });

  it("reach the table after the move when they are large, and go through an export of any size", async () => {
    const { folder, catalog, server, table } = await tableWith({ "a.svg": map });
    const large = [svgOf("one", 20 * MB), svgOf("two", 5 * MB + 1)];
    catalog.load(taleWith({ "a.svg": large[0], "b.svg": large[1] }, "Hello.", folder));
    await server.act(table, { type: "restart" });
    await server.restart();
    rmSync(folder, { recursive: true });
    const away = await serve({ catalog: new Catalog(GAMES) });
    await away.post("/api/tables/import", (await server.get(`/api/tables/${table.id}/export`)).text).expect(201);
    for (const bytes of large) await expectServed(away, bytes);
  });

  it("may be 20 MB each", () => {
    const catalog = new Catalog(GAMES).load(taleWith({ "a.svg": svgOf("huge", 20 * MB + 1) }));
    expect(catalog.faults.get("tale")).toMatch(/^a\.svg:1: This is larger than 20 MB/);
  });
});

describe("the Narrator's own picture", () => {
  const [map, one, two, three] = ["map", "one", "two", "three"].map((word) => svgOf(word));

  it("is dropped once neither the desk, a hold nor the story names it", async () => {
    const { server, table, stored } = await tableWith({ "a.svg": map });
    const post = (route, body) => server.post(`/api/tables/${table.id}/${route}`, body).expect(200);
    for (const bytes of [map, one]) await post("picture", bytes);
    await post("desk", { hold: true });
    for (const bytes of [two, three]) await post("picture", bytes);
    expect(stored().sort()).toEqual(asText(map, one, three));
    await post("desk", { hold: false });
    expect(stored().sort()).toEqual(asText(map, three));
  });

  it("is in an export as it was when that began, though play goes on", async () => {
    const tables = new Tables(scratchFolder(), new Catalog(GAMES).load(taleWith({ "a.svg": map })));
    const table = await tables.create("tale");
    await showPicture(table, one);
    let text = "";
    await tables.export(table.id, async (snapshot) => {
      await showPicture(table, two);
      await table.act(table.save.revision, { type: "restart" });
      for await (const piece of exportOf(snapshot)) text += piece;
    });
    const { cursor, pictures } = JSON.parse(text);
    expect([cursor, pictures.map(atob).sort()]).toEqual([0, asText(map, one)]);
    expect(table.store.has("picture", hashOf(one))).toBe(false);
  });
});
