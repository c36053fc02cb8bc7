import type { Pad } from "../../../engine/questions.js";
import { capitalised } from "../../../util/english.js";
import { ALL_CARDS, cardName, HIGHEST_VALUE, SUITS, type Suit } from "./cards.js";

/** Initials, but where two suits share one: sWords and hEarts. */
const SUIT_KEYS: Record<Suit, string> = {
  shields: "s",
  arrows: "a",
  helms: "h",
  swords: "w",
  moons: "m",
  orbs: "o",
  hearts: "e",
  crowns: "c",
  dragons: "d",
};

/** A real card is typed as its value and then its suit. */
export const CARD_PAD: Pad = {
  parts: [
    Array.from({ length: HIGHEST_VALUE }, (_, less) => ({
      value: `${less + 1}`,
      label: `${less + 1}`,
      key: `${(less + 1) % 10}`,
    })),
    SUITS.map((suit) => ({ value: suit, label: capitalised(suit), key: SUIT_KEYS[suit] })),
  ],
  names: Object.fromEntries(ALL_CARDS.map((card) => [card, cardName(card)])),
};
