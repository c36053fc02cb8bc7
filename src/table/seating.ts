import type { Game, Seat } from "../engine/game.js";
import { isTaken, seatOf, withSeat } from "../storage/format/attendance.js";
import type { SaveFile } from "../storage/format/save-file.js";
import { hashOf, newToken } from "../util/hash.js";
import { withId } from "../util/input.js";
import { Refusal, refuse } from "../util/refusal.js";
import type { Snapshot } from "./snapshot.js";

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

export function mustBeSeat(table: Snapshot, id: string): void {
  withId(table.game.seating.seats(table.state), id, "a seat at this table");
}

/** The seats that players know of, and whether each is taken. */
export function seatsShown(table: Snapshot): (Seat & { taken: boolean })[] {
  return table.game.seating.seats(table.shownState).map((seat) => ({ ...seat, taken: isTaken(table.save, seat.id) }));
}

export function seatsOnDevice(table: Snapshot, device: string | undefined): Seat[] {
  return device ? seatsShown(table).filter(({ id }) => seatOf(table.save, id).device === device) : [];
}

/** The seat of one who plays alone, with no Narrator. */
export function soloSeatOf({ game, state }: Snapshot): string | undefined {
  return game.seating.solo?.seat(state);
}

export function isWelcoming(game: Game, state: unknown): boolean {
  return game.seating.welcome?.(state, "") !== undefined;
}

export function takesNewcomers({ game, save, state }: Snapshot): boolean {
  return !save.held && isWelcoming(game, state);
}

/** The secret of the seat that an earlier try of this request took. */
export function secretClaimed({ seats }: SaveFile, { claim }: Claimant): string | undefined {
  return (claim && Object.values(seats).find((seat) => seat.claim === claim)?.secret) || undefined;
}

/** A second seat would show its hand and whispers to someone who is playing another. */
export function mustHaveNoSeat(table: Snapshot, { device }: Claimant): void {
  const [held] = seatsOnDevice(table, device);
  if (!held) return;
  const cure = "Go back to that seat. To play two, ask the Narrator to allow it under Join.";
  throw new Refusal("forbidden", `This device has ${held.name}'s seat already. ${cure}`);
}

/** Gives a seat to a device, and clears the whispers that were meant for its last owner. */
export function withClaimant(save: SaveFile, id: string, { device, claim, secret = newToken() }: Claimant): SaveFile {
  const seated = withSeat(save, id, { secret, device, claim, shared: undefined });
  return isTaken(save, id)
    ? { ...seated, desk: { ...save.desk, whispers: { ...save.desk.whispers, [id]: [] } } }
    : seated;
}

export function takeSeat(table: Snapshot, id: string, claimant: Claimant): SaveFile {
  const seat =
    seatsShown(table).find((each) => each.id === id) ??
    refuse("That seat is not at this table. Pick one of the names shown.");
  if (seat.taken) refuse(`${seat.name} is taken. Pick another name, or ask the Narrator to free that seat.`);
  if (!claimant.mayShare && !seatOf(table.save, id).shared) mustHaveNoSeat(table, claimant);
  return withClaimant(table.save, id, claimant);
}
