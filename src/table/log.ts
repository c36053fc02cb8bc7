import type { LogEntry } from "../core/game.js";
import type { SavedStep } from "./format.js";
import type { Table } from "./table.js";
import { lengthOf, stepAt } from "./timeline.js";

function readableAt({ live, store }: Table, index: number): SavedStep | undefined {
  try {
    return stepAt(live.timeline, index, store.readPage);
  } catch {
    // A damaged page shortens the log, and no more.
    return undefined;
  }
}

/** An entry as it may be read now. A sealed one says what happened only once the game has broken its seal. */
function opened({ game, state }: Table, { sealed, ...entry }: LogEntry): LogEntry {
  if (!sealed || (game.isSealed?.(state, sealed.seal) ?? true)) return entry;
  return { ...entry, text: sealed.text, public: sealed.text };
}

/** The entries of each of the last few steps up to `last`, oldest first. */
export function logOf(table: Table, steps = Number.POSITIVE_INFINITY, last = table.live.timeline.cursor): LogEntry[][] {
  const logs: LogEntry[][] = [];
  for (let index = last; logs.length < steps; index--) {
    const step = readableAt(table, index);
    if (!step) break;
    if (!step.waiting) logs.push(step.log.map((entry) => opened(table, entry)));
  }
  return logs.reverse();
}

export interface Labels {
  undo: string | null;
  redo: string | null;
}

/** What Undo would take back, and what Redo would do again: in the Narrator's words, or in the players'. */
export function labelsOf(table: Table, wording: "text" | "public" = "text"): Labels {
  const { timeline } = table.live;
  const labelAt = (index: number, mayOpen: boolean): string => {
    const step = readableAt(table, index);
    const first = step?.log.find(({ story }) => !story);
    // A step's own label is taken from the Narrator's moves, and has no public wording.
    const own = wording === "text" ? step?.label : undefined;
    return own ?? (first && (mayOpen ? opened(table, first) : first)[wording]) ?? "a step";
  };
  return {
    undo: timeline.cursor > timeline.earliest ? labelAt(timeline.cursor, true) : null,
    // A seal that has yet to be set cannot have been broken.
    redo: timeline.cursor + 1 < lengthOf(timeline) ? labelAt(timeline.cursor + 1, false) : null,
  };
}
