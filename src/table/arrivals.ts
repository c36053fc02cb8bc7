import { Chance } from "../engine/chance.js";
import type { Step } from "../engine/log.js";
import { isTaken } from "../storage/format/attendance.js";
import type { SavedStep } from "../storage/format/save-file.js";
import { stepAt } from "../storage/timeline.js";
import { Refusal } from "../util/refusal.js";
import type { Snapshot } from "./snapshot.js";

// Undo takes back play, never a person. So joining by phone is no step of its own: the newcomer is added to the step
// that the table stands at, and again to any other that undo or redo goes to.

type Joined = Pick<SavedStep, "state" | "log" | "chance">;

export function withArrival(step: SavedStep, seat: string, { state, log, chance }: Joined): SavedStep {
  const entry = log[0] ?? { text: "Someone joined" };
  return { ...step, state, chance, log: [...step.log, entry], arrivals: [...(step.arrivals ?? []), seat] };
}

function readmit(table: Snapshot, step: SavedStep, seat: string): SavedStep {
  const chance = new Chance(step.chance);
  let joined: Step<unknown> | undefined;
  try {
    joined = table.game.seating.readmit?.(step.state, table.state, seat, { chance, library: table.library.inPlay });
  } catch (error) {
    // The game was full at that step. Their seat waits for them until it has room.
    if (!(error instanceof Refusal)) throw error;
  }
  return joined ? withArrival(step, seat, { ...joined, chance: chance.state }) : step;
}

function peopleToKeep(table: Snapshot, direction: 1 | -1): string[] {
  const { game, save, step, store } = table;
  const arrivals = step.arrivals ?? [];
  if (direction < 0) {
    return game.seating.seats(step.state).flatMap(({ id }) => (arrivals.includes(id) || isTaken(save, id) ? [id] : []));
  }
  if (arrivals.length === 0) return [];
  // Anyone whom this step had when it was played, and the next lacks, was removed on purpose.
  const asPlayed = stepAt({ ...save.timeline, current: null }, save.timeline.cursor, store.readPage);
  return arrivals.filter((id) => !asPlayed?.arrivals?.includes(id));
}

/** The step that undo or redo goes to, with everyone who has joined since it was played. */
export function withLaterArrivals(table: Snapshot, step: SavedStep, direction: 1 | -1): SavedStep {
  const present = table.game.seating.seats(step.state).map(({ id }) => id);
  const missing = peopleToKeep(table, direction).filter((id) => !present.includes(id));
  return missing.reduce((sofar, seat) => readmit(table, sofar, seat), step);
}
