import type { Catalog } from "../../catalog/catalog.js";
import type { Game } from "../../engine/game.js";
import type { MemberView, PartyRules } from "../../engine/parties.js";
import type { Beat } from "../../engine/recap.js";
import type { PartyFile, Played } from "../../storage/format/party-file.js";
import { someOf } from "../../util/english.js";
import { hashOf } from "../../util/hash.js";
import { checked } from "../../util/input.js";
import { Refusal, refuse } from "../../util/refusal.js";
import { recapOf } from "../recap.js";
import type { Snapshot } from "../snapshot.js";

type Rules = PartyRules<unknown, unknown, unknown>;

/** What a party hands to a new table. */
export interface Handover {
  /** The party that the new table's game will be added to. */
  id: string;
  game: Game;
  party: unknown;
  /** Of the game that it goes on from. */
  recap: Beat[];
}

export function partyRulesOf({ parties }: Game): Rules {
  return parties ?? refuse("Only a Fate card adventure has a party that lasts. Pick one of those.");
}

/** A table that came from no party founds one. Its id follows from the table's, so it can never found two. */
export function partyIdOf({ id, save }: Snapshot): string {
  return save.party ?? hashOf("party", id).slice(0, id.length);
}

/** A party's file, checked, and what follows from it. */
export class Party {
  readonly game: Game;
  readonly #rules: Rules;
  readonly #states: Map<Played, unknown>;

  constructor(
    readonly id: string,
    readonly file: PartyFile,
    catalog: Catalog,
  ) {
    this.game = catalog.game(file.game);
    this.#rules = partyRulesOf(this.game);
    const { schema } = this.#rules;
    this.#states = new Map(file.games.map((played) => [played, checked(schema, played.party, "the party")]));
  }

  /** Those that count, oldest first. */
  get games(): Played[] {
    return this.file.games.filter(({ stage }) => stage !== "undone");
  }

  get members(): MemberView[] {
    return this.#rules.members(this.handover().party);
  }

  get name(): string {
    return this.file.name ?? someOf(this.members.map(({ name }) => name));
  }

  played(table: string): Played {
    const played = this.games.find((each) => each.table === table);
    if (played) return played;
    throw new Refusal("not-found", "This party has played no such game. Pick one on the home page.");
  }

  /** Each hero comes as the last game that they were in left them. With `after`, later games are left out. */
  handover(after?: string): Handover {
    const { games } = this;
    const sofar = after === undefined ? games : games.slice(0, games.indexOf(this.played(after)) + 1);
    return this.#merged(sofar, sofar.at(-1)?.recap ?? []);
  }

  /** The heroes of one of its tables as they stand, with those of the games before it. */
  handoverFrom(table: Snapshot): Handover {
    const place = this.games.findIndex((each) => each.table === table.id);
    return this.#merged(
      place < 0 ? this.games : this.games.slice(0, place),
      recapOf(table, table.shownState).players,
      this.#rules.of(table.state, table.library),
    );
  }

  #merged(games: readonly Played[], recap: Beat[], ...live: unknown[]): Handover {
    const states = [...games.map((played) => this.#states.get(played)), ...live];
    const party = states.reduce((sofar, later) => this.#rules.merge(sofar, later));
    return { id: this.id, game: this.game, party, recap };
  }
}
