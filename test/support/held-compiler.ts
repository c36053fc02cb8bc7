import { onTestFinished } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { compileSource } from "../../src/catalog/compile.js";
import { studioThreads } from "../../src/cli/threads/studio.js";
import { GAMES } from "../../src/games/index.js";
import { writeHere } from "../../src/util/fs/durable.js";
import { ResultCache } from "../../src/util/result-cache.js";
import { startServer } from "../../src/web/server.js";
import { clientOf, KEY, scratchFolder } from "./server.js";

const compileHere = async (source) => compileSource(GAMES, source, new ResultCache());

/** The real compiler, which keeps its verdicts back until it is released. */
export function heldCompiler() {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { release, compiler: async (source) => (await Promise.all([compileHere(source), released]))[0] };
}

/** A server with none of our games, and a compiler of the test's choosing. */
export async function serveCompiling({ stories, dataFolder = scratchFolder(), compiler = compileHere }) {
  const catalog = new Catalog(GAMES);
  const options = { catalog, dataFolder, port: 0, lan: false, key: KEY, stories, compiler, writer: writeHere };
  const { origin, link, close } = await startServer({ ...options, studioThreads: studioThreads() });
  let closed = null;
  const stop = () => {
    closed ??= close();
    return closed;
  };
  onTestFinished(stop);
  return { origin, link, dataFolder, stop, ...clientOf(origin) };
}
