import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { IZipEntry } from "adm-zip";
import { storageRefusal } from "../util/fs/durable.js";
import { LIMITS, sizeInWords } from "../util/limits.js";
import { leavesItsFolder } from "../util/paths.js";
import { Refusal } from "../util/refusal.js";
import { mayBeSource } from "./files.js";

/** What a system or a tool adds to a folder. */
const IS_CLUTTER = /(^|\/)(\.|__MACOSX\/|node_modules\/)/;

function unlessDamaged<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Refusal("invalid", `${file} is damaged, locked with a password, or not a zip. Zip its folder again.`);
  }
}

/** The folders that hold everything, and so say nothing: "Tale/" in a zip of the folder Tale. */
function sharedStartOf(names: readonly string[]): string {
  const start = /^[^/]*\//.exec(names[0] ?? "")?.[0];
  const isShared = start && names.every((name) => name.startsWith(start));
  return isShared ? start + sharedStartOf(names.map((name) => name.slice(start.length))) : "";
}

function mustBeWithinLimits(file: string, entries: readonly IZipEntry[]): void {
  const size = entries.reduce((sum, { header }) => sum + header.size, 0);
  const excess =
    (entries.length > LIMITS.uploadFiles && `${LIMITS.uploadFiles} stories and pictures`) ||
    (size > LIMITS.uploadBytes && sizeInWords(LIMITS.uploadBytes));
  if (excess) throw new Refusal("too-large", `${file} holds more than ${excess}, which is the limit. Leave some out.`);
}

/** Writes into `folder` those of a zip's files that could be part of an adventure. */
export async function unzip(file: string, bytes: Buffer, folder: string): Promise<void> {
  const { default: Zip } = await import("adm-zip");
  const all = unlessDamaged(file, () => new Zip(bytes).getEntries()).filter(({ isDirectory }) => !isDirectory);
  const stray = all.find(({ entryName }) => leavesItsFolder(entryName));
  if (stray) throw new Refusal("invalid", `${stray.entryName} would lie outside its folder. Zip the folder again.`);
  const nameOf = ({ entryName }: IZipEntry): string => posix.normalize(entryName.replaceAll("\\", "/"));
  const entries = all.filter((entry) => !IS_CLUTTER.test(nameOf(entry)) && mayBeSource(posix.basename(nameOf(entry))));
  mustBeWithinLimits(file, entries);
  const start = sharedStartOf(entries.map(nameOf));
  for (const entry of entries) {
    const [path, data] = [join(folder, nameOf(entry).slice(start.length)), unlessDamaged(file, () => entry.getData())];
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, data);
    } catch (error) {
      throw storageRefusal(error);
    }
  }
}
