// Reading and writing the files of one adventure, and never any other.
import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { asPrefix, DEEPEST, isAsset, mayBeSource, realPath, tryStat } from "../catalog/files.js";
import type { Source } from "../catalog/sources.js";
import { MOODS } from "../engine/moods.js";
import { draftOf, flushFolder, writeDurably } from "../util/fs/durable.js";
import { entryOf } from "../util/input.js";
import { errorCode, messageOf, Refusal } from "../util/refusal.js";

/** No part of it is hidden or empty, or has a sign that some system keeps for itself. */
const PLAIN_PART = /^(?!\.|node_modules$)[^\p{Cc}\\:*?"<>|]{1,200}(?<![ .])$/u;
const USUAL_MODE = 0o644;

function notOurs(file: string): never {
  throw new Refusal("forbidden", `${file} is not a file of this adventure, so the studio leaves it alone.`);
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** A lone story shares its folder, so it may not add an adventure.yaml there, nor take over a neighbour's file. */
function placeForNew({ folder, stories }: Source, file: string): string {
  const parts = file.split("/");
  const isKind = stories ? isAsset(file) || file === MOODS || /\.ink$/i.test(file) : mayBeSource(basename(file));
  if (!isKind || parts.length > DEEPEST || !parts.every((part) => PLAIN_PART.test(part))) notOurs(file);
  const path = join(folder, ...parts);
  return lstatSync(path, { throwIfNoEntry: false }) ? notOurs(file) : path;
}

/** Where a file really lies, or would. A link is followed, and so must not lead out of the folder. */
export function pathOf(source: Source, file: string): string {
  const path = realPath(entryOf(source.files, file) ?? placeForNew(source, file));
  const isWithin = (realPath(nearestExisting(path)) + sep).startsWith(asPrefix(realPath(source.folder)));
  return isWithin ? path : notOurs(file);
}

export function readBytes(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return null;
    throw new Refusal("storage", `${basename(path)} cannot be read just now: ${messageOf(error)}. Try again.`);
  }
}

/** A text keeps the line ends that its file had, so that git sees only the lines that changed. */
export function bytesOf(text: string, like: Buffer | null): Buffer {
  return Buffer.from(like?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}

/** Flushed, as a game is. With no content, the file is removed. */
export function writeBytes(path: string, content: Buffer | null): void {
  if (content === null) {
    rmSync(path, { force: true });
    flushFolder(dirname(path));
    return;
  }
  const mode = tryStat(path)?.mode ?? USUAL_MODE;
  mkdirSync(dirname(path), { recursive: true });
  // An adventure from someone else may have a link by this name.
  rmSync(draftOf(path), { force: true });
  writeDurably(path, content);
  try {
    chmodSync(path, mode);
  } catch {
    // Some disks have no permissions.
  }
}
