import { isDeepStrictEqual } from "node:util";
import type { LogEntry } from "../engine/log-entry.js";
import type { SavedStep } from "../storage/format/save-file.js";
import { STEPS_A_PAGE, stepAt } from "../storage/timeline.js";
import { counted } from "../util/english.js";
import { Refusal } from "../util/refusal.js";
import type { Snapshot } from "./snapshot.js";

export interface ShownEntry extends LogEntry {
  /** A later entry has taken it back. */
  withdrawn?: boolean;
  /** It stands in for steps that are lost. */
  gap?: boolean;
}

/** For a screen, which must be drawn whatever has become of an older page. */
export function readableAt({ save, store }: Snapshot, index: number): SavedStep | undefined {
  try {
    return stepAt(save.timeline, index, store.readPage);
  } catch {
    return undefined;
  }
}

/** Undefined if its page is damaged. A page that only cannot be read just now is not lost, so that fault is thrown. */
function survivingAt({ save, store }: Snapshot, index: number): SavedStep | undefined {
  try {
    // Undo stops at `earliest`, but the pages before a damaged one may still be sound.
    return stepAt({ ...save.timeline, earliest: 0 }, index, store.readPage);
  } catch (error) {
    if (error instanceof Refusal && error.code === "storage") throw error;
    return undefined;
  }
}

function gapOf(steps: number): ShownEntry {
  const text = `The log is missing ${counted(steps, "step")} here: that part of the save was damaged or lost.`;
  return { text, public: text, gap: true };
}

/** The entries of every step up to `last`, newest first, with one entry in place of each run of lost steps. */
function wholeLog(table: Snapshot, last: number): ShownEntry[][] {
  const logs: ShownEntry[][] = [];
  let [index, lost] = [last, 0];
  let next: SavedStep | undefined;
  while (index >= 0) {
    const step = survivingAt(table, index);
    // When play goes on from a damaged page, the timeline fills it up to `earliest` with copies of one step.
    const isFiller = index < table.save.timeline.earliest && isDeepStrictEqual(step, next);
    const passed = step ? 1 : (index % STEPS_A_PAGE) + 1;
    if (!step || isFiller) lost += passed;
    else {
      if (lost > 0) logs.push([gapOf(lost)]);
      if (step.log.length > 0) logs.push(step.log);
      lost = 0;
    }
    next = step;
    index -= passed;
  }
  return lost > 0 ? [...logs, [gapOf(lost)]] : logs;
}

/** The entries of the last few steps, newest first. It stops at a page that cannot be read. */
function shortLog(table: Snapshot, steps: number, last: number): LogEntry[][] {
  const logs: LogEntry[][] = [];
  for (let index = last; logs.length < steps; index--) {
    const step = readableAt(table, index);
    if (!step) break;
    if (step.log.length > 0) logs.push(step.log);
  }
  return logs;
}

/** Puts steps that come newest first in order, and marks the entries that have been withdrawn. */
function inOrder(newestFirst: ShownEntry[][]): ShownEntry[][] {
  const withdrawn = new Set<string>();
  const marked = (entry: ShownEntry): ShownEntry => {
    const isWithdrawn = entry.result !== undefined && withdrawn.has(entry.result);
    if (entry.withdraws) withdrawn.add(entry.withdraws);
    return isWithdrawn ? { ...entry, withdrawn: true } : entry;
  };
  return newestFirst.map((entries) => entries.toReversed().map(marked).reverse()).reverse();
}

/** The Narrator's entries for each step up to `last`, oldest first: for every step, or else for the last few. */
export function logOf(table: Snapshot, steps?: number, last = table.save.timeline.cursor): ShownEntry[][] {
  const logs = steps === undefined ? wholeLog(table, last) : shortLog(table, steps, last);
  return inOrder(logs).map((entries) => entries.filter(({ late }) => !late));
}

/** What the players have been told, in their wording. It lags, as their screens do, while the Narrator holds them. */
export function playersLogOf(table: Snapshot): ShownEntry[] {
  const { held, timeline } = table.save;
  return inOrder(wholeLog(table, held?.cursor ?? timeline.cursor))
    .flat()
    .filter(({ withdrawn }) => !withdrawn)
    .flatMap((entry) => (entry.public ? [{ ...entry, text: entry.public }] : []));
}
