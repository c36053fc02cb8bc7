import { existsSync, readdirSync, rmSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { LIMITS } from "../core/limits.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { draftOf, flushFolder, renamePatiently, storageRefusal, type Writer, writeHere } from "./durable.js";
import { type Header, headerSchema, type Live } from "./format.js";
import { type Founding, fromExport, fromSetup } from "./founding.js";
import { TableLibrary } from "./library.js";
import { headerIn } from "./live-file.js";
import { newToken } from "./packing.js";
import type { Shelf } from "./shelf/shelf.js";
import { liveFileIn, Store } from "./store.js";
import { Table } from "./table.js";
import { exportOf, readExport } from "./transfer.js";

const TABLE_ID = /^[0-9a-f]{12}$/;

export type Listing = { id: string } & ({ header: Header } | { problem: string });

function noSuchTable(): Refusal {
  return new Refusal("not-found", "There is no such table. Pick one on the home page.");
}

function idsIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => TABLE_ID.test(name)) : [];
}

/** Clears away the half-made tables of a server that died. Nobody was ever told of them. */
function sweepDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => /^[0-9a-f]{12}\.draft$/.test(each)))
      rmSync(join(folder, name), { recursive: true });
  } catch {
    // They take up room, but are in nobody's way.
  }
}

/** All the tables in one saves folder. Each is opened when it is first asked for. */
export class Tables {
  readonly #open = new Map<string, Promise<Table>>();
  /** These would not open, however sound their first line looks. */
  readonly #suspect = new Set<string>();
  readonly #folder: string;
  readonly #bin: string;

  constructor(
    dataFolder: string,
    readonly shelf: Shelf,
    private readonly writer: Writer = writeHere,
  ) {
    this.#folder = join(dataFolder, "tables");
    this.#bin = join(dataFolder, "bin");
    sweepDrafts(this.#folder);
  }

  /** The most lately played first. */
  async list(): Promise<Listing[]> {
    const listings = await Promise.all(idsIn(this.#folder).map((id) => this.#listing(id)));
    const playedAt = (listing: Listing): number => ("header" in listing ? Date.parse(listing.header.playedAt) : 0);
    return listings.sort((a, b) => playedAt(b) - playedAt(a));
  }

  async #listing(id: string): Promise<Listing> {
    try {
      // Opening one that cannot be read will fall back, or say what is wrong.
      const header =
        this.#open.has(id) || this.#suspect.has(id) ? undefined : headerIn(liveFileIn(join(this.#folder, id)));
      return { id, header: header ?? headerSchema.parse((await this.get(id)).live) };
    } catch (error) {
      return { id, problem: messageOf(error) };
    }
  }

  get(id: string): Promise<Table> {
    const open = this.#open.get(id);
    if (open) return open;
    if (!TABLE_ID.test(id) || !existsSync(join(this.#folder, id))) {
      return Promise.reject(noSuchTable());
    }
    const opening = this.#load(id);
    this.#open.set(id, opening);
    opening.catch(() => {
      this.#open.delete(id);
      this.#suspect.add(id);
    });
    return opening;
  }

  async #load(id: string): Promise<Table> {
    const store = new Store(join(this.#folder, id), this.writer);
    const table = await store.open((live) => this.#assemble(id, store, live));
    const { picture } = table.live.desk;
    if (picture && !store.isSound("picture", picture.id))
      store.report("picture", picture.id, "Choose it again to show it.");
    return table;
  }

  /** Makes a table of a save, and proves that its screens can be drawn. */
  #assemble(id: string, store: Store, live: Live): Table {
    const library = new TableLibrary(this.shelf, store, live);
    const table = new Table({ id, game: this.shelf.game(live.game), store, library }, live);
    table.consoleView();
    table.handoutView();
    return table;
  }

  async create(adventure: string, seed: string = newToken(4), setup?: unknown): Promise<Table> {
    return this.#found(fromSetup(this.shelf, adventure, seed, setup));
  }

  async import(input: unknown): Promise<Table> {
    return this.#found(fromExport(this.shelf, readExport(input)));
  }

  /** Builds a table under another name and renames it into place, so that a crash never leaves half of one. */
  async #found(fill: Founding): Promise<Table> {
    const id = newToken(6);
    const draft = new Store(draftOf(join(this.#folder, id)), this.writer);
    try {
      await mkdir(draft.folder, { recursive: true });
      const live = await fill(draft);
      this.#mustPlay(id, draft, live);
      await draft.commit(live);
      renamePatiently(draft.folder, join(this.#folder, id));
      flushFolder(this.#folder);
    } catch (error) {
      for (const folder of [draft.folder, join(this.#folder, id)])
        await rm(folder, { recursive: true, force: true }).catch(() => undefined);
      throw storageRefusal(error);
    }
    return this.get(id);
  }

  #mustPlay(id: string, store: Store, live: Live): void {
    try {
      this.#assemble(id, store, live);
    } catch (error) {
      throw new Refusal("invalid", `That table cannot be played: ${messageOf(error)}`);
    }
  }

  async copy(id: string): Promise<Table> {
    const exported = exportOf(await this.get(id));
    return this.import({ ...exported, title: `${exported.title.slice(0, LIMITS.nameLength - 7)} (copy)` });
  }

  /** Deleting only moves a table to the bin, from which it can be restored. */
  async delete(id: string): Promise<void> {
    await this.#open
      .get(id)
      ?.then((table) => table.close())
      .catch(() => undefined);
    await this.#move(id, this.#folder, this.#bin).finally(() => this.#open.delete(id));
  }

  restore(id: string): Promise<void> {
    return this.#move(id, this.#bin, this.#folder);
  }

  /** What is in the bin, as far as it can be read. */
  binned(): Listing[] {
    return idsIn(this.#bin).map((id) => {
      const header = headerIn(liveFileIn(join(this.#bin, id)));
      return header ? { id, header } : { id, problem: "A table that could not be opened." };
    });
  }

  async #move(id: string, from: string, to: string): Promise<void> {
    if (!idsIn(from).includes(id)) throw noSuchTable();
    try {
      await mkdir(to, { recursive: true });
      renamePatiently(join(from, id), join(to, id));
      flushFolder(to);
    } catch (error) {
      throw storageRefusal(error);
    }
  }

  /** Waits for every write in hand. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async (table) => (await table).close()));
  }
}
