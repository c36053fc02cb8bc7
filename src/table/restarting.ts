import { Chance } from "../core/chance.js";
import type { Game } from "../core/game.js";
import type { SavedStep } from "./format.js";
import type { TableLibrary } from "./library.js";

/**
 * A step as it can be played: any scene whose edition is lost has started again on the latest. Nothing is saved until
 * the next command, so putting the file back before then puts the scene back too.
 */
export function playable(game: Game, library: TableLibrary, step: SavedStep): SavedStep {
  const chance = new Chance(step.chance);
  const state = game.restartLost?.(step.state, (hash) => library.isLost(hash), { chance, library: library.inPlay });
  return state === undefined ? step : { ...step, state, chance: chance.state, waiting: undefined };
}
