import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { MANIFEST } from "../engine/manifest.js";
import { decodeLossily } from "../util/fs/text.js";
import { LIMITS } from "../util/limits.js";
import { fileNamed, includesIn } from "../util/paths.js";
import { Refusal } from "../util/refusal.js";
import { PICTURE_TYPES } from "./assets.js";

/** Notepad and TextEdit add .txt, and then hide it. */
const IS_MANIFEST = /^adventure\.ya?ml(\.txt)?$/i;
const IS_INK = /\.ink$/i;
const IS_JSON = /\.json$/i;
const IS_MAP = /\.map$/i;
/** A file of these kinds can be played by itself. */
export const STANDALONE_FILE: RegExp = /(?:\.ink)?\.(?:ink|json|map)$/i;
export const DEEPEST = 6;

/** The paths of one adventure's files. */
export interface Source {
  id: string;
  folder: string;
  /** Each file's place on the disk, by its path in the adventure. */
  files: Record<string, string>;
  /** With no manifest, the files that could be the story. More than one is a fault. */
  stories: string[] | null;
}

export function isPicture(name: string): boolean {
  return Object.hasOwn(PICTURE_TYPES, extname(name).toLowerCase());
}

/** Whether a file of this name could be part of an adventure. */
export function mayBeSource(name: string): boolean {
  return STANDALONE_FILE.test(name) || /\.ya?ml$/i.test(name) || IS_MANIFEST.test(name) || isPicture(name);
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

function entriesIn(folder: string): string[] {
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

function kindOf(path: string): "file" | "folder" | null {
  const stats = tryStat(path);
  return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : null;
}

/** With the separator that keeps `art` from seeming to hold `artful`. The top of a drive, such as E:\, has one already. */
function asPrefix(folder: string): string {
  return join(realpathSync(folder), sep);
}

/** A link that leads out of the folder is passed over, so nothing outside is ever read. */
function filesIn(folder: string, depth = DEEPEST): Source["files"] {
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
function textOf(path: string | undefined): string {
  try {
    return path && statSync(path).size <= LIMITS.sourceBytes ? decodeLossily(readFileSync(path)) : "";
  } catch {
    return "";
  }
}

function withIncludes(story: string, files: Source["files"], found = new Set<string>()): Set<string> {
  found.add(story);
  for (const { name } of includesIn(textOf(files[story]))) {
    const file = fileNamed(name, Object.keys(files));
    if (file && !found.has(file)) withIncludes(file, files, found);
  }
  return found;
}

function stemOf(file: string): string {
  return file.replace(STANDALONE_FILE, "");
}

function isInkExport(name: string, files: Source["files"]): boolean {
  return /\.ink\.json$/i.test(name) || /^\s*\{\s*"inkVersion"/.test(textOf(files[name]));
}

/** The ink that no other file includes, Inky's exports whose source is not beside them, and maps. */
function storiesAmong(files: Source["files"]): string[] {
  const atTheTop = Object.keys(files).filter((name) => !name.includes("/"));
  const inks = atTheTop.filter((name) => IS_INK.test(name) && name.toLowerCase() !== "rules.ink");
  const includes = new Map(inks.map((name) => [name, withIncludes(name, files)]));
  // Of files that include one another, the first is listed, so that the cycle is reported.
  const isRootOf = (other: string, name: string): boolean =>
    other !== name && Boolean(includes.get(other)?.has(name)) && (!includes.get(name)?.has(other) || other < name);
  const isExport = (name: string): boolean =>
    IS_JSON.test(name) && !inks.some((ink) => stemOf(ink) === stemOf(name)) && isInkExport(name, files);
  return [
    ...inks.filter((name) => !inks.some((other) => isRootOf(other, name))),
    ...atTheTop.filter((name) => isExport(name) || IS_MAP.test(name)),
  ];
}

function filterFiles(files: Source["files"], isKept: (name: string) => boolean): Source["files"] {
  return Object.fromEntries(Object.entries(files).filter(([name]) => isKept(name)));
}

/** A story shares its folder, so it has only what it includes and the pictures that it mentions. */
function storyIn(folder: string, id: string, story: string, files: Source["files"]): Source {
  const own = withIncludes(story, files);
  const words = [...own].map((name) => textOf(files[name]).normalize("NFC").toLowerCase()).join("\n");
  const isUsed = (name: string): boolean =>
    own.has(name) || (isPicture(name) && words.includes(basename(name).toLowerCase()));
  return { id, folder, files: filterFiles(files, isUsed), stories: [story] };
}

function adventureIn(folder: string): Source | undefined {
  const id = basename(folder).normalize("NFC");
  const files = filesIn(folder);
  if (Object.hasOwn(files, MANIFEST))
    return {
      id,
      folder,
      files: filterFiles(files, (name) => !IS_JSON.test(name) || isInkExport(name, files)),
      stories: null,
    };
  const stories = storiesAmong(files);
  const main = [id, "main", "story"].flatMap((stem) => fileNamed(`${stem}.ink`, stories) ?? []);
  const [story] = stories.length === 1 ? stories : main;
  // Maps in one folder are one game, and any YAML beside them sets its house rules.
  if (stories.length > 0 && stories.every((name) => IS_MAP.test(name)))
    return {
      id,
      folder,
      files: filterFiles(files, (name) => IS_MAP.test(name) || /\.ya?ml$/i.test(name)),
      stories: stories.slice(0, 1),
    };
  if (story) return storyIn(folder, id, story, files);
  return stories.length > 0
    ? { id, folder, files: filterFiles(files, (name) => stories.includes(name)), stories }
    : undefined;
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
function withCaseOnDisk(path: string): string {
  const name = basename(realPath(path));
  const spelt = join(dirname(path), name);
  return name.toLowerCase() === basename(path).toLowerCase() && existsSync(spelt) ? spelt : path;
}

/** The adventure at a path, or each adventure and story in it. */
export function sourcesAt(given: string): Source[] {
  const path = withCaseOnDisk(resolve(given));
  if (!existsSync(path)) {
    throw new Refusal(
      "not-found",
      `There is nothing at ${given}. Give an adventure's folder, a folder of them, or an ink file.`,
    );
  }
  if (kindOf(path) === "file") {
    const [folder, name] = [dirname(path), basename(path).normalize("NFC")];
    if (hasManifest(folder)) return sourcesAt(folder);
    if (STANDALONE_FILE.test(name)) return [storyIn(folder, stemOf(name), name, { ...filesIn(folder), [name]: path })];
    throw new Refusal(
      "invalid",
      `${given} is not a story. Give a folder, an .ink file, Inky's .json export, or a .map file.`,
    );
  }
  if (hasManifest(path)) return [adventureIn(path) ?? []].flat();

  const hasStories = entriesIn(path).some((name) => STANDALONE_FILE.test(name));
  const files = hasStories ? filesIn(path) : {};
  const loose = storiesAmong(files).map((story) => storyIn(path, stemOf(story), story, files));
  const isIncludedFolder = (name: string): boolean =>
    loose.some((story) =>
      Object.keys(story.files).some((file) => IS_INK.test(file) && file.startsWith(`${name.normalize("NFC")}/`)),
    );
  const folders = entriesIn(path)
    .filter(
      (name) => kindOf(join(path, name)) === "folder" && (hasManifest(join(path, name)) || !isIncludedFolder(name)),
    )
    .flatMap((name) => adventureIn(join(path, name)) ?? []);
  // A file that shares its name with a folder keeps its ending, so that both can be played.
  const stories = loose.map((story) =>
    folders.some(({ id }) => id === story.id) ? { ...story, id: story.stories?.[0] ?? "" } : story,
  );
  return [...folders, ...stories];
}

/** Changes whenever one of its files does. */
export function stampOf({ files, stories }: Source): string {
  const stamps = Object.values(files).map((path) => {
    const { size, mtimeMs, ctimeMs } = tryStat(path) ?? {};
    return [path, size, mtimeMs, ctimeMs];
  });
  return JSON.stringify([stories, stamps]);
}
