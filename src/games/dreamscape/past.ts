import { allOf } from "../../util/english.js";
import { PAST, type PastField } from "./adventure/roster.js";
import type { Hero } from "./state.js";

const SOMEONES: Record<PastField, string> = {
  place: "[the hero's old haunt]",
  friend: "[the hero's friend]",
  rival: "[the hero's rival]",
  keepsake: "[the hero's keepsake]",
  foes: "[the foes the hero has beaten]",
  crime: "[the hero's crime]",
};

/** Players write "My father's mill." The story says "your father's mill". */
function inMidSentence(field: PastField, typed: string): string {
  const phrase = typed
    .replace(/[.!]+$/, "")
    .replace(/^(?:my|his|her|their|our)(?= )/i, "your")
    .replace(/^(?:The|An?)(?= )/, (article) => article.toLowerCase());
  return field === "crime"
    ? phrase.replace(/^for /i, "").replace(/^\p{Lu}(?=\p{Ll})/u, (initial) => initial.toLowerCase())
    : phrase;
}

/** Part of a hero's past, ready to stand in a sentence. Their foes include tonight's, which `nameOf` fills in. */
export function pastInWords(hero: Hero | undefined, key: string, nameOf: (marked: string) => string): string {
  const field = PAST.find((each) => each === key);
  if (!field) return key;
  if (!hero) return SOMEONES[field];
  if (field !== "foes") return inMidSentence(field, hero.past[field]);
  const earlier = hero.past.foes.split(/\s*[,;]\s*(?:and )?/).filter(Boolean);
  return allOf([...new Set([...earlier.map((foe) => inMidSentence(field, foe)), ...hero.beaten.map(nameOf)])]);
}
