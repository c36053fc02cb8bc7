import { existsSync, readdirSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { Chance } from "../core/chance.js";
import { checked } from "../core/input.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { deskSchema } from "./desk.js";
import { flushFolder, renamePatiently, storageRefusal } from "./durable.js";
import { FORMAT, type Header, headerSchema, type Live } from "./format.js";
import { TableLibrary } from "./library.js";
import { newToken } from "./packing.js";
import type { Shelf } from "./shelf.js";
import { readJson, Store } from "./store.js";
import { Table } from "./table.js";
import { newRun, pageName, timelineFrom } from "./timeline.js";
import { checkedPage, mustBeSteps, readExport } from "./transfer.js";

const TABLE_ID = /^[0-9a-f]{12}$/;

export type Listing = { id: string } & ({ header: Header } | { problem: string });
type Contents = Omit<Live, "revision" | "links">;

/** All the tables in one saves folder. Each is opened when it is first asked for. */
export class Tables {
  readonly #open = new Map<string, Promise<Table>>();
  readonly #folder: string;

  constructor(
    dataFolder: string,
    readonly shelf: Shelf,
  ) {
    this.#folder = join(dataFolder, "tables");
  }

  /** The most lately played first. */
  async list(): Promise<Listing[]> {
    const ids = existsSync(this.#folder) ? readdirSync(this.#folder).filter((name) => TABLE_ID.test(name)) : [];
    const listings = await Promise.all(ids.map((id) => this.#listing(id)));
    const playedAt = (listing: Listing): string => ("header" in listing ? listing.header.playedAt : "");
    return listings.sort((a, b) => playedAt(b).localeCompare(playedAt(a)));
  }

  async #listing(id: string): Promise<Listing> {
    try {
      return { id, header: headerSchema.parse(this.#peek(id) ?? (await this.get(id)).live) };
    } catch (error) {
      return { id, problem: messageOf(error) };
    }
  }

  #peek(id: string): Header | undefined {
    if (this.#open.has(id)) return undefined;
    try {
      return headerSchema.parse(readJson(new Store(join(this.#folder, id)).liveFile));
    } catch {
      // Opening it properly will fall back, or say what is wrong.
      return undefined;
    }
  }

  get(id: string): Promise<Table> {
    const open = this.#open.get(id);
    if (open) return open;
    if (!TABLE_ID.test(id) || !existsSync(join(this.#folder, id))) {
      return Promise.reject(new Refusal("not-found", "There is no such table. Pick one on the home page."));
    }
    const opening = this.#load(id);
    this.#open.set(id, opening);
    opening.catch(() => this.#open.delete(id));
    return opening;
  }

  async #load(id: string): Promise<Table> {
    const store = new Store(join(this.#folder, id));
    const { live, notice } = await store.open((each) => this.#seat(id, store, each));
    return Object.assign(this.#seat(id, store, live), { notice });
  }

  /** Makes a table of a save, and proves that its screens can be drawn. */
  #seat(id: string, store: Store, live: Live): Table {
    const library = new TableLibrary(this.shelf, store, live);
    const table = new Table({ id, game: this.shelf.game(live.game), store, library }, live);
    table.consoleView();
    table.handoutView();
    return table;
  }

  create(adventure: string, seed: string = newToken(4), setup?: unknown): Promise<Table> {
    const { game: rules, title, cover } = this.shelf.edition(adventure);
    const game = this.shelf.game(rules);
    const party = setup === undefined ? game.readyMade : checked(game.schemas.setup, setup, "the set-up");
    return this.#found(async (store) => {
      const library = new TableLibrary(this.shelf, store, { adventure, game: rules, editions: [] });
      const chance = Chance.seeded(seed);
      const { state, log } = game.begin(party, { chance, library });
      const { over, summary } = game.status(state, library);
      const header: Header = {
        format: FORMAT,
        adventure,
        game: rules,
        seed,
        title,
        cover,
        summary,
        over,
        playedAt: now(),
      };
      const timeline = timelineFrom({ state, chance: chance.state, log });
      return { ...header, timeline, desk: deskSchema.parse({}), editions: await library.keep() };
    });
  }

  import(input: unknown): Promise<Table> {
    const { kind: _kind, pages, stories, cursor, recent, current, ...rest } = readExport(input);
    const game = this.shelf.game(rest.game);
    mustBeSteps(game, recent, "the exported table");
    return this.#found(async (store) => {
      const editions: string[] = [];
      for (const story of stories) {
        const { edition, packed } = this.shelf.editions.add(Buffer.from(story, "base64"));
        await store.writePacked("story", edition.hash, packed);
        editions.push(edition.hash);
      }
      const timeline = { cursor, recent, current, sealed: pages.length, runs: [newRun(0)] };
      for (const [page, base64] of pages.entries()) {
        if (base64) await store.writePacked("page", pageName(timeline, page), checkedPage(game, base64, page));
      }
      return { ...rest, playedAt: now(), editions, timeline };
    });
  }

  /** Builds a table under another name and renames it into place, so that a crash never leaves half of one. */
  async #found(fill: (store: Store) => Promise<Contents>): Promise<Table> {
    const id = newToken(6);
    const draft = new Store(join(this.#folder, `${id}.draft`));
    try {
      await mkdir(draft.folder, { recursive: true });
      const live = { ...(await fill(draft)), revision: 0, links: { handout: newToken(), join: newToken() } };
      this.#mustPlay(id, draft, live);
      await draft.commit(live);
      await renamePatiently(draft.folder, join(this.#folder, id));
      await flushFolder(this.#folder);
    } catch (error) {
      await rm(draft.folder, { recursive: true, force: true }).catch(() => undefined);
      throw storageRefusal(error);
    }
    return this.get(id);
  }

  #mustPlay(id: string, store: Store, live: Live): void {
    try {
      this.#seat(id, store, live);
    } catch (error) {
      throw new Refusal("invalid", `That table cannot be played: ${messageOf(error)}`);
    }
  }

  /** Waits for every write in hand. */
  async settled(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async (table) => (await table).settled()));
  }
}

function now(): string {
  return new Date().toISOString();
}
