import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Catalog } from "../catalog/catalog.js";
import type { Editions } from "../catalog/editions.js";
import { headerIn } from "../storage/adapter.js";
import { type Archive, archiveOf, reportMissing } from "../storage/archive.js";
import { type Header, headerSchema, ownPicturesOf, type SaveFile } from "../storage/format/save-file.js";
import { FOLDER_ID, idsIn, moveFolder, sweepDrafts } from "../storage/id-folders.js";
import { Store, saveFileIn } from "../storage/store.js";
import { TableLibrary } from "../storage/table-library.js";
import { draftOf, flushFolder, renameWithRetry, storageRefusal, type Writer, writeHere } from "../util/fs/durable.js";
import { type Chunks, hashOfFile } from "../util/fs/hashed-files.js";
import { Unreadable } from "../util/fs/unreadable.js";
import { newToken } from "../util/hash.js";
import { messageOf, Refusal } from "../util/refusal.js";
import { fromArchive, fromExport, fromSetup, type TableSource } from "./create.js";
import type { Handover } from "./party/party.js";
import { Table } from "./table.js";
import { markedTitle } from "./titles.js";

/** In milliseconds. A virus scanner or a sync client holds a file only for a moment. */
const PAUSES_BEFORE_REOPENING = [50, 200];

export type Listing = { id: string } & ({ header: Header } | { problem: string });

function noSuchTable(): Refusal {
  return new Refusal("not-found", "There is no such table. Pick one on the home page.");
}

async function checkOwnPicture({ save, store }: Table): Promise<void> {
  for (const id of ownPicturesOf(save)) {
    // One that cannot be read just now is not damaged.
    const hash = await hashOfFile(store.fileOf("picture", id)).catch(() => id);
    if (hash !== id) store.report("picture", id, "Choose it again to show it.");
  }
}

/** A browser shows nothing of why a download failed, or of what it lacks, so the console is told as well. */
async function archiveForExport(table: Table, editions: Editions): Promise<Archive> {
  const { store } = table;
  try {
    await store.mustBeUnchanged();
    const archive = await archiveOf(table, editions);
    reportMissing(store, "The export", archive.head.missing);
    return archive;
  } catch (error) {
    store.notices.add(messageOf(error));
    throw error;
  } finally {
    table.events.emit("settled");
  }
}

async function shut(table: Table): Promise<void> {
  await table.close().finally(() => table.library.pictures.idle());
}

/** All the tables in one saves folder. Each is opened when it is first asked for. */
export class Tables {
  readonly events = new EventEmitter<{ opened: [Table] }>();
  readonly #open = new Map<string, Promise<Table>>();
  /** These would not open, however sound their first line looks. */
  readonly #suspect = new Set<string>();
  /** Of tables that are being made, so that two made at once are not named alike. */
  readonly #draftTitles = new Map<string, string>();
  readonly #folder: string;
  readonly #bin: string;

