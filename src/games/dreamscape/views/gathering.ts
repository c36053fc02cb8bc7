import type { Sheet } from "../content/roster.js";
import { sheetOnArrival } from "../queries/hero.js";
import { isGathering, type Query } from "../query.js";
import type { Hero } from "../state.js";
import { type Vocabulary, vocabularyOf } from "./setup.js";

/** A hero's form, before the game begins. It holds their past, so it is for their own seat and the Narrator alone. */
export interface HeroForm {
  id: string;
  /** Without any of the past that was only dealt to fill a blank. */
  sheet: Sheet;
  /** What a blank field stays as. */
  blank: Pick<Hero, "name" | "role" | "abilities" | "wealth" | "handSize" | "past">;
  /** Nobody has given them a calling or a past yet. */
  isNew: boolean;
  /** The Narrator has set one size of hand for the whole table. */
  hasTablesHand: boolean;
}

export interface OwnHeroForm extends HeroForm {
  vocabulary: Vocabulary;
  /** The ready-made heroes' numbers and gear. Their pasts may be another player's. */
  patterns: Sheet[];
}

export function heroFormOf({ content, dream, hero }: Query): HeroForm {
  const { id, name, role, abilities, wealth, handSize, past } = hero;
  const answered = content.uses.past.filter(
    (field) => past[field] && !content.roster.blanks.some((blank) => blank.past[field] === past[field]),
  );
  return {
    id,
    sheet: { ...sheetOnArrival(hero), past: Object.fromEntries(answered.map((field) => [field, past[field]])) },
    blank: { name, role, abilities, wealth, handSize, past },
    isNew: !hero.brought && !role && answered.length === 0,
    hasTablesHand: dream.handSize !== null,
  };
}

export function ownHeroFormOf(query: Query): OwnHeroForm | null {
  const { content, dream } = query;
  if (!isGathering(dream)) return null;
  const patterns = content.roster.heroes.flatMap(({ name, past, looks, codes, ...sheet }) =>
    sheet.role ? [{ ...sheet, codes: { reason: "C", spirit: "C", ...codes } } satisfies Sheet] : [],
  );
  return { ...heroFormOf(query), vocabulary: vocabularyOf(content), patterns };
}
