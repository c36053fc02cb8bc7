import { refuse } from "../../../../util/refusal.js";
import { opponentIn } from "../../queries/creatures.js";
import { siteLabel } from "../../queries/names.js";
import { actionName } from "../../rules/actions.js";
import { cardName } from "../../rules/cards.js";
import { drawInSecret } from "../../rules/deck.js";
import type { HandlersFor } from "../../turn.js";
import { cancelOptionalTask } from "../acting.js";
import { targetIn } from "../fight/exchange.js";
import { wayBy } from "../journey.js";
import { mustAsk, settle } from "../settle.js";

export const ACTION_OVERRIDES: HandlersFor<"call" | "adjust" | "decree" | "secret-card"> = {
  call(turn, { difficulty, ability, against, creature, deed }) {
    const { fight } = turn.scene;
    const likeliest = fight ? targetIn(turn, fight) : opponentIn(turn);
    const foe = creature === undefined ? likeliest : turn.creature(creature);
    if (against && !foe)
      refuse("Nobody is here to oppose it. Leave the opposing ability blank, or bring in a creature.");
    const action = { difficulty, ability, ...(against && { against }) };
    turn.record(`Called for ${actionName(action)}`);
    cancelOptionalTask(turn);
    turn.next({ kind: "call", action, deed: deed || "Something else", ...(foe && { foe: foe.key }) });
  },
  adjust(turn, { difficulty, trumpBonus }) {
    const { task } = mustAsk(turn);
    if (difficulty) task.difficulty = difficulty;
    if (trumpBonus !== undefined) task.trumpBonus = trumpBonus;
    turn.record(`Made it ${actionName(mustAsk(turn).action)}`);
  },
  decree(turn, { outcome }) {
    turn.record(`Ruled a ${outcome}, with no card`);
    settle(turn, outcome);
  },
  "secret-card"(turn) {
    const { card, deck } = drawInSecret(turn.dream.deck, turn.chance);
    turn.dream.deck = deck;
    turn.record(`Drew the ${cardName(card)} in secret`);
    const onward = turn.content.isCharted(turn.scene.site)
      ? `, which leads to ${siteLabel(turn, wayBy(turn, card).site)}`
      : "";
    turn.aside(
      `Your secret card is the ${cardName(card)}${onward}.${turn.dream.deck.real ? " Leave the real deck as it is." : " It is shuffled back in."}`,
    );
  },
};
