import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, extname, join, sep } from "node:path";
import { MANIFEST } from "../engine/manifest.js";
import { decodeLossily } from "../util/fs/text.js";
import { LIMITS } from "../util/limits.js";
import { ASSET_TYPES, SOUND_TYPES } from "./assets.js";

// Looking at an author's folders, which may change at any moment.

/** Notepad and TextEdit add .txt, and then hide it. */
const IS_MANIFEST = /^adventure\.ya?ml(\.txt)?$/i;
/** A file of these kinds can be played by itself. */
export const STANDALONE_FILE: RegExp = /(?:\.ink)?\.(?:ink|json|js|map)$/i;
export const DEEPEST = 6;

/** Each file's place on the disk, by its path in the adventure. */
export type Files = Record<string, string>;

/** A picture, or a sound file. */
export function isAsset(name: string): boolean {
  return Object.hasOwn(ASSET_TYPES, extname(name).toLowerCase());
}

export function isSoundFile(name: string): boolean {
  return Object.hasOwn(SOUND_TYPES, extname(name).toLowerCase());
}

/** Whether a file of this name could be part of an adventure. */
export function mayBeSource(name: string): boolean {
  return STANDALONE_FILE.test(name) || /\.ya?ml$/i.test(name) || IS_MANIFEST.test(name) || isAsset(name);
}

function listingOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .sort((one, other) => (one.name < other.name ? -1 : 1));
  } catch {
    // An editor may be replacing the folder at this moment, or it is not ours to read.
    return [];
  }
}

export function entriesIn(folder: string): string[] {
  return listingOf(folder).map(({ name }) => name);
}

/** Undefined on any error. For a file that an editor is replacing, Windows gives EPERM where others give ENOENT. */
export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function kindOf(path: string): "file" | "folder" | null {
  const stats = tryStat(path);
  return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : null;
}

/** With the separator that keeps `art` from seeming to hold `artful`. The top of a drive, such as E:\, has one already. */
export function asPrefix(folder: string): string {
  return join(realpathSync(folder), sep);
}

/** A link that leads out of the folder is passed over, so nothing outside is ever read. */
export function filesIn(folder: string, depth = DEEPEST): Files {
  const home = asPrefix(folder);
  const walk = (within: string, left: number): string[] =>
    listingOf(within).flatMap((entry) => {
      const path = join(within, entry.name);
      if (entry.isFile()) return [path];
      const kind = kindOf(path);
      if (!kind || !realpathSync(path).startsWith(home)) return [];
      const shouldEnter = kind === "folder" && left > 0 && !asPrefix(within).startsWith(asPrefix(path));
      return kind === "file" ? [path] : shouldEnter ? walk(path, left - 1) : [];
    });
  const manifests = entriesIn(folder).filter((name) => IS_MANIFEST.test(name));
  const manifest = manifests.find((name) => name === MANIFEST) ?? manifests[0];
  const named = walk(folder, depth).map((path) => {
    const name = path.slice(join(folder, sep).length).split(sep).join("/").normalize("NFC");
    return [name === manifest ? MANIFEST : name, path] as const;
  });
  return Object.fromEntries(named.filter(([name]) => mayBeSource(name)));
}

/** A file that is too large, unreadable or not UTF-8 is reported later, when it is compiled. */
export function textOf(path: string | undefined): string {
  try {
    return path && statSync(path).size <= LIMITS.sourceBytes ? decodeLossily(readFileSync(path)) : "";
  } catch {
    return "";
  }
}

export function hasManifest(folder: string): boolean {
  return entriesIn(folder).some((name) => IS_MANIFEST.test(name));
}

/** A path as the system itself has it: with no link, and no short name such as NARRAT~1. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** Windows and macOS open Moon when asked for moon. An adventure's id must not depend on which was typed. */
export function withCaseOnDisk(path: string): string {
  const name = basename(realPath(path));
  const spelt = join(dirname(path), name);
  return name.toLowerCase() === basename(path).toLowerCase() && existsSync(spelt) ? spelt : path;
}
