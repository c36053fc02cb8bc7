import type { Audience, Move } from "../../../engine/game.js";
import { labelOf } from "../queries/words.js";
import type { Query } from "../query.js";
import { putBack } from "../rules/relics.js";
import type { Command } from "./schema.js";

export const HERO_SEAT = "hero";

/** The one move that there is between chapters, and before real dice are typed in. */
export function onwards({ state, awaitsRoll, terrain, position }: Query): Move<Command> | undefined {
  if (state.stage === "story") return { label: `Enter ${terrain.map.name}`, command: { type: "continue" } };
  return awaitsRoll ? { label: `Type in the dice for round ${position.round}`, command: { type: "roll" } } : undefined;
}

export function movesOf(query: Query, audience: Audience): Move<Command>[] {
  const next = onwards(query);
  if (next) return [next];
  const moves = query.options.map(
    (option): Move<Command> => ({ label: labelOf(query, option), command: option.action }),
  );
  // Putting a relic back gets nowhere, so it is listed only for the seat, which can send nothing but its moves.
  const canPutBack = audience !== "narrator" && putBack(query.position);
  return canPutBack ? [...moves, { label: "Put it back", command: { type: "put-back" } }] : moves;
}
