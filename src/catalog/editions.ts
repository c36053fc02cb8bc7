import * as z from "zod";
import type { Edition } from "../engine/editions.js";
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

/** The hash of one from a save or an import is worked out, never trusted. */
export function openEdition(packed: Buffer): PackedEdition {
  const { stored, hash } = storedEditionIn(packed);
  const { album, ...edition } = stored;
  return { edition: { ...edition, hash }, packed, album };
}

/** One that we have packed ourselves needs no checking, so it stays shut until a game reads it. */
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

/** One copy of each thing, for as long as anyone else holds it. */
class WeakCache<Thing extends object> {
  readonly #things = new Map<string, WeakRef<Thing>>();

  get all(): Thing[] {
    return [...this.#things.keys()].flatMap((hash) => this.find(hash) ?? []);
  }

  find(hash: string): Thing | undefined {
    const thing = this.#things.get(hash)?.deref();
    if (!thing) this.#things.delete(hash);
    return thing;
  }

  share(hash: string, thing: Thing): Thing {
    const shared = this.find(hash) ?? thing;
    this.#things.set(hash, new WeakRef(shared));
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

  /** Says where pictures lie, by their ids, for as long as the caller holds the map. */
  offerPictures(files: PictureFiles): PictureFiles {
    return this.#pictures.share(newToken(), files);
  }
}
