import * as z from "zod";
import type { Step } from "./game.js";
import type { LogEntry } from "./log-entry.js";
import type { Sight } from "./sights.js";

/** A line of a story. One that is not read aloud is the Narrator's alone. */
export const lineSchema = z.strictObject({ text: z.string(), aloud: z.boolean() });
export type Line = z.infer<typeof lineSchema>;

export function readAloud(lines: readonly Line[]): string[] {
  return lines.flatMap(({ text, aloud }) => (aloud ? [text] : []));
}

export function notesIn(lines: readonly Line[]): string[] {
  return lines.flatMap(({ text, aloud }) => (aloud ? [] : [text]));
}

export function entriesFor(lines: readonly Line[]): LogEntry[] {
  return lines.map(({ text, aloud }) => ({ text, story: true, ...(aloud && { public: text }) }));
}

/** Takes down what one command does, for the log and for `simulate`. */
export class Scribe {
  readonly #log: LogEntry[] = [];
  readonly #sights: Sight[] = [];

  /** What everyone sees happen. The Narrator's wording may say more. */
  open(text: string, forNarrator: string = text): void {
    this.#log.push({ text: forNarrator, public: text });
  }

  secret(text: string): void {
    this.#log.push({ text });
  }

  /** A heading that is part of the story is left out of the console's short log, as the story is. */
  heading(text: string, isStory = false): void {
    this.#log.push({ text, public: text, ...(isStory && { story: true }), heading: true });
  }

  story(lines: readonly Line[]): void {
    this.#log.push(...entriesFor(lines));
  }

  sight(...sight: Sight): void {
    this.#sights.push(sight);
  }

  stepTo<State>(state: State): Step<State> {
    return { state, log: this.#log, sights: this.#sights };
  }
}
