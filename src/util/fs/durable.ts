import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, messageOf, Refusal } from "../refusal.js";

const ON_WINDOWS = process.platform === "win32";
const RENAME_TRIES = 8;

/** On Windows, a virus scanner or an indexer may hold a file for a moment. */
export function renameWithRetry(from: string, to: string, tries = RENAME_TRIES): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!ON_WINDOWS || tries <= 1 || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25 * (RENAME_TRIES - tries + 1));
    renameWithRetry(from, to, tries - 1);
  }
}

function flush(path: string, content?: string | Uint8Array): void {
  const descriptor = openSync(path, content === undefined ? "r" : "w", 0o600);
  try {
    if (content !== undefined) writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a rename in this folder outlast a power cut. Windows and some network disks cannot, and need not. */
export function flushFolder(folder: string): void {
  try {
    if (!ON_WINDOWS) flush(folder);
  } catch (error) {
    if (!["EINVAL", "ENOTSUP"].includes(errorCode(error) ?? "")) throw error;
  }
}

function moveIfExists(file: string, fallback: string): boolean {
  try {
    renameWithRetry(file, fallback);
    return true;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}

/** The temporary path where a file or folder is written, before it is renamed into place. */
export function draftOf(path: string): string {
  return `${path}.draft`;
}

function moveBackToDraft(file: string): void {
  try {
    renameWithRetry(file, draftOf(file));
  } catch {
    rmSync(file);
  }
}

/** Replaces a file with all of its new content or none of it. What it held before moves to `fallback`. */
export function writeDurably(file: string, content: string | Uint8Array, fallback?: string): void {
  const draft = draftOf(file);
  // Run newest first. If one of these fails, the draft stays beside the fallback, just as a crash would have left them.
  const rollbacks = [(): void => rmSync(draft, { force: true })];
  try {
    flush(draft, content);
    if (fallback && moveIfExists(file, fallback)) rollbacks.unshift(() => renameWithRetry(fallback, file));
    renameWithRetry(draft, file);
    if (fallback) rollbacks.unshift(() => moveBackToDraft(file));
    flushFolder(dirname(file));
  } catch (error) {
    try {
      for (const undo of rollbacks) undo();
    } catch {
      // The first error is the one to report.
    }
    throw error;
  }
}

/** Does `writeDurably`, perhaps on another thread. */
export type Writer = (...job: Parameters<typeof writeDurably>) => Promise<void>;

export const writeHere: Writer = async (...job) => writeDurably(...job);

const CAUSES: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space",
  EDQUOT: "The disk quota is used up. Free some space",
  EROFS: "The disk is read-only. Make it writable",
  EACCES: "FOLDER is not writable. Change its permissions",
  EPERM: "FOLDER is locked or not writable. Close whatever holds it",
  ENOENT: "FOLDER has gone. Put it back, or plug its disk in",
};

export function storageRefusal(error: unknown, folder = "The saves folder"): Refusal {
  if (error instanceof Refusal) return error;
  // The stack overflows on such a value while it is being turned into JSON, before the disk is reached.
  if (error instanceof RangeError && !errorCode(error))
    return new Refusal("invalid", "That is nested too deeply to be saved, so nothing has changed. Send it unedited.");
  const cause =
    CAUSES[errorCode(error) ?? ""]?.replace("FOLDER", folder) ?? `The disk reported: ${messageOf(error)}. Check it`;
  return new Refusal("storage", `That could not be saved, so nothing has changed. ${cause}, and try again.`);
}
