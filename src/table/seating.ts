import type { Game, Seat } from "../core/game.js";
import { withId } from "../core/input.js";
import { Refusal, refuse } from "../core/refusal.js";
import { isTaken, seatOf, withSeat } from "./attendance.js";
import type { Live } from "./format.js";
import { hashOf, newToken } from "./packing.js";
import type { Standing } from "./standing.js";

/** Whoever asks for a seat: hashes of their device's cookie and of their request's key, if they sent either. */
export interface Claimant {
  device?: string | undefined;
  claim?: string | undefined;
  /** The secret for their link, if it is not to be a new one. */
  secret?: string;
  mayShare?: boolean;
}

export function claimantOf(cookie: string | undefined, key?: string): Claimant {
  return { device: cookie ? hashOf(cookie) : undefined, claim: key ? hashOf(key) : undefined };
}

export function mustBeSeat(table: Standing, id: string): void {
  withId(table.game.seats(table.state), id, "a seat at this table");
}

/** The seats that players know of, and whether each is taken. */
export function seatsShown(table: Standing): (Seat & { taken: boolean })[] {
  return table.game.seats(table.shownState).map((seat) => ({ ...seat, taken: isTaken(table.live, seat.id) }));
}

export function seatsOnDevice(table: Standing, device: string | undefined): Seat[] {
  return device ? seatsShown(table).filter(({ id }) => seatOf(table.live, id).device === device) : [];
}

export function isWelcoming(game: Game, state: unknown): boolean {
  return game.welcome?.(state, "") !== undefined;
}

export function takesNewcomers({ game, live, state }: Standing): boolean {
  return !live.held && isWelcoming(game, state);
}

/** The secret of the seat that an earlier try of this request took. */
export function secretClaimed({ seats }: Live, { claim }: Claimant): string | undefined {
  return (claim && Object.values(seats).find((seat) => seat.claim === claim)?.secret) || undefined;
}

/** A second seat would show its hand and whispers to someone who is playing another. */
export function mustHaveNoSeat(table: Standing, { device }: Claimant): void {
  const [held] = seatsOnDevice(table, device);
  if (!held) return;
  const cure = "Go back to that seat. To play two, ask the Narrator to allow it under Join.";
  throw new Refusal("forbidden", `This device has ${held.name}'s seat already. ${cure}`);
}

/** Whoever takes a seat has no claim on what was whispered to its last owner. */
export function withClaimant(live: Live, id: string, { device, claim, secret = newToken() }: Claimant): Live {
  const seated = withSeat(live, id, { secret, device, claim, shared: undefined });
  return isTaken(live, id)
    ? { ...seated, desk: { ...live.desk, whispers: { ...live.desk.whispers, [id]: [] } } }
    : seated;
}

export function takeSeat(table: Standing, id: string, claimant: Claimant): Live {
  const seat =
    seatsShown(table).find((each) => each.id === id) ??
    refuse("That seat is not at this table. Pick one of the names shown.");
  if (seat.taken) refuse(`${seat.name} is taken. Pick another name, or ask the Narrator to free that seat.`);
  if (!claimant.mayShare && !seatOf(table.live, id).shared) mustHaveNoSeat(table, claimant);
  return withClaimant(table.live, id, claimant);
}
