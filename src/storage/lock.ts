import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readIfThere } from "../util/fs/unreadable.js";
import { errorCode, messageOf, Refusal } from "../util/refusal.js";

// A process number alone proves nothing, since the system hands it out again. Nor does the time of the last boot: it
// moves when the clock is set or the laptop sleeps, and stays put when Windows shuts down with Fast Startup. So a server
// also holds a UDP port on the loopback, which the system frees however the server ends. Nothing is ever sent to it.

const holderSchema = z.object({
  pid: z.number().int().positive(),
  /** Left out if the system would give none. */
  port: z.number().int().min(1).max(65_535).optional(),
});
type Holder = z.infer<typeof holderSchema>;

/** Binds a loopback port, or returns nothing if it is taken. Port 0 means any free one. */
async function hold(port: number): Promise<Socket | undefined> {
  const socket = createSocket("udp4").unref();
  socket.on("error", () => undefined);
  try {
    await Promise.all([once(socket, "listening"), socket.bind(port, "127.0.0.1")]);
    return socket;
  } catch {
    socket.close();
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

async function isAlive({ pid, port }: Holder): Promise<boolean> {
  if (!isRunning(pid)) return false;
  if (port === undefined) return pid !== process.pid;
  const free = await hold(port);
  free?.close();
  return !free;
}

function textIn(file: string): string {
  return readIfThere(file)?.toString() ?? "";
}

function holderIn(text: string): Holder | undefined {
  try {
    return holderSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

async function claim(folder: string, file: string, ours: string): Promise<void> {
  for (;;) {
    try {
      return writeFileSync(file, ours, { flag: "wx" });
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
    const theirs = textIn(file);
    const holder = holderIn(theirs);
    if (holder && (await isAlive(holder))) {
      const cure = `Use that one, stop it, or give this one its own folder with --data. If none is running, delete ${file}.`;
      throw new Refusal("storage", `Another Dreamscape (process ${holder.pid}) is already using ${folder}. ${cure}`);
    }
    // Another server that started at the same moment may have taken it over meanwhile.
    if (textIn(file) === theirs) rmSync(file, { force: true });
  }
}

/** Claims a saves folder for this server, and gives back the way to release it. */
export async function lockFolder(folder: string): Promise<() => void> {
  const file = join(folder, "server.lock");
  const held = await hold(0);
  const ours = JSON.stringify({ pid: process.pid, port: held?.address().port } satisfies Holder);
  try {
    mkdirSync(folder, { recursive: true });
    await claim(folder, file, ours);
  } catch (error) {
    held?.close();
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "storage",
      `Saves cannot be kept in ${folder} (${messageOf(error)}). Choose another folder with --data.`,
    );
  }
  return () => {
    held?.close();
    try {
      if (textIn(file) === ours) rmSync(file);
    } catch {
      // The next server takes over a lock that is left behind.
    }
  };
}
