import * as z from "zod";
import { typedNote } from "../core/input.js";

const seatId = z.string().max(100);

export const notesSchema = z.object({ table: z.string(), seats: z.record(seatId, z.string()) });
export type Notes = z.infer<typeof notesSchema>;

export const NO_NOTES: Notes = { table: "", seats: {} };

/** Without a seat, it is the table's own note. */
export const noteEditSchema = z.strictObject({ seat: seatId.optional(), text: typedNote.default("") });

export function editNotes(notes: Notes, { seat, text }: z.infer<typeof noteEditSchema>): Notes {
  return seat ? { ...notes, seats: { ...notes.seats, [seat]: text } } : { ...notes, table: text };
}
