import { join, parse } from "node:path";
import { PICTURE_TYPES } from "../catalog/assets.js";
import { OWN_STORIES } from "../catalog/build-cache.js";
import { isAsset, isSoundFile, tryStat } from "../catalog/files.js";
import { examinePicture } from "../catalog/picture-types.js";
import { readPicture, type SourcePicture } from "../catalog/read-source.js";
import { type Source, sourcesAt } from "../catalog/sources.js";
import { idFrom } from "../engine/manifest.js";
import { LIMITS, sizeInWords } from "../util/limits.js";
import { Refusal } from "../util/refusal.js";
import { readBytes } from "./disk.js";
import type { ProjectFiles } from "./project-files.js";

/** Every picture that comes with Dreamscape, each named by its adventure and its file. */
export function ourPictures(): SourcePicture[] {
  return sourcesAt(OWN_STORIES).flatMap(({ id, files }) =>
    Object.entries(files).flatMap(([name, path]) => (isAsset(name) ? [readPicture(`${id}/${name}`, path)] : [])),
  );
}

function mustHaveRoom({ files }: Source, size: number): void {
  const sizes = Object.entries(files).map(([name, path]) => (isAsset(name) ? (tryStat(path)?.size ?? 0) : 0));
  if (sizes.reduce((sum, each) => sum + each, size) <= LIMITS.picturesBytes) return;
  const limit = sizeInWords(LIMITS.picturesBytes);
  throw new Refusal("too-large", `That would take its pictures past ${limit}, which is the limit. Delete some first.`);
}

function endingOf(given: string, bytes: Buffer): string {
  const { type, isWhole } = examinePicture(bytes) ?? {};
  const [ending] = Object.entries(PICTURE_TYPES).find(([, each]) => each === type) ?? [];
  const kinds = "Use a PNG, JPEG, WebP, GIF or SVG, or for sound an MP3, M4A, Ogg or WAV.";
  if (!ending) throw new Refusal("invalid", `${given} is not a picture that a TV can show. ${kinds}`);
  if (!isWhole) throw new Refusal("invalid", `${given} is cut short. Save or download it again.`);
  return ending;
}

/** Gives the name that it is kept under. It never takes another picture's place, and is never kept twice under one name. */
export function addPicture(files: ProjectFiles, given: string, bytes: Buffer): string {
  const [folder, ending] =
    isSoundFile(given) && bytes.length > 0
      ? ["sounds", parse(given).ext.toLowerCase()]
      : ["pictures", endingOf(given, bytes)];
  files.lookAtDisk();
  for (const taken: string[] = []; ; ) {
    const stem = idFrom(parse(given).name, taken);
    const file = `${folder}/${stem}${ending}`;
    const there = readBytes(join(files.source.folder, file));
    if (!there) {
      mustHaveRoom(files.source, bytes.length);
      files.put(file, bytes);
    }
    if (!there || there.equals(bytes)) return file;
    taken.push(stem);
  }
}
