import type { Move } from "../../../engine/game.js";
import { isDreaming, type Query } from "../query.js";
import { cardName } from "../rules/cards.js";
import { askedOf } from "../views/beliefs.js";
import { sceneMoves } from "./moves.js";
import type { Command } from "./schema.js";

/** Whether the table has heard this hero's scene so far. Until it has, their phone gives nothing of it away. */
export function isIntroduced({ dream, isUntold }: Query): boolean {
  return dream.stage === "dream" && !isUntold;
}

/** A player plays their own cards. Out of the spotlight they may play the one that was due, and must then wait. */
export function seatMovesOf(query: Query): Move<Command>[] {
  const { dream, hero } = query;
  const asked = askedOf(query);
  if (!asked || dream.interlude || !isDreaming(hero) || !isIntroduced(query)) return [];
  return sceneMoves(query).flatMap(({ label, command }): Move<Command>[] => {
    if (command.type !== "play" && command.type !== "pay") return [];
    // The Narrator's label for a card may say where it leads.
    const played = command.type === "play" ? `Play the ${cardName(command.card)}` : label;
    return [{ label: `${played} (${asked.deed ?? asked.terms})`, command: { ...command, hero: hero.id } }];
  });
}
