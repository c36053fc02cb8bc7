import type { LogEntry } from "../engine/log-entry.js";

/** A word is a repeat if it lies in a run of this many that has been read aloud before. */
const RUN = 6;

/** Counts how much of what is read aloud the table has already heard. */
export class Repeats {
  readonly #heard = new Set<string>();
  #words = 0;
  #repeated = 0;

  /** Takes in one move's story. A run may span its paragraphs. */
  hear(log: readonly LogEntry[]): void {
    const aloud = log.flatMap((entry) => (entry.story && !entry.heading && entry.public) || []).join(" ");
    const words = aloud.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
    let countedTo = 0;
    for (let end = RUN; end <= words.length; end++) {
      const run = words.slice(end - RUN, end).join(" ");
      if (this.#heard.has(run)) {
        this.#repeated += Math.min(RUN, end - countedTo);
        countedTo = end;
      }
      this.#heard.add(run);
    }
    this.#words += words.length;
  }

  /** The figures since they were last taken. What has been heard stays heard. */
  take(): Record<string, number> {
    const [words, repeated] = [this.#words, this.#repeated];
    this.#words = this.#repeated = 0;
    if (words === 0) return {};
    return { "words read aloud": words, "per cent of them heard before": Math.round((1000 * repeated) / words) / 10 };
  }
}
