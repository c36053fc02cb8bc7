import type { Chance } from "../../../engine/chance.js";
import { cardsInSum } from "./attempt.js";
import { type Card, facesOf, isDragon, pipsOf, type Slot, type Suit, suitOf, worthOf } from "./cards.js";
import { type Cards, discard, flip, giveUp } from "./deck.js";

const WOUND_TRUMPS: readonly Suit[] = ["helms", "hearts"];

const MIDDLING_CARD = 5;

export interface Payment {
  card: Card;
  flips: Card[];
  paid: number;
  /** What is left to pay. Damage beyond the whole hand is lost. */
  owed: number;
  sum: string;
}

function isWoundTrump(card: Card): boolean {
  return WOUND_TRUMPS.includes(suitOf(card));
}

/** Discards one card toward a wound, with no redraw. */
export function payWith(card: Card, damage: number, cards: Cards, chance: Chance): Cards & { payment: Payment } {
  const { hand } = giveUp(cards, card);
  const chain = { showing: [card], trumps: WOUND_TRUMPS, base: 0, target: damage };
  const { flips, deck } = isWoundTrump(card) ? flip(cards, chain, chance) : { flips: [], deck: cards.deck };
  const paid = worthOf([card, ...flips]);
  const owed = hand.length > 0 ? Math.max(0, damage - paid) : 0;
  const sum = `${cardsInSum(card, flips)} = ${paid} against ${damage} damage${owed > 0 ? `: ${owed} still owed` : ""}`;
  return { deck: discard(deck, [card, ...flips]), hand, payment: { card, flips, paid, owed, sum } };
}

/** The least that these cards can pay: a trump always turns up at least a 1. */
function surelyPaidBy(cards: readonly Card[]): number {
  return worthOf(cards) + cards.filter(isWoundTrump).length;
}

/** Whether this much damage can take the whole hand, however it is paid. Real cards are taken to be middling. */
export function canEmpty(hand: readonly Slot[], damage: number): boolean {
  if (hand.includes(null)) return damage > MIDDLING_CARD * (hand.length - 1);
  return cheapestPayment(facesOf(hand), damage).length === hand.length;
}

function subsetsOf([first, ...rest]: readonly Card[]): Card[][] {
  return first ? subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]) : [[]];
}

/**
 * The fewest cards that are sure to pay, sparing Dragons and then high cards; the whole hand if none are.
 * Trumps come first, since a good flip may spare the rest.
 */
export function cheapestPayment(hand: readonly Card[], damage: number): Card[] {
  const dragons = (cards: Card[]): number => cards.filter(isDragon).length;
  const [cheapest = hand] = subsetsOf(hand)
    .filter((cards) => surelyPaidBy(cards) >= damage)
    .sort((a, b) => a.length - b.length || dragons(a) - dragons(b) || worthOf(a) - worthOf(b));
  return cheapest.toSorted((a, b) => Number(isWoundTrump(b)) - Number(isWoundTrump(a)) || pipsOf(b) - pipsOf(a));
}
