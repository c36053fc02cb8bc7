import * as z from "zod";
import { PICTURE_PLACES, soundSchema, TEXT_SIZES } from "../storage/format/desk.js";
import { seatId } from "../storage/format/notes.js";
import { between, filledName, lineOf } from "../util/input.js";
import { noteEditSchema } from "./notes.js";

const WHISPER_LENGTH = 500;

/** Changes to the desk, and to the table's name, seats and links. Any number can be made at once. */
export const deskChangesSchema = z
  .strictObject({
    title: filledName,
    blackout: z.boolean(),
    textSize: z.enum(TEXT_SIZES),
    page: between(1, 9999),
    /** The key of the words whose page is turned. It is refused if they have left the TV. */
    pageOf: z.string().max(100),
    keepHands: z.boolean(),
    sound: soundSchema.partial(),
    hold: z.boolean(),
    recap: z.boolean(),
    inviting: z.boolean(),
    picture: z.enum(PICTURE_PLACES),
    note: noteEditSchema,
    /** Without text, it takes back all that was whispered to the seat. */
    whisper: z.strictObject({ seat: seatId, text: lineOf(WHISPER_LENGTH).optional() }),
    host: seatId.nullable(),
    free: seatId,
    /** Whether a device that has a seat already may take this one too. */
    share: z.strictObject({ seat: seatId, allowed: z.boolean().default(true) }),
    revoke: z.enum(["handout", "join"]),
  })
  .partial();
export type DeskChanges = z.infer<typeof deskChangesSchema>;
