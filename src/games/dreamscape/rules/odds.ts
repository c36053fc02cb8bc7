import { trumpSuitOf } from "./actions.js";
import { type Attempt, baseOf, isTrump } from "./attempt.js";
import { type Card, facesOf, HIGHEST_VALUE, pipsOf, type Suit, suitOf } from "./cards.js";
import type { Deck } from "./deck.js";

interface Stock {
  /** The values of the cards that would carry the chain on, and of those that would end it. */
  trumps: number[];
  others: number[];
  /** How many of them can be turned before the discards are shuffled. */
  turns: number;
}

function stockOf(cards: readonly Card[], suit: Suit | undefined, turns: number): Stock {
  const valuesOf = (isTrumpSuit: boolean): number[] =>
    cards.filter((card) => (suitOf(card) === suit) === isTrumpSuit).map(pipsOf);
  return { trumps: valuesOf(true), others: valuesOf(false), turns };
}

/** The chance that a chain of flips adds up to `needed`. It counts every order that the unseen cards could lie in. */
function chainChance(needed: number, [stock, ...later]: readonly Stock[], known = new Map<string, number>()): number {
  if (needed <= 0) return 1;
  if (!stock) return 0;
  if (stock.turns <= 0) return chainChance(needed, later);
  const { trumps, others, turns } = stock;
  // What is still needed follows from which trumps are left, so they alone are the key.
  const key = trumps.join();
  const cached = known.get(key);
  if (cached !== undefined) return cached;

  let wins = others.filter((value) => value >= needed).length;
  for (const [place, value] of trumps.entries()) {
    wins += chainChance(
      needed - value,
      [{ trumps: trumps.toSpliced(place, 1), others, turns: turns - 1 }, ...later],
      known,
    );
  }
  const chance = wins / (trumps.length + others.length);
  known.set(key, chance);
  return chance;
}

/** The exact chance that this card succeeds, for someone who knows which cards are in the pile but not their order. */
export function chanceWith(card: Card, attempt: Attempt, deck: Deck): number {
  const needed = attempt.target - baseOf(attempt) - pipsOf(card);
  if (!isTrump(card, attempt)) return Number(needed <= 0);
  const suit = trumpSuitOf(attempt.ability);
  const [pile = [], ...later] = [deck.pile, deck.discards].map(facesOf).filter((cards) => cards.length > 0);
  // The played card is replaced first. Which card goes for that is as unknown as the rest, so it only costs a turn.
  return chainChance(needed, [
    stockOf(pile, suit, pile.length - 1),
    ...later.map((cards) => stockOf(cards, suit, cards.length)),
  ]);
}

/** The lowest value that succeeds with no trump, if any does. */
export function lowestWinner(attempt: Attempt): number | undefined {
  const lowest = Math.max(1, attempt.target - baseOf(attempt));
  return lowest <= HIGHEST_VALUE ? lowest : undefined;
}
