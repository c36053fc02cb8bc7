import { readFileSync, type Stats } from "node:fs";
import { extname } from "node:path";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { Folder } from "../engine/editions.js";
import { oneOf } from "../util/english.js";
import { collectFaults, type Fault, Faults } from "../util/faults.js";
import { stampFrom } from "../util/fs/hashed-files.js";
import { decodeText } from "../util/fs/text.js";
import { hashOf } from "../util/hash.js";
import { named } from "../util/input.js";
import { LIMITS, sizeInWords } from "../util/limits.js";
import { messageOf } from "../util/refusal.js";
import { ResultCache } from "../util/result-cache.js";
import { ASSET_TYPES, type Picture } from "./assets.js";
import { isAsset, isSoundFile, tryStat } from "./files.js";
import { examinePicture } from "./picture-types.js";
import type { Source } from "./sources.js";

/** A picture in an adventure's folder. Its content stays there until a table copies it. */
export interface SourcePicture extends Picture {
  name: string;
  path: string;
  /** The file's size and times when it was read. */
  stamp?: string | undefined;
  /** Why it will not show or play, where that can be told. */
  flaw?: string | undefined;
}

export interface SourceFiles {
  folder: Folder;
  pictures: SourcePicture[];
  warnings: Fault[];
}

const PICTURE_CACHE = "pictures read before";
/** By path, so that an edit to the text reads no picture again. A new compiling thread starts with a copy of this. */
const pictureCache = (getEnvironmentData(PICTURE_CACHE) ?? new Map()) as Map<string, SourcePicture>;
setEnvironmentData(PICTURE_CACHE, pictureCache);

export function cachePictures(pictures: readonly SourcePicture[]): void {
  for (const picture of pictures) if (picture.stamp) pictureCache.set(picture.path, picture);
}

function throwFault(file: string, message: string): never {
  throw new Faults([{ file, line: 1, message }]);
}

/** Adds up files' sizes before they are read, so that a huge one is refused at once. */
function sizeLimiter(limit: number, what: string): (name: string, size?: number) => void {
  let total = 0;
  return (name, size = 0) => {
    total += size;
    if (total > limit) throwFault(name, `This takes ${what} past ${sizeInWords(limit)}, which is the limit.`);
  };
}

function readBytes(name: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    return throwFault(name, `This cannot be read: ${messageOf(error)}`);
  }
}

/** What a failed download, or a clone without Git LFS, leaves under a file's name. */
const STAND_IN = /^\s*(<!doctype html|<html|version https:\/\/git-lfs)/i;

function flawIn(bytes: Buffer): string | undefined {
  if (bytes.length === 0 || examinePicture(bytes)?.isWhole === false) return "is cut short";
  return STAND_IN.test(bytes.toString("latin1", 0, 256)) ? "is only a web page or a link" : undefined;
}

export function readPicture(name: string, path: string, stats = tryStat(path)): SourcePicture {
  const stamp = stats && stampFrom(stats);
  const known = pictureCache.get(path);
  if (known && known.stamp === stamp) return { ...known, name };
  if ((stats?.size ?? 0) > LIMITS.pictureBytes)
    throwFault(
      name,
      `This is larger than ${sizeInWords(LIMITS.pictureBytes)}, which is the limit. Save a smaller copy.`,
    );
  const bytes = readBytes(name, path);
  const type = named(ASSET_TYPES, extname(name).toLowerCase(), "a picture");
  const picture = { id: hashOf(bytes), type, size: bytes.length, name, path, stamp, flaw: flawIn(bytes) };
  cachePictures([picture]);
  return picture;
}

/** An editor that opens a file in the wrong encoding puts U+FFFD for its accented letters, and then saves that. */
function lostLettersIn(file: string, text: string): Fault[] {
  const line = text.split("\n").findIndex((each) => each.includes("\ufffd")) + 1;
  return line > 0 ? [{ file, line, message: "An editor has replaced a letter here with \ufffd. Type it again." }] : [];
}

/** Some disks keep a file's time only to two seconds, so a file as new as that may change again and not show it. */
const SETTLED_AFTER = 2500;

function readWords(name: string, path: string, stats: Stats | undefined, cache: ResultCache): [string, Fault[]] {
  const stamp = stats && Date.now() - stats.mtimeMs > SETTLED_AFTER ? stampFrom(stats) : {};
  return cache.get(`text of ${name}`, [path, stamp], () => {
    const text = decodeText(readBytes(name, path), name);
    return [text, lostLettersIn(name, text)];
  });
}

export function readSource({ id, files, stories }: Source, cache = new ResultCache()): SourceFiles {
  const [story, ...others] = stories ?? [];
  if (story && others.length > 0) {
    throwFault(
      story,
      `The story could begin in ${oneOf(stories ?? [])}. Call that one main.ink, or give each a folder of its own.`,
    );
  }
  const countText = sizeLimiter(LIMITS.sourceBytes, "the story");
  const countPicture = sizeLimiter(LIMITS.picturesBytes, "its pictures");
  const texts: Record<string, string> = {};
  const pictures: SourcePicture[] = [];
  const [faults, warnings]: [Fault[], Fault[]] = [[], []];
  for (const [name, path] of Object.entries(files)) {
    const stats = tryStat(path);
    if (isAsset(name)) {
      countPicture(name, stats?.size);
      pictures.push(readPicture(name, path, stats));
    } else {
      countText(name, stats?.size);
      const [text = "", lost = []] = collectFaults(faults, () => readWords(name, path, stats, cache)) ?? [];
      texts[name] = text;
      warnings.push(...lost);
    }
  }
  if (faults.length > 0) throw new Faults(faults);
  const idsOf = (areSounds: boolean): Record<string, string> =>
    Object.fromEntries(pictures.flatMap(({ name, id }) => (isSoundFile(name) === areSounds ? [[name, id]] : [])));
  const flawed = pictures
    .filter(({ flaw }) => flaw)
    .map(({ name, flaw }) => ({
      file: name,
      line: 1,
      message: `This ${isSoundFile(name) ? "sound" : "picture"} ${flaw}. Save or download it again.`,
    }));
  const folder = { name: id, ...(story && { story }), texts, pictures: idsOf(false), sounds: idsOf(true), cache };
  return { folder, pictures, warnings: [...flawed, ...warnings] };
}
