import { Refusal, refuse } from "../core/refusal.js";
import { seatOf, vacated, withSeat } from "./attendance.js";
import type { Arrangement, Desk } from "./desk.js";
import type { Live } from "./format.js";
import { editNotes } from "./notes.js";
import { newToken } from "./packing.js";
import { pageOn, showsRecap } from "./projection.js";
import { mustBeSeat } from "./seating.js";
import type { Sent, Table } from "./table.js";

const WHISPERS_KEPT = 5;

function turnPage(table: Table, desk: Desk, { page, pageOf }: Arrangement): Desk {
  if (page === undefined) return desk;
  const { key } = pageOn(table, table.handoutView());
  if (pageOf !== undefined && pageOf !== key) throw new Refusal("stale", "Those words have left the TV.");
  return { ...desk, [showsRecap(table.live) ? "recapPage" : "page"]: { of: key, number: page, size: desk.textSize } };
}

/** A picture alone and the recap each fill the TV, so the later one puts the other away. */
function project(before: Desk, { blackout, textSize, inviting, keepHands, recap, picture }: Arrangement): Desk {
  const desk = { ...before };
  desk.blackout = blackout ?? desk.blackout;
  desk.textSize = textSize ?? desk.textSize;
  desk.inviting = inviting ?? desk.inviting;
  desk.keepHands = keepHands ?? desk.keepHands;
  desk.recap = recap ?? (picture !== "alone" && desk.recap);
  if (recap && !before.recap) desk.recapPage = null;
  const place = picture ?? (recap && desk.picture?.place === "alone" ? "away" : undefined);
  if (place)
    desk.picture = { ...(desk.picture ?? refuse("This table has no picture of yours. Choose one first.")), place };
  return desk;
}

function whisperTo(desk: Desk, seat: string, text?: string): Desk {
  const lines = text ? [...(desk.whispers[seat] ?? []), text].slice(-WHISPERS_KEPT) : [];
  const unread = Math.min(lines.length, (desk.unread[seat] ?? 0) + 1);
  return { ...desk, whispers: { ...desk.whispers, [seat]: lines }, unread: { ...desk.unread, [seat]: unread } };
}

/** Whoever takes the seat next has no claim on what was meant for the last. */
function freeSeat(live: Live, seat: string): Live {
  const desk = { ...whisperTo(live.desk, seat), host: live.desk.host === seat ? null : live.desk.host };
  return { ...live, desk, seats: { ...live.seats, [seat]: vacated(seatOf(live, seat)) } };
}

export function arranged(table: Table, changes: Arrangement): Live {
  const { title, hold, host, free, share, revoke, note, whisper } = changes;
  for (const seat of [host, free, share?.seat, whisper?.seat]) if (typeof seat === "string") mustBeSeat(table, seat);
  // A note may still be on its way when undo takes its hero off the table.
  if (note?.seat !== undefined && !seatOf(table.live, note.seat).away) mustBeSeat(table, note.seat);

  const { desk: before, timeline } = table.live;
  let live = { ...table.live, desk: turnPage(table, project(before, changes), changes) };
  if (note) live.desk.notes = editNotes(before.notes, note);
  if (whisper) live.desk = whisperTo(live.desk, whisper.seat, whisper.text);
  if (host !== undefined) live.desk.host = host;
  if (title) live.title = title;
  if (hold) live.held ??= { state: table.state, cursor: timeline.cursor, picture: before.picture, recap: before.recap };
  if (hold === false) live = release(live);
  if (revoke) live.links = { ...live.links, [revoke]: newToken() };
  if (free) live = freeSeat(live, free);
  return share ? withSeat(live, share.seat, { shared: share.allowed }) : live;
}

/** The screens jump to the present. A recap from before the hold has been left behind if play has gone on. */
function release(live: Live): Live {
  const { held, desk, timeline } = live;
  const isLeftBehind = held?.recap && held.cursor !== timeline.cursor;
  return { ...live, held: null, desk: isLeftBehind ? { ...desk, recap: false } : desk };
}

export function arrange(table: Table, changes: Arrangement, sent?: Sent): Promise<void> {
  return table.amend(() => arranged(table, changes), sent);
}

/** A player has read their whispers, up to this one. Any that has come since stays in view. */
export function dismissWhispers(table: Table, last: string, sent: Sent): Promise<void> {
  const { seat = "" } = sent;
  return table.amend(() => {
    const { desk } = table.live;
    const lines = desk.whispers[seat] ?? [];
    const unread = Math.min(desk.unread[seat] ?? 0, lines.length - 1 - lines.lastIndexOf(last));
    return { ...table.live, desk: { ...desk, unread: { ...desk.unread, [seat]: unread } } };
  }, sent);
}
