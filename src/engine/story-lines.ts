import * as z from "zod";

/** A line of a story. One that is not read aloud is the Narrator's alone. */
export const lineSchema = z.strictObject({ text: z.string(), aloud: z.boolean() });
export type Line = z.infer<typeof lineSchema>;

export function readAloud(lines: readonly Line[]): string[] {
  return lines.flatMap(({ text, aloud }) => (aloud ? [text] : []));
}

export function notesIn(lines: readonly Line[]): string[] {
  return lines.flatMap(({ text, aloud }) => (aloud ? [] : [text]));
}
