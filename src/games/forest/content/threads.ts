import { idOf } from "../../../engine/manifest.js";
import { codeLinesOf, normaliseInk } from "../../../ink/code.js";
import { unknownWord } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";

// A thread is a word that one card has the party write down, and that a later card asks about.

export interface WordUse extends Omit<Fault, "message"> {
  word: string;
  writes: boolean;
  knot: string;
}

export function wordsIn(file: string, source: string): WordUse[] {
  return codeLinesOf(normaliseInk(source)).flatMap(({ bare, knot, number: line }) =>
    [...bare.matchAll(/\b(written|write_down)\s*\(\s*"([^"{]*)"\s*\)/g)].map(([, call, word = ""]) => ({
      file,
      line,
      knot,
      word: idOf(word),
      writes: call === "write_down",
    })),
  );
}

export function unwrittenAmong(uses: readonly WordUse[], known: readonly string[]): Fault[] {
  return uses.flatMap(({ file, line, word }) =>
    known.includes(word) ? [] : [{ file, line, message: unknownWord(word, "written down by any card", known) }],
  );
}
