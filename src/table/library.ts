import type { Edition, Library } from "../core/library.js";
import { Refusal } from "../core/refusal.js";
import type { Album } from "./album.js";
import { openEdition, type PackedEdition } from "./editions.js";
import { pack } from "./packing.js";
import type { Shelf } from "./shelf/shelf.js";
import type { Store } from "./store.js";
import { TablePictures } from "./table-pictures.js";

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

  readonly pictures: TablePictures;
  readonly #used: Set<string>;
  readonly #stored: Set<string>;
  readonly #repairs: { kind: "story" | "album"; hash: string; packed: Buffer }[] = [];
  readonly #open = new Map<string, PackedEdition>();
  readonly #albums = new Map<string, Album | undefined>();

  constructor(
    private readonly shelf: Shelf,
    private readonly store: Store,
    private readonly of: { adventure: string; game: string; editions: readonly string[] },
  ) {
    this.pictures = new TablePictures(store, shelf.editions);
    this.#used = new Set(of.editions);
    this.#stored = new Set(of.editions);
    const { adventure } = of;
    store.notices.addWhile(
      () => !this.#shelved && !this.fault && !shelf.isCompiling(adventure),
      `The adventure "${adventure}" is not among your games, so this table plays on its own copy. Nothing is lost.`,
    );
  }

  get #shelved(): Edition | undefined {
    const shelved = this.shelf.latest.get(this.of.adventure);
    return shelved?.game === this.of.game ? shelved : undefined;
  }

  latest(): Edition {
    return this.#shelved ?? this.edition(this.hashes.findLast((hash) => !this.isLost(hash)) ?? "");
  }

  /** What is wrong with the adventure's files, while an edit has broken them. */
  get fault(): string | undefined {
    return this.shelf.faults.get(this.of.adventure);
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
    const { editions } = this.shelf;
    const spare = this.#used.has(hash) || hash === this.#shelved?.hash ? editions.find(hash) : undefined;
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

  /** The file is checked even when the shelf has a spare, since the next edit or update takes that spare away. */
  #readStory(hash: string, spare: PackedEdition | undefined): PackedEdition | undefined {
    const packed = this.store.readStory(hash);
    if (packed) return spare ?? this.shelf.editions.add(openEdition(packed));
    this.#report("story", hash, spare?.packed);
    return spare;
  }

  /** A game can go on without its pictures. */
  #readAlbum(hash: string): Album | undefined {
    const stored = this.store.readAlbum(hash);
    const album = stored ?? this.shelf.editions.album(hash);
    if (!stored) this.#report("album", hash, album && pack(album));
    // This is what lets the screens fetch them.
    if (album) this.pictures.add(album);
    return album;
  }

  #report(kind: "story" | "album", hash: string, spare: Buffer | undefined): void {
    this.store.report(kind, hash, spare ? "Nothing is lost: the next move saves it again." : WITHOUT[kind]);
    if (spare) this.#repairs.push({ kind, hash, packed: spare });
  }

  albumInMemory(hash: string): Album | undefined {
    return this.#albums.get(hash) ?? this.shelf.editions.album(hash);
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
      if (album && !this.store.has("album", album.hash)) await this.store.writeFile("album", album.hash, pack(album));
      await this.store.writeFile("story", hash, story.packed);
      if (album) this.pictures.add(album);
      this.#stored.add(hash);
    }
    await this.pictures.keep();
    return this.hashes;
  }
}
