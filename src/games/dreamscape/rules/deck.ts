import type { Chance } from "../../../engine/chance.js";
import type { Question } from "../../../engine/questions.js";
import { refuse } from "../../../util/refusal.js";
import { ALL_CARDS, type Card, cardName, facesOf, type Slot, type Suit, suitOf, worthOf } from "./cards.js";
import { CARD_PAD } from "./pad.js";

/** The top of the pile is its first card. Of a real deck we know only the counts, and what has been face up. */
export interface Deck {
  pile: readonly Slot[];
  discards: readonly Slot[];
  real?: boolean | undefined;
}

/** The shared deck, and the hand of whoever is acting. */
export interface Cards {
  deck: Deck;
  hand: readonly Slot[];
  /** For asking what they turned up. */
  holder?: { name: string } & Pick<Question, "seat" | "purpose">;
}

export function newDeck(chance: Chance): Deck {
  return { pile: chance.shuffled(ALL_CARDS), discards: [] };
}

export function realDeck(): Deck {
  return { pile: ALL_CARDS.map(() => null), discards: [], real: true };
}

/** Shuffles the discards into whatever is left of the pile. */
export function reshuffled(deck: Deck, chance: Chance): Deck {
  const all = [...deck.pile, ...deck.discards];
  return { ...deck, pile: deck.real ? all.map(() => null) : chance.shuffled(all), discards: [] };
}

function takeTop(deck: Deck, chance: Chance): { card: Slot; deck: Deck } {
  const stocked = deck.pile.length > 0 ? deck : reshuffled(deck, chance);
  const [card, ...pile] = stocked.pile;
  if (card === undefined) refuse("Every card is in somebody's hand. Make a hand smaller, and try again.");
  return { card, deck: { ...stocked, pile } };
}

export function discard(deck: Deck, cards: readonly Slot[]): Deck {
  return { ...deck, discards: [...deck.discards, ...cards] };
}

export function draw({ deck, hand }: Cards, count: number, chance: Chance): Cards {
  if (count <= 0) return { deck, hand };
  const top = takeTop(deck, chance);
  return draw({ deck: top.deck, hand: [...hand, top.card] }, count - 1, chance);
}

/** Where a card is in a hand. A face-down place in a real hand matches any card. */
function placeOf(hand: readonly Slot[], card: Slot): number {
  const place = hand.findIndex((held) => held === card || held === null);
  if (place < 0) refuse(`The ${card ? cardName(card) : "card"} is not in this hand. Pick one of the cards shown.`);
  return place;
}

/** Takes a card out of the hand for good. It is not yet among the discards. */
export function giveUp({ deck, hand }: Cards, card: Slot): Cards {
  return { deck, hand: hand.toSpliced(placeOf(hand, card), 1) };
}

/** Takes a card out of the hand, and draws another into its place, so that the rest stay where they were. */
export function replace({ deck, hand }: Cards, card: Card, chance: Chance): Cards {
  const place = placeOf(hand, card);
  const top = takeTop(deck, chance);
  return { deck: top.deck, hand: hand.with(place, top.card) };
}

/** A run of trumps in progress. None of its cards is yet among the discards. */
export interface Chain {
  /** The card played, and the flips so far. */
  showing: readonly Card[];
  trumps: readonly Suit[];
  /** What the cards are added to, and what they must reach. */
  base: number;
  target: number;
}

function questionIn({ deck, holder }: Omit<Cards, "hand">, { showing, base, target }: Chain): Question {
  const [last, earlier] = [showing.at(-1), [...facesOf(deck.discards), ...showing.slice(0, -1)]];
  const doubt = last && earlier.includes(last) ? ` The ${cardName(last)} has been seen since the last shuffle.` : "";
  const { name, ...asked } = holder ?? { name: "the player" };
  return {
    ...asked,
    prompt: `Trump: which card did ${name} turn up${showing.length > 1 ? " next" : ""}?`,
    showing: showing.map(cardName),
    note: `${base + worthOf(showing)} so far, against ${target}.${doubt}`,
    pad: CARD_PAD,
    doubtful: [...facesOf(deck.discards), ...showing],
  };
}

/** Turns up the top card, and again while the turned card is of a trump suit. */
export function flip(cards: Omit<Cards, "hand">, chain: Chain, chance: Chance): { flips: Card[]; deck: Deck } {
  const { card: top, deck } = takeTop(cards.deck, chance);
  const card = top ?? (chance.ask(questionIn({ ...cards, deck }, chain)) as Card);
  if (!chain.trumps.includes(suitOf(card))) return { flips: [card], deck };
  const rest = flip({ ...cards, deck }, { ...chain, showing: [...chain.showing, card] }, chance);
  return { flips: [card, ...rest.flips], deck: rest.deck };
}

/** The Narrator looks at the top card, and shuffles it back in. A real deck is left alone, and we pick for it. */
export function drawInSecret(deck: Deck, chance: Chance): { card: Card; deck: Deck } {
  const { card, deck: rest } = takeTop(deck, chance);
  if (!card) return { card: chance.pick(ALL_CARDS.filter((each) => !rest.discards.includes(each))), deck };
  return { card, deck: { ...rest, pile: chance.shuffled([card, ...rest.pile]) } };
}
