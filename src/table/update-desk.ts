import { seatOf, vacated, withSeat } from "../storage/format/attendance.js";
import type { Desk } from "../storage/format/desk.js";
import type { SaveFile } from "../storage/format/save-file.js";
import { newToken } from "../util/hash.js";
import { filled } from "../util/input.js";
import { Refusal, refuse } from "../util/refusal.js";
import type { DeskChanges } from "./desk-changes.js";
import { editNotes } from "./notes.js";
import { mustBeSeat } from "./seating.js";
import type { Sent, Table } from "./table.js";
import { pageOn, showsRecap } from "./tv.js";

const WHISPERS_KEPT = 5;

function turnPage(table: Table, desk: Desk, { page, pageOf }: DeskChanges): Desk {
  if (page === undefined) return desk;
  const { key } = pageOn(table, table.handoutView());
  if (pageOf !== undefined && pageOf !== key) throw new Refusal("stale", "Those words have left the TV.");
  return { ...desk, [showsRecap(table.save) ? "recapPage" : "page"]: { of: key, number: page, size: desk.textSize } };
}

/** A picture alone and the recap each fill the TV, so the later one puts the other away. */
function project(before: Desk, { blackout, textSize, inviting, keepHands, recap, picture, sound }: DeskChanges): Desk {
  const desk = { ...before };
  desk.blackout = blackout ?? desk.blackout;
  desk.textSize = textSize ?? desk.textSize;
  desk.inviting = inviting ?? desk.inviting;
  desk.keepHands = keepHands ?? desk.keepHands;
  desk.sound = { ...desk.sound, ...filled(sound) };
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

/** Revokes a seat's link, and clears the whispers that were meant for its last owner. */
function freeSeat(save: SaveFile, seat: string): SaveFile {
  const desk = { ...whisperTo(save.desk, seat), host: save.desk.host === seat ? null : save.desk.host };
  return { ...save, desk, seats: { ...save.seats, [seat]: vacated(seatOf(save, seat)) } };
}

function withDeskChanges(table: Table, changes: DeskChanges): SaveFile {
  const { title, hold, host, free, share, revoke, note, whisper } = changes;
  for (const seat of [host, free, share?.seat, whisper?.seat]) if (typeof seat === "string") mustBeSeat(table, seat);
  // A note may still be on its way when undo takes its hero off the table.
  if (note?.seat !== undefined && !seatOf(table.save, note.seat).away) mustBeSeat(table, note.seat);

  const { desk: before, timeline } = table.save;
  let save = { ...table.save, desk: turnPage(table, project(before, changes), changes) };
  if (note) save.desk.notes = editNotes(before.notes, note);
  if (whisper) save.desk = whisperTo(save.desk, whisper.seat, whisper.text);
  if (host !== undefined) save.desk.host = host;
  if (title) save.title = title;
  if (hold) save.held ??= { state: table.state, cursor: timeline.cursor, picture: before.picture, recap: before.recap };
  if (hold === false) save = release(save);
  if (revoke) save.links = { ...save.links, [revoke]: newToken() };
  if (free) save = freeSeat(save, free);
  return share ? withSeat(save, share.seat, { shared: share.allowed }) : save;
}

/** Ends Hold. It also closes a recap from before the hold, if play has gone on. */
function release(save: SaveFile): SaveFile {
  const { held, desk, timeline } = save;
  const isLeftBehind = held?.recap && held.cursor !== timeline.cursor;
  return { ...save, held: null, desk: isLeftBehind ? { ...desk, recap: false } : desk };
}

export function updateDesk(table: Table, changes: DeskChanges, sent?: Sent): Promise<void> {
  return table.amend(() => withDeskChanges(table, changes), sent);
}

/** A player has read their whispers, up to this one. Any that has come since stays in view. */
export function dismissWhispers(table: Table, last: string, sent: Sent): Promise<void> {
  const { seat = "" } = sent;
  return table.amend(() => {
    const { desk } = table.save;
    const lines = desk.whispers[seat] ?? [];
    const unread = Math.min(desk.unread[seat] ?? 0, lines.length - 1 - lines.lastIndexOf(last));
    return { ...table.save, desk: { ...desk, unread: { ...desk.unread, [seat]: unread } } };
  }, sent);
}
