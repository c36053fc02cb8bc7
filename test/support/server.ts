import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import supertest from "supertest";
import { onTestFinished } from "vitest";
import { threadedCompiler } from "../../src/cli/threads/compiler.js";
import { studioThreads } from "../../src/cli/threads/studio.js";
import { threadedWriter } from "../../src/cli/threads/writer.js";
import { startServer } from "../../src/web/server.js";
import { catalog as ownCatalog } from "./catalog.js";

export const KEY = "test-key";

const sharedWriter = threadedWriter();
const compiler = threadedCompiler();
const threads = studioThreads();

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "narrator test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The Narrator's side of the API. */
export function clientOf(origin) {
  const get = (path) => supertest(origin).get(path).auth(KEY, { type: "bearer" });
  const post = (path, body) => supertest(origin).post(path).auth(KEY, { type: "bearer" }).send(body);
  const change = async (table, route, body) =>
    (await post(`/api/tables/${table.id}/${route}`, { revision: table.revision, ...body }).expect(200)).body;
  return {
    get,
    post,
    create: async (body = {}) =>
      (await post("/api/tables", { game: "dreamscape", seed: "test", ...body }).expect(201)).body,
    table: async ({ id }) => (await get(`/api/tables/${id}`).expect(200)).body,
    act: (table, command) => change(table, "commands", { command }),
    undo: (table) => change(table, "undo"),
    redo: (table) => change(table, "redo"),
  };
}

/** A real server on a free port of the loopback, with a saves folder of its own. It stops when the test ends. */
export async function serve({
  dataFolder = scratchFolder(),
  catalog = ownCatalog,
  stories,
  writer = sharedWriter,
  publicUrl,
  proxyPort,
} = {}) {
  const start = (port) =>
    startServer({
      catalog,
      dataFolder,
      port,
      lan: false,
      key: KEY,
      stories,
      compiler,
      writer,
      studioThreads: threads,
      publicUrl: publicUrl && new URL(publicUrl),
      proxyPort,
    });
  let running = await start(0);
  const { origin, link } = running;
  const stop = async () => {
    await running?.close();
    running = undefined;
  };
  onTestFinished(stop);

  return {
    origin,
    link,
    dataFolder,
    proxyPort: running.network.proxyPort,
    ...clientOf(origin),
    stop,
    stranger: () => supertest(origin),
    async restart() {
      await stop();
      running = await start(Number(new URL(origin).port));
    },
  };
}
