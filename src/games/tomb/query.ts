import type { Library } from "../../engine/editions.js";
import { entryOf, withId } from "../../util/input.js";
import { refuse } from "../../util/refusal.js";
import { Content } from "./content/content.js";
import type { Room } from "./content/manifest.js";
import type { Character } from "./rules/character.js";
import type { Attempt } from "./rules/reckoning.js";
import type { Player, State, Visit } from "./state.js";

/** A player who has a character. */
export type Delver = Player & { character: Character };

export function nameAtTable({ name, character }: Player): string {
  return name || (character?.name ?? "");
}

/** Read-only questions about a state and the edition that it is played on. */
export class Query {
  constructor(
    readonly state: State,
    readonly library: Library,
  ) {}

  get content(): Content {
    return Content.of(this.library.edition(this.state.edition));
  }

  get room(): Room {
    return this.content.room(this.state.room);
  }

  get visit(): Visit {
    return this.visitTo(this.state.room) ?? refuse("The party is still outside. Set out first.");
  }

  get isOver(): boolean {
    return this.state.stage !== "gathering" && this.state.stage !== "delving";
  }

  get living(): Delver[] {
    return this.state.players.filter((player): player is Delver => player.character?.standing === "alive");
  }

  visitTo(room: string): Visit | undefined {
    return entryOf(this.state.visits, room);
  }

  player(id: string): Player {
    return withId(this.state.players, id, "a player");
  }

  delver(id: string): Delver {
    const player = this.player(id);
    return player.character ? (player as Delver) : refuse(`${player.name} has no character yet. Make one first.`);
  }

  ally(id: string | null | undefined): Delver | undefined {
    return this.living.find((each) => each.id === id);
  }

  /** What this character's next roll is against, if they have one to make. */
  facing({ standing, trick, hasRolled }: Character): Pick<Attempt, "against" | "challenge"> | undefined {
    const { stage, peril } = this.state;
    if (stage !== "delving" || standing !== "alive") return undefined;
    if (trick) return { against: "trick", challenge: trick.challenge };
    return peril && !hasRolled ? { against: peril.kind, challenge: peril.challenge } : undefined;
  }
}