  constructor(
    dataFolder: string,
    readonly catalog: Catalog,
    private readonly writer: Writer = writeHere,
  ) {
    this.#folder = join(dataFolder, "tables");
    this.#bin = join(dataFolder, "bin");
    sweepDrafts(this.#folder);
  }

  /** The most lately played first. */
  async list(): Promise<Listing[]> {
    // This finds any backup that has been put back. A table whose folder has gone is listed, so that it can be copied.
    await Promise.allSettled([...this.#open.values()].map(async (table) => (await table).store.mustBeUnchanged()));
    const ids = new Set([...idsIn(this.#folder), ...this.#open.keys()]);
    const listings = await Promise.all([...ids].map((id) => this.#listing(id)));
    const playedAt = (listing: Listing): number => ("header" in listing ? Date.parse(listing.header.playedAt) : 0);
    return listings.sort((a, b) => playedAt(b) - playedAt(a));
  }

  async #listing(id: string): Promise<Listing> {
    try {
      // Opening one that cannot be read will fall back, or say what is wrong.
      const header = this.#open.has(id) || this.#suspect.has(id) ? undefined : this.headerOf(id);
      return { id, header: header ?? headerSchema.parse((await this.get(id)).save) };
    } catch (error) {
      return { id, problem: messageOf(error) };
    }
  }

  has(id: string): boolean {
    return this.#open.has(id) || (FOLDER_ID.test(id) && existsSync(join(this.#folder, id)));
  }

  /** As it is on disk, without opening the table. */
  headerOf(id: string): Header | undefined {
    return FOLDER_ID.test(id) ? headerIn(saveFileIn(join(this.#folder, id))) : undefined;
  }

  get(id: string): Promise<Table> {
    const open = this.#open.get(id);
    if (open) return open;
    return this.has(id) ? this.#remember(id, this.#load(id)) : Promise.reject(noSuchTable());
  }

  #remember(id: string, opening: Promise<Table>): Promise<Table> {
    this.#open.set(id, opening);
    opening.catch(() => {
      this.#open.delete(id);
      this.#suspect.add(id);
    });
    return opening;
  }

  async #load(id: string, [pause, ...later] = PAUSES_BEFORE_REOPENING): Promise<Table> {
    const store = new Store(join(this.#folder, id), this.writer);
    let table: Table;
    try {
      table = await store.open((save) => this.#assemble(id, store, save));
    } catch (error) {
      if (!(error instanceof Unreadable) || pause === undefined) throw storageRefusal(error);
      return setTimeout(pause).then(() => this.#load(id, later));
    }
    let reopening: Promise<Refusal> | undefined;
    store.onReplaced = (): Promise<Refusal> => {
      reopening ??= this.#reopen(table).catch((error: unknown) => {
        reopening = undefined;
        return storageRefusal(error);
      });
      return reopening;
    };
    await Promise.all([table.library.pictures.keep(), checkOwnPicture(table)]);
    this.events.emit("opened", table);
    return table;
  }

  /** Another save has taken an open table's place on disk. That one is opened, and the game in memory is kept apart. */
  async #reopen(table: Table): Promise<Refusal> {
    const archive = await archiveOf(table, this.catalog.editions);
    const kept = await this.#create(fromArchive(archive, table), "before the backup");
    const news =
      "This table's save was replaced while it was open, as when a backup is put back. You are now playing that " +
      `save. The game that you were playing is on Home, as "${kept.save.title}".`;
    // Not awaited, since closing waits for the command that is waiting for this.
    const reopened = table.close().then(() => this.#load(table.id));
    void this.#remember(table.id, reopened).then(
      ({ store }) => store.notices.add(news),
      () => undefined,
    );
    // A player may be the one who is told, so this names nothing.
    return new Refusal("stale", "This table's save has been replaced, so nothing was done. Look at the table again.");
  }

  /** Makes a table of a save, and proves that its screens can be drawn. */
  #assemble(id: string, store: Store, save: SaveFile): Table {
    const library = new TableLibrary(this.catalog, store, save);
    const table = new Table({ id, game: this.catalog.game(save.game), store, library }, save);
    table.consoleView();
    table.handoutView();
    return table;
  }

  async create(
    adventure: string,
    seed: string = newToken(4),
    setup?: unknown,
    earlier?: Table,
    handover?: Handover,
  ): Promise<Table> {
    return this.#create(fromSetup(this.catalog, adventure, seed, setup, earlier, handover));
  }

  async import(bytes: Chunks): Promise<Table> {
    return this.#create(fromExport(this.catalog, bytes), "imported", true);
  }

  /**
   * Builds a table under another name and renames it into place, so that a crash never leaves half of one.
   * A `mark` is added to its title, to tell it from the table that it came from.
   */
  async #create(fill: TableSource, mark?: string, onlyIfTaken = false): Promise<Table> {
    const id = newToken(6);
    const draft = new Store(draftOf(join(this.#folder, id)), this.writer);
    let missing: string[];
    try {
      await mkdir(draft.folder, { recursive: true });
      const { save, ...source } = await fill(draft);
      missing = source.missing;
      this.#mustPlay(id, draft, save);
      if (mark) {
        const taken = this.#titles();
        if (!onlyIfTaken || taken.has(save.title)) save.title = markedTitle(save.title, mark, taken);
      }
      this.#draftTitles.set(id, save.title);
      await draft.commit(save);
      renameWithRetry(draft.folder, join(this.#folder, id));
      flushFolder(this.#folder);
    } catch (error) {
      for (const folder of [draft.folder, join(this.#folder, id)])
        await rm(folder, { recursive: true, force: true }).catch(() => undefined);
      throw storageRefusal(error);
    } finally {
      this.#draftTitles.delete(id);
    }
    const table = await this.get(id);
    reportMissing(table.store, "This table", missing);
    return table;
  }

  #titles(): Set<string> {
    const titles = idsIn(this.#folder).flatMap((id) => this.headerOf(id)?.title ?? []);
    return new Set([...titles, ...this.#draftTitles.values()]);
  }

  #mustPlay(id: string, store: Store, save: SaveFile): void {
    try {
      this.#assemble(id, store, save);
    } catch (error) {
      throw new Refusal("invalid", `That table cannot be played: ${messageOf(error)}`);
    }
  }

  /** A table whose files have gone can still be copied, from what is in memory and in the catalog. */
  async copy(id: string): Promise<Table> {
    const table = await this.get(id);
    await table.store.mustBeUnchanged({ mayBeGone: true });
    return table.store.keepingPictures(async () =>
      this.#create(fromArchive(await archiveOf(table, this.catalog.editions), table), "copy"),
    );
  }

  async export(id: string, send: (archive: Archive) => Promise<void>): Promise<void> {
    const table = await this.get(id);
    await table.store.keepingPictures(async () => send(await archiveForExport(table, this.catalog.editions)));
  }

  /** Deleting only moves a table to the bin, from which it can be restored. */
  async delete(id: string): Promise<void> {
    await this.#open
      .get(id)
      ?.then(shut)
      .catch(() => undefined);
    await this.#move(id, this.#folder, this.#bin).finally(() => this.#open.delete(id));
  }

  restore(id: string): Promise<void> {
    return this.#move(id, this.#bin, this.#folder);
  }

  /** What is in the bin, as far as it can be read. */
  binned(): Listing[] {
    return idsIn(this.#bin).map((id) => {
      const header = headerIn(saveFileIn(join(this.#bin, id)));
      return header ? { id, header } : { id, problem: "A table that could not be opened." };
    });
  }

  async #move(id: string, from: string, to: string): Promise<void> {
    if (!idsIn(from).includes(id)) throw noSuchTable();
    await moveFolder(id, from, to);
  }

  /** Waits for every write in hand. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map((table) => table.then(shut)));
  }
}
