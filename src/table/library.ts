import type { Edition, Library } from "../core/library.js";
import { Refusal } from "../core/refusal.js";
import type { Album } from "./album.js";
import type { PackedEdition } from "./editions.js";
import type { Shelf } from "./shelf/shelf.js";
import type { Store } from "./store.js";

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
  readonly #open = new Map<string, PackedEdition>();
  readonly #albums = new Map<string, Album | undefined>();

  constructor(
    private readonly shelf: Shelf,
    private readonly store: Store,
    private readonly of: { adventure: string; game: string; editions: readonly string[] },
  ) {
    this.#used = new Set(of.editions);
    this.#stored = new Set(of.editions);
  }

  get #shelved(): Edition | undefined {
    const shelved = this.shelf.latest.get(this.of.adventure);
    return shelved?.game === this.of.game ? shelved : undefined;
  }

  latest(): Edition {
    return this.#shelved ?? this.edition([...this.#used].at(-1) ?? "");
  }

  /** What is wrong with the adventure's files, while an edit has broken them. */
  get fault(): string | undefined {
    return this.shelf.faults.get(this.of.adventure);
  }

  edition(hash: string): Edition {
    return this.packed(hash).edition;
  }

  packed(hash: string): PackedEdition {
    const open = this.#open.get(hash);
    if (open) return open;
    const { editions } = this.shelf;
    const isOurs = this.#used.has(hash) || hash === this.#shelved?.hash;
    const found = isOurs && (editions.find(hash) ?? editions.add(this.store.readFile("story", hash)));
    if (!found || found.edition.hash !== hash)
      throw new Refusal("damaged", "A version of the story that this table needs is missing or has been altered.");
    this.#open.set(hash, found);
    // Opening its album is what lets the screens fetch its pictures.
    this.album(found.album);
    return found;
  }

  /** A game can go on without its pictures. */
  album(hash: string): Album | undefined {
    const { editions } = this.shelf;
    try {
      if (!this.#albums.has(hash))
        this.#albums.set(hash, editions.album(hash) ?? editions.addAlbum(this.store.readFile("album", hash)));
    } catch {
      this.#albums.set(hash, undefined);
    }
    return this.#albums.get(hash);
  }

  /** Writes any edition that is new to the table, and lists them all. */
  async keep(): Promise<string[]> {
    for (const hash of [...this.#used].filter((each) => !this.#stored.has(each))) {
      const { packed, album } = this.packed(hash);
      const pictures = this.store.has("album", album) ? undefined : this.album(album);
      if (pictures) await this.store.writeFile("album", album, pictures.packed);
      await this.store.writeFile("story", hash, packed);
      this.#stored.add(hash);
    }
    return [...this.#used];
  }
}
