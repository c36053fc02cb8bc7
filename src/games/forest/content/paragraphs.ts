import * as z from "zod";
import { lineSchema } from "../../../engine/story-lines.js";
import { lineFrom } from "../../../ink/marks.js";
import { linesOf } from "../../../ink/source.js";
import { SIDES } from "../rules/path.js";
import { MARGINS, SKILLS } from "../rules/skills.js";
import { effectSchema, paragraphIn } from "./passage.js";

const turnTo = z.number().int().nullable();
const sides = z.array(z.enum(SIDES));

/** A paragraph as the book prints it, for looking up: all its versions, and where it leads. */
export const paragraphSchema = z.strictObject({
  number: z.number().int(),
  /** Null for a quest or an ending. */
  encounter: z.string().nullable(),
  lines: z.array(lineSchema.extend({ when: z.string().nullable() })),
  /** Of a scene. */
  leads: z.array(z.strictObject({ by: z.string(), label: z.string(), sides, turnTo })).default([]),
  /** Of an opening. */
  test: z
    .strictObject({ skill: z.enum(SKILLS), need: z.number().int(), results: z.record(z.enum(MARGINS), turnTo) })
    .optional(),
  /** Of a result. */
  effect: effectSchema.optional(),
});
export type Paragraph = z.infer<typeof paragraphSchema>;

export interface Printed extends Paragraph {
  /** Where its heading stands in the source. */
  line: number;
}

function isProse(content: string): boolean {
  return content !== "" && !/^(~|->|\{.*->)/.test(content);
}

export function paragraphsIn(source: string, encounter: string | null): Printed[] {
  const printed: Printed[] = [];
  let when: string | null = null;
  for (const { kind, knot, condition, content, number: line } of linesOf(source)) {
    const number = paragraphIn(knot);
    if (number === undefined) continue;
    if (kind === "heading") printed.push({ number, encounter, lines: [], leads: [], line });
    if (kind === "open" || kind === "branch") when = condition.replaceAll('"', "");
    if (kind === "heading" || kind === "close") when = null;
    if (isProse(content)) printed.at(-1)?.lines.push({ ...lineFrom(content), when });
  }
  return printed;
}
