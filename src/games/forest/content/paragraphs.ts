import * as z from "zod";
import { lineSchema } from "../../../engine/story-lines.js";
import { lineFrom } from "../../../ink/marks.js";
import { linesOf } from "../../../ink/source.js";
import { capitalised } from "../../../util/english.js";
import { SIDES } from "../rules/path.js";
import { MARGINS, SKILLS } from "../rules/skills.js";
import { effectSchema, paragraphIn } from "./passage.js";

const turnTo = z.number().int().nullable();
const sides = z.array(z.enum(SIDES));

/** `when` is the condition that it stands under, as it is written. */
const printedLinesSchema = z.array(lineSchema.extend({ when: z.string().nullable() }));
export type PrintedLines = z.infer<typeof printedLinesSchema>;

/** The knots that a card may have for the ending: of those who fell there, and of a thread that reached it. */
export const CODAS = ["epitaph", "afterword"] as const;
export type Coda = (typeof CODAS)[number];

/** What is known of a card without running it. */
export const cardFactsSchema = z.strictObject({
  asks: z.array(z.string()),
  writes: z.array(z.string()),
  codas: z.record(z.enum(CODAS), printedLinesSchema),
});
export type CardFacts = z.infer<typeof cardFactsSchema>;

/** A paragraph as the book prints it, for looking up: all its versions, and where it leads. */
export const paragraphSchema = z.strictObject({
  number: z.number().int(),
  /** Null for a quest or an ending. */
  encounter: z.string().nullable(),
  lines: printedLinesSchema,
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

/** What a reader of the printed book must do by hand. */
function ruleIn(content: string): string | undefined {
  const [, call, argument = ""] = /^~\s*(write_down|one_easier|one_harder)\s*\(\s*"(.*)"/.exec(content) ?? [];
  if (call === "write_down") return `Write down ${argument.toUpperCase()}.`;
  return call && `${capitalised(argument)} needs one rank ${call === "one_easier" ? "less" : "more"}.`;
}

/** Each knot's prose, with the line of its heading. */
export function knotsIn(source: string): Map<string, { line: number; lines: PrintedLines }> {
  const knots = new Map<string, { line: number; lines: PrintedLines }>();
  let conditions: string[] = [];
  for (const { kind, knot, condition, content, number: line } of linesOf(source)) {
    if (kind === "heading" && !knots.has(knot)) knots.set(knot, { line, lines: [] });
    if (kind === "heading") conditions = [];
    if (kind === "branch" || kind === "close") conditions.pop();
    if (kind === "open" || kind === "branch") conditions.push(condition.replaceAll('"', ""));
    const text = isProse(content) ? content : ruleIn(content);
    if (text) knots.get(knot)?.lines.push({ ...lineFrom(text), when: conditions.join(" and ") || null });
  }
  return knots;
}

export function paragraphsIn(source: string, encounter: string | null): Printed[] {
  return [...knotsIn(source)].flatMap(([knot, found]) => {
    const number = paragraphIn(knot);
    return number === undefined ? [] : [{ number, encounter, leads: [], ...found }];
  });
}
