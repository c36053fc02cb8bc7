import type { CoveragePoint } from "./coverage.js";
import type { Cue, LogEntry } from "./log-entry.js";
import type { Line } from "./story-lines.js";

export interface Step<State> {
  state: State;
  /** The first entry that is not story says what was done, and so labels Undo. */
  log: LogEntry[];
  /** The sites, choices and endings reached, for `simulate` to count. */
  coverage?: CoveragePoint[];
}

function entriesFor(lines: readonly Line[]): LogEntry[] {
  return lines.map(({ text, aloud }) => ({ text, story: true, ...(aloud && { public: text }) }));
}

/** Collects the log entries and the coverage of one command. */
export class Log {
  readonly #entries: LogEntry[] = [];
  readonly #coverage: CoveragePoint[] = [];
  #result: string | undefined;
  #withdrawn: string | undefined;

  #write(entry: LogEntry): void {
    const [result, withdraws] = [this.#result, this.#withdrawn];
    this.#entries.push({ ...entry, ...(result && { result }), ...(withdraws && { withdraws }) });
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
  public(text: string, forNarrator: string = text, cue?: Cue): void {
    this.#write({ text: forNarrator, public: text, ...(cue && { cue }) });
  }

  /** Tells the players of something that was logged in secret when it happened. */
  tellLate(text: string): void {
    this.#write({ text, public: text, story: true, late: true });
  }

  private(text: string): void {
    this.#write({ text });
  }

  /** A heading that is part of the story is left out of the console's short log, as the story is. */
  heading(text: string, isStory = false): void {
    this.#write({ text, public: text, ...(isStory && { story: true }), heading: true });
  }

  story(lines: readonly Line[], cue?: Cue): void {
    for (const entry of entriesFor(lines)) this.#write({ ...entry, ...(cue && { cue }) });
  }

  reached(...point: CoveragePoint): void {
    this.#coverage.push(point);
  }

  /** What the command did, which is its first entry that is not story. */
  get label(): string | undefined {
    return this.#entries.find(({ heading, story }) => !heading && !story)?.text;
  }

  /** Adds what another step logged, as it stands. */
  include({ log, coverage = [] }: Step<unknown>): void {
    this.#entries.push(...log);
    this.#coverage.push(...coverage);
  }

  stepTo<State>(state: State): Step<State> {
    return { state, log: this.#entries, coverage: this.#coverage };
  }
}
