import type { LogEntry } from "../core/log-entry.js";
import type { SavedStep } from "./format.js";
import { opened, readableAt } from "./log.js";
import type { Standing } from "./standing.js";
import { lengthOf } from "./timeline.js";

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
