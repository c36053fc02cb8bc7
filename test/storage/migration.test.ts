import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { Tables } from "../../src/table/tables.js";
import { writeHere } from "../../src/util/fs/durable.js";
import { hashOf } from "../../src/util/hash.js";
import { scratchFolder, serve } from "../support/server.js";

function formatOne(game) {
  const fixture = join(import.meta.dirname, "../fixtures/format-1", game);
  const dataFolder = scratchFolder();
  cpSync(join(fixture, "tables"), join(dataFolder, "tables"), { recursive: true });
  const [id] = readdirSync(join(dataFolder, "tables"));
  const exported = JSON.parse(readFileSync(join(fixture, "export.json")));
  const pictures = JSON.parse(gunzipSync(Buffer.from(exported.albums[0], "base64")));
  return { dataFolder, id, folder: join(dataFolder, "tables", id), exported, pictures };
}

async function expectPictures(server, pictures) {
  expect(pictures).not.toEqual([]);
  for (const { type, base64 } of pictures) {
    const bytes = Buffer.from(base64, "base64");
    const { body, headers } = await server.get(`/pictures/${hashOf(bytes)}`).expect(200);
    expect([headers["content-type"], body.toString("base64")]).toEqual([type, base64]);
  }
}

const bare = (dataFolder) => serve({ dataFolder, catalog: new Catalog(GAMES) });

it.each(GAMES.map(({ id }) => id))("keeps every picture of a format 1 %s, saved or exported", async (game) => {
  const { dataFolder, id, folder, exported, pictures } = formatOne(game);
  const [home, away] = [await bare(dataFolder), await bare()];
  await home.table({ id });
  await expectPictures(home, pictures);
  expect(JSON.parse(readFileSync(join(folder, "table.json"))).format).toBe(2);
  expect(readdirSync(folder).filter((name) => /^album.*json/.test(name))).toEqual([]);
  await away.post("/api/tables/import", exported).expect(201);
  await expectPictures(away, pictures);
});

it("lists a format 1 table on Home and in the bin without changing it, and restores it", async () => {
  const { dataFolder, id, folder } = formatOne("arena");
  const before = readdirSync(folder);
  const server = await bare(dataFolder);
  expect((await server.get("/api/tables")).body).toMatchObject([{ id, title: "Thursday’s game" }]);
  expect(readdirSync(folder)).toEqual(before);
  mkdirSync(join(dataFolder, "bin"));
  renameSync(folder, join(dataFolder, "bin", id));
  expect((await server.get("/")).text).toMatch(/The bin.*Thursday’s game/s);
  await server.post(`/api/tables/${id}/restore`).expect(200);
  await server.table({ id });
});

it("loses nothing, at whichever write the migration stops", async () => {
  for (let stopAt = 1; stopAt <= 3; stopAt++) {
    const { dataFolder, id, folder, exported, pictures } = formatOne("arena");
    const afterCrash = scratchFolder();
    let writes = 0;
    const writer = (...job) => {
      if (++writes === stopAt) cpSync(folder, join(afterCrash, "tables", id), { recursive: true });
      return writeHere(...job);
    };
    await new Tables(dataFolder, new Catalog(GAMES), writer).get(id);
    const server = await bare(afterCrash);
    const { links, summary } = await server.table({ id });
    expect(summary).toBe(exported.summary);
    expect((await server.get(links.console)).text).not.toMatch(/missing|damaged/);
    await expectPictures(server, pictures);
  }
});

it("gives a format 1 hold the picture and the recap of its desk", async () => {
  const { dataFolder, id, folder } = formatOne("arena");
  const save = JSON.parse(readFileSync(join(folder, "table.json")));
  const held = { state: save.timeline.recent[0].state, cursor: 20 };
  const edited = { ...save, held, desk: { ...save.desk, recap: true }, checksum: undefined };
  writeFileSync(join(folder, "table.json"), JSON.stringify(edited));
  const table = await new Tables(dataFolder, new Catalog(GAMES)).get(id);
  expect(table.save.held).toMatchObject({ cursor: 20, recap: true, picture: { id: save.desk.picture.id } });
});
