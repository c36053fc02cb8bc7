import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onTestFinished } from "vitest";

const TRIES = 5;

/** Where this program is installed, if it is. CI has every one, so there a missing one is a failure. */
export function programAt(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find((each) => existsSync(each));
  if (!path && process.env.DREAMSCAPE_REQUIRE_BROWSER)
    throw new Error(`${name} was not found. Install it, as .ci/run does.`);
  return path;
}

/** Starts a program, which ends with the test, and so does all that it started. */
export function startProgram(path, args, options = {}) {
  const child = spawn(path, args, { stdio: ["ignore", "pipe", "pipe"], detached: true, ...options });
  const program = { child, output: "", hasEnded: false };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (program.output += data));
  const ended = once(child, "exit").then(() => (program.hasEnded = true));
  onTestFinished(async () => {
    if (!program.hasEnded) process.kill(-child.pid, "SIGKILL");
    await ended;
  });
  return program;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** For a program that cannot pick its own port. Another test may take ours first, and then it ends and is tried again. */
export async function onFreePort(start) {
  for (let tries = 1; ; tries++) {
    const port = await freePort();
    const { program, isReady, ...rest } = await start(port);
    while (!program.hasEnded) {
      if (await isReady()) return { port, ...rest };
      await setTimeout(25);
    }
    if (tries === TRIES) throw new Error(`${program.child.spawnfile} would not start:\n${program.output}`);
  }
}
