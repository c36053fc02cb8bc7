import { picksFor } from "../commands/gathering.js";
import type { Command } from "../commands/schema.js";
import type { Query } from "../query.js";
import { type CallingView, callingOf } from "./party.js";

export interface PickView extends Omit<CallingView, "abilities"> {
  /** Who has taken it, if it is somebody else. */
  holder: string | null;
  putBack: Command | null;
  abilities: (CallingView["abilities"][number] & { isTaken: boolean; take: Command | null })[];
}

/** The six characters, as one player may pick among them. */
export function picksOf(query: Query, player: string): PickView[] {
  const { content, house, state } = query;
  if (state.stage !== "gathering") return [];
  const takes = picksFor(query, player).map(({ command }) => command);
  return Object.keys(house.characters).map((character) => {
    const calling = callingOf(content, character);
    const taken = state.party.find(({ id }) => id === character);
    const isOwn = taken?.player === player;
    return {
      ...calling,
      holder: taken && !isOwn ? query.player(taken.player).name || "a ready-made player" : null,
      putBack: isOwn ? { type: "put-back", character } : null,
      abilities: calling.abilities.map((ability) => ({
        ...ability,
        isTaken: isOwn && taken.ability === ability.id,
        take:
          takes.find((each) => each.type === "take" && each.character === character && each.ability === ability.id) ??
          null,
      })),
    };
  });
}
