import { newToken } from "../util/hash.js";
import type { SavedStep, Timeline } from "./format/save-file.js";

// lowdb rewrites a whole file each time, so only the last few steps stay in the save file. The rest are sealed into
// pages of a fixed size, whose names can be worked out. That is why step 10,000 costs what step 100 did.

export const STEPS_A_PAGE = 10;

export type PageReader = (name: string) => SavedStep[];

export interface NewPage {
  name: string;
  steps: SavedStep[];
}

export function newRun(from: number): Timeline["runs"][number] {
  return { from, name: newToken(4) };
}

export function timelineFrom(first: SavedStep): Timeline {
  return { cursor: 0, earliest: 0, sealed: 0, runs: [newRun(0)], recent: [first], current: null };
}

export function pageName({ runs }: Pick<Timeline, "runs">, page: number): string {
  return `${page}-${runs.findLast(({ from }) => from <= page)?.name}`;
}

function firstRecent({ sealed }: Timeline): number {
  return sealed * STEPS_A_PAGE;
}

export function lengthOf(timeline: Timeline): number {
  return firstRecent(timeline) + timeline.recent.length;
}

export function stepAt(timeline: Timeline, index: number, read: PageReader): SavedStep | undefined {
  if (index < timeline.earliest) return undefined;
  if (index === timeline.cursor && timeline.current) return timeline.current;
  if (index >= firstRecent(timeline)) return timeline.recent[index - firstRecent(timeline)];
  return read(pageName(timeline, Math.floor(index / STEPS_A_PAGE)))[index % STEPS_A_PAGE];
}

/** An amended step takes the place of the one that was played only if play goes on from it. */
export function movedTo(timeline: Timeline, cursor: number, step: SavedStep, isAmended: boolean): Timeline {
  return { ...timeline, cursor, current: isAmended || cursor < firstRecent(timeline) ? step : null };
}

/** Drops whatever could have been redone. A page is never rewritten, so the steps kept from one become recent again. */
function cutAtCursor(timeline: Timeline, read: PageReader): Timeline {
  const { cursor } = timeline;
  if (cursor >= firstRecent(timeline)) {
    return { ...timeline, recent: timeline.recent.slice(0, cursor - firstRecent(timeline) + 1) };
  }
  const sealed = Math.floor(cursor / STEPS_A_PAGE);
  const runs = [...timeline.runs.filter(({ from }) => from < sealed), newRun(sealed)];
  const kept = (cursor % STEPS_A_PAGE) + 1;
  try {
    return { ...timeline, sealed, runs, recent: read(pageName(timeline, sealed)).slice(0, kept), current: null };
  } catch (error) {
    if (!timeline.current) throw error;
    // The page is damaged. Copies of the present step keep the numbering, and undo stops short of them.
    return { cursor, earliest: cursor, sealed, runs, recent: Array(kept).fill(timeline.current), current: null };
  }
}

/** Puts a step in the place of the one at the cursor, and drops whatever could have been redone. */
export function amended(before: Timeline, step: SavedStep | null, read: PageReader): Timeline {
  const kept = cutAtCursor(before, read);
  return step ? { ...kept, recent: kept.recent.with(-1, step), current: null } : kept;
}

/** Adds a step after the cursor. A page that comes of it must be on disk before the timeline that names it. */
export function extended(before: Timeline, step: SavedStep, read: PageReader): { timeline: Timeline; page?: NewPage } {
  const kept = amended(before, before.current, read);
  const cursor = kept.cursor + 1;
  if (kept.recent.length < STEPS_A_PAGE) return { timeline: { ...kept, cursor, recent: [...kept.recent, step] } };
  return {
    timeline: { ...kept, cursor, sealed: kept.sealed + 1, recent: [step] },
    page: { name: pageName(kept, kept.sealed), steps: kept.recent },
  };
}
