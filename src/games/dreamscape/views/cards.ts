import { capitalised } from "../../../util/english.js";
import type { Query } from "../query.js";
import { meansName, trumpSuitOf } from "../rules/actions.js";
import type { Attempt } from "../rules/attempt.js";
import { type Aura, auraOf, type Card, cardName, pipsOf, type Suit, suitOf } from "../rules/cards.js";

export interface CardView {
  name: string;
  value: number;
  suit: Suit;
  aura: Aura;
}

export interface PlayedView {
  card: CardView;
  flips: CardView[];
  /** Whose it was, in a party. */
  by: string | null;
}

export function cardView(card: Card): CardView {
  return { name: cardName(card), value: pipsOf(card), suit: suitOf(card), aura: auraOf(pipsOf(card)) };
}

export function playedView({ party, scene: { played } }: Query): PlayedView | null {
  const by = party.length > 1 && party.find(({ id }) => id === played?.by)?.name;
  return played && { card: cardView(played.card), flips: played.flips.map(cardView), by: by || null };
}

/** What a player is told of an action: "Strength 7, Swords are trump". Never its target. */
export function toldOf({ ability, score, trumpBonus }: Attempt): string {
  const suit = trumpSuitOf(ability);
  const usual = suit ? `${capitalised(suit)} are trump` : "no trump";
  return `${capitalised(meansName(ability))} ${score}, ${trumpBonus ? "any card but a Dragon is trump" : usual}`;
}
