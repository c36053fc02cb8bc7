import * as z from "zod";
import { hexSchema, newToken } from "../../util/hash.js";
import { entryOf } from "../../util/input.js";

const count = z.number().int().nonnegative();

/** What is kept of the Narrator and of each seat, to tell a late or repeated request from a new one. */
const senderSchema = z.object({
  revision: count,
  /** Their revision after they last acted. */
  actedAt: count.default(0),
  /** A hash of the key of each of their last few requests that were carried out. */
  receipts: z.array(hexSchema).default([]),
});
export type Sender = z.infer<typeof senderSchema>;

const seatSchema = senderSchema.extend({
  /** The secret in its link, if someone has it. */
  secret: hexSchema.nullable(),
  /** Hashes of the cookie of the device that took it, and of that request's key. */
  device: hexSchema.optional(),
  claim: hexSchema.optional(),
  /** The Narrator lets a device that has a seat already take this one too. */
  shared: z.boolean().optional(),
  /** The game no longer has this seat. It is kept for whoever had this name, in case they come back. */
  away: z.object({ name: z.string(), why: z.enum(["undone", "removed"]) }).optional(),
  /** It has been given its seat at the next table. */
  movedOn: z.boolean().optional(),
});
export type SeatRecord = z.infer<typeof seatSchema>;

const linksSchema = z.object({ handout: hexSchema, join: hexSchema });

/** Who is at a table, by which links, and what each has done. None of it goes into an export or a copy. */
export const attendanceSchema = senderSchema.extend({
  seats: z.record(z.string(), seatSchema),
  /** How many steps the host has just undone, which are all that the host may redo. */
  undoneByHost: count,
  links: linksSchema,
  /** The table that followed this finished one, and its links as they were then. */
  next: z.object({ id: hexSchema, links: linksSchema }).optional(),
});
export type Attendance = z.infer<typeof attendanceSchema>;

const NEW_SENDER: Sender = { revision: 0, actedAt: 0, receipts: [] };

/** The links and revisions of a new table, at which nobody has acted. */
export function newAttendance(): Attendance {
  return { ...NEW_SENDER, seats: {}, undoneByHost: 0, links: { handout: newToken(), join: newToken() } };
}

export function seatOf({ seats }: Pick<Attendance, "seats">, id: string): SeatRecord {
  return entryOf(seats, id) ?? { ...NEW_SENDER, secret: null };
}

export function isTaken(attendance: Pick<Attendance, "seats">, id: string): boolean {
  return seatOf(attendance, id).secret !== null;
}

export function withSeat<SaveFile extends Attendance>(
  save: SaveFile,
  id: string,
  changes: Partial<SeatRecord>,
): SaveFile {
  return { ...save, seats: { ...save.seats, [id]: { ...seatOf(save, id), ...changes } } };
}

/** An empty seat, with a new revision so that its last owner's pending requests are stale. */
export function vacated({ revision }: SeatRecord): SeatRecord {
  return { revision: revision + 1, actedAt: revision + 1, receipts: [], secret: null };
}

/** The secret of every link that opens the table. */
export function secretsIn({ links, seats }: Attendance): string[] {
  return [links.handout, links.join, ...Object.values(seats).flatMap(({ secret }) => secret ?? [])];
}
