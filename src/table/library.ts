import type { Edition, Library } from "../core/library.js";
import { Refusal } from "../core/refusal.js";
import type { PackedEdition } from "./editions.js";
import type { Shelf } from "./shelf/shelf.js";
import type { Store } from "./store.js";

/** A table keeps every edition that it has used, so it plays on whatever becomes of the adventure's folder. */
export class TableLibrary implements Library {
  readonly #used: Set<string>;
  readonly #stored: Set<string>;

  constructor(
    private readonly shelf: Shelf,
    private readonly store: Store,
    private readonly of: { adventure: string; game: string; editions: readonly string[] },
  ) {
    this.#used = new Set(of.editions);
    this.#stored = new Set(of.editions);
  }

  latest(): Edition {
    const shelved = this.shelf.latest.get(this.of.adventure);
    if (shelved?.game !== this.of.game) return this.edition([...this.#used].at(-1) ?? "");
    this.#used.add(shelved.hash);
    return shelved;
  }

  /** What is wrong with the adventure's files, while an edit has broken them. */
  get fault(): string | undefined {
    return this.shelf.faults.get(this.of.adventure);
  }

  edition(hash: string): Edition {
    return this.packed(hash).edition;
  }

  packed(hash: string): PackedEdition {
    const { editions } = this.shelf;
    const found = this.#used.has(hash) && (editions.find(hash) ?? editions.add(this.store.readFile("story", hash)));
    if (found && found.edition.hash === hash) return found;
    throw new Refusal("damaged", "A version of the story that this table needs is missing or has been altered.");
  }

  /** Writes any edition that is new to the table, and lists them all. */
  async keep(): Promise<string[]> {
    for (const hash of this.#used) {
      if (!this.#stored.has(hash)) await this.store.writeFile("story", hash, this.packed(hash).packed);
      this.#stored.add(hash);
    }
    return [...this.#used];
  }
}
