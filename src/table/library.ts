import type { Edition, Library } from "../core/library.js";
import { Refusal } from "../core/refusal.js";
import { type Album, openAlbum } from "./album.js";
import { openEdition, type PackedEdition } from "./editions.js";
import type { Shelf } from "./shelf/shelf.js";
import type { Store } from "./store.js";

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

  readonly #used: Set<string>;
  readonly #stored: Set<string>;
  readonly #storedAlbums = new Set<string>();
  readonly #repairs: { kind: "story" | "album"; hash: string; packed: Buffer }[] = [];
  readonly #open = new Map<string, PackedEdition>();
  readonly #albums = new Map<string, Album | undefined>();

  constructor(
    private readonly shelf: Shelf,
    private readonly store: Store,
    private readonly of: { adventure: string; game: string; editions: readonly string[] },
  ) {
    this.#used = new Set(of.editions);
    this.#stored = new Set(of.editions);
    const { adventure } = of;
    store.notices.addWhile(
      () => !this.#shelved && !this.fault,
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
    const found = this.#stored.has(hash)
      ? this.#read("story", hash, spare, (bytes) => editions.add(openEdition(bytes)))
      : spare;
    if (!found) {
      if (!this.#stored.has(hash)) this.store.notices.add(`A version of the story was missing. ${WITHOUT.story}`);
      return undefined;
    }
    this.#open.set(hash, found);
    // Opening its album is what lets the screens fetch its pictures.
    if (this.#stored.has(hash)) this.#storedAlbums.add(found.album);
    this.album(found.album);
    return found;
  }

  /** A game can go on without its pictures. */
  album(hash: string): Album | undefined {
    if (this.#albums.has(hash)) return this.#albums.get(hash);
    const { editions } = this.shelf;
    const spare = editions.album(hash);
    const isStored = this.#storedAlbums.has(hash);
    const album = isStored ? this.#read("album", hash, spare, (bytes) => editions.addAlbum(openAlbum(bytes))) : spare;
    this.#albums.set(hash, album);
    return album;
  }

  /** The file is checked even when the shelf has a spare, since the next edit or update takes that spare away. */
  #read<Part extends { packed: Buffer }>(
    kind: "story" | "album",
    hash: string,
    spare: Part | undefined,
    open: (bytes: Buffer) => Part,
  ): Part | undefined {
    if (this.store.isSound(kind, hash)) return spare ?? open(this.store.readFile(kind, hash));
    this.store.report(kind, hash, spare ? "Nothing is lost: the next move saves it again." : WITHOUT[kind]);
    if (spare) this.#repairs.push({ kind, hash, packed: spare.packed });
    return spare;
  }

  /** Writes any edition that is new to the table, or whose file was damaged, and lists them all. */
  async keep(): Promise<string[]> {
    for (const { kind, hash, packed } of [...this.#repairs]) {
      await this.store.replaceFile(kind, hash, packed);
      this.#repairs.shift();
    }
    for (const hash of this.hashes.filter((each) => !this.#stored.has(each))) {
      const { packed, album } = this.packed(hash);
      const pictures = this.store.has("album", album) ? undefined : this.album(album);
      if (pictures) await this.store.writeFile("album", album, pictures.packed);
      await this.store.writeFile("story", hash, packed);
      this.#stored.add(hash);
    }
    return this.hashes;
  }
}
