import type { State } from "../state.js";
import { type Command, isOverride } from "./schema.js";

/** Overrides that answer the card in hand. */
const RULINGS: readonly Command["type"][] = ["dare", "decree", "replace", "walk-past"];

/** The prompt ignores picks, proposals and declarations, so that several phones can act at once. */
export function promptOf({ stage, path, turned, cards, encounter, ritual }: State, command: Command): unknown {
  if (isOverride(command) && !RULINGS.includes(command.type)) return undefined;
  const card = cards[turned - 1]?.encounter;
  const attempt = encounter?.attempt;
  return { stage, path, turned, card, phase: encounter?.phase, attempt, ritual: ritual?.character };
}
