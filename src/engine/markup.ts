import * as z from "zod";

// How a line is styled. It goes beside the plain words and is never HTML, so a template escapes every letter.

export const STYLES = ["i", "b", "u", "s", "small", "sub", "sup", "code"] as const;

const runSchema = z.strictObject({
  text: z.string(),
  styles: z.array(z.enum(STYLES)),
  href: z
    .string()
    .regex(/^https?:\/\//i)
    .optional(),
});
export type Run = z.infer<typeof runSchema>;

export const markupSchema = z.strictObject({
  /** Together they spell the line. */
  runs: z.array(runSchema),
  /** Laid out letter by letter, as a map is. */
  isFixed: z.boolean(),
  classes: z.array(z.string()),
});
export type Markup = z.infer<typeof markupSchema>;

/** The markup of one stretch of a line. */
export function sliceOf(markup: Markup, from: number, length: number): Markup {
  let start = -from;
  const runs = markup.runs.flatMap((run) => {
    const text = run.text.slice(Math.max(0, -start), Math.max(0, length - start));
    start += run.text.length;
    return text ? [{ ...run, text }] : [];
  });
  return { ...markup, runs };
}
