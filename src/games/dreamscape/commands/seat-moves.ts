import type { Move } from "../../../engine/game.js";
import { isDreaming, isGathering, type Query } from "../query.js";
import { cardName } from "../rules/cards.js";
import type { State } from "../state.js";
import { askedOf } from "../views/beliefs.js";
import { sceneMoves } from "./moves.js";
import type { Command } from "./schema.js";
import { waitingMovesOf } from "./waiting.js";

/** Whether the table has heard this hero's scene so far. Until it has, their phone gives nothing of it away. */
export function isIntroduced({ dream, isUntold }: Query): boolean {
  return dream.stage === "dream" && !isUntold;
}

/** A player plays their own cards. Out of the spotlight they may play the one that was due, and must then wait. */
function cardMovesOf(query: Query): Move<Command>[] {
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

export function seatMovesOf(query: Query): Move<Command>[] {
  return [...cardMovesOf(query), ...waitingMovesOf(query)];
}

/** A sheet or an answer may be the player's own words, and so is among no list of moves. */
export function allows({ dream }: State, seat: string, command: Command): boolean {
  if (command.type === "make-hero") return command.hero === seat && isGathering(dream);
  // A spell is a form too. Whether this is a moment for one is for its handler to say.
  if (command.type === "build-spell") return !dream.narrator && command.hero === seat;
  if (command.type !== "suggest" || command.hero !== seat) return false;
  const scene = dream.scenes.find(({ heroes }) => heroes.includes(command.about));
  return scene?.questions.some(({ player, answer }) => player === seat && answer === null) ?? false;
}
