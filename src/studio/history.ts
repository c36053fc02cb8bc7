import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesIn, textOf, tryStat } from "../catalog/files.js";
import { renameWithRetry, writeDurably } from "../util/fs/durable.js";
import { hashOf } from "../util/hash.js";
import { Refusal } from "../util/refusal.js";
import { readBytes } from "./disk.js";

const MOST_VERSIONS = 100;
const NAME = "name";
const LATEST = "latest";
const IS_VERSION = /^\d+$/;

/**
 * Earlier versions of an adventure's files. They are kept with the saves, so that git and a zip see only the adventure.
 * Each file has a folder, which holds its name, and each version under the time when it was replaced.
 */
export class History {
  constructor(private readonly folder: string) {}

  #folderOf(file: string): string {
    return join(this.folder, hashOf(file));
  }

  /** Newest first. */
  versionsOf(file: string): string[] {
    return entriesIn(this.#folderOf(file))
      .filter((name) => IS_VERSION.test(name))
      .reverse();
  }

  /** Each version, newest first, with its first line that the next one lacks, to know it by. */
  listOf(file: string, current: string): { version: string; line: string }[] {
    let next = new Set(current.split("\n"));
    return this.versionsOf(file).map((version) => {
      const lines = textOf(join(this.#folderOf(file), version)).split("\n");
      const line = lines.find((each) => !next.has(each)) ?? "";
      next = new Set(lines);
      return { version, line };
    });
  }

  read(file: string, version: string | undefined = this.versionsOf(file)[0]): Buffer {
    const bytes = version && IS_VERSION.test(version) && readBytes(join(this.#folderOf(file), version));
    if (!bytes) throw new Refusal("not-found", `That version of ${file} is no longer kept. Pick another.`);
    return bytes;
  }

  #start(file: string): void {
    mkdirSync(this.#folderOf(file), { recursive: true });
    writeDurably(join(this.#folderOf(file), NAME), file);
  }

  /** What the studio last wrote, which another program may yet write over or delete. The file itself has been flushed. */
  noteLatest(file: string, bytes: Buffer | null): void {
    const path = join(this.#folderOf(file), LATEST);
    if (bytes && !tryStat(this.#folderOf(file))) this.#start(file);
    if (bytes) writeFileSync(path, bytes);
    else rmSync(path, { force: true });
  }

  /** Makes a version of whatever the studio last wrote, wherever the disk no longer has it. */
  rescue(onDisk: (file: string) => Buffer | null): void {
    for (const file of this.files) {
      const latest = readBytes(join(this.#folderOf(file), LATEST));
      if (!latest || onDisk(file)?.equals(latest)) continue;
      this.keep(file, latest);
      this.noteLatest(file, null);
    }
  }

  keep(file: string, bytes: Buffer): void {
    const [folder, versions] = [this.#folderOf(file), this.versionsOf(file)];
    const [latest] = versions;
    if (latest && this.read(file, latest).equals(bytes)) return;
    if (!latest) this.#start(file);
    writeDurably(join(folder, `${Math.max(Date.now(), Number(latest ?? 0) + 1)}`), bytes);
    // The oldest stays, since it is the file as it was before the studio touched it.
    for (const old of versions.slice(MOST_VERSIONS - 2, -1)) rmSync(join(folder, old), { force: true });
  }

  /** A file that is renamed takes its versions along, unless its new name has some already. */
  move(from: string, to: string): void {
    if (this.versionsOf(from).length === 0 || this.versionsOf(to).length > 0) return;
    rmSync(this.#folderOf(to), { recursive: true, force: true });
    renameWithRetry(this.#folderOf(from), this.#folderOf(to));
    writeDurably(join(this.#folderOf(to), NAME), to);
  }

  get files(): string[] {
    return entriesIn(this.folder).flatMap((each) => textOf(join(this.folder, each, NAME)) || []);
  }
}
