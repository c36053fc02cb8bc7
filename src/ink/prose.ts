import type { Line } from "../engine/story-lines.js";
import { collectFaults, Faults } from "../util/faults.js";
import { messageOf } from "../util/refusal.js";
import { compileInk, filesOf } from "./compile.js";
import type { Sources } from "./includes.js";
import { lineFrom } from "./marks.js";
import { leaksIn } from "./privacy.js";
import { type InkValue, Runner } from "./runner.js";

/** A story with no choices: the rules name a knot, and get its lines. */
export class Prose {
  readonly #runner: Runner<undefined>;

  constructor(file: string, json: string) {
    this.#runner = new Runner(file, json);
  }

  has(knot: string): boolean {
    return this.#runner.hasKnot(knot);
  }

  /** `seed` seeds its shuffles. */
  recite(knot: string, set: Record<string, InkValue>, seed = 0): Line[] {
    const lines: Line[] = [];
    this.#runner.run(undefined, { from: { seed }, set, go: { knot }, onLine: (text) => lines.push(lineFrom(text)) });
    return lines;
  }
}

/** Compiles prose, and recites each knot that the rules will ask for, with a sample of its variables. */
export function compileProse(
  file: string,
  texts: Sources,
  knots: readonly string[],
  sample: Record<string, InkValue>,
): string {
  const faults = filesOf(file, texts).flatMap((name) => leaksIn(name, texts[name] ?? ""));
  const json = collectFaults(faults, () => compileInk(file, texts));
  if (json === undefined) throw new Faults(faults);
  const prose = new Prose(file, json);
  for (const knot of knots) {
    try {
      if (prose.has(knot)) prose.recite(knot, sample);
      else faults.push({ file, line: 1, message: `The rules need a knot here. Add === ${knot} ===` });
    } catch (error) {
      const line = (texts[file] ?? "").split("\n").findIndex((text) => new RegExp(`^\\s*=+\\s*${knot}\\b`).test(text));
      faults.push({ file, line: Math.max(line + 1, 1), message: messageOf(error) });
    }
  }
  if (faults.length > 0) throw new Faults(faults);
  return json;
}
