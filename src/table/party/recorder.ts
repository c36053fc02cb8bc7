import { dequal } from "dequal";
import type { Editions } from "../../catalog/editions.js";
import type { KeptJournal, PartyFile, Played } from "../../storage/format/party-file.js";
import { FORMAT } from "../../storage/format/save-file.js";
import type { PartyFolder } from "../../storage/party-folder.js";
import { checked } from "../../util/input.js";
import { messageOf, refuse } from "../../util/refusal.js";
import { recapOf } from "../recap.js";
import type { Snapshot } from "../snapshot.js";
import type { Table } from "../table.js";
import type { Tables } from "../tables.js";
import { journalsAt, keepJournal } from "./journals.js";
import type { Parties } from "./parties.js";
import { type Handover, Party, partyIdOf, partyRulesOf } from "./party.js";

function unfounded({ game }: Snapshot): PartyFile {
  return { format: FORMAT, game: game.id, name: null, games: [] };
}

/** Not if the Narrator is only reading ahead to it, or if it is an untouched copy of a game that had ended already. */
function hasEnded({ save }: Snapshot): boolean {
  return save.over && !save.held && !(save.party && save.revision === 0);
}

async function playedAt(table: Snapshot, folder: PartyFolder, editions: Editions, earlier?: Played): Promise<Played> {
  // All is read before the first wait, during which the table may move on.
  const { title, summary, playedAt, over } = table.save;
  const rules = partyRulesOf(table.game);
  // What could not be read back must not be written.
  const party = checked(rules.schema, rules.of(table.state, table.library), "the party");
  const recap = recapOf(table, table.shownState).players;
  const journals: KeptJournal[] = [];
  for (const each of journalsAt(table)) {
    const before = earlier?.journals.find(({ seat }) => seat === each.seat);
    journals.push(await keepJournal(folder, each, editions, before));
  }
  return { table: table.id, title, summary, playedAt, stage: over ? "ended" : "kept", party, journals, recap };
}

/** A table's game takes the place of whatever was recorded of it before. Undefined if that changes nothing. */
function withGame(file: PartyFile, played: Played): PartyFile | undefined {
  const place = file.games.findIndex(({ table }) => table === played.table);
  const games = place < 0 ? [...file.games, played] : file.games.with(place, played);
  return dequal(games, file.games) ? undefined : { ...file, games };
}

/**
 * Keeps each party up with its tables. The table's save is the truth, and is flushed first. The party follows from it,
 * so a record that a crash or a full disk has cut short is simply made again.
 */
export class PartyRecorder {
  constructor(
    private readonly tables: Tables,
    readonly parties: Parties,
  ) {
    tables.events.on("opened", (table) => this.#watch(table));
  }

  #watch(table: Table): void {
    if (!table.game.parties) return;
    const momentOf = ({ save }: Table): unknown => save.over && [save.revision, save.title, save.held === null];
    let last = momentOf(table);
    table.events.on("settled", () => {
      if (dequal(last, momentOf(table))) return;
      last = momentOf(table);
      void this.#follow(table);
    });
    void this.#follow(table);
  }

  async #follow(table: Table): Promise<void> {
    try {
      if (hasEnded(table) || this.parties.knows(partyIdOf(table))) await this.#record(table, false);
    } catch (error) {
      if (hasEnded(table)) table.store.notices.add(`This game was not added to its party on Home. ${messageOf(error)}`);
    }
  }

  #record(table: Table, isAsked: boolean): Promise<void> {
    return this.parties.change(partyIdOf(table), async (party, folder) => {
      const file = party?.file ?? unfounded(table);
      const earlier = file.games.find((played) => played.table === table.id);
      if (isAsked || hasEnded(table)) {
        return withGame(file, await playedAt(table, folder, this.tables.catalog.editions, earlier));
      }
      return !table.save.over && earlier?.stage === "ended"
        ? withGame(file, { ...earlier, stage: "undone" })
        : undefined;
    });
  }

  /** Records a table as it stands, ended or not, and takes its party out of the bin. */
  async keep(table: Table): Promise<Party> {
    partyRulesOf(table.game);
    if (table.save.held) refuse("The screens are held. Let them go, and then keep the party.");
    const id = partyIdOf(table);
    await this.#record(table, true);
    if (!this.parties.has(id)) await this.parties.restore(id);
    return this.parties.get(id);
  }

  /** Opens a table only if its party's record of it is behind, as after a crash or a full disk. */
  async catchUp(id: string): Promise<void> {
    const header = this.tables.headerOf(id);
    if (!header || !this.tables.catalog.games.some((game) => game.parties && game.id === header.game)) return;
    const listings = [...(await this.parties.list()), ...(await this.parties.binned())];
    const endings = listings
      .flatMap((listing) => ("party" in listing ? listing.party.games : []))
      .filter(({ table, stage }) => table === id && stage === "ended");
    const isBehind = header.over ? !endings.some((each) => each.playedAt === header.playedAt) : endings.length > 0;
    const table = isBehind && (await this.tables.get(id).catch(() => undefined));
    if (table) await this.#follow(table);
  }

  /** The heroes of a table as they stand. They can be had even if their party is damaged or in the bin. */
  async handoverFrom(table: Table): Promise<Handover> {
    const id = partyIdOf(table);
    const party = await this.parties.get(id).catch(() => new Party(id, unfounded(table), this.tables.catalog));
    return party.handoverFrom(table);
  }

  /** `id` is a party's or a table's. */
  async handover(id: string, after?: string): Promise<Handover> {
    if (!this.tables.has(id)) return (await this.parties.get(id)).handover(after);
    return this.handoverFrom(await this.tables.get(id));
  }
}
