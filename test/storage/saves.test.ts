import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { noticeOn } from "../support/saves.js";
import { scratchFolder, serve } from "../support/server.js";
import { fileOf, filesOf, gameOf, refusalIn, sayEach, send, undoTimes } from "../support/steps.js";

/** A table after so many steps, and what it showed at each, from step 0. */
async function played(steps) {
  const server = await serve();
  const first = await server.create();
  const seen = [first, ...(await sayEach(server, first, 1, steps))];
  return { server, seen, table: seen.at(-1) };
}

describe("saving", () => {
  it("has a command on disk by the time it is acknowledged", async () => {
    const { server, table } = await played(1);
    const afterCrash = scratchFolder();
    cpSync(join(server.dataFolder, "tables"), join(afterCrash, "tables"), { recursive: true });
    expect(await (await serve({ dataFolder: afterCrash })).table(table)).toEqual(table);
  });

  it("does not let the live file grow with the steps", async () => {
    const server = await serve();
    let table = await server.create({ setup: { heroes: 1 } });
    const sizes = [];
    for (let step = 0; step < 75; step++) {
      table = await server.act(table, { type: "rename", what: "site", id: "road", name: `Lane ${step}` });
      sizes.push(statSync(fileOf(server, table)).size);
    }
    expect(Math.max(...sizes.slice(50))).toBeLessThan(Math.max(...sizes.slice(0, 25)) * 1.1);
  });

  it("keeps several tables at once, each with its own steps", async () => {
    const server = await serve();
    const play = async (word) => (await sayEach(server, await server.create(), 1, 3, word)).at(-1);
    const words = ["Amber", "Birch", "Cobalt"];
    const tables = await Promise.all(words.map(play));
    await server.restart();
    for (const [index, table] of tables.entries()) {
      expect((await server.table(table)).view.passage).toEqual([{ text: `${words[index]} 3.`, aloud: true }]);
    }
  });

  it("refuses with the cause when a write fails, changes nothing, and plays on afterwards", async () => {
    const { server, table } = await played(2);
    const obstacle = fileOf(server, table, "table.json.draft");
    mkdirSync(obstacle);
    const refused = await send(server, table, "commands", { command: { type: "say", text: "Lost words." } });
    expect(refusalIn(refused)).toMatch(/could not be saved.*(directory|not writable).*try again/);
    expect(refusalIn(await send(server, table, "undo"))).toMatch(/could not be saved/);
    expect(await server.table(table)).toEqual(table);
    expect((await server.get(table.links.handout)).text).not.toContain("Lost words.");

    rmSync(obstacle, { recursive: true });
    const next = await server.act(table, { type: "begin" });
    await server.restart();
    expect(await server.table(table)).toEqual(next);
    expect(gameOf(await server.undo(next))).toEqual(gameOf(table));
  });
});

describe("undo and redo", () => {
  it("reach the first step and back, across sealed pages and restarts, each labelled with its step", async () => {
    const server = await serve();
    const seen = [await server.create()];
    for (let step = 1; step <= 24; step++) {
      seen.push(await server.act(seen.at(-1), { type: "rename", what: "site", id: "road", name: `Lane ${step}` }));
    }
    let table = seen[24];
    expect(filesOf(server, table, /^page/)).not.toEqual([]);
    for (let step = 24; step > 0; step--) {
      if (step % 8 === 0) await server.restart();
      expect(table.undo).toMatch(new RegExp(`to .*Lane ${step}$`));
      table = await server.undo(table);
      expect(gameOf(table)).toEqual(gameOf(seen[step - 1]));
    }
    expect(refusalIn(await send(server, table, "undo"))).toMatch(/nothing to undo/);
    await server.restart();
    for (let step = 1; step <= 24; step++) {
      expect(table.redo).toMatch(new RegExp(`to .*Lane ${step}$`));
      table = await server.redo(table);
      expect(gameOf(table)).toEqual(gameOf(seen[step]));
    }
    expect(refusalIn(await send(server, table, "redo"))).toMatch(/nothing to redo/);
  });

  it("restore the shuffle, so a secret card drawn again is the same card", async () => {
    const { server, table } = await played(0);
    const drawn = await server.act(table, { type: "secret-card" });
    expect(gameOf(await server.act(await server.undo(drawn), { type: "secret-card" }))).toEqual(gameOf(drawn));
  });

  it.each([22, 9, 3])("drop the redo tail at a new command, 23 steps in and undone to step %i", async (step) => {
    const { server, seen, table: last } = await played(23);
    const fork = await undoTimes(server, last, 23 - step);
    const [first] = await sayEach(server, fork, 1, 1, "Other");
    expect(refusalIn(await send(server, first, "redo"))).toMatch(/nothing to redo/);

    const line = [...seen.slice(0, step + 1), first, ...(await sayEach(server, first, 2, 11, "Other"))];
    await server.restart();
    let table = line.pop();
    for (const earlier of line.reverse()) {
      table = await server.undo(table);
      expect(gameOf(table)).toEqual(gameOf(earlier));
    }
  });
});

