import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { Faults } from "../../core/faults.js";
import { named } from "../../core/input.js";
import type { Folder } from "../../core/library.js";
import { LIMITS, sizeInWords } from "../../core/limits.js";
import { messageOf } from "../../core/refusal.js";
import { oneOf } from "../../core/words.js";
import { type Mounted, PICTURE_TYPES } from "../album.js";
import { decodeText } from "../files.js";
import { hashOf } from "../packing.js";
import { isPicture, type Source, statsOf } from "./sources.js";

export interface Read {
  folder: Folder;
  pictures: Mounted;
}

function fault(file: string, message: string): never {
  throw new Faults([{ file, line: 1, message }]);
}

/** Weighs each file before reading it, so that a huge one is refused at once. */
function readerWithin(limit: number, what: string): (name: string, path: string) => Buffer {
  let total = 0;
  return (name, path) => {
    total += statsOf(path)?.size ?? 0;
    if (total > limit) fault(name, `This takes ${what} past ${sizeInWords(limit)}, which is the limit.`);
    try {
      return readFileSync(path);
    } catch (error) {
      return fault(name, `This cannot be read: ${messageOf(error)}`);
    }
  };
}

export function readSource({ id, files, stories }: Source): Read {
  const [story, ...rivals] = stories ?? [];
  if (story && rivals.length > 0) {
    fault(
      story,
      `The story could begin in ${oneOf(stories ?? [])}. Call that one main.ink, or give each a folder of its own.`,
    );
  }
  const [readText, readPicture] = [
    readerWithin(LIMITS.sourceBytes, "the story"),
    readerWithin(LIMITS.picturesBytes, "its pictures"),
  ];
  const texts: Record<string, string> = {};
  const ids: Record<string, string> = {};
  const pictures: Read["pictures"] = [];
  for (const [name, path] of Object.entries(files)) {
    if (!isPicture(name)) {
      texts[name] = decodeText(readText(name, path));
      continue;
    }
    const bytes = readPicture(name, path);
    ids[name] = hashOf(bytes);
    pictures.push({
      type: named(PICTURE_TYPES, extname(name).toLowerCase(), "a picture"),
      base64: bytes.toString("base64"),
    });
  }
  return { folder: { name: id, ...(story && { story }), texts, pictures: ids }, pictures };
}
