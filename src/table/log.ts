import type { LogEntry } from "../core/game.js";
import type { SavedStep } from "./format.js";
import type { Standing } from "./standing.js";
import { lengthOf, stepAt } from "./timeline.js";

function readableAt({ live, store }: Standing, index: number): SavedStep | undefined {
  try {
    return stepAt(live.timeline, index, store.readPage);
  } catch {
    // A damaged page shortens the log, and no more.
    return undefined;
  }
}

/** An entry as it may be read now. A sealed one says what happened only once the game has broken its seal. */
function opened({ game, state }: Standing, { sealed, ...entry }: LogEntry): LogEntry {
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

export interface Labels {
  undo: string | null;
  redo: string | null;
}

function labelOf(step: SavedStep | undefined, open: (entry: LogEntry) => LogEntry, wording: "text" | "public"): string {
  const first = step?.log.find(({ story }) => !story);
  // A step's own label is taken from the Narrator's moves, and has no public wording.
  return (wording === "text" ? step?.label : undefined) ?? (first && open(first)[wording]) ?? "a step";
}

/** A seal that has yet to be set cannot have been broken, so Redo never opens one. */
const unopened = (entry: LogEntry): LogEntry => entry;

/** What Undo would take back, and what Redo would do again. */
export function labelsOf(table: Standing): Labels {
  const { timeline } = table.live;
  const [last, next] = [timeline.cursor, timeline.cursor + 1];
  return {
    undo: last > timeline.earliest ? labelOf(readableAt(table, last), (entry) => opened(table, entry), "text") : null,
    redo: next < lengthOf(timeline) ? labelOf(readableAt(table, next), unopened, "text") : null,
  };
}

/** Whether players saw anything of a step. Real cards and dice are typed in while they watch. */
export function wasSeen({ log, label }: SavedStep): boolean {
  return label !== undefined || log.some((entry) => entry.public !== undefined);
}

/** The same for the host, who is a player: a secret step changes neither. */
export function hostLabelsOf(table: Standing): Labels {
  const { timeline, undoneByHost } = table.live;
  let last = timeline.cursor;
  const isSecret = (step: SavedStep | undefined): boolean => step !== undefined && !wasSeen(step);
  while (last > timeline.earliest && isSecret(readableAt(table, last))) last--;
  return {
    undo: last > timeline.earliest ? labelOf(readableAt(table, last), (entry) => opened(table, entry), "public") : null,
    redo: undoneByHost > 0 ? labelOf(readableAt(table, timeline.cursor + 1), unopened, "public") : null,
  };
}
