import type { Audience, Game, Seat } from "../core/game.js";
import { entryOf, withId } from "../core/input.js";
import { refuse } from "../core/refusal.js";
import type { Live } from "./format.js";
import { newToken } from "./packing.js";
import type { Standing } from "./standing.js";
import type { Table } from "./table.js";

export function seatOf({ seats }: Pick<Live, "seats">, id: string): Live["seats"][string] {
  return entryOf(seats, id) ?? { revision: 0, secret: null };
}

export function audienceAt({ desk }: Pick<Live, "desk">, seat: string): Audience {
  return { seat, host: desk.host === seat };
}

export function mustBeSeat(table: Standing, id: string): void {
  withId(table.game.seats(table.state), id, "a seat at this table");
}

/** The seats that players know of, and whether each is taken. */
export function seatsShown(table: Standing): (Seat & { taken: boolean })[] {
  return table.game
    .seats(table.shownState)
    .map((seat) => ({ ...seat, taken: seatOf(table.live, seat.id).secret !== null }));
}

export function isWelcoming(game: Game, state: unknown): boolean {
  return game.welcome?.(state, "") !== undefined;
}

export function takesNewcomers({ game, live, state }: Standing): boolean {
  return !live.held && isWelcoming(game, state);
}

/**
 * With nobody in the Narrator's chair, the first phone hosts the table. And once a change has seated the last person
 * who could come, the join code leaves the TV.
 */
export function settledIn(game: Game, state: unknown, live: Live, mayBeFull: boolean): Live {
  const seats = game.seats(state).map(({ id }) => id);
  const taken = seats.filter((id) => seatOf(live, id).secret !== null);
  const { host, inviting } = live.desk;
  const needsHost = game.isUnnarrated?.(state) && !taken.some((id) => id === host);
  const isFull = mayBeFull && taken.length === seats.length && !isWelcoming(game, state);
  return {
    ...live,
    desk: { ...live.desk, host: needsHost ? (taken[0] ?? host) : host, inviting: inviting && !isFull },
  };
}

/** A game that sets out has no more use for the code, though some seats have no phone. It would cover the scene. */
export function withDoorShut(game: Game, before: unknown, after: unknown, live: Live): Live {
  const isShut = isWelcoming(game, before) && !isWelcoming(game, after);
  return isShut ? { ...live, desk: { ...live.desk, inviting: false } } : live;
}

/** Takes a free seat, and gives the secret for its link. */
export async function claim(table: Table, id: string): Promise<string> {
  const secret = newToken();
  await table.amend(() => {
    const seat =
      seatsShown(table).find((each) => each.id === id) ??
      refuse("That seat is not at this table. Pick one of the names shown.");
    if (seat.taken) refuse(`${seat.name} is taken. Pick another name, or ask the Narrator to free that seat.`);
    const live = { ...table.live, seats: { ...table.live.seats, [id]: { ...seatOf(table.live, id), secret } } };
    return settledIn(table.game, table.shownState, live, true);
  });
  return secret;
}

/** Undo can take a seat away, and a later newcomer be given its id. They must not inherit its phone, whispers or note. */
export function withNewSeats(live: Live, ids: readonly string[], secret: string | null): Live {
  if (ids.length === 0) return live;
  const fresh = ids.map((id) => [id, { revision: seatOf(live, id).revision + 1, secret }] as const);
  const { host, whispers, notes } = live.desk;
  const ofTheRest = <Value>(bySeat: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(bySeat).filter(([id]) => !ids.includes(id)));
  return {
    ...live,
    seats: { ...live.seats, ...Object.fromEntries(fresh) },
    desk: {
      ...live.desk,
      host: host !== null && ids.includes(host) ? null : host,
      whispers: ofTheRest(whispers),
      notes: { ...notes, seats: ofTheRest(notes.seats) },
    },
  };
}
