// The words on the screens, for a game whose story is recited a page at a time.
import * as z from "zod";
import { paragraphsOf } from "../util/english.js";
import type { Log } from "./log.js";
import type { Cue } from "./log-entry.js";
import { type Line, lineSchema, notesIn, readAloud } from "./story-lines.js";

/** To spread into a game's state. */
export const narrationShape = {
  /** The page that stays on the screens until another is read. */
  reading: z.array(lineSchema),
  /** The lines that the last command brought. */
  passage: z.array(lineSchema),
  /** The Narrator's own words, which cover the page meanwhile. */
  said: z.string().nullable(),
};
type Narration = z.infer<z.ZodObject<typeof narrationShape>>;

/** Adds lines to what this command has told, and to the log. */
export function tell(
  { state, log }: { state: Pick<Narration, "passage">; log: Log },
  lines: readonly Line[],
  cue?: Cue,
): void {
  state.passage = [...state.passage, ...lines];
  log.story(lines, cue);
}

/** Puts the Narrator's own words on the TV, or with none, goes back to what they covered. */
export function speak({ state, log }: { state: Narration; log: Log }, covered: string, text = ""): void {
  state.said = text || null;
  state.passage = paragraphsOf(text).map((line) => ({ text: line, aloud: true }));
  log.public(text ? "Put words on the TV" : `Went back to ${covered}`);
  log.story(state.passage);
}

export function wordsOnTv({ reading, said }: Narration): string[] {
  return said === null ? readAloud(reading) : paragraphsOf(said);
}

/** For the console alone. */
export interface NarrationView {
  passage: Line[];
  notes: string[];
  isSpeaking: boolean;
}

export function narrationOf({ reading, passage, said }: Narration): NarrationView {
  return { passage, notes: notesIn(reading), isSpeaking: said !== null };
}
