import * as z from "zod";
import { logEntrySchema } from "../../engine/log-entry.js";
import { hexSchema } from "../../util/hash.js";
import { filledName } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { attendanceSchema } from "./attendance.js";
import { deskSchema, heldSchema } from "./desk.js";

export const FORMAT = 2;

const count = z.number().int().nonnegative();

/** The whole game after one command. States are stored, and not replayed, because rules get corrected. */
export const stepSchema = z.object({
  state: z.unknown(),
  chance: z.array(z.number().int()).length(4).readonly(),
  log: z.array(logEntrySchema),
  /** For Undo, when the first entry of the log will not do. */
  label: z.string().optional(),
  /** The seats of those who joined by phone while the table stood at this step. Undo keeps them. */
  arrivals: z.array(z.string()).optional(),
  /** A command that needs real cards or dice, and what has been typed for it so far. `state` is from before it. */
  waiting: z.object({ command: z.unknown(), answers: z.array(z.string()) }).optional(),
});
export type SavedStep = z.infer<typeof stepSchema>;

/** Enough to list a table on Home without opening it. */
export const headerSchema = z.object({
  format: z.literal(FORMAT),
  adventure: z.string(),
  game: z.string(),
  seed: z.string(),
  /** The adventure's, until the Narrator renames the table. */
  title: filledName,
  cover: z.string().nullable(),
  summary: z.string(),
  over: z.boolean(),
  playedAt: z.iso.datetime({ offset: true }),
});
export type Header = z.infer<typeof headerSchema>;

export const timelineSchema = z.object({
  cursor: count,
  /** Undo stops here. It is 0, unless steps have been lost to a damaged page. */
  earliest: count,
  /** How many pages of older steps there are. */
  sealed: count,
  /** Pages from `from` on are named with `name`. A new run starts when undo and a new command rewrite the past. */
  runs: z.array(z.object({ from: count, name: hexSchema })).min(1),
  recent: z.array(stepSchema).min(1),
  /** A copy of the step at the cursor when that lies in a page, which may be lost, or when it has gained people. */
  current: stepSchema.nullable(),
});
export type Timeline = z.infer<typeof timelineSchema>;

export const saveFileSchema = headerSchema.extend({
  ...attendanceSchema.shape,
  /** The party that its heroes came from. An export leaves this out, and founds a party of its own. */
  party: hexSchema.optional(),
  held: heldSchema.nullable(),
  editions: z.array(hexSchema).min(1),
  desk: deskSchema,
  timeline: timelineSchema,
});
/** The one file of a table that is ever rewritten. */
export type SaveFile = z.infer<typeof saveFileSchema>;

/** The ids of the Narrator's own pictures that a save names. */
export function ownPicturesOf({ desk, held }: Pick<SaveFile, "desk" | "held">): string[] {
  return [desk.picture, held?.picture].flatMap((picture) => picture?.id ?? []);
}

export function mustNotBeNewer(saved: unknown, what: string): void {
  const format = z.object({ format: z.number() }).safeParse(saved).data?.format ?? FORMAT;
  if (format > FORMAT) {
    throw new Refusal(
      "newer",
      `${what} was saved by a newer Dreamscape (format ${format}), and is untouched. Update to open it.`,
    );
  }
}
