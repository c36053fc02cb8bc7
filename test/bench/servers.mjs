import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const KEY = "bench-key";
export const AS_NARRATOR = { Authorization: `Bearer ${KEY}` };

const PATIENCE = 600_000;
const scratch = mkdtempSync(join(tmpdir(), "dreamscape-bench-"));
const running = new Set();

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

const here = (path) => new URL(path, import.meta.url);

/** The built command of this checkout, or of another. */
export const mainOf = (checkout = fileURLToPath(here("../.."))) => join(checkout, "dist", "bin", "main.js");

function originOf(child) {
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (data) => /http:\S+\n/.test(data) && resolve(new URL(/http:\S+/.exec(data)[0]).origin));
    child.on("exit", () => reject(new Error("A server stopped before it was ready.")));
  });
}

/** Node's plainest client, since whatever the client spends would flatter the ratios. */
function send(url, agent, body) {
  const headers = { ...AS_NARRATOR, "Content-Type": "application/json", Prefer: "return=minimal" };
  const options = { method: body ? "POST" : "GET", headers, agent, timeout: PATIENCE };
  return new Promise((resolve, reject) => {
    const sent = request(url, options, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const bytes = Buffer.concat(chunks);
        if (response.statusCode < 300) resolve(bytes);
        else reject(new Error(`${url} answered ${response.statusCode}: ${bytes}`));
      });
    });
    sent.on("timeout", () => sent.destroy(new Error(`${url} did not answer.`)));
    sent.on("error", reject).end(body && (Buffer.isBuffer(body) ? body : JSON.stringify(body)));
  });
}

async function launch(script, args) {
  const node = ["--expose-gc", "--import", here("probe.mjs").href];
  const child = spawn(process.execPath, [...node, script, ...args], {
    env: { ...process.env, DREAMSCAPE_KEY: KEY },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  running.add(child);
  // A screen that fails to draw would make a command look quick.
  child.stderr.on("data", (data) => {
    throw new Error(`A server complained, so its figures cannot be trusted:\n${data}`);
  });
  const origin = await originOf(child);
  // Idle connections close before the server would close them. Were this PATIENCE, Node would not lift it for a request.
  const agent = new Agent({ keepAlive: true, timeout: 3000 });
  return {
    origin,
    get: (path) => send(origin + path, agent),
    post: async (path, body) => JSON.parse(await send(origin + path, agent, body)),
    /** In bytes: `rss` as it stands, its `peak` so far, and what is `kept` after collecting garbage. */
    async memory() {
      child.send("memory");
      return (await once(child, "message"))[0];
    },
    async stop() {
      agent.destroy();
      child.kill();
      await once(child, "exit");
      running.delete(child);
    },
  };
}

export function startOurs({ data = newFolder(), stories, checkout } = {}) {
  const args = ["--port", "0", "--no-open", "--data", data, ...(stories ? ["--stories", stories] : [])];
  return launch(mainOf(checkout), args);
}

export const startBaseline = () => launch(fileURLToPath(here("baseline.mjs")), [newFolder()]);

/** `work` gives a time. It has a server of its own, since a process's peak of memory never comes down. */
export async function measureServer(options, work) {
  const server = await startOurs(options);
  const ms = await work(server);
  const { peak } = await server.memory();
  await server.stop();
  return { ms, peak };
}
