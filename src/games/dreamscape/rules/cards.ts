import { capitalised } from "../../../util/english.js";

export const SUITS = ["shields", "arrows", "helms", "swords", "moons", "orbs", "hearts", "crowns", "dragons"] as const;
export type Suit = (typeof SUITS)[number];
export type Aura = "white" | "red" | "black";

/** Such as "7-swords". */
export type Card = `${number}-${Suit}`;

/** A place in a hand or a pile. It is null for a real card that has not been face up, so a real hand is only a count. */
export type Slot = Card | null;

export const HIGHEST_VALUE = 10;

export const ALL_CARDS: readonly Card[] = SUITS.flatMap((suit) =>
  Array.from({ length: suit === "dragons" ? HIGHEST_VALUE : 9 }, (_, index): Card => `${index + 1}-${suit}`),
);

export function pipsOf(card: Card): number {
  return Number.parseInt(card, 10);
}

export function suitOf(card: Card): Suit {
  return card.slice(card.indexOf("-") + 1) as Suit;
}

export function isDragon(card: Card): boolean {
  return suitOf(card) === "dragons";
}

export function auraOf(value: number): Aura {
  if (value <= 3) return "white";
  return value <= 6 ? "red" : "black";
}

export function cardName(card: Card): string {
  return `${pipsOf(card)} of ${capitalised(suitOf(card))}`;
}

export function worthOf(cards: readonly Card[]): number {
  return cards.reduce((worth, card) => worth + pipsOf(card), 0);
}

export function lowestOf(cards: readonly Card[]): Card | undefined {
  return cards.toSorted((a, b) => pipsOf(a) - pipsOf(b))[0];
}

export function facesOf(slots: readonly Slot[]): Card[] {
  return slots.filter((slot) => slot !== null);
}
