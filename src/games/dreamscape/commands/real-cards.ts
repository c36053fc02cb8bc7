import { andList, counted } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { cardName } from "../rules/cards.js";
import type { CardPlace, Dream } from "../state.js";
import type { Turn } from "../turn.js";

// With a real deck, the Narrator must keep the table in step with our counts.

/** A card that looks impossible may be a slip, or the sign of a shuffle that we were not told of. */
function warnOfSeenCard(turn: Turn, before: Dream): void {
  const turned = turn.turnedUp;
  const seen = turned.find((card, place) => turned.indexOf(card) < place || before.deck.discards.includes(card));
  if (seen)
    turn.aside(
      `The ${cardName(seen)} has been seen since the last shuffle. It counts all the same; if it was a slip, Undo.`,
    );
}

export function remindOfRealCards(turn: Turn, before: Dream, mayHaveDrawn: boolean): void {
  const { deck, heroes } = turn.dream;
  const wasShuffled = deck.discards.length < before.deck.discards.length;
  if (mayHaveDrawn && wasShuffled) turn.aside("The pile has run out. Shuffle the discards to make a new one.");
  else if (mayHaveDrawn) warnOfSeenCard(turn, before);

  for (const { id, name, hand, ending } of heroes) {
    const gained = hand.length - (before.heroes.find((hero) => hero.id === id)?.hand.length ?? 0);
    if (gained > 0) turn.aside(`${name} draws ${counted(gained, "card")}, to hold ${hand.length}.`);
    if (gained < 0)
      turn.aside(
        ending ? `${name}'s cards go to the discards.` : `${name} should now hold ${counted(hand.length, "card")}.`,
      );
  }
}

/** "5 to Mira and 4 to Tobin" */
export function dealOf({ heroes }: Dream): string {
  return andList(heroes.flatMap(({ name, hand }) => (hand.length > 0 ? [`${hand.length} to ${name}`] : [])));
}

/** For a game with no Narrator. */
export function mustHaveNoRealDeck(cards: CardPlace): void {
  if (cards === "real")
    refuse("A real deck needs a Narrator, to draw its secret cards. Put the cards on phones or the TV.");
}
