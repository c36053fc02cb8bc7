import * as z from "zod";
import type { Edition } from "../engine/editions.js";
import { moodSchema } from "../engine/moods.js";
import { compress, decompress } from "../util/compress.js";
import { hashOfFile } from "../util/fs/hashed-files.js";
import { hashOf, hexSchema, newToken } from "../util/hash.js";
import { checked } from "../util/input.js";
import type { AssetList } from "./assets.js";

const storedSchema = z.object({
  game: z.string(),
  title: z.string(),
  blurb: z.string(),
  cover: z.string().nullable(),
  content: z.unknown(),
  moods: z.record(hexSchema, moodSchema).optional(),
  album: hexSchema,
});
export type StoredEdition = z.infer<typeof storedSchema>;

export const editionSummarySchema = storedSchema.omit({ content: true }).extend({ hash: hexSchema });
export type EditionSummary = z.infer<typeof editionSummarySchema>;

export interface PackedEdition {
  edition: Edition;
  packed: Buffer;
  album: string;
}

export function storedEditionIn(packed: Buffer): { stored: StoredEdition; hash: string } {
  const { value, text } = decompress(packed, "A version of the story");
  return { stored: checked(storedSchema, value, "a version of the story"), hash: hashOf(text) };
}

export function packEdition(stored: StoredEdition): { label: EditionSummary; packed: Buffer } {
  return {
    label: editionSummarySchema.parse({ ...stored, hash: hashOf(JSON.stringify(stored)) }),
    packed: compress(stored),
  };
}

/** Opens an edition from a save or an import. Its hash is computed again, and never trusted. */
export function openEdition(packed: Buffer): PackedEdition {
  const { stored, hash } = storedEditionIn(packed);
  const { album, ...edition } = stored;
  return { edition: { ...edition, hash }, packed, album };
}

/** For an edition that we packed ourselves. It needs no checking, so it is unzipped only when a game reads it. */
export function lazyEdition(packed: Buffer, { album, ...label }: EditionSummary): PackedEdition {
  let content: unknown;
  const edition = {
    ...label,
    get content(): unknown {
      content ??= storedEditionIn(packed).stored.content;
      return content;
    },
  };
  return { edition, packed, album };
}

/** Keeps one shared copy for each hash, until nothing else refers to it. */
class WeakCache<Value extends object> {
  readonly #values = new Map<string, WeakRef<Value>>();

  get all(): Value[] {
    return [...this.#values.keys()].flatMap((hash) => this.find(hash) ?? []);
  }

  find(hash: string): Value | undefined {
    const value = this.#values.get(hash)?.deref();
    if (!value) this.#values.delete(hash);
    return value;
  }

  share(hash: string, value: Value): Value {
    const shared = this.find(hash) ?? value;
    this.#values.set(hash, new WeakRef(shared));
    return shared;
  }
}

export interface PictureFile {
  type: string;
  path: string;
}

type PictureFiles = ReadonlyMap<string, PictureFile>;

/** Every edition, album and picture that the catalog or an open table holds. */
export class Editions {
  readonly #editions = new WeakCache<PackedEdition>();
  readonly #albums = new WeakCache<AssetList>();
  readonly #pictures = new WeakCache<PictureFiles>();

  find(hash: string): PackedEdition | undefined {
    return this.#editions.find(hash);
  }

  album(hash: string): AssetList | undefined {
    return this.#albums.find(hash);
  }

  /** A file that holds this picture now. An author may have changed theirs, and a table's may be damaged. */
  async picture(id: string): Promise<PictureFile | undefined> {
    let unreadable: unknown;
    for (const file of this.#pictures.all.flatMap((files) => files.get(id) ?? [])) {
      try {
        if ((await hashOfFile(file.path)) === id) return file;
      } catch (error) {
        unreadable = error;
      }
    }
    if (unreadable) throw unreadable;
    return undefined;
  }

  add(packed: PackedEdition): PackedEdition {
    return this.#editions.share(packed.edition.hash, packed);
  }

  addAlbum(album: AssetList): AssetList {
    return this.#albums.share(album.hash, album);
  }

  /** Registers the paths of pictures, by their ids, for as long as the caller holds the map. */
  offerPictures(files: PictureFiles): PictureFiles {
    return this.#pictures.share(newToken(), files);
  }
}
