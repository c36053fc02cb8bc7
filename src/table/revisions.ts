import { dequal } from "dequal";
import type { Audience, Game, Move } from "../engine/game.js";
import { type Sender, seatOf } from "../storage/format/attendance.js";
import type { SaveFile } from "../storage/format/save-file.js";
import type { LoadedStep } from "./loaded-step.js";
import { pageOfHandout } from "./paging.js";
import { wasSeen } from "./steps.js";

// The Narrator's revision rises at every step. A seat's rises only when something changes that its player can see, so
// the number on a phone tells nothing of what others have done in secret.

export interface TableState {
  save: SaveFile;
  loaded: LoadedStep;
}

export function audienceAt({ desk }: Pick<SaveFile, "desk">, seat: string): Audience {
  return { seat, host: desk.host === seat };
}

export function senderOf(save: SaveFile, audience: Audience): Sender {
  return audience === "narrator" ? save : seatOf(save, audience.seat);
}

/** Seats wait during Hold, since their screens are out of date, and in some games until the last page is reached. */
export function mustSeatsWait({ save, loaded }: TableState): boolean {
  const { game, step, library } = loaded;
  if (save.held || !game.seating.waitsForLastPage) return save.held !== null;
  const { number, count } = pageOfHandout(game.views.handout(step.state, library), save.desk);
  return number < count;
}

export function movesAt(now: TableState, audience: Audience): Move<unknown>[] {
  return audience !== "narrator" && mustSeatsWait(now) ? [] : now.loaded.movesOf(audience);
}

function hasChangedFor(game: Game, before: TableState, after: TableState, seat: string): boolean {
  const moves = movesAt(after, audienceAt(after.save, seat));
  if (!dequal(movesAt(before, audienceAt(before.save, seat)), moves)) return true;
  const [was, is] = [before.loaded.step, after.loaded.step];
  if (was === is) return false;
  // The host's Undo and Redo now name other steps.
  const isHost = after.save.desk.host === seat && !after.save.held;
  if (isHost && (wasSeen(was) || wasSeen(is) || before.save.undoneByHost > 0)) return true;
  // Two prompts in a row may offer the very same moves.
  if (after.loaded.question) return moves.length > 0 && !dequal(was.waiting, is.waiting);
  return moves.some(
    ({ command }) => !dequal(game.rules.promptOf(was.state, command), game.rules.promptOf(is.state, command)),
  );
}

function bump<Record extends Sender>(sender: Record, hasActed: boolean): Record {
  const revision = sender.revision + 1;
  return { ...sender, revision, actedAt: hasActed ? revision : sender.actedAt };
}

export function bumpRevisions(game: Game, before: TableState, after: TableState, actor: Audience | null): SaveFile {
  const { save } = after;
  const seats = Object.entries(save.seats).map(([id, seat]) => {
    const hasActed = actor !== "narrator" && actor?.seat === id;
    const rises = hasActed || (seat.secret !== null && !seat.away && hasChangedFor(game, before, after, id));
    return [id, rises ? bump(seat, hasActed) : seat] as const;
  });
  const narrator = before.loaded === after.loaded ? save : bump(save, actor === "narrator");
  return { ...narrator, seats: Object.fromEntries(seats) };
}
