import * as z from "zod";
import { PICTURE_TYPES } from "../../catalog/assets.js";
import { beatSchema } from "../../engine/recap.js";
import { hexSchema } from "../../util/hash.js";
import { filledName } from "../../util/input.js";
import { FORMAT } from "./save-file.js";

export const keptJournalSchema = z.object({
  seat: z.string().regex(/^[\w-]{1,100}$/),
  name: z.string(),
  /** The hash of the file that holds its words. */
  file: hexSchema,
  /** The type of each of its pictures, by the hash of its file. */
  pictures: z.record(hexSchema, z.enum(Object.values(PICTURE_TYPES))),
});
export type KeptJournal = z.infer<typeof keptJournalSchema>;

/** One table's game. There is one for each table, however often its ending is undone and played again. */
const playedSchema = z.object({
  table: hexSchema,
  title: z.string(),
  summary: z.string(),
  playedAt: z.iso.datetime({ offset: true }),
  /** It has `ended`, was `kept` by the Narrator before its end, or has had its ending `undone` and does not count. */
  stage: z.enum(["ended", "kept", "undone"]),
  /** The heroes as they left it, in the shape that their game gives them. */
  party: z.unknown(),
  journals: z.array(keptJournalSchema),
  /** To be told as "previously" at the party's next table. */
  recap: z.array(beatSchema),
});
export type Played = z.infer<typeof playedSchema>;

export const partyFileSchema = z.object({
  format: z.literal(FORMAT),
  game: z.string(),
  /** Until the Narrator names it, it goes by its heroes. */
  name: filledName.nullable(),
  /** In the order in which they first ended. */
  games: z.array(playedSchema),
});
export type PartyFile = z.infer<typeof partyFileSchema>;

/** The hashes of the journals and pictures that a party names. */
export function filesOf({ games }: PartyFile): Set<string> {
  const journals = games.flatMap((game) => game.journals);
  return new Set(journals.flatMap(({ file, pictures }) => [file, ...Object.keys(pictures)]));
}
