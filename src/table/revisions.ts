import { dequal } from "dequal";
import type { Audience, Move } from "../core/game.js";
import { Refusal } from "../core/refusal.js";
import type { Live } from "./format.js";
import type { Position } from "./position.js";
import { audienceAt, seatOf } from "./seating.js";

// The Narrator and each seat have a revision of their own, which rises when they act or their moves change. So a double
// tap plays one card, two phones at once both count, and a number on a phone tells nothing of what others have done.

export interface Moment {
  live: Live;
  position: Position;
}

/** While the Narrator reads ahead, players would be answering a screen that is out of date. */
export function movesAt({ live, position }: Moment, audience: Audience): Move<unknown>[] {
  return live.held && audience !== "narrator" ? [] : position.movesOf(audience);
}

export function revised(before: Moment, after: Moment, actor: Audience | null): Live {
  const { live } = after;
  const hasRisen = (was: Audience, is: Audience): boolean =>
    dequal(actor, was) || !dequal(movesAt(before, was), movesAt(after, is));
  const revision = live.revision + Number(hasRisen("narrator", "narrator"));
  const seats = Object.entries(live.seats).map(([id, seat]) => {
    const rises = seat.secret !== null && hasRisen(audienceAt(before.live, id), audienceAt(live, id));
    return [id, { ...seat, revision: seat.revision + Number(rises) }] as const;
  });
  return {
    ...live,
    revision,
    actedAt: actor === "narrator" ? revision : live.actedAt,
    seats: Object.fromEntries(seats),
  };
}

export function revisionOf(live: Live, audience: Audience): number {
  return audience === "narrator" ? live.revision : seatOf(live, audience.seat).revision;
}

export function mustBeCurrent(live: Live, audience: Audience, revision: number, isOverride = false): void {
  const current = revisionOf(live, audience);
  if (revision <= current && revision >= (isOverride ? live.actedAt : current)) return;
  const cure = `Look at the table again, and send revision ${current}.`;
  throw new Refusal("stale", `The table has moved on since revision ${revision}, so nothing was done. ${cure}`);
}
