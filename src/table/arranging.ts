import { refuse } from "../core/refusal.js";
import type { Arrangement, Desk } from "./desk.js";
import type { Live } from "./format.js";
import { editNotes } from "./notes.js";
import { newToken } from "./packing.js";
import { textKey } from "./paging.js";
import { aloudOn } from "./projection.js";
import { mustBeSeat, seatOf } from "./seating.js";
import type { Table } from "./table.js";

const WHISPERS_KEPT = 5;

function projected(table: Table, { blackout, textSize, inviting, page, recap, picture }: Arrangement): Desk {
  const desk = { ...table.live.desk };
  desk.blackout = blackout ?? desk.blackout;
  desk.textSize = textSize ?? desk.textSize;
  desk.inviting = inviting ?? desk.inviting;
  if (page !== undefined) desk.page = { of: textKey(aloudOn(table, table.handoutView())), number: page };
  desk.recap = recap ?? desk.recap;
  if (picture)
    desk.picture = {
      ...(desk.picture ?? refuse("This table has no picture of yours. Choose one first.")),
      place: picture,
    };
  return desk;
}

function written(desk: Desk, { note, whisper }: Arrangement): Desk {
  let { notes, whispers } = desk;
  if (note) notes = editNotes(notes, note);
  if (whisper) {
    const lines = whisper.text ? [...(whispers[whisper.seat] ?? []), whisper.text].slice(-WHISPERS_KEPT) : [];
    whispers = { ...whispers, [whisper.seat]: lines };
  }
  return { ...desk, notes, whispers };
}

export function arranged(table: Table, changes: Arrangement): Live {
  const { title, hold, host, free, revoke, note, whisper } = changes;
  for (const seat of [host, free, note?.seat, whisper?.seat]) if (typeof seat === "string") mustBeSeat(table, seat);

  const live = { ...table.live, desk: written(projected(table, changes), changes) };
  if (title) live.title = title;
  if (hold !== undefined)
    live.held = hold
      ? (live.held ?? {
          state: table.state,
          cursor: live.timeline.cursor,
          picture: table.live.desk.picture,
          recap: table.live.desk.recap,
        })
      : null;
  if (host !== undefined) live.desk.host = host;
  if (revoke) live.links = { ...live.links, [revoke]: newToken() };
  if (free) {
    // Whoever takes the seat next has no claim on what was meant for the last.
    live.seats = { ...live.seats, [free]: { ...seatOf(live, free), secret: null } };
    live.desk = {
      ...written(live.desk, { whisper: { seat: free } }),
      host: live.desk.host === free ? null : live.desk.host,
    };
  }
  return live;
}

export function arrange(table: Table, changes: Arrangement): Promise<void> {
  return table.amend(() => arranged(table, changes));
}
