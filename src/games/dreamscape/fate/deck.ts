import type { Chance } from "../../../core/chance.js";
import { refuse } from "../../../core/refusal.js";
import { ALL_CARDS, type Card, cardName, type Suit, suitOf } from "./cards.js";

/** The top of the pile is its first card. */
export interface Deck {
  pile: readonly Card[];
  discards: readonly Card[];
}

/** The shared deck, and the hand of whoever is acting. */
export interface Cards {
  deck: Deck;
  hand: readonly Card[];
}

export function newDeck(chance: Chance): Deck {
  return { pile: chance.shuffled(ALL_CARDS), discards: [] };
}

function takeTop(deck: Deck, chance: Chance): { card: Card; deck: Deck } {
  const stocked = deck.pile.length > 0 ? deck : { pile: chance.shuffled(deck.discards), discards: [] };
  const [card, ...pile] = stocked.pile;
  if (!card) refuse("Every card is in somebody's hand. Make a hand smaller, and try again.");
  return { card, deck: { pile, discards: stocked.discards } };
}

export function discard(deck: Deck, cards: readonly Card[]): Deck {
  return { pile: deck.pile, discards: [...deck.discards, ...cards] };
}

export function draw({ deck, hand }: Cards, count: number, chance: Chance): Cards {
  if (count <= 0) return { deck, hand };
  const top = takeTop(deck, chance);
  return draw({ deck: top.deck, hand: [...hand, top.card] }, count - 1, chance);
}

function mustHold(hand: readonly Card[], card: Card): void {
  if (!hand.includes(card)) refuse(`The ${cardName(card)} is not in this hand. Pick one of the cards shown.`);
}

/** Takes a card out of the hand for good. It is not yet among the discards. */
export function giveUp({ deck, hand }: Cards, card: Card): Cards {
  mustHold(hand, card);
  return { deck, hand: hand.filter((held) => held !== card) };
}

/** Takes a card out of the hand, and draws another into its place, so that the rest stay where they were. */
export function replace({ deck, hand }: Cards, card: Card, chance: Chance): Cards {
  mustHold(hand, card);
  const top = takeTop(deck, chance);
  return { deck: top.deck, hand: hand.map((held) => (held === card ? top.card : held)) };
}

/** Turns up the top card, and again while the turned card is of a trump suit. They are not yet among the discards. */
export function flip(deck: Deck, trumps: readonly Suit[], chance: Chance): { flips: Card[]; deck: Deck } {
  const top = takeTop(deck, chance);
  if (!trumps.includes(suitOf(top.card))) return { flips: [top.card], deck: top.deck };
  const rest = flip(top.deck, trumps, chance);
  return { flips: [top.card, ...rest.flips], deck: rest.deck };
}

/** The Narrator looks at the top card, and shuffles it back in. */
export function drawInSecret(deck: Deck, chance: Chance): { card: Card; deck: Deck } {
  const top = takeTop(deck, chance);
  return { card: top.card, deck: { ...top.deck, pile: chance.shuffled([top.card, ...top.deck.pile]) } };
}
