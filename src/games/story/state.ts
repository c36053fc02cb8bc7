import * as z from "zod";
import { lineSchema } from "../../engine/story-lines.js";

/** "on-joining" turns to "open" when the first phone joins. */
export const VOTINGS = ["on-joining", "open", "closed"] as const;

const voterSchema = z.strictObject({ id: z.string(), name: z.string(), vote: z.number().int().nullable() });
export type Voter = z.infer<typeof voterSchema>;

export const stateSchema = z.strictObject({
  /** An edited story corrupts an ink save, so a table stays with the edition that it began on. */
  edition: z.string(),
  seed: z.number().int(),
  saved: z.string(),
  /** Whether lines without a ">" are kept from the players, in a story that has such marks. */
  privateNotes: z.boolean(),
  /** How many times the story has moved on. */
  turn: z.number().int(),
  knot: z.string(),
  ranOut: z.boolean(),
  passage: z.array(lineSchema),
  choices: z.array(z.strictObject({ label: z.string(), tags: z.array(z.string()), path: z.string() })),
  /** The last few choices made, and whether the players saw them. */
  trail: z.array(z.strictObject({ label: z.string(), seen: z.boolean() })),

  /** The last lines to be read aloud. They stay until new ones come. */
  shown: z.array(z.string()),
  /** The Narrator's own words, which cover them meanwhile. */
  said: z.array(z.string()).nullable(),
  picture: z.string().nullable(),

  voting: z.enum(VOTINGS),
  voters: z.array(voterSchema),
  joined: z.number().int(),
});
export type State = z.infer<typeof stateSchema>;

export function isOver({ choices }: State): boolean {
  return choices.length === 0;
}
