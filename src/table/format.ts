import { z } from "zod";
import { Refusal } from "../core/refusal.js";
import { deskSchema } from "./desk.js";

export const FORMAT = 1;

const count = z.number().int().nonnegative();
export const hexSchema = z.string().regex(/^[0-9a-f]{8,64}$/);

/** The whole game after one command. States are stored, and not replayed, because rules get corrected. */
export const stepSchema = z.object({
  state: z.unknown(),
  chance: z.array(z.number().int()).length(4).readonly(),
  log: z.array(z.object({ text: z.string(), public: z.string().optional(), story: z.boolean().optional() })),
});
export type SavedStep = z.infer<typeof stepSchema>;

/** Enough to list a table on Home without opening it. */
export const headerSchema = z.object({
  format: z.literal(FORMAT),
  adventure: z.string(),
  game: z.string(),
  seed: z.string(),
  title: z.string(),
  cover: z.string().nullable(),
  summary: z.string(),
  over: z.boolean(),
  playedAt: z.iso.datetime(),
});
export type Header = z.infer<typeof headerSchema>;

export const timelineSchema = z.object({
  cursor: count,
  /** How many pages of older steps there are. */
  sealed: count,
  /** Pages from `from` on are named with `name`. A new run starts when undo and a new command rewrite the past. */
  runs: z.array(z.object({ from: count, name: hexSchema })).min(1),
  recent: z.array(stepSchema).min(1),
  /** A copy of the step at the cursor when that lies in a page, so that the table opens even if the page is lost. */
  current: stepSchema.nullable(),
});
export type Timeline = z.infer<typeof timelineSchema>;

export const liveSchema = headerSchema.extend({
  revision: count,
  links: z.object({ handout: hexSchema, join: hexSchema }),
  editions: z.array(hexSchema).min(1),
  desk: deskSchema,
  timeline: timelineSchema,
});
/** The one file of a table that is ever rewritten. */
export type Live = z.infer<typeof liveSchema>;

export function mustNotBeNewer(saved: unknown, what: string): void {
  const format = z.object({ format: z.number() }).safeParse(saved).data?.format ?? FORMAT;
  if (format > FORMAT) {
    throw new Refusal(
      "newer",
      `${what} was saved by a newer Dreamscape (format ${format}), and is untouched. Update to open it.`,
    );
  }
}
