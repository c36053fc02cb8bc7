import { counted } from "../../../util/english.js";
import { facesOf, lowestOf, type Slot } from "../rules/cards.js";
import { discard, draw, giveUp } from "../rules/deck.js";
import type { Turn } from "../turn.js";

/** Regains lost cards, up to the full hand. */
export function heal(turn: Turn, cards: number): void {
  const { hero } = turn;
  const regained = Math.min(cards, hero.handSize - hero.hand.length);
  if (regained <= 0 || hero.ending || hero.slain) return;
  deal(turn, regained);
  turn.logOpenly(`${hero.name} regained ${counted(regained, "card")}`);
}

export function deal(turn: Turn, cards: number): void {
  turn.cards = draw(turn.cards, cards, turn.chance);
}

export function discardHand(turn: Turn): void {
  turn.cards = { deck: discard(turn.dream.deck, turn.hero.hand), hand: [] };
}

export function rest(turn: Turn): void {
  heal(turn, turn.hero.handSize);
  turn.hero.spent = { sorcery: 0, mysticism: 0 };
}

/** With real cards, the player finds it, and we are not told which it was. */
export function loseLowestCard(turn: Turn): Slot {
  const lowest = lowestOf(facesOf(turn.hero.hand)) ?? null;
  const { deck, hand } = giveUp(turn.cards, lowest);
  turn.cards = { deck: discard(deck, [lowest]), hand };
  return lowest;
}
