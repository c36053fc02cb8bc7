import type { LogEntry } from "../engine/log-entry.js";
import type { SavedStep } from "../storage/format/save-file.js";

/** What a step's own command logged. Each person who has arrived since has added one entry at the end. */
export function ownLog({ log, arrivals = [] }: SavedStep): LogEntry[] {
  return log.slice(0, log.length - arrivals.length);
}

/** Whether players saw anything of a step. Real cards and dice are typed in while they watch. */
export function wasSeen(step: SavedStep): boolean {
  return step.label !== undefined || ownLog(step).some((entry) => entry.public !== undefined);
}
