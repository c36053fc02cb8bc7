import type { Move } from "../../engine/game.js";
import type { Command } from "./commands.js";
import { cardName } from "./fate/cards.js";
import { type Here, isDreaming } from "./here.js";
import { sceneMoves } from "./moves.js";
import { askedOf } from "./views/beliefs.js";

/** Whether the table has heard this hero's scene so far. Until it has, their phone gives nothing of it away. */
export function isIntroduced({ dream, isUntold }: Here): boolean {
  return dream.stage === "dream" && !isUntold;
}

/** A player plays their own cards. Out of the spotlight they may play the one that was due, and must then wait. */
export function seatMovesOf(here: Here): Move<Command>[] {
  const { dream, hero } = here;
  const asked = askedOf(here);
  if (!asked || dream.interlude || !isDreaming(hero) || !isIntroduced(here)) return [];
  return sceneMoves(here).flatMap(({ label, command }): Move<Command>[] => {
    if (command.type !== "play" && command.type !== "pay") return [];
    // The Narrator's label for a card may say where it leads.
    const played = command.type === "play" ? `Play the ${cardName(command.card)}` : label;
    return [{ label: `${played} (${asked.deed ?? asked.terms})`, command: { ...command, hero: hero.id } }];
  });
}
