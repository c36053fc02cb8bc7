import { EventEmitter } from "node:events";
import { type Fault, faultsInWords } from "../../core/faults.js";
import type { Game } from "../../core/game.js";
import { withId } from "../../core/input.js";
import type { Edition } from "../../core/library.js";
import { messageOf, Refusal } from "../../core/refusal.js";
import { unknownWord } from "../../core/words.js";
import { albumOf } from "../album.js";
import { Editions, shutEdition } from "../editions.js";
import type { Parcel } from "./built.js";
import { compileSource, type Verdict } from "./compiling.js";
import { rememberPictures } from "./reading.js";
import { type Source, sourcesAt, stampOf } from "./sources.js";

export { OWN_STORIES } from "./built.js";

/** Where an adventure came from, and how its files stood when it was last compiled. */
export interface Shelved {
  source: Source;
  stamp: string;
  doubts: readonly Fault[];
}

/** The adventures that can be played, each by the name of its folder or file. */
export class Shelf extends EventEmitter<{ change: [] }> {
  readonly editions = new Editions();
  /** The last version of each that compiled. */
  readonly latest = new Map<string, Edition>();
  /** What is wrong with an adventure's files as they stand. One broken adventure never keeps the others off the shelf. */
  readonly faults = new Map<string, string>();
  readonly shelved = new Map<string, Shelved>();
  /** The paths that it has been stocked from. A later one's adventure replaces an earlier one's of the same name. */
  readonly paths: string[] = [];
  /** Whether an adventure's first compile is still to finish. A running server's Workshop answers this. */
  isCompiling: (id: string) => boolean = () => false;
  /** Editions lets go of whatever nobody holds. */
  readonly #held = new Map<string, object[]>();

  constructor(readonly games: readonly Game[]) {
    super();
  }

  game(id: string): Game {
    return withId(this.games, id, "a game");
  }

  edition(adventure: string): Edition {
    const edition = this.latest.get(adventure);
    if (edition) return edition;
    const fault = this.faults.get(adventure);
    if (fault) throw new Refusal("story", `${adventure} cannot be played until this is mended:\n${fault}`);
    throw new Refusal("not-found", unknownWord(adventure, "a game", [...this.latest.keys()]));
  }

  /** Compiles what is at a path, here and now. A running server has the Workshop do it instead. */
  stock(path: string): this {
    for (const source of sourcesAt(path)) this.put(source, stampOf(source), compileSource(this.games, source));
    this.paths.push(path);
    return this;
  }

  put(source: Source, stamp: string, { packed, faults, doubts }: Verdict): void {
    const { id } = source;
    this.shelved.set(id, { source, stamp, doubts });
    try {
      if (packed) this.#shelve(id, packed);
      else this.faults.set(id, faultsInWords(faults));
    } catch (error) {
      this.faults.set(id, messageOf(error));
    }
    this.emit("change");
  }

  #shelve(id: string, { label, edition, pictures }: Parcel): void {
    const { editions } = this;
    const held = editions.add(shutEdition(Buffer.from(edition), label));
    const files = editions.offerPictures(new Map(pictures.map((picture) => [picture.id, picture])));
    this.#held.set(id, [held, editions.addAlbum(albumOf(pictures)), files]);
    rememberPictures(pictures);
    this.latest.set(id, held.edition);
    this.faults.delete(id);
  }

  /** Tables that have used it keep their own copies, and play on. */
  remove(id: string): void {
    for (const each of [this.latest, this.faults, this.shelved, this.#held]) each.delete(id);
    this.emit("change");
  }
}
