// The words on the screens, for a game whose story is recited a page at a time.
import * as z from "zod";
import { type Line, lineSchema, notesIn, readAloud, type Scribe } from "./scribe.js";
import { paragraphsOf } from "./words.js";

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

/** Puts the Narrator's own words on the TV, or with none, goes back to what they covered. */
export function speak({ state, scribe }: { state: Narration; scribe: Scribe }, covered: string, text = ""): void {
  state.said = text || null;
  state.passage = paragraphsOf(text).map((line) => ({ text: line, aloud: true }));
  scribe.open(text ? "Put words on the TV" : `Went back to ${covered}`);
  scribe.story(state.passage);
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
