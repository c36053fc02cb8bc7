import type { LogEntry } from "../core/log-entry.js";
import type { SavedStep } from "./format.js";
import type { Standing } from "./standing.js";
import { stepAt } from "./timeline.js";

export function readableAt({ live, store }: Standing, index: number): SavedStep | undefined {
  try {
    return stepAt(live.timeline, index, store.readPage);
  } catch {
    // A damaged page shortens the log, and no more.
    return undefined;
  }
}

/** An entry as it may be read now. A sealed one says what happened only once the game has broken its seal. */
export function opened({ game, state }: Standing, { sealed, ...entry }: LogEntry): LogEntry {
  if (!sealed || (game.isSealed?.(state, sealed.seal) ?? true)) return entry;
  return { ...entry, text: sealed.text, public: sealed.text };
}

/** The entries of each of the last few steps up to `last`, oldest first. */
export function logOf(
  table: Standing,
  steps = Number.POSITIVE_INFINITY,
  last = table.live.timeline.cursor,
): LogEntry[][] {
  const logs: LogEntry[][] = [];
  for (let index = last; logs.length < steps; index--) {
    const step = readableAt(table, index);
    if (!step) break;
    if (!step.waiting) logs.push(step.log.map((entry) => opened(table, entry)));
  }
  return logs.reverse();
}
