import { Chance } from "../core/chance.js";
import type { Step } from "../core/game.js";
import { Refusal } from "../core/refusal.js";
import { isTaken } from "./attendance.js";
import type { SavedStep } from "./format.js";
import type { Standing } from "./standing.js";
import { stepAt } from "./timeline.js";

// Undo takes back play, never a person. So joining by phone is no step of its own: the newcomer is added to the step
// that the table stands at, and again to any other that undo or redo goes to.

type Joined = Pick<SavedStep, "state" | "log" | "chance">;

export function withArrival(step: SavedStep, seat: string, { state, log, chance }: Joined): SavedStep {
  const entry = log[0] ?? { text: "Someone joined" };
  return { ...step, state, chance, log: [...step.log, entry], arrivals: [...(step.arrivals ?? []), seat] };
}

function readmit(table: Standing, step: SavedStep, seat: string): SavedStep {
  const chance = new Chance(step.chance);
  let joined: Step<unknown> | undefined;
  try {
    joined = table.game.readmit?.(step.state, table.state, seat, { chance, library: table.library.inPlay });
  } catch (error) {
    // The game was full at that step. Their seat waits for them until it has room.
    if (!(error instanceof Refusal)) throw error;
  }
  return joined ? withArrival(step, seat, { ...joined, chance: chance.state }) : step;
}

function peopleToKeep(table: Standing, direction: 1 | -1): string[] {
  const { game, live, step, store } = table;
  const arrivals = step.arrivals ?? [];
  if (direction < 0) {
    return game.seats(step.state).flatMap(({ id }) => (arrivals.includes(id) || isTaken(live, id) ? [id] : []));
  }
  if (arrivals.length === 0) return [];
  // Anyone whom this step had when it was played, and the next lacks, was removed on purpose.
  const asPlayed = stepAt({ ...live.timeline, current: null }, live.timeline.cursor, store.readPage);
  return arrivals.filter((id) => !asPlayed?.arrivals?.includes(id));
}

/** The step that undo or redo goes to, with everyone who has joined since it was played. */
export function withLaterArrivals(table: Standing, step: SavedStep, direction: 1 | -1): SavedStep {
  const present = table.game.seats(step.state).map(({ id }) => id);
  const missing = peopleToKeep(table, direction).filter((id) => !present.includes(id));
  return missing.reduce((sofar, seat) => readmit(table, sofar, seat), step);
}
