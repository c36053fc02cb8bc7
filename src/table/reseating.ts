import type { Game, Seat } from "../core/game.js";
import { entryOf } from "../core/input.js";
import { isSameName } from "../core/words.js";
import { isTaken, seatOf, vacated, withSeat } from "./attendance.js";
import type { Live } from "./format.js";
import { newToken } from "./packing.js";

// A game's seats come and go with its steps, and it may give an old id to a new person. What belongs to a person (their
// link, their whispers and the note on them) is put by under their name, and comes back with it.

export type SeatChange = "step" | "undo" | "redo";

function moveEntry<Value>(bySeat: Record<string, Value>, from: string, to: string): Record<string, Value> {
  const [value, rest] = [entryOf(bySeat, from), Object.entries(bySeat).filter(([id]) => id !== from && id !== to)];
  return Object.fromEntries(value === undefined ? rest : [...rest, [to, value]]);
}

function moveSeat(live: Live, from: string, to: string): Live {
  const { host, whispers, unread, notes } = live.desk;
  const desk = {
    ...live.desk,
    host: host === from ? to : host,
    whispers: moveEntry(whispers, from, to),
    unread: moveEntry(unread, from, to),
    notes: { ...notes, seats: moveEntry(notes.seats, from, to) },
  };
  return { ...live, desk, seats: moveEntry(live.seats, from, to) };
}

function bringIn(live: Live, { id, name }: Seat, change: SeatChange): Live {
  const record = seatOf(live, id);
  // A save of format 1 does not say whose a missing seat was, but undo and redo can only bring back the same person.
  if (!record.away && change !== "step") return live;
  const isTheirs = (key: string): boolean => isSameName(seatOf(live, key).away?.name ?? "", name);
  const theirs = [id, ...Object.keys(live.seats)].find(isTheirs);
  if (theirs === id) return withSeat(live, id, { away: undefined });
  const cleared = Object.hasOwn(live.seats, id) ? moveSeat(live, id, `away-${newToken(4)}`) : live;
  return theirs
    ? withSeat(moveSeat(cleared, theirs, id), id, { away: undefined })
    : withSeat(cleared, id, vacated(record));
}

export function reseat(game: Game, live: Live, before: unknown, after: unknown, change: SeatChange): Live {
  const [was, is] = [game.seats(before), game.seats(after)];
  const lacking = (seats: Seat[], others: Seat[]): Seat[] =>
    seats.filter(({ id }) => !others.some((each) => each.id === id));
  const why = change === "undo" ? "undone" : "removed";
  const left = lacking(was, is).reduce((sofar, { id, name }) => withSeat(sofar, id, { away: { name, why } }), live);
  return lacking(is, was).reduce((sofar, seat) => bringIn(sofar, seat, change), left);
}

/** With nobody in the Narrator's chair, the first phone that is still in the game hosts, until the Narrator is back. */
export function appointHost(game: Game, live: Live, before: unknown, after: unknown): Live {
  const { host } = live.desk;
  const hostedBy = (seat: string | null): Live =>
    seat === host ? live : { ...live, desk: { ...live.desk, host: seat } };
  if (!game.isUnnarrated?.(after)) return game.isUnnarrated?.(before) ? hostedBy(null) : live;
  const seated = game.seats(after).filter(({ id }) => isTaken(live, id));
  const playing = seated.filter(({ hasLeft }) => !hasLeft);
  const candidates = (playing.length > 0 ? playing : seated).map(({ id }) => id);
  return hostedBy(candidates.find((id) => id === host) ?? candidates[0] ?? null);
}
