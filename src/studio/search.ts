import type { Place } from "../engine/words.js";
import type { Hit } from "./answers.js";

const MOST_HITS = 200;
/** A line of source must have this share of a heard line's pairs of words. Names and conditions take the rest. */
const LEAST_LIKENESS = 0.34;

type Texts = Readonly<Record<string, string>>;

function linesIn(texts: Texts): Hit[] {
  return Object.entries(texts).flatMap(([file, whole]) =>
    whole.split("\n").map((text, index) => ({ file, line: index + 1, text })),
  );
}

export function search(texts: Texts, words: string): Hit[] {
  const plain = (text: string): string => text.normalize("NFC").toLowerCase().replaceAll("’", "'");
  const wanted = plain(words.trim());
  return wanted
    ? linesIn(texts)
        .filter(({ text }) => plain(text).includes(wanted))
        .slice(0, MOST_HITS)
    : [];
}

function pairsIn(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set([...words, ""].map((word, place) => `${words[place - 1] ?? ""} ${word}`));
}

/** The line that most likely printed these words. Compiled ink does not say, since it keeps no lines for its text. */
export function sourceOf(texts: Texts, words: string, likeliest: string | undefined): Place | null {
  const heard = pairsIn(words);
  let best = { score: LEAST_LIKENESS, place: null as Place | null };
  for (const { file, line, text } of linesIn(texts)) {
    const written = [...pairsIn(text.replace(/\/\/.*|(?<!\\)#.*|^\s*[+*]\s*\{.*?\}/g, ""))];
    const shared = written.filter((pair) => heard.has(pair)).length;
    // Of two that have all of it, the one in the scene's own file wins, and then the one with less besides.
    const score =
      shared / heard.size + (shared > 0 && file === likeliest ? 0.05 : 0) + (0.04 * shared) / written.length;
    if (score > best.score) best = { score, place: { file, line } };
  }
  return best.place;
}
