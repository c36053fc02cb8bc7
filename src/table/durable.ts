import { closeSync, fsync, openSync, renameSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { messageOf, Refusal } from "../core/refusal.js";
import { errorCode } from "./files.js";

// Only a flush waits for the disk, so only a flush goes to another thread. The other calls take less time than that trip.

const ON_WINDOWS = process.platform === "win32";
const RENAME_TRIES = 8;

/** On Windows, a virus scanner or an indexer may hold a file for a moment. */
export async function renamePatiently(from: string, to: string, tries = RENAME_TRIES): Promise<void> {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!ON_WINDOWS || tries <= 1 || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
    await setTimeout(25 * (RENAME_TRIES - tries + 1));
    await renamePatiently(from, to, tries - 1);
  }
}

/** Flushes an open file, and closes it. */
async function flushed(descriptor: number, write?: () => void): Promise<void> {
  try {
    write?.();
    await new Promise<void>((done, failed) => fsync(descriptor, (error) => (error ? failed(error) : done())));
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a rename in this folder outlast a power cut. Windows and some network disks cannot, and need not. */
export async function flushFolder(folder: string): Promise<void> {
  if (ON_WINDOWS) return;
  try {
    await flushed(openSync(folder, "r"));
  } catch (error) {
    if (!["EINVAL", "ENOTSUP"].includes(errorCode(error) ?? "")) throw error;
  }
}

function writeFlushed(file: string, content: string | Buffer): Promise<void> {
  const descriptor = openSync(file, "w", 0o600);
  return flushed(descriptor, () => writeFileSync(descriptor, content));
}

async function setAside(file: string, fallback: string): Promise<boolean> {
  try {
    await renamePatiently(file, fallback);
    return true;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}

/** Where a file or a folder is put together, before it takes its name. */
export function draftOf(path: string): string {
  return `${path}.draft`;
}

/** Replaces a file with all of its new content or none of it. What it held before moves to `fallback`. */
export async function writeDurably(file: string, content: string | Buffer, fallback?: string): Promise<void> {
  const draft = draftOf(file);
  // Last first. If one of these fails, the draft stays beside the fallback, just as a crash would have left them.
  const undoing = [(): Promise<void> => rm(draft, { force: true })];
  try {
    await writeFlushed(draft, content);
    if (fallback && (await setAside(file, fallback))) undoing.unshift(() => renamePatiently(fallback, file));
    await renamePatiently(draft, file);
    if (fallback) undoing.unshift(() => renamePatiently(file, draft).catch(() => rm(file)));
    await flushFolder(dirname(file));
  } catch (error) {
    try {
      for (const undo of undoing) await undo();
    } catch {
      // The first error is the one worth telling.
    }
    throw error;
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space",
  EDQUOT: "The disk quota is used up. Free some space",
  EROFS: "The disk is read-only. Make it writable",
  EACCES: "The saves folder is not writable. Change its permissions",
  EPERM: "The saves folder is locked or not writable. Close whatever holds it",
  ENOENT: "The saves folder has gone. Put it back, or plug its disk in",
};

export function storageRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const cause = CAUSES[errorCode(error) ?? ""] ?? `The disk reported: ${messageOf(error)}. Check it`;
  return new Refusal("storage", `That could not be saved, so nothing has changed. ${cause}, and try again.`);
}
