import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import { MANIFEST } from "../engine/manifest.js";
import { MOODS } from "../engine/moods.js";
import { fileNamed, includesIn, leavesItsFolder, WEB_EXPORT } from "../util/paths.js";
import { Refusal } from "../util/refusal.js";
import {
  asPrefix,
  entriesIn,
  type Files,
  filesIn,
  hasManifest,
  isAsset,
  kindOf,
  STANDALONE_FILE,
  textOf,
  tryStat,
  withCaseOnDisk,
} from "./files.js";

const IS_INK = /\.ink$/i;
const IS_SCRIPT = /\.js$/i;
const MAY_BE_EXPORT = /\.js(on)?$/i;
const IS_MAP = /\.map$/i;

/** The paths of one adventure's files. */
export interface Source {
  id: string;
  folder: string;
  files: Files;
  /** With no manifest, the files that could be the story. More than one is a fault. */
  stories: string[] | null;
}

function withIncludes(story: string, files: Files, found = new Set<string>()): Set<string> {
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

function isInkExport(name: string, files: Files): boolean {
  if (IS_SCRIPT.test(name)) return WEB_EXPORT.test(textOf(files[name]));
  return /\.ink\.json$/i.test(name) || /^\s*\{\s*"inkVersion"/.test(textOf(files[name]));
}

/** The ink that no other file includes, Inky's exports whose source is not beside them, and maps. */
function storiesAmong(files: Files): string[] {
  const atTheTop = Object.keys(files).filter((name) => !name.includes("/"));
  const inks = atTheTop.filter((name) => IS_INK.test(name) && name.toLowerCase() !== "rules.ink");
  const includes = new Map(inks.map((name) => [name, withIncludes(name, files)]));
  // Of files that include one another, the first is listed, so that the cycle is reported.
  const isRootOf = (other: string, name: string): boolean =>
    other !== name && Boolean(includes.get(other)?.has(name)) && (!includes.get(name)?.has(other) || other < name);
  const isExport = (name: string): boolean =>
    MAY_BE_EXPORT.test(name) && !inks.some((ink) => stemOf(ink) === stemOf(name)) && isInkExport(name, files);
  return [
    ...inks.filter((name) => !inks.some((other) => isRootOf(other, name))),
    ...atTheTop.filter((name) => isExport(name) || IS_MAP.test(name)),
  ];
}

function filterFiles(files: Files, isKept: (name: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => isKept(name)));
}

/** Adds the ink that a story includes from beyond its own folder, so long as that lies under `root`. */
function withOuterInk(folder: string, root: string, story: string, own: Files): Files {
  const files = { ...own };
  const visited = new Set([story]);
  for (const file of visited) {
    for (const { name } of includesIn(textOf(files[file]))) {
      const wanted = resolve(folder, name.replaceAll("\\", "/"));
      const beside = leavesItsFolder(name) && IS_INK.test(name) ? entriesIn(dirname(wanted)) : [];
      const path = join(dirname(wanted), fileNamed(basename(wanted), beside) ?? "");
      if (kindOf(path) === "file" && realpathSync(path).startsWith(asPrefix(root)))
        files[relative(folder, path).split(sep).join("/")] = path;
      const found = fileNamed(name, Object.keys(files));
      if (found) visited.add(found);
    }
  }
  return files;
}

/** A story shares its folder, so it has only what it includes and the pictures that it mentions. */
function storyIn(folder: string, root: string, id: string, story: string, beside: Files): Source {
  const files = withOuterInk(folder, root, story, beside);
  const own = withIncludes(story, files);
  const words = [...own].map((name) => textOf(files[name])).join("\n");
  const mentions = `${words}\n${words.replace(/(?:%[\da-f]{2})+/gi, (each) => decodePercents(each))}`
    .normalize("NFC")
    .toLowerCase();
  const isUsed = (name: string): boolean =>
    own.has(name) || name === MOODS || (isAsset(name) && mentions.includes(basename(name).toLowerCase()));
  return { id, folder, files: filterFiles(files, isUsed), stories: [story] };
}

function reachesOut({ files }: Source): boolean {
  return Object.keys(files).some((name) => name.startsWith("../"));
}

/** Leaves out whatever is only a part of another story. */
function withoutIncluded(sources: readonly Source[]): Source[] {
  const pathsOf = ({ stories, files }: Source): string[] => (stories ?? []).map((story) => files[story] ?? "");
  const reachingOut = sources.filter(reachesOut);
  const includes = (one: Source, other: Source): boolean =>
    other.stories !== null && pathsOf(other).every((path) => Object.values(one.files).includes(path));
  return sources.filter((source) => !reachingOut.some((other) => includes(other, source) && !includes(source, other)));
}

function foldersIn(folder: string): string[] {
  return entriesIn(folder).filter((name) => kindOf(join(folder, name)) === "folder");
}

/** A folder's own adventure, or else the one story below it, of which any ink at its top is only a part. */
export function adventureUnder(folder: string, root: string = folder): Source | undefined {
  const own = adventureIn(folder, root);
  if (own?.stories === null) return own;
  const below = foldersIn(folder).flatMap((name) => adventureIn(join(folder, name), folder) ?? []);
  const [only, ...others] = withoutIncluded([...(own ? [own] : []), ...below.filter(reachesOut)]);
  return only && others.length === 0 ? { ...only, id: basename(folder).normalize("NFC") } : own;
}

function adventureIn(folder: string, root: string): Source | undefined {
  const id = basename(folder).normalize("NFC");
  const files = filesIn(folder);
  if (Object.hasOwn(files, MANIFEST))
    return {
      id,
      folder,
      files: filterFiles(files, (name) => !MAY_BE_EXPORT.test(name) || isInkExport(name, files)),
      stories: null,
    };
  const found = storiesAmong(files);
  // An export for the web often lies beside the ink that it was made from.
  const stories = found.some((name) => IS_INK.test(name)) ? found.filter((name) => !IS_SCRIPT.test(name)) : found;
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
  if (story) return storyIn(folder, root, id, story, files);
  return stories.length > 0
    ? { id, folder, files: filterFiles(files, (name) => stories.includes(name)), stories }
    : undefined;
}

/** The adventure at a path, or each adventure and story in it. A lone file may include ink from one folder up. */
export function sourcesAt(given: string): Source[] {
  return sourcesWithin(given);
}

/** Nothing is included from outside `root`. */
export function sourcesWithin(given: string, root?: string): Source[] {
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
    if (STANDALONE_FILE.test(name))
      return [storyIn(folder, root ?? dirname(folder), stemOf(name), name, { ...filesIn(folder), [name]: path })];
    throw new Refusal(
      "invalid",
      `${given} is not a story. Give a folder, an .ink file, Inky's .json or .js export, or a .map file.`,
    );
  }
  if (hasManifest(path)) return [adventureIn(path, path) ?? []].flat();

  const hasStories = entriesIn(path).some((name) => STANDALONE_FILE.test(name));
  const files = hasStories ? filesIn(path) : {};
  const loose = storiesAmong(files).map((story) => storyIn(path, path, stemOf(story), story, files));
  const isIncludedFolder = (name: string): boolean =>
    loose.some((story) =>
      Object.keys(story.files).some((file) => IS_INK.test(file) && file.startsWith(`${name.normalize("NFC")}/`)),
    );
  const folders = foldersIn(path)
    .filter((name) => hasManifest(join(path, name)) || !isIncludedFolder(name))
    .flatMap((name) => adventureUnder(join(path, name), path) ?? []);
  // A file that shares its name with a folder keeps its ending, so that both can be played.
  const stories = loose.map((story) =>
    folders.some(({ id }) => id === story.id) ? { ...story, id: story.stories?.[0] ?? "" } : story,
  );
  return withoutIncluded([...folders, ...stories]);
}

/** Changes whenever one of its files does. */
export function stampOf({ files, stories }: Source): string {
  const stamps = Object.values(files).map((path) => {
    const { size, mtimeMs, ctimeMs } = tryStat(path) ?? {};
    return [path, size, mtimeMs, ctimeMs];
  });
  return JSON.stringify([stories, stamps]);
}
