import type { Pad } from "../../../engine/questions.js";
import type { Query } from "../query.js";
import { type Card, facesOf } from "../rules/cards.js";
import { CARD_PAD } from "../rules/pad.js";

/** The pad on which a real card is typed in. "$" in `command` stands for the card. */
export interface Entry {
  pad: Pad;
  doubtful: Card[];
  command: object;
  reminder: string;
}

export function entryFor({ dream, task }: Query): Entry {
  const known = { pad: CARD_PAD, doubtful: facesOf(dream.deck.discards) };
  return task?.kind === "wound"
    ? {
        ...known,
        command: { type: "pay", cards: ["$"] },
        reminder: "Discard one card at a time, and draw none. Helms and Hearts are trump.",
      }
    : { ...known, command: { type: "play", card: "$" }, reminder: "A new card is drawn at once." };
}
