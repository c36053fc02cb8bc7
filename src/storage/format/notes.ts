import * as z from "zod";

export const seatId = z.string().max(100);

export const notesSchema = z.object({
  table: z.string(),
  seats: z.record(seatId, z.string()),
  /** The Narrator's own wording of the prologue, if they have changed it. */
  prologue: z.string().nullable().default(null),
  /** The number of each recent writer's last save, with the latest writer at the end. */
  saves: z.record(z.string(), z.number()).default({}),
});
export type Notes = z.infer<typeof notesSchema>;

export const NO_NOTES: Notes = { table: "", seats: {}, prologue: null, saves: {} };