describe("a damaged save", () => {
  it.each([
    ["cut short", (text) => text.slice(0, 500)],
    ["empty", () => ""],
    ["one letter out", (text) => text.replace("Step 3.", "Stop 3.")],
    ["JSON of the wrong shape", (text) => text.replaceAll('"heroes"', '"herons"').replace("checksum", "other")],
  ])("falls back a step, says so and keeps the file, when the live file is %s", async (_, spoil) => {
    const { server, seen, table } = await played(3);
    const spoilt = spoil(readFileSync(fileOf(server, table), "utf8"));
    writeFileSync(fileOf(server, table), spoilt);
    for (const _start of ["the first", "another, with no move between"]) {
      await server.restart();
      expect(gameOf(await server.table(table))).toEqual(gameOf(seen[2]));
      expect(noticeOn(await server.get(table.links.console))).toMatch(/save was damaged/);
    }
    await sayEach(server, await server.table(table), 1, 2);
    expect(filesOf(server, table, /\.json$/).map((file) => readFileSync(file, "utf8"))).toContain(spoilt);
  });

  it.each([
    ["cut short", (text) => text.slice(0, text.length / 2), /cut short/, false],
    ["one letter out", (text) => text.replace("Step 1.", "Stop 1."), /checksum/, true],
  ])("is not offered on Home when both live files are %s", async (_, spoil, cause, isFoundByOpening) => {
    const { server, table } = await played(3);
    for (const file of filesOf(server, table, /\.json$/)) writeFileSync(file, spoil(readFileSync(file, "utf8")));
    await server.restart();
    if (isFoundByOpening) expect(refusalIn(await server.get(`/api/tables/${table.id}`))).toMatch(cause);
    expect((await server.get("/api/tables")).body).toEqual([{ id: table.id, problem: expect.stringMatching(cause) }]);
  });

  it("is not one that an editor has laid out and encoded in its own way", async () => {
    const { server, table } = await played(3);
    const laidOut = JSON.stringify(JSON.parse(readFileSync(fileOf(server, table), "utf8")), null, 2);
    writeFileSync(fileOf(server, table), `\ufeff${laidOut.replaceAll("\n", "\r\n")}`, "utf16le");
    await server.restart();
    expect(await server.table(table)).toEqual(table);
    await server.post(`/api/tables/${table.id}/delete`).expect(200);
    expect((await server.get("/")).text).not.toContain("could not be opened");
  });

  it("falls back a step and says so when the live file is missing", async () => {
    const { server, seen, table } = await played(3);
    rmSync(fileOf(server, table));
    await server.restart();
    expect(gameOf(await server.table(table))).toEqual(gameOf(seen[2]));
    expect(noticeOn(await server.get(table.links.console))).toMatch(/save was missing/);
  });

  it("lets other tables open as usual when one is past saving", async () => {
    const { server, table } = await played(2);
    const other = await server.create();
    for (const file of filesOf(server, table, /\.json$/)) writeFileSync(file, "junk");
    await server.restart();
    expect(refusalIn(await server.get(`/api/tables/${table.id}`))).toContain(server.dataFolder);
    expect((await server.get("/api/tables")).body.map(({ id }) => id).sort()).toEqual([table.id, other.id].sort());
    await server.get("/").expect(200);
    expect(await server.table(other)).toEqual(other);
    expect(readFileSync(fileOf(server, table), "utf8")).toBe("junk");
  });

  it("only shortens undo when an old page is damaged", async () => {
    const { server, seen, table } = await played(22);
    writeFileSync(filesOf(server, table, /^page/)[0], "junk");
    await server.restart();
    const earliest = await undoTimes(server, table, 12);
    expect(refusalIn(await send(server, earliest, "undo"))).toMatch(/damaged/);
    expect(gameOf(await server.table(table))).toEqual(gameOf(seen[10]));
    await server.get(table.links.console).expect(200);
    await server.act(earliest, { type: "begin" });
  });

  it("plays on when the damaged page is the one that undo has gone back into", async () => {
    const { server, table } = await played(12);
    const undone = await undoTimes(server, table, 7);
    writeFileSync(filesOf(server, table, /^page/)[0], "junk");
    await server.restart();
    await server.act(undone, { type: "begin" });
  });

  it("refuses a save from a newer version, and leaves it untouched", async () => {
    const { server, table } = await played(2);
    const saved = JSON.parse(readFileSync(fileOf(server, table), "utf8"));
    writeFileSync(fileOf(server, table), JSON.stringify({ ...saved, format: saved.format + 1 }));
    const contents = () => filesOf(server, table, /./).map((file) => [file, readFileSync(file, "base64")]);
    const before = contents();
    await server.restart();
    await server.get("/api/tables").expect(200);
    expect(refusalIn(await server.get(`/api/tables/${table.id}`))).toMatch(/newer.*Update/);
    expect(refusalIn(await send(server, table, "undo"))).toMatch(/newer/);
    expect(contents()).toEqual(before);
  });
});

describe("the saves folder", () => {
  it("refuses a second server, and leaves the first one its lock", async () => {
    const { dataFolder } = await serve();
    await expect(serve({ dataFolder })).rejects.toThrow(/already using.*--data/);
    await expect(serve({ dataFolder })).rejects.toThrow(/already using/);
  });

  it.each([
    ["a process that has gone", (lock) => JSON.stringify({ ...lock, pid: spawnSync(process.execPath, ["-v"]).pid })],
    ["a process whose number is now another's", (lock) => JSON.stringify({ ...lock, pid: process.ppid })],
    ["a crash before it was filled in", () => ""],
  ])("takes over a lock left by %s", async (_, left) => {
    const { server, table } = await played(1);
    const file = join(server.dataFolder, "server.lock");
    const lock = JSON.parse(readFileSync(file, "utf8"));
    await server.stop();
    writeFileSync(file, left(lock));
    await server.restart();
    expect(await server.table(table)).toEqual(table);
  });
});
