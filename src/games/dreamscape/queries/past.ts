import { andList } from "../../../util/english.js";
import { PAST, type PastField } from "../content/roster.js";
import { OWN_STOP } from "../content/sentence.js";
import type { Hero } from "../state.js";

const SOMEONES: Record<PastField, string> = {
  place: "[the hero's old haunt]",
  friend: "[the hero's friend]",
  rival: "[the hero's rival]",
  keepsake: "[the hero's keepsake]",
  foes: "[the foes the hero has beaten]",
  crime: "[the hero's crime]",
};

/** What people type for a hero who has beaten nobody. */
export const NOBODY = /^(?:none(?: yet)?|nobody|no[ -]one|n\/a|[-–—])?[.!]?$/i;

export function hasFoes({ past, beaten }: Hero): boolean {
  return !NOBODY.test(past.foes) || beaten.length > 0;
}

/** Part of a hero's past, just as it was typed. Their foes include tonight's, which `nameOf` fills in. */
export function pastInWords(hero: Hero | undefined, key: string, nameOf: (marked: string) => string): string {
  const field = PAST.find((each) => each === key);
  if (!field) return key;
  if (!hero) return SOMEONES[field];
  const typed = hero.past[field];
  if (field !== "foes") return typed;
  const tonight = andList([...new Set(hero.beaten.map(nameOf))]);
  if (NOBODY.test(typed)) return tonight || "nobody";
  return tonight ? `${typed}${OWN_STOP.test(typed) ? " And" : ", and"} ${tonight}` : typed;
}
