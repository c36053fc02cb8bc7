import * as z from "zod";
import { hexSchema, newToken } from "./packing.js";

const count = z.number().int().nonnegative();

/** Who is at a table, by which links, and what each has done. None of it goes into an export or a copy. */
export const attendanceSchema = z.object({
  /** The Narrator's revision, and what it was after they last acted. */
  revision: count,
  actedAt: count,
  /** Each seat's revision, and the secret in its link if someone has it. */
  seats: z.record(z.string(), z.object({ revision: count, secret: hexSchema.nullable() })),
  /** How many steps the host has just undone, which are all that the host may redo. */
  undoneByHost: count,
  links: z.object({ handout: hexSchema, join: hexSchema }),
});
export type Attendance = z.infer<typeof attendanceSchema>;

/** Nobody has had a link to a new table, or acted at it. */
export function newAttendance(): Attendance {
  return { revision: 0, actedAt: 0, seats: {}, undoneByHost: 0, links: { handout: newToken(), join: newToken() } };
}

/** The secret of every link that opens the table. */
export function secretsIn({ links, seats }: Attendance): string[] {
  return [links.handout, links.join, ...Object.values(seats).flatMap(({ secret }) => secret ?? [])];
}
