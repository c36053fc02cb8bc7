import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type AssetList, PICTURE_TYPES } from "../catalog/assets.js";
import { compress, decompress } from "../util/compress.js";
import { storageRefusal } from "../util/fs/durable.js";
import { readIfThere } from "../util/fs/unreadable.js";
import { hashOf } from "../util/hash.js";
import { checked } from "../util/input.js";
import { ownPicturesOf, type SaveFile } from "./format/save-file.js";
import type { FileKind, TableFolder } from "./table-folder.js";

// From format 1 to format 2. In format 1 an album held its pictures in base64, and now it lists their files.

/** A table's folder that can be written to. */
type WritableFolder = TableFolder & { writeFile(kind: FileKind, name: string, bytes: Buffer): Promise<void> };

const OLD_ALBUM = /^album-(\w+)\.json\.gz$/;
const oldAlbumSchema = z.array(z.object({ type: z.enum(PICTURE_TYPES), base64: z.string() }));

function openOldAlbum(packed: Buffer): { hash: string; pictures: z.infer<typeof oldAlbumSchema> } {
  const { value, text } = decompress(packed, "The story's album of pictures");
  return { hash: hashOf(text), pictures: checked(oldAlbumSchema, value, "the story's pictures") };
}

/**
 * Writes each picture of an old album as a file, and then the list of them. The list keeps the album's hash, because
 * that is part of its edition's hash, which saved steps hold.
 */
export async function migrateAlbum(store: WritableFolder, packed: Buffer): Promise<void> {
  const old = openOldAlbum(packed);
  const album: AssetList = { hash: old.hash, pictures: [] };
  for (const { type, base64 } of old.pictures) {
    const bytes = Buffer.from(base64, "base64");
    album.pictures.push({ id: await store.writePicture(bytes), type, size: bytes.length });
  }
  await store.writeFile("album", album.hash, compress(album));
}

function isSound(packed: Buffer, hash: string): boolean {
  try {
    return openOldAlbum(packed).hash === hash;
  } catch {
    return false;
  }
}

/**
 * An old album is removed only once all that it held is on disk again, and the save file is rewritten after the last.
 * So after a crash this runs again, and finishes the job. A damaged album is left where it is.
 */
export async function migrateFolder(store: WritableFolder, save: SaveFile): Promise<void> {
  try {
    for (const name of readdirSync(store.folder)) {
      const [file, hash] = [join(store.folder, name), OLD_ALBUM.exec(name)?.[1]];
      const packed = hash && readIfThere(file);
      if (!packed || !isSound(packed, hash)) continue;
      await migrateAlbum(store, packed);
      rmSync(file);
    }
  } catch (error) {
    throw storageRefusal(error);
  }
  store.dropUnnamedPictures(ownPicturesOf(save));
}
