import type { AssetList } from "../catalog/assets.js";
import type { Catalog } from "../catalog/catalog.js";
import { openEdition, type PackedEdition } from "../catalog/editions.js";
import type { Edition, Library } from "../engine/editions.js";
import { compress } from "../util/compress.js";
import { Refusal } from "../util/refusal.js";
import type { Store } from "./store.js";
import { TableAssets } from "./table-assets.js";

const WITHOUT = {
  story: "Any scene that used it starts again on the latest version.",
  album: "Play goes on without them.",
};

/** A table keeps every edition that it has played, so it plays on whatever becomes of the adventure's folder. */
export class TableLibrary implements Library {
  /** For `begin` and `play`. An edition that a screen has only looked at is not worth keeping. */
  readonly inPlay: Library = {
    latest: (): Edition => {
      const { hash } = this.latest();
      const { edition } = this.packed(hash);
      this.#used.add(hash);
      return edition;
    },
    edition: (hash): Edition => this.edition(hash),
  };

  readonly pictures: TableAssets;
  readonly #used: Set<string>;
  readonly #stored: Set<string>;
  readonly #repairs: { kind: "story" | "album"; hash: string; packed: Buffer }[] = [];
  readonly #open = new Map<string, PackedEdition>();
  readonly #albums = new Map<string, AssetList | undefined>();

  constructor(
    private readonly catalog: Catalog,
    private readonly store: Store,
    private readonly of: { adventure: string; game: string; editions: readonly string[] },
  ) {
    this.pictures = new TableAssets(store, catalog.editions);
    this.#used = new Set(of.editions);
    this.#stored = new Set(of.editions);
    const { adventure } = of;
    store.notices.addWhile(
      () => !this.#listed && !this.fault && !catalog.isCompiling(adventure),
      `The adventure "${adventure}" is not among your games, so this table plays on its own copy. Nothing is lost.`,
    );
  }

  get #listed(): Edition | undefined {
    const entries = this.catalog.latest.get(this.of.adventure);
    return entries?.game === this.of.game ? entries : undefined;
  }

  latest(): Edition {
    return this.#listed ?? this.edition(this.hashes.findLast((hash) => !this.isLost(hash)) ?? "");
  }

  /** What is wrong with the adventure's files, while an edit has broken them. */
  get fault(): string | undefined {
    return this.catalog.faults.get(this.of.adventure);
  }

  edition(hash: string): Edition {
    return this.packed(hash).edition;
  }

  /** Every edition that the table has played, oldest first. */
  get hashes(): string[] {
    return [...this.#used];
  }

  isLost(hash: string): boolean {
    return !this.#find(hash);
  }

  packed(hash: string): PackedEdition {
    const found = this.#find(hash);
    if (found) return found;
    throw new Refusal("damaged", "A version of the story that this table needs is missing or has been altered.");
  }

  #find(hash: string): PackedEdition | undefined {
    const open = this.#open.get(hash);
    if (open) return open;
    const { editions } = this.catalog;
    const spare = this.#used.has(hash) || hash === this.#listed?.hash ? editions.find(hash) : undefined;
    const isStored = this.#stored.has(hash);
    const found = isStored ? this.#readStory(hash, spare) : spare;
    if (!found) {
      if (!isStored) this.store.notices.add(`A version of the story was missing. ${WITHOUT.story}`);
      return undefined;
    }
    if (!this.#albums.has(found.album))
      this.#albums.set(found.album, isStored ? this.#readAlbum(found.album) : editions.album(found.album));
    this.#open.set(hash, found);
    return found;
  }

  /** The file is checked even when the catalog has a spare, since the next edit or update takes that spare away. */
  #readStory(hash: string, spare: PackedEdition | undefined): PackedEdition | undefined {
    const packed = this.store.readStory(hash, spare?.packed);
    if (packed) return spare ?? this.catalog.editions.add(openEdition(packed));
    this.#report("story", hash, spare?.packed);
    return spare;
  }

  /** A game can go on without its pictures. */
  #readAlbum(hash: string): AssetList | undefined {
    const stored = this.store.readAlbum(hash);
    const album = stored ?? this.catalog.editions.album(hash);
    if (!stored) this.#report("album", hash, album && compress(album));
    // This is what lets the screens fetch them.
    if (album) this.pictures.add(album);
    return album;
  }

  #report(kind: "story" | "album", hash: string, spare: Buffer | undefined): void {
    this.store.report(kind, hash, spare ? "Nothing is lost: the next move saves it again." : WITHOUT[kind]);
    if (spare) this.#repairs.push({ kind, hash, packed: spare });
  }

  albumInMemory(hash: string): AssetList | undefined {
    return this.#albums.get(hash) ?? this.catalog.editions.album(hash);
  }

  /** Writes any edition that is new to the table, or whose file was damaged, and lists them all. */
  async keep(): Promise<string[]> {
    for (const { kind, hash, packed } of [...this.#repairs]) {
      await this.store.replaceFile(kind, hash, packed);
      this.#repairs.shift();
    }
    for (const hash of this.hashes.filter((each) => !this.#stored.has(each))) {
      const story = this.packed(hash);
      const album = this.albumInMemory(story.album);
      if (album && !this.store.has("album", album.hash))
        await this.store.writeFile("album", album.hash, compress(album));
      await this.store.writeFile("story", hash, story.packed);
      if (album) this.pictures.add(album);
      this.#stored.add(hash);
    }
    await this.pictures.keep();
    return this.hashes;
  }
}
