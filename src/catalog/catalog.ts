import { EventEmitter } from "node:events";
import type { Edition } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import { unknownWord } from "../util/english.js";
import { type Fault, faultsInWords } from "../util/faults.js";
import { withId } from "../util/input.js";
import { messageOf, Refusal } from "../util/refusal.js";
import { assetListOf } from "./assets.js";
import type { BuiltEdition } from "./build-cache.js";
import { type CompileResult, compileSource } from "./compile.js";
import { Editions, lazyEdition } from "./editions.js";
import { cachePictures } from "./read-source.js";
import { type Source, sourcesAt, stampOf } from "./sources.js";

export { OWN_STORIES } from "./build-cache.js";

/** Where an adventure came from, and its files' sizes and times when it was last compiled. */
export interface CatalogEntry {
  source: Source;
  stamp: string;
  warnings: readonly Fault[];
}

/** The adventures that can be played, each by the name of its folder or file. */
export class Catalog extends EventEmitter<{ change: [] }> {
  readonly editions = new Editions();
  /** The last version of each that compiled. */
  readonly latest = new Map<string, Edition>();
  /** The faults in each adventure's current files. A broken adventure does not stop the others from loading. */
  readonly faults = new Map<string, string>();
  readonly entries = new Map<string, CatalogEntry>();
  /** The paths that have been loaded. A later one's adventure replaces an earlier one's of the same name. */
  readonly paths: string[] = [];
  /** Whether an adventure's first compile is still to finish. A running server's CatalogWatcher answers this. */
  isCompiling: (id: string) => boolean = () => false;
  /** `editions` holds only weak references, so these keep the latest versions alive. */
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

  /** Compiles what is at a path, on this thread. A running server has the CatalogWatcher do it instead. */
  load(path: string): this {
    for (const source of sourcesAt(path)) this.put(source, stampOf(source), compileSource(this.games, source));
    this.paths.push(path);
    return this;
  }

  put(source: Source, stamp: string, { packed, faults, warnings }: CompileResult): void {
    const { id } = source;
    this.entries.set(id, { source, stamp, warnings });
    try {
      if (packed) this.#add(id, packed);
      else this.faults.set(id, faultsInWords(faults));
    } catch (error) {
      this.faults.set(id, messageOf(error));
    }
    this.emit("change");
  }

  #add(id: string, { label, edition, pictures }: BuiltEdition): void {
    const { editions } = this;
    const held = editions.add(lazyEdition(Buffer.from(edition), label));
    const files = editions.offerPictures(new Map(pictures.map((picture) => [picture.id, picture])));
    this.#held.set(id, [held, editions.addAlbum(assetListOf(pictures)), files]);
    cachePictures(pictures);
    this.latest.set(id, held.edition);
    this.faults.delete(id);
  }

  /** Tables that have used it keep their own copies, and play on. */
  remove(id: string): void {
    for (const each of [this.latest, this.faults, this.entries, this.#held]) each.delete(id);
    this.emit("change");
  }
}
