import { existsSync, readdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type AssetList, openAssetList } from "../catalog/assets.js";
import { decompress } from "../util/compress.js";
import { draftOf, flushFolder, renameWithRetry } from "../util/fs/durable.js";
import { type Chunks, chunksOf, writeChunks } from "../util/fs/hashed-files.js";
import { readIfThere } from "../util/fs/unreadable.js";
import { hashOf, newToken } from "../util/hash.js";

const ENDINGS = { page: ".json.gz", story: ".json.gz", album: ".list.gz", picture: "" };

export type FileKind = keyof typeof ENDINGS;

export function damagedNameOf(file: string): string {
  return `${file}.damaged-${newToken(4)}`;
}

/** The files in a table's folder that are written once, and never changed. */
export class TableFolder {
  constructor(readonly folder: string) {}

  fileOf(kind: FileKind, name: string): string {
    return join(this.folder, `${kind}-${name}${ENDINGS[kind]}`);
  }

  has(kind: FileKind, name: string): boolean {
    return existsSync(this.fileOf(kind, name));
  }

  protected readBytes(file: string): Buffer | undefined {
    return readIfThere(file);
  }

  /** Undefined if the file is missing, or `open` finds it damaged. One that cannot be read just now throws. */
  read<Value>(kind: FileKind, name: string, open: (bytes: Buffer) => Value): Value | undefined {
    const bytes = this.readBytes(this.fileOf(kind, name));
    try {
      return bytes && open(bytes);
    } catch {
      return undefined;
    }
  }

  /** Still packed. */
  /** Comparing it with a copy that is known to be sound is far quicker than unpacking it. */
  readStory(hash: string, sound?: Buffer): Buffer | undefined {
    const isSound = (bytes: Buffer): boolean => sound?.equals(bytes) || hashOf(decompress(bytes, hash).text) === hash;
    return this.read("story", hash, (bytes) => (isSound(bytes) ? bytes : undefined));
  }

  readAlbum(hash: string): AssetList | undefined {
    const album = this.read("album", hash, openAssetList);
    return album?.hash === hash ? album : undefined;
  }

  /** Gives its id. */
  async writePicture(bytes: Buffer): Promise<string> {
    const id = hashOf(bytes);
    await this.#writePicture(id, [bytes], false);
    flushFolder(this.folder);
    return id;
  }

  /** False if the file no longer holds that picture. A damaged copy is set aside. The caller flushes the folder. */
  copyPicture(id: string, from: string): Promise<boolean> {
    return this.#writePicture(id, chunksOf(from), true);
  }

  // Not by the writer, where the moves of every table would queue behind it.
  async #writePicture(id: string, chunks: Chunks, isRepair: boolean): Promise<boolean> {
    const file = this.fileOf("picture", id);
    const draft = draftOf(`${file}.${newToken(4)}`);
    let isKept = false;
    try {
      if ((await writeChunks(draft, chunks)) !== id) return false;
      if (isRepair && existsSync(file)) renameWithRetry(file, damagedNameOf(file));
      renameWithRetry(draft, file);
      isKept = true;
      return true;
    } finally {
      if (!isKept) await rm(draft, { force: true });
    }
  }

  /** Removes each picture that is in no album, and is not one of `own`. */
  dropUnnamedPictures(own: readonly string[]): void {
    try {
      const files = readdirSync(this.folder);
      const namesOf = (pattern: RegExp): string[] => files.flatMap((file) => pattern.exec(file)?.[1] ?? []);
      const albums = namesOf(/^album-(\w+)\.list\.gz$/).map((hash) => this.readAlbum(hash));
      // A damaged album might name any of them.
      if (albums.includes(undefined)) return;
      const named = new Set([...own, ...albums.flatMap((album) => album?.pictures.map(({ id }) => id) ?? [])]);
      for (const id of namesOf(/^picture-(\w+)$/)) if (!named.has(id)) rmSync(this.fileOf("picture", id));
    } catch {
      // They only take up room, and go with the next picture that is replaced.
    }
  }
}
