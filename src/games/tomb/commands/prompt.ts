import type { State } from "../state.js";
import { type Command, isOverride } from "./schema.js";

/** Overrides that answer the peril in hand. */
const RULINGS: readonly Command["type"][] = ["nudge", "excuse", "wound", "settle"];

/** One character's roll leaves another's prompt as it is, until it ends the round or the peril. */
export function promptOf({ stage, room, peril, round, players }: State, command: Command): unknown {
  if (isOverride(command) && !RULINGS.includes(command.type)) return undefined;
  const character = "who" in command ? players.find(({ id }) => id === command.who)?.character : undefined;
  // A character's sheet is filled in at leisure, while the rest play on.
  if (command.type === "make" || command.type === "refresh") return { character: character?.name };
  const facing = { stage, room, peril: peril?.name };
  if (!character) return facing;
  const { hasRolled, trick, held, ruling } = character;
  return { ...facing, round, hasRolled, trick, held, ruling };
}
