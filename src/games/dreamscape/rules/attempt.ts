import type { Chance } from "../../../engine/chance.js";
import { capitalised } from "../../../util/english.js";
import { type Means, meansName, trumpSuitOf } from "./actions.js";
import { type Card, isDragon, pipsOf, suitOf, worthOf } from "./cards.js";
import { type Cards, discard, flip, replace } from "./deck.js";

export const OUTCOMES = ["success", "failure", "mishap"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Modifier {
  name: string;
  amount: number;
}

/** An action with all its numbers filled in, waiting for a card. */
export interface Attempt {
  ability: Means;
  score: number;
  modifiers: Modifier[];
  target: number;
  trumpBonus: boolean;
}

export interface Result extends Attempt {
  card: Card;
  flips: Card[];
  total: number;
  outcome: Outcome;
}

export function isTrump(card: Card, { ability, trumpBonus }: Pick<Attempt, "ability" | "trumpBonus">): boolean {
  return !isDragon(card) && (trumpBonus || suitOf(card) === trumpSuitOf(ability));
}

export function failureWith(played: Card): Outcome {
  return isDragon(played) ? "mishap" : "failure";
}

function outcomeOf(played: Card, total: number, target: number): Outcome {
  return total >= target ? "success" : failureWith(played);
}

/** All that the hero brings before a card is played. */
export function baseOf({ score, modifiers }: Attempt): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, score);
}

export function resolve(attempt: Attempt, card: Card, cards: Cards, chance: Chance): Cards & { result: Result } {
  const { deck: drawnFrom, hand } = replace(cards, card, chance);
  const suit = trumpSuitOf(attempt.ability);
  const chain = { showing: [card], trumps: suit ? [suit] : [], base: baseOf(attempt), target: attempt.target };
  const { flips, deck } = isTrump(card, attempt)
    ? flip({ ...cards, deck: drawnFrom }, chain, chance)
    : { flips: [], deck: drawnFrom };
  const total = baseOf(attempt) + worthOf([card, ...flips]);
  const result = { ...attempt, card, flips, total, outcome: outcomeOf(card, total, attempt.target) };
  return { deck: discard(deck, [card, ...flips]), hand, result };
}

/** `4 Swords + trump 3, 2` */
export function cardsInSum(card: Card, flips: readonly Card[]): string {
  const trump = flips.length > 0 ? ` + trump ${flips.map(pipsOf).join(", ")}` : "";
  return `${pipsOf(card)} ${capitalised(suitOf(card))}${trump}`;
}

/** `Strength 7 + 4 Swords + trump 3, 2 + keepsake 1 = 17 against 16: success` */
export function sumOf({ ability, score, card, flips, modifiers, total, target, outcome }: Result): string {
  const extras = modifiers.map(({ name, amount }) => ` ${amount < 0 ? "-" : "+"} ${name} ${Math.abs(amount)}`).join("");
  const sum = `${capitalised(meansName(ability))} ${score} + ${cardsInSum(card, flips)}${extras}`;
  return `${sum} = ${total} against ${target}: ${outcome}`;
}
