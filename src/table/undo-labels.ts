import type { LogEntry } from "../engine/log-entry.js";
import { isTaken } from "../storage/format/attendance.js";
import type { SavedStep } from "../storage/format/save-file.js";
import { lengthOf } from "../storage/timeline.js";
import { readableAt } from "./log.js";
import type { Snapshot } from "./snapshot.js";
import { ownLog, wasSeen } from "./steps.js";

/** What Undo would take back, and what Redo would do again. */
export interface Labels {
  undo: string | null;
  redo: string | null;
}

type Wording = (step: SavedStep, entries: LogEntry[]) => string | undefined;

const forNarrator: Wording = ({ label }, entries) => label ?? entries.find(({ story }) => !story)?.text;

/** A step's own label is taken from the Narrator's moves, and has no public wording. */
const forPlayers: Wording = ({ label }, entries) => {
  const known = entries.filter((entry) => entry.public !== undefined);
  if (known.length === 0 && label !== undefined) return "the last card or die typed in";
  return known.find(({ story }) => !story)?.public ?? (known.length > 0 ? "the last words read out" : undefined);
};

function labelAt(table: Snapshot, index: number, wording: Wording): string {
  const step = readableAt(table, index);
  return (step && wording(step, ownLog(step))) ?? "a step";
}

/** What Undo and Redo would do. With no Narrator they use the players' wording, as all can see the console. */
export function labelsOf(table: Snapshot): Labels {
  const { timeline } = table.save;
  const wording = table.isUnnarrated ? forPlayers : forNarrator;
  return {
    undo: timeline.cursor > timeline.earliest ? labelAt(table, timeline.cursor, wording) : null,
    redo: timeline.cursor + 1 < lengthOf(timeline) ? labelAt(table, timeline.cursor + 1, wording) : null,
  };
}

/** The host is a player, and may take back only what players saw, and nothing that anyone's place depends on. */
function mayHostUndo(table: Snapshot): boolean {
  const { game, save, state } = table;
  const { cursor, earliest } = save.timeline;
  const [last, before] = [readableAt(table, cursor), cursor > earliest && readableAt(table, cursor - 1)];
  if (!last || !before || !wasSeen(last)) return false;
  const staying = [...game.seating.seats(before.state).map(({ id }) => id), ...(last.arrivals ?? [])];
  const unseats = game.seating.seats(state).some(({ id }) => isTaken(save, id) && !staying.includes(id));
  return !unseats && game.seating.isUnnarrated?.(before.state) === game.seating.isUnnarrated?.(state);
}

/** Each is null unless the host may do it. */
export function hostLabelsOf(table: Snapshot): Labels {
  const { timeline, undoneByHost } = table.save;
  return {
    undo: mayHostUndo(table) ? labelAt(table, timeline.cursor, forPlayers) : null,
    redo: undoneByHost > 0 ? labelAt(table, timeline.cursor + 1, forPlayers) : null,
  };
}
