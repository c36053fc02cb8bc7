import * as z from "zod";
import { markupSchema } from "../../engine/markup.js";
import { lineSchema } from "../../engine/story-lines.js";
import { tagValue } from "../../ink/marks.js";
import { LIMITS } from "../../util/limits.js";

/** "on-joining" turns to "open" when the first phone joins. */
export const VOTINGS = ["on-joining", "open", "closed"] as const;

const voterSchema = z.strictObject({ id: z.string(), name: z.string(), vote: z.number().int().nullable() });
export type Voter = z.infer<typeof voterSchema>;

const styledLineSchema = lineSchema.extend({ markup: markupSchema.optional() });
export type StyledLine = z.infer<typeof styledLineSchema>;

export const inkValueSchema = z.union([z.string().max(LIMITS.noteLength), z.number(), z.boolean()]);

/** A run that has stopped at a function of another engine's. It is made again from its start, with one more result. */
const askingSchema = z.strictObject({
  call: z.string(),
  from: z.union([z.strictObject({ saved: z.string() }), z.strictObject({ seed: z.number().int() })]),
  go: z.union([z.strictObject({ choice: z.number().int() }), z.strictObject({ knot: z.string() })]).optional(),
  results: z.array(inkValueSchema),
  /** How many of its lines are in the log already. */
  logged: z.number().int(),
});
export type Asking = z.infer<typeof askingSchema>;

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
  asking: askingSchema.nullable().default(null),
  passage: z.array(styledLineSchema),
  choices: z.array(z.strictObject({ label: z.string(), tags: z.array(z.string()), path: z.string() })),
  /** The last few choices made, and whether the players saw them. */
  trail: z.array(
    z.strictObject({
      label: z.string(),
      seen: z.boolean(),
      /** For the recap: the picture on the TV as it was made, and the last words read before it. */
      picture: z.string().nullable().default(null),
      after: z.string().default(""),
    }),
  ),

  /** The last lines to be read aloud. They stay until new ones come. */
  shown: z.array(z.string()),
  shownMarkup: z.array(markupSchema.nullable()).default([]),
  /** The Narrator's own words, which cover them meanwhile. */
  said: z.array(z.string()).nullable(),
  picture: z.string().nullable(),
  background: z.string().nullable().default(null),
  /** The ids of the sound file that loops, and of the last that was played once. */
  loop: z.string().nullable().default(null),
  clip: z.strictObject({ id: z.string(), turn: z.number().int() }).nullable().default(null),

  voting: z.enum(VOTINGS),
  voters: z.array(voterSchema),
  joined: z.number().int(),
});
export type State = z.infer<typeof stateSchema>;

export function isPickable({ tags }: { tags: readonly string[] }): boolean {
  return tagValue(tags, "unclickable") === undefined;
}

export function isOver({ choices, asking }: State): boolean {
  return !asking && !choices.some(isPickable);
}
