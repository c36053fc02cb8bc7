import { Chance } from "../engine/chance.js";
import type { SavedStep, SaveFile, Timeline } from "../storage/format/save-file.js";
import { stepAt } from "../storage/timeline.js";
import { checked } from "../util/input.js";
import { messageOf, Refusal, refuse } from "../util/refusal.js";
import { LoadedStep } from "./loaded-step.js";
import type { TableState } from "./revisions.js";
import type { TableParts } from "./snapshot.js";

/**
 * A step as it can be played: any scene whose edition is lost has started again on the latest. Nothing is saved until
 * the next command, so putting the file back before then puts the scene back too.
 */
function playable({ game, library }: TableParts, step: SavedStep): SavedStep {
  const chance = new Chance(step.chance);
  const state = game.rules.restartLost?.(step.state, (hash) => library.isLost(hash), {
    chance,
    library: library.inPlay,
  });
  return state === undefined ? step : { ...step, state, chance: chance.state, waiting: undefined };
}

/** A saved step, checked and ready to play from. */
export function loadStep(parts: TableParts, timeline: Timeline, index: number): LoadedStep | undefined {
  const { game, library, store } = parts;
  try {
    const step = stepAt(timeline, index, store.readPage);
    if (!step) return undefined;
    const state = checked(game.rules.schemas.state, step.state, `step ${index}`);
    const loaded = new LoadedStep(game, library, playable(parts, { ...step, state }));
    // An edited export may have the right shape and still name a room that is not there. Find out before going to it.
    if (index !== timeline.cursor) game.views.console(loaded.step.state, library);
    return loaded;
  } catch (error) {
    throw new Refusal("damaged", `Step ${index} cannot be read, so the table cannot go there. ${messageOf(error)}`);
  }
}

export function loadTableState(parts: TableParts, saved: SaveFile): TableState {
  const { timeline, held } = saved;
  const loaded =
    loadStep(parts, timeline, timeline.cursor) ?? refuse("The save does not hold the step that it stands at.");
  const state = held && checked(parts.game.rules.schemas.state, held.state, "the held screen");
  const shown = held && { ...held, state: playable(parts, { ...loaded.step, state }).state };
  return { save: { ...saved, held: shown }, loaded };
}
