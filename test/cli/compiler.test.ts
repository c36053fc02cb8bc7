import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { CatalogWatcher } from "../../src/catalog/watcher.js";
import { threadedCompiler } from "../../src/cli/threads/compiler.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "../support/folders.js";
import { serveCompiling } from "../support/held-compiler.js";
import { itLong } from "../support/long.js";
import { ownPageAt } from "../support/seats.js";
import { scratchFolder } from "../support/server.js";

const SHORT = Buffer.from("Hello.\n-> END\n");
/** Within the limit on size, and minutes of work for ink. */
const ENDLESS = Buffer.from("* a\n- b\n".repeat(400_000));

/** Spares the next compile its limit, so that a slow machine cannot fail it. */
function untimedOnce() {
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(new AbortController().signal);
  onTestFinished(() => timeout.mockRestore());
  return timeout;
}

it("stops a thread that is still compiling at the limit, keeps nothing of that story, and takes the next", async () => {
  const watcher = new CatalogWatcher(new Catalog(GAMES), threadedCompiler(0.5), scratchFolder(), []);
  // The thread is running after this, so that the limit is spent on compiling and not on starting up.
  untimedOnce();
  await watcher.own.upload("before.ink", SHORT);
  await expect(watcher.own.upload("endless.ink", ENDLESS)).rejects.toThrow(
    "endless.ink:1: Compiling this took more than 0.5 seconds, which is the limit.",
  );
  untimedOnce();
  await watcher.own.upload("after.ink", SHORT);
  expect(readdirSync(watcher.own.path).sort()).toEqual(["after.ink", "before.ink"]);
});

/** A server whose first compile of a sound story runs out of time, as on a laptop that went to sleep. */
async function afterTimeout() {
  untimedOnce().mockReset().mockReturnValueOnce(AbortSignal.abort());
  const server = await serveCompiling({ stories: folderWith({ "short.ink": SHORT }), compiler: threadedCompiler() });
  const home = await ownPageAt(server, "/");
  expect(home).toMatch(/did not finish compiling.*busy or asleep.*Try again<\/a>/s);
  expect(home).not.toMatch(/braces|mended/);
  return server;
}

it("compiles a story that ran out of time again when it is asked for", async () => {
  await (await afterTimeout()).get("/games/short").expect(200);
});

itLong("compiles a story that ran out of time again by itself", async () => {
  const server = await afterTimeout();
  await expect.poll(() => ownPageAt(server, "/"), { timeout: 20_000 }).toContain("Play short");
});

it("allows 30 seconds unless told otherwise", async () => {
  const timeout = untimedOnce();
  const [source] = sourcesAt(join(folderWith({ "short.ink": SHORT }), "short.ink"));
  expect((await threadedCompiler()(source)).faults).toEqual([]);
  expect(timeout.mock.calls).toEqual([[30_000]]);
});
