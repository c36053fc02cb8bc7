import * as z from "zod";
import type { Notes } from "../storage/format/notes.js";
import { seatId } from "../storage/format/notes.js";
import { entryOf } from "../util/input.js";
import { LIMITS } from "../util/limits.js";
import { merged } from "../util/merge-text.js";
import { Refusal } from "../util/refusal.js";

const WRITERS_KEPT = 24;

/** A note is saved in mid-sentence, so its spaces are left alone. It loses only control characters. */
const noteText = z
  .string()
  .max(LIMITS.noteLength)
  .overwrite((text) => text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, ""));

/** Without `seat` or `prologue`, it is the table's own note. */
export const noteEditSchema = z
  .strictObject({
    seat: seatId.optional(),
    prologue: z.boolean().optional(),
    text: noteText.default(""),
    /** The text that it was edited from. Without it, the note is replaced. */
    from: noteText.optional(),
    /** A writer numbers its saves, so that one which is sent twice is made once. */
    save: z
      .strictObject({
        writer: z.string().regex(/^[a-z]\w{0,39}$/i, "must be a letter and up to 39 more letters or digits"),
        count: z.number().int().positive(),
      })
      .optional(),
  })
  .refine(({ seat, prologue }) => !(seat && prologue), "is either a seat's or the prologue. Give only one");
type NoteEdit = z.infer<typeof noteEditSchema>;

function withSave(saves: Notes["saves"], { save }: NoteEdit): Notes["saves"] {
  if (!save) return saves;
  const others = Object.entries(saves).filter(([writer]) => writer !== save.writer);
  return Object.fromEntries([...others, [save.writer, save.count]].slice(-WRITERS_KEPT));
}

export function editNotes(notes: Notes, edit: NoteEdit): Notes {
  const { seat, prologue, from, save } = edit;
  if (save && save.count <= (entryOf(notes.saves, save.writer) ?? 0)) return notes;
  const current = prologue ? (notes.prologue ?? from) : seat ? entryOf(notes.seats, seat) : notes.table;
  const text = from === undefined ? edit.text : merged(from, current ?? "", edit.text);
  if (text.length > LIMITS.noteLength) {
    const most = LIMITS.noteLength.toLocaleString("en");
    throw new Refusal(
      "too-large",
      `With what another console added, this note is over ${most} characters. Shorten it.`,
    );
  }
  const changed = prologue ? { prologue: text } : seat ? { seats: { ...notes.seats, [seat]: text } } : { table: text };
  return { ...notes, ...changed, saves: withSave(notes.saves, edit) };
}
