import type { Query } from "../query.js";
import { trumpSuitOf } from "../rules/actions.js";
import { type Attempt, baseOf, isTrump } from "../rules/attempt.js";
import { type Card, facesOf, HIGHEST_VALUE, isDragon, pipsOf } from "../rules/cards.js";
import { chanceWith, lowestWinner } from "../rules/odds.js";
import { type CardView, cardView } from "./cards.js";

export interface Prospect {
  hint: string;
  verdict: "wins" | "may" | "loses" | null;
}

/** For the Narrator only. */
export interface Odds {
  /** The cards in the hand that can succeed, the surest first. `percent` is null for a certainty. */
  cards: (CardView & { percent: string | null })[];
  /** For a real hand, or when no card in this one can. */
  words: string | null;
}

/** Never rounds a chance to a certainty. */
function percentOf(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent < 1 ? "<1%" : percent > 99 ? ">99%" : `${percent}%`;
}

export function prospectOf({ dream }: Query, card: Card, attempt: Attempt): Prospect {
  const chance = chanceWith(card, attempt, dream.deck);
  const total = `${baseOf(attempt) + pipsOf(card)}${isTrump(card, attempt) ? "+" : ""}`;
  if (chance === 1) return { hint: `${total} wins`, verdict: "wins" };
  if (chance > 0) return { hint: `trump ${percentOf(chance)}`, verdict: "may" };
  return { hint: `${total} ${isDragon(card) ? "mishap" : "fails"}`, verdict: "loses" };
}

function neededFor(attempt: Attempt): string {
  const lowest = lowestWinner(attempt);
  const hasTrump = attempt.trumpBonus || trumpSuitOf(attempt.ability) !== undefined;
  if (lowest === 1) return "any card wins";
  if (lowest)
    return `needs ${lowest === HIGHEST_VALUE ? "the 10" : `${lowest} or more`}${hasTrump ? ", or trump" : ""}`;
  return hasTrump ? `only trump can reach ${attempt.target - baseOf(attempt)}` : "no card can win";
}

export function oddsOf({ dream, hero }: Query, attempt: Attempt): Odds {
  if (dream.cards === "real") return { cards: [], words: neededFor(attempt) };
  const cards = facesOf(hero.hand)
    .map((card) => ({ card, chance: chanceWith(card, attempt, dream.deck) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance || pipsOf(a.card) - pipsOf(b.card))
    .map(({ card, chance }) => ({ ...cardView(card), percent: chance === 1 ? null : percentOf(chance) }));
  return { cards, words: cards.length > 0 ? null : "no card held can win" };
}
