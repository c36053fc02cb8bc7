import fs, {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { writeHere } from "../../src/util/fs/durable.js";
import { launch } from "../support/cli.js";
import { KEY, scratchFolder, serve } from "../support/server.js";
import { fileOf, gameOf, refusalIn, sayEach, send, tableFolders, undoTimes } from "../support/steps.js";

const NOBODY = 65_534;
/** Where a fault can be put in its way. The read-only folder is met by the real thread. */
const ON_THIS_THREAD = { writer: writeHere };
const LOST = { command: { type: "say", text: "Lost words." } };

/** A table whose next command seals a page, and so writes two files. */
async function aboutToSeal(options) {
  const server = await serve(options);
  const first = await server.create();
  return { server, first, table: (await sayEach(server, first, 1, 9)).at(-1) };
}

/** Does some work while the disk fails those calls of one kind that `fails` picks by their number, from 1. */
async function withFault({ method, code }, fails, work) {
  const real = fs[method];
  let calls = 0;
  const spy = vi.spyOn(fs, method).mockImplementation((...args) => {
    if (!fails(++calls)) return real(...args);
    // A disk that fills up takes the start of the file.
    if (method === "writeFileSync") real(args[0], args[1].slice(0, 20));
    throw Object.assign(new Error(`${code}: ${method} failed`), { code });
  });
  syncBuiltinESMExports();
  try {
    return await work();
  } finally {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
}

/** The table is as it was, on the screens and for a server that starts from the disk as it now stands. */
async function expectUnchanged(server, table) {
  expect(await server.table(table)).toEqual(table);
  expect((await server.get(table.links.handout)).text).not.toContain("Lost words.");
  const dataFolder = scratchFolder();
  cpSync(join(server.dataFolder, "tables"), join(dataFolder, "tables"), { recursive: true });
  const next = await serve({ dataFolder });
  expect(await next.table(table)).toEqual(table);
  expect((await next.get(table.links.console)).text).not.toMatch(/was (missing|damaged)/);
  await next.stop();
}

async function expectPlayToGoOn({ server, first, table }) {
  const [next] = await sayEach(server, table, 10, 10);
  await server.restart();
  expect(await server.table(table)).toEqual(next);
  expect(gameOf(await undoTimes(server, next, 10))).toEqual(gameOf(first));
}

describe.each([
  { fault: "a full disk", method: "writeFileSync", code: "ENOSPC", calls: 2, cause: /disk is full/ },
  { fault: "a failed flush", method: "fsyncSync", code: "EIO", calls: 4, cause: /EIO: fsync/ },
  { fault: "a failed rename", method: "renameSync", code: "EIO", calls: 3, cause: /EIO: rename/ },
])("$fault", (fault) => {
  // Windows cannot flush a folder.
  const calls = fault.method === "fsyncSync" && process.platform === "win32" ? 2 : fault.calls;

  it.each([
    ["once", (call, at) => call === at],
    ["from then on", (call, at) => call >= at],
  ])("refuses a command with the cause and changes nothing, at whichever point it strikes %s", async (_, fails) => {
    const played = await aboutToSeal(ON_THIS_THREAD);
    const { server, table } = played;
    for (let at = 1; at <= calls; at++) {
      const strikes = (call) => fails(call, at);
      expect(refusalIn(await withFault(fault, strikes, () => send(server, table, "commands", LOST)))).toMatch(
        fault.cause,
      );
      await expectUnchanged(server, table);
    }
    await expectPlayToGoOn(played);
  });

  it("leaves nothing of a new table, at whichever point it strikes", async () => {
    const server = await serve(ON_THIS_THREAD);
    const create = () => server.post("/api/tables", { game: "dreamscape" });
    for (let at = 1; ; at++) {
      const answer = await withFault(fault, (call) => call === at, create);
      if (answer.status === 201) return expect(at).toBeGreaterThan(2);
      expect(refusalIn(answer)).toMatch(fault.cause);
      expect(tableFolders(server)).toEqual([]);
    }
  });
});

it.skipIf(process.platform === "win32")("refuses commands while the folder is read-only, and no longer", async () => {
  const played = await aboutToSeal();
  const { server, table } = played;
  const folder = fileOf(server, table, "");
  // Root writes into a read-only folder, so root hands the saves to another user, and acts as them.
  const isRoot = process.geteuid() === 0;
  if (isRoot) {
    for (const name of ["", ...readdirSync(server.dataFolder, { recursive: true })])
      chownSync(join(server.dataFolder, name), NOBODY, NOBODY);
  }
  const asUser = async (work) => {
    if (isRoot) process.seteuid(NOBODY);
    try {
      return await work();
    } finally {
      if (isRoot) process.seteuid(0);
    }
  };

  chmodSync(folder, 0o500);
  const answers = await asUser(async () => [
    await send(server, table, "commands", LOST),
    await send(server, table, "undo"),
  ]).finally(() => chmodSync(folder, 0o700));
  for (const answer of answers) expect(refusalIn(answer)).toMatch(/not writable. Change its permissions/);
  await expectUnchanged(server, table);
  await expectPlayToGoOn({ ...played, table: await asUser(async () => server.redo(await server.undo(table))) });

  // A damaged table falls back with no write, so it opens there too.
  truncateSync(fileOf(server, table), 100);
  await server.restart();
  chmodSync(folder, 0o500);
  for (const name of isRoot ? readdirSync(folder) : []) chownSync(join(folder, name), NOBODY, NOBODY);
  const page = await asUser(() => server.get(table.links.console)).finally(() => chmodSync(folder, 0o700));
  expect(page.text).toContain("save was damaged");
});

it("refuses a second server on the folder, which touches nothing there", async () => {
  const played = await aboutToSeal();
  const { dataFolder } = played.server;
  // The first server may be in the middle of an import.
  mkdirSync(join(dataFolder, "tables", "0123456789ab.draft"));
  const contents = () =>
    readdirSync(dataFolder, { recursive: true }).map((name) => {
      const stats = statSync(join(dataFolder, name));
      return [name, stats.mtimeMs, stats.isFile() && readFileSync(join(dataFolder, name), "base64")];
    });
  const before = contents();
  const { status, stderr } = await launch(["--port", "0", "--no-open", "--data", dataFolder], KEY).ended;
  expect(stderr).toMatch(new RegExp(`process ${process.pid}.*already using.*--data`));
  expect(status).not.toBe(0);
  expect(contents()).toEqual(before);
  await expectPlayToGoOn(played);
});
