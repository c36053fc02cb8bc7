import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Catalog } from "../../catalog/catalog.js";
import type { PartyFile } from "../../storage/format/party-file.js";
import { idsIn, moveFolder, sweepDrafts } from "../../storage/id-folders.js";
import { PartyFolder } from "../../storage/party-folder.js";
import { draftOf, flushFolder, renameWithRetry, storageRefusal } from "../../util/fs/durable.js";
import type { Chunks } from "../../util/fs/hashed-files.js";
import { newToken } from "../../util/hash.js";
import { messageOf, Refusal } from "../../util/refusal.js";
import { markedTitle } from "../titles.js";
import { type OpenJournal, openJournal } from "./journals.js";
import { Party } from "./party.js";
import { exportParty, importParty, type PartyExport } from "./transfer.js";

export type PartyListing = { id: string } & ({ party: Party } | { problem: string });

/** Gives what a party's file is now to hold, having put any new journals in its folder. Undefined changes nothing. */
export type PartyChange = (party: Party | undefined, folder: PartyFolder) => Promise<PartyFile | undefined>;

function noSuchParty(): Refusal {
  return new Refusal("not-found", "There is no such party. Pick one on the home page.");
}

/** All the parties in one saves folder. They are read from disk each time, and changed one at a time. */
export class Parties {
  readonly #queue = pLimit(1);
  readonly #folder: string;
  readonly #bin: string;
  /** While one is being sent, no file is cleared away. */
  #exports = 0;

  constructor(
    dataFolder: string,
    private readonly catalog: Catalog,
  ) {
    this.#folder = join(dataFolder, "parties");
    this.#bin = join(dataFolder, "bin", "parties");
    sweepDrafts(this.#folder);
  }

  #read(id: string, place: string): Party {
    try {
      return new Party(id, new PartyFolder(join(place, id)).read(), this.catalog);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "storage" || error.code === "newer") throw error;
      const cure = "It has been left as it is. Put back a backup, or import an export.";
      throw new Refusal("damaged", `${join(place, id)} is damaged (${error.message}). ${cure}`);
    }
  }

  /** A party whose only ending has been undone is kept for its name, but is not shown. */
  #listingsIn(place: string): PartyListing[] {
    const listings = idsIn(place).flatMap((id): PartyListing[] => {
      try {
        const party = this.#read(id, place);
        return party.games.length > 0 ? [{ id, party }] : [];
      } catch (error) {
        return [{ id, problem: messageOf(error) }];
      }
    });
    const playedAt = (listing: PartyListing): number =>
      "party" in listing ? Date.parse(listing.party.games.at(-1)?.playedAt ?? "") : 0;
    return listings.sort((a, b) => playedAt(b) - playedAt(a));
  }

  /** The most lately played first. */
  list(): Promise<PartyListing[]> {
    return this.#queue(() => this.#listingsIn(this.#folder));
  }

  binned(): Promise<PartyListing[]> {
    return this.#queue(() => this.#listingsIn(this.#bin));
  }

  has(id: string): boolean {
    return idsIn(this.#folder).includes(id);
  }

  #shown(id: string): Party {
    const party = this.has(id) ? this.#read(id, this.#folder) : undefined;
    if (!party || party.games.length === 0) throw noSuchParty();
    return party;
  }

  get(id: string): Promise<Party> {
    return this.#queue(() => this.#shown(id));
  }

  /** Builds a party under another name and renames it into place, so that a crash never leaves half of one. */
  async #create(id: string, fill: (draft: PartyFolder) => Promise<PartyFile | undefined>): Promise<void> {
    const draft = new PartyFolder(draftOf(join(this.#folder, id)));
    try {
      await mkdir(draft.path, { recursive: true });
      const file = await fill(draft);
      if (!file) return;
      draft.write(file);
      renameWithRetry(draft.path, join(this.#folder, id));
      flushFolder(this.#folder);
    } catch (error) {
      throw storageRefusal(error);
    } finally {
      await rm(draft.path, { recursive: true, force: true }).catch(() => undefined);
    }
  }

  #placeOf(id: string): string | undefined {
    return [this.#folder, this.#bin].find((place) => idsIn(place).includes(id));
  }

  /** Whether there is such a party, if only in the bin. */
  knows(id: string): boolean {
    return this.#placeOf(id) !== undefined;
  }

  /** Changes a party, or makes it. One in the bin stays there unless it gains a game, and a damaged one is refused. */
  change(id: string, change: PartyChange): Promise<void> {
    return this.#queue(async () => {
      const place = this.#placeOf(id);
      if (!place) return this.#create(id, (draft) => change(undefined, draft));
      const [party, folder] = [this.#read(id, place), new PartyFolder(join(place, id))];
      try {
        const file = await change(party, folder);
        if (!file) return;
        folder.write(file);
        if (this.#exports === 0) folder.dropUnnamedFiles(file);
        if (place === this.#bin && file.games.length > party.file.games.length) {
          await moveFolder(id, this.#bin, this.#folder);
        }
      } catch (error) {
        throw storageRefusal(error);
      }
    });
  }

  async rename(id: string, name: string): Promise<void> {
    await this.get(id);
    await this.change(id, async (party) => party && { ...party.file, name });
  }

  async journal(id: string, table: string, seat: string): Promise<OpenJournal> {
    const kept = (await this.get(id)).played(table).journals.find((each) => each.seat === seat);
    if (!kept) throw new Refusal("not-found", "That game has no such journal. Pick one on the home page.");
    return openJournal(new PartyFolder(join(this.#folder, id)), kept);
  }

  async export(id: string, send: (exported: PartyExport) => Promise<void>): Promise<void> {
    this.#exports++;
    try {
      const { file, name } = await this.get(id);
      await send(await exportParty(new PartyFolder(join(this.#folder, id)), file, name));
    } finally {
      this.#exports--;
    }
  }

  /** It is always a new party, so that an old export never replaces later games. */
  async import(bytes: Chunks): Promise<Party> {
    const id = newToken(6);
    await this.#create(id, async (draft) => {
      const party = new Party(id, await importParty(draft, bytes), this.catalog);
      if (party.games.length === 0) throw new Refusal("invalid", "That party has played no game. Export it again.");
      const taken = new Set((await this.list()).flatMap((listing) => ("party" in listing ? listing.party.name : [])));
      return taken.has(party.name) ? { ...party.file, name: markedTitle(party.name, "imported", taken) } : party.file;
    });
    return this.get(id);
  }

  /** Deleting only moves a party to the bin, from which it can be restored. */
  delete(id: string): Promise<void> {
    return this.#move(id, this.#folder, this.#bin);
  }

  restore(id: string): Promise<void> {
    return this.#move(id, this.#bin, this.#folder);
  }

  #move(id: string, from: string, to: string): Promise<void> {
    return this.#queue(() => (idsIn(from).includes(id) ? moveFolder(id, from, to) : Promise.reject(noSuchParty())));
  }

  /** Waits for every write in hand. */
  idle(): Promise<void> {
    return this.#queue(() => undefined);
  }
}
