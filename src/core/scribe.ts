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
  #result: string | undefined;
  #withdrawn: string | undefined;

  #write(entry: LogEntry): void {
    const [result, withdraws] = [this.#result, this.#withdrawn];
    this.#log.push({ ...entry, ...(result && { result }), ...(withdraws && { withdraws }) });
    this.#withdrawn = undefined;
  }

  /** Files the rest of this command's entries under a result, which the Narrator may yet withdraw. */
  beginResult(id: string): void {
    this.#result = id;
  }

  /** The next entry takes back all that has been filed under this result. */
  withdraw(id: string): void {
    this.#withdrawn = id;
  }

  /** What everyone sees happen. The Narrator's wording may say more. */
  open(text: string, forNarrator: string = text): void {
    this.#write({ text: forNarrator, public: text });
  }

  /** Tells the players of something that was logged in secret when it happened. */
  tellLate(text: string): void {
    this.#write({ text, public: text, story: true, late: true });
  }

  secret(text: string): void {
    this.#write({ text });
  }

  /** A heading that is part of the story is left out of the console's short log, as the story is. */
  heading(text: string, isStory = false): void {
    this.#write({ text, public: text, ...(isStory && { story: true }), heading: true });
  }

  story(lines: readonly Line[]): void {
    for (const entry of entriesFor(lines)) this.#write(entry);
  }

  sight(...sight: Sight): void {
    this.#sights.push(sight);
  }

  stepTo<State>(state: State): Step<State> {
    return { state, log: this.#log, sights: this.#sights };
  }
}
