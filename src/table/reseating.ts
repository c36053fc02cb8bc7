import type { Game, Seat } from "../engine/game.js";
import { isTaken, seatOf, vacated, withSeat } from "../storage/format/attendance.js";
import type { SaveFile } from "../storage/format/save-file.js";
import { isSameName } from "../util/english.js";
import { newToken } from "../util/hash.js";
import { entryOf } from "../util/input.js";

// A game's seats come and go with its steps, and it may give an old id to a new person. What belongs to a person (their
// link, their whispers and the note on them) is put by under their name, and comes back with it.

export type SeatChange = "step" | "undo" | "redo";

function moveEntry<Value>(bySeat: Record<string, Value>, from: string, to: string): Record<string, Value> {
  const [value, rest] = [entryOf(bySeat, from), Object.entries(bySeat).filter(([id]) => id !== from && id !== to)];
  return Object.fromEntries(value === undefined ? rest : [...rest, [to, value]]);
}

function moveSeat(save: SaveFile, from: string, to: string): SaveFile {
  const { host, whispers, unread, notes } = save.desk;
  const desk = {
    ...save.desk,
    host: host === from ? to : host,
    whispers: moveEntry(whispers, from, to),
    unread: moveEntry(unread, from, to),
    notes: { ...notes, seats: moveEntry(notes.seats, from, to) },
  };
  return { ...save, desk, seats: moveEntry(save.seats, from, to) };
}

function bringIn(save: SaveFile, { id, name }: Seat, change: SeatChange): SaveFile {
  const record = seatOf(save, id);
  // A save of format 1 does not say whose a missing seat was, but undo and redo can only bring back the same person.
  if (!record.away && change !== "step") return save;
  const isTheirs = (key: string): boolean => isSameName(seatOf(save, key).away?.name ?? "", name);
  const theirs = [id, ...Object.keys(save.seats)].find(isTheirs);
  if (theirs === id) return withSeat(save, id, { away: undefined });
  const cleared = Object.hasOwn(save.seats, id) ? moveSeat(save, id, `away-${newToken(4)}`) : save;
  return theirs
    ? withSeat(moveSeat(cleared, theirs, id), id, { away: undefined })
    : withSeat(cleared, id, vacated(record));
}

export function reseat(game: Game, save: SaveFile, before: unknown, after: unknown, change: SeatChange): SaveFile {
  const [was, is] = [game.seating.seats(before), game.seating.seats(after)];
  const lacking = (seats: Seat[], others: Seat[]): Seat[] =>
    seats.filter(({ id }) => !others.some((each) => each.id === id));
  const why = change === "undo" ? "undone" : "removed";
  const left = lacking(was, is).reduce((sofar, { id, name }) => withSeat(sofar, id, { away: { name, why } }), save);
  return lacking(is, was).reduce((sofar, seat) => bringIn(sofar, seat, change), left);
}

/** With nobody in the Narrator's chair, the first phone that is still in the game hosts, until the Narrator is back. */
export function appointHost(game: Game, save: SaveFile, before: unknown, after: unknown): SaveFile {
  const { host } = save.desk;
  const hostedBy = (seat: string | null): SaveFile =>
    seat === host ? save : { ...save, desk: { ...save.desk, host: seat } };
  if (!game.seating.isUnnarrated?.(after)) return game.seating.isUnnarrated?.(before) ? hostedBy(null) : save;
  const seated = game.seating.seats(after).filter(({ id }) => isTaken(save, id));
  const playing = seated.filter(({ hasLeft }) => !hasLeft);
  const candidates = (playing.length > 0 ? playing : seated).map(({ id }) => id);
  return hostedBy(candidates.find((id) => id === host) ?? candidates[0] ?? null);
}
