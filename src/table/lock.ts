import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { messageOf, Refusal } from "../core/refusal.js";
import { errorCode } from "./files.js";
import { readJson } from "./store.js";

const holderSchema = z.object({ pid: z.number().int().positive(), bootedAt: z.number() });
/** Boot time is worked out from two clocks, which drift. */
const SAME_BOOT_SECONDS = 120;

const heldHere = new Set<string>();

function bootedAt(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** The process that holds a lock, unless it has gone. After a reboot, its number may be someone else's. */
function holderOf(file: string): number | undefined {
  try {
    const holder = holderSchema.parse(readJson(file));
    if (holder.pid === process.pid) return heldHere.has(file) ? holder.pid : undefined;
    return Math.abs(holder.bootedAt - bootedAt()) < SAME_BOOT_SECONDS && isRunning(holder.pid) ? holder.pid : undefined;
  } catch {
    return undefined;
  }
}

/** Claims a saves folder for this server, and gives back the way to release it. */
export function lockFolder(folder: string): () => void {
  const file = join(folder, "server.lock");
  const claim = (): void =>
    writeFileSync(file, JSON.stringify({ pid: process.pid, bootedAt: bootedAt() }), { flag: "wx" });
  const holder = holderOf(file);
  if (holder) {
    const cure = `Use that one, stop it, or give this one its own folder with --data. If none is running, delete ${file}.`;
    throw new Refusal("storage", `Another Dreamscape (process ${holder}) is already using ${folder}. ${cure}`);
  }
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(file, { force: true });
    claim();
  } catch (error) {
    throw new Refusal(
      "storage",
      `Saves cannot be kept in ${folder} (${messageOf(error)}). Choose another folder with --data.`,
    );
  }
  heldHere.add(file);
  return () => {
    heldHere.delete(file);
    rmSync(file, { force: true });
  };
}
