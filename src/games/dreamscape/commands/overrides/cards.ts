import { draw, newDeck, realDeck, reshuffled } from "../../rules/deck.js";
import type { CardPlace } from "../../state.js";
import type { HandlersFor } from "../../turn.js";
import { dealOf } from "../real-cards.js";

const WHERE: Record<CardPlace, string> = { tv: "on the TV", phones: "on the phones", real: "in a real deck" };

export const CARD_OVERRIDES: HandlersFor<"cards" | "shuffle"> = {
  /** House rule: no card can pass between our deck and a real one, so everyone is dealt as many as they held. */
  cards(turn, { where }) {
    const { dream, chance } = turn;
    const changesDeck = (where === "real") !== (dream.cards === "real");
    turn.log.public(`The cards are ${WHERE[where]}`);
    dream.cards = where;
    if (!changesDeck) return;
    dream.deck = where === "real" ? realDeck() : newDeck(chance);
    for (const hero of dream.heroes) {
      const dealt = draw({ deck: dream.deck, hand: [] }, hero.hand.length, chance);
      [dream.deck, hero.hand] = [dealt.deck, dealt.hand];
    }
    turn.aside(
      where === "real"
        ? `Shuffle the real deck, and deal ${dealOf(dream)}.`
        : "Everyone has been dealt as many cards as they held.",
    );
  },
  shuffle(turn) {
    turn.log.public("The discards were shuffled back in");
    turn.dream.deck = reshuffled(turn.dream.deck, turn.chance);
  },
};
