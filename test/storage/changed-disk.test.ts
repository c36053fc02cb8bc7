import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { svgOf, whileBusy } from "../support/saves.js";
import { scratchFolder, serve } from "../support/server.js";
import { fileOf, filesOf, gameOf, refusalIn, sayEach, send, undoTimes } from "../support/steps.js";

const NEXT = { command: { type: "say", text: "Next." } };

async function played(steps) {
  const server = await serve();
  const first = await server.create();
  const seen = [first, ...(await sayEach(server, first, 1, steps))];
  return { server, seen, table: seen.at(-1), folder: fileOf(server, first, "") };
}

const consoleOf = async (server, { links }) => (await server.get(links.console).expect(200)).text;
const contentsOf = (server, table) => filesOf(server, table, /./).map((file) => [file, readFileSync(file, "base64")]);

describe("a file that cannot be read just now", () => {
  it("is read a moment later", async () => {
    const { server, table } = await played(2);
    await server.restart();
    expect(await whileBusy(/table\.json$/, () => server.table(table), 1)).toEqual(table);
    expect(await consoleOf(server, table)).not.toContain("damaged");
  });

  it.each(["table.json", "story-", "album-"])("keeps the table shut and untouched, if it is %s", async (name) => {
    const { server: first, table } = await played(2);
    await first.stop();
    const server = await serve({ dataFolder: first.dataFolder, catalog: new Catalog(GAMES) });
    const before = contentsOf(server, table);
    const answer = await whileBusy(new RegExp(name), () => send(server, table, "commands", NEXT));
    expect(refusalIn(answer)).toMatch(/cannot be read just now \(EBUSY\).*try again/);
    expect(contentsOf(server, table)).toEqual(before);
    expect(await server.table(table)).toEqual(table);
    expect(await consoleOf(server, table)).not.toContain("damaged");
  });

  it.each(["page-", "picture-"])("stops an export, and is not called damaged, if it is a %s", async (name) => {
    const { server, seen, table } = await played(11);
    await server.post(`/api/tables/${table.id}/picture`, svgOf("own")).expect(200);
    await server.restart();
    const answer = await whileBusy(new RegExp(name), () => server.get(`/api/tables/${table.id}/export`));
    expect(refusalIn(answer)).toMatch(/cannot be read just now/);
    expect(await consoleOf(server, table)).not.toMatch(/damaged|missing/);
    expect(gameOf(await undoTimes(server, await server.table(table), 3))).toEqual(gameOf(seen[8]));
  });

  it("is not taken for a dead server's lock", async () => {
    const { dataFolder } = await serve();
    await expect(whileBusy(/server\.lock$/, () => serve({ dataFolder }))).rejects.toThrow(/cannot be read just now/);
  });
});

describe("while the server runs", () => {
  it.each([
    ["copied over the folder", (backup, folder) => cpSync(backup, folder, { recursive: true })],
    [
      "put in the folder's place",
      (backup, folder) => {
        rmSync(folder, { recursive: true });
        cpSync(backup, folder, { recursive: true });
      },
    ],
  ])("a backup that is %s is opened, and the later game is kept as another table", async (_, putBack) => {
    const { server, table: early, folder } = await played(2);
    const backup = join(scratchFolder(), "backup");
    cpSync(folder, backup, { recursive: true });
    const late = (await sayEach(server, early, 3, 19)).at(-1);
    putBack(backup, folder);
    const before = contentsOf(server, early);

    expect(refusalIn(await send(server, late, "commands", NEXT).expect(409))).toMatch(/replaced, so nothing was done/);
    expect(await server.table(early)).toEqual(early);
    expect(contentsOf(server, early)).toEqual(before);
    expect(await consoleOf(server, early)).toMatch(/backup is put back.*on Home, as .*\(before the backup\)/);
    await server.act(early, NEXT.command);

    const others = (await server.get("/api/tables")).body.filter(({ id }) => id !== early.id);
    expect(others).toHaveLength(1);
    const kept = await server.table(others[0]);
    expect(gameOf(kept)).toEqual(gameOf(late));
    expect(gameOf(await undoTimes(server, kept, 17))).toEqual(gameOf(early));
  });

  it("a folder that has gone stops moves and exports, until it is put back", async () => {
    const { server, table, folder } = await played(11);
    const away = join(scratchFolder(), "away");
    renameSync(folder, away);
    expect(refusalIn(await server.get(`/api/tables/${table.id}/export`))).toMatch(/files have gone.*Put them back/);
    expect(refusalIn(await send(server, table, "commands", NEXT))).toMatch(/files have gone/);
    expect(await consoleOf(server, table)).toContain("files have gone");
    expect(existsSync(folder)).toBe(false);

    cpSync(away, folder, { recursive: true });
    await server.act(table, NEXT.command);
    expect(await consoleOf(server, table)).not.toContain("files have gone");
    expect((await server.get("/api/tables")).body).toHaveLength(1);
  });

  it("a table whose folder has gone for good is still on Home, and its copy plays on", async () => {
    const { server, seen, table } = await played(11);
    rmSync(join(server.dataFolder, "tables"), { recursive: true });
    expect((await server.get("/")).text).toContain(`/api/tables/${table.id}/copy`);
    const { body: copy } = await server.post(`/api/tables/${table.id}/copy`).expect(201);
    await server.restart();
    expect(gameOf(await undoTimes(server, copy, 11))).toEqual(gameOf(seen[0]));
  });

  it("a live file that is damaged is kept, and play goes on", async () => {
    const { server, table } = await played(2);
    writeFileSync(fileOf(server, table), "junk");
    const next = await server.act(table, NEXT.command);
    expect(filesOf(server, table, /damaged/).map((file) => readFileSync(file, "utf8"))).toEqual(["junk"]);
    await server.restart();
    expect(await server.table(table)).toEqual(next);
  });
});

it.each([
  ["seat", { free: "h1" }],
  ["handout", { revoke: "handout" }],
  ["join", { revoke: "join" }],
])("does not bring a revoked %s link back with the save before", async (link, change) => {
  const { server, table } = await played(1);
  await server.post(`${table.links.join}/seats`, { seat: "h1" });
  const { secret } = JSON.parse(readFileSync(fileOf(server, table))).seats.h1;
  const path = { ...table.links, seat: `/seat/${table.id}-${secret}` }[link];
  await server.stranger().get(path).expect(200);
  await server.post(`/api/tables/${table.id}/desk`, change).expect(200);
  await server.stop();
  writeFileSync(fileOf(server, table), "");
  await server.restart();
  await server.stranger().get(path).expect(404);
  expect(gameOf(await server.table(table))).toEqual(gameOf(table));
});
