import { dequal } from "dequal";
import type { Audience, Game, Move } from "../core/game.js";
import { type Sender, seatOf } from "./attendance.js";
import type { Live } from "./format.js";
import type { Position } from "./position.js";
import { wasSeen } from "./steps.js";

// The Narrator's revision rises at every step. A seat's rises only when something changes that its player can see, so
// the number on a phone tells nothing of what others have done in secret.

export interface Moment {
  live: Live;
  position: Position;
}

export function audienceAt({ desk }: Pick<Live, "desk">, seat: string): Audience {
  return { seat, host: desk.host === seat };
}

export function senderOf(live: Live, audience: Audience): Sender {
  return audience === "narrator" ? live : seatOf(live, audience.seat);
}

/** While the Narrator reads ahead, players would be answering a screen that is out of date. */
export function movesAt({ live, position }: Moment, audience: Audience): Move<unknown>[] {
  return live.held && audience !== "narrator" ? [] : position.movesOf(audience);
}

function hasChangedFor(game: Game, before: Moment, after: Moment, seat: string): boolean {
  const moves = movesAt(after, audienceAt(after.live, seat));
  if (!dequal(movesAt(before, audienceAt(before.live, seat)), moves)) return true;
  const [was, is] = [before.position.step, after.position.step];
  if (was === is) return false;
  // The host's Undo and Redo now name other steps.
  const isHost = after.live.desk.host === seat && !after.live.held;
  if (isHost && (wasSeen(was) || wasSeen(is) || before.live.undoneByHost > 0)) return true;
  // Two prompts in a row may offer the very same moves.
  if (after.position.question) return moves.length > 0 && !dequal(was.waiting, is.waiting);
  return moves.some(({ command }) => !dequal(game.promptOf(was.state, command), game.promptOf(is.state, command)));
}

function bump<Record extends Sender>(sender: Record, hasActed: boolean): Record {
  const revision = sender.revision + 1;
  return { ...sender, revision, actedAt: hasActed ? revision : sender.actedAt };
}

export function bumpRevisions(game: Game, before: Moment, after: Moment, actor: Audience | null): Live {
  const { live } = after;
  const seats = Object.entries(live.seats).map(([id, seat]) => {
    const hasActed = actor !== "narrator" && actor?.seat === id;
    const rises = hasActed || (seat.secret !== null && !seat.away && hasChangedFor(game, before, after, id));
    return [id, rises ? bump(seat, hasActed) : seat] as const;
  });
  const narrator = before.position === after.position ? live : bump(live, actor === "narrator");
  return { ...narrator, seats: Object.fromEntries(seats) };
}
