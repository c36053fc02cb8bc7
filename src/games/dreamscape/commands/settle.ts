import { andList } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { mark } from "../content/marks.js";
import { removeHeld } from "../queries/gear.js";
import type { Query } from "../query.js";
import { meansName } from "../rules/actions.js";
import { failureWith, OUTCOMES, type Outcome, resolve, sumOf } from "../rules/attempt.js";
import { type Card, cardName } from "../rules/cards.js";
import type { Hero } from "../state.js";
import type { Turn } from "../turn.js";
import { type Ask, askOf, isCasting } from "./ask.js";
import { endBonusesOf } from "./bonuses.js";
import { settleSpell } from "./casting.js";
import { FIGHT_TABLE } from "./fight/manoeuvres.js";
import { collapse } from "./harm.js";
import { heal, loseLowestCard } from "./healing.js";

export function mustAsk(query: Query): Ask {
  return askOf(query) ?? refuse(`Nothing is asked of ${query.hero.name} just now. Pick or call an action first.`);
}

/** Plays the card and turns any trumps. Nothing comes of it until it is settled. */
export function playCard(turn: Turn, card: Card): { outcome: Outcome; sum: string } {
  const { attempt, brittle } = mustAsk(turn);
  const { result, ...cards } = resolve(attempt, card, turn.cards, turn.chance);
  turn.cards = cards;
  turn.turnUp(card, result.flips);
  const played = `${turn.hero.name} played the ${cardName(card)}`;
  const turned = result.flips.length > 0 ? `, and turned up the ${andList(result.flips.map(cardName))}` : "";
  turn.logCard(played, `${played} for ${meansName(attempt.ability)}${turned}`);
  if (brittle.length === 0) return { outcome: result.outcome, sum: sumOf(result) };
  const outcome = failureWith(card);
  return { outcome, sum: `${sumOf({ ...result, outcome })}, whatever the sum: the ${brittle[0]?.name} broke` };
}

function countFailure({ scene }: Turn, label: string): void {
  const tally = scene.failures.find((each) => each.label === label);
  if (tally) tally.times += 1;
  else scene.failures.push({ label, times: 1 });
}

function makeWorse(turn: Turn): void {
  const lost = loseLowestCard(turn);
  turn.logOpenly(`${turn.hero.name} lost their lowest card`);
  turn.note(`${turn.hero.name} loses their lowest card${lost ? `, the ${cardName(lost)}` : ""}.`);
  if (turn.hero.hand.length === 0) collapse(turn);
}

function settleFirstAid(turn: Turn, patient: Hero, outcome: Outcome): void {
  const { scene } = turn;
  scene.firstAid = scene.firstAid.filter((id) => id !== patient.id);
  if (outcome === "success") {
    const better =
      patient === turn.hero ? "feel a little more like yourself" : `${mark("hero", patient.id)} breathes more easily`;
    turn.say(
      `You bind up the worst of it, and ${better}.`,
      "A strip of shirt does more than you had hoped.",
      "It is not neat, but it stops the bleeding.",
      "The bandage holds.",
    );
    turn.asEach([patient], () => heal(turn, 1));
  } else if (outcome === "failure") {
    turn.say("The bandage will not stay on.", "You tie a very good knot, an inch from the wound.", "It does no good.");
  } else {
    turn.say(
      "Your hand slips, and you make it worse.",
      "You pull it tight, and something that had closed comes open.",
      "You make it worse.",
    );
    if (patient.hand.length > 0) turn.asEach([patient], () => makeWorse(turn));
  }
}

function breakBrittle(turn: Turn, { brittle }: Ask): void {
  turn.broken = brittle;
  if (brittle.length === 0) return;
  for (const held of brittle) removeHeld(turn.hero, held);
  turn.say(`Just when you need it most, you feel the ${andList(brittle.map(({ name }) => name))} fall to pieces.`);
}

/** Gives the waiting action its outcome, and all that follows from it. */
export function settle(turn: Turn, outcome: Outcome): void {
  const { scene } = turn;
  const ask = mustAsk(turn);
  const { task } = ask;
  const casting = isCasting(turn) ? turn.hero.stance.readied : null;
  scene.agenda.shift();
  turn.hasSettled = true;
  breakBrittle(turn, ask);
  endBonusesOf(turn.hero, "action");
  if (scene.fight && task.kind === "manoeuvre") scene.fight.fresh = false;

  if (casting) {
    settleSpell(turn, casting, outcome);
  } else if (task.kind === "manoeuvre") {
    FIGHT_TABLE[task.name].settle(turn, turn.creature(task.foe), outcome, task);
  } else if (task.kind === "choice") {
    if (outcome !== "success") countFailure(turn, task.label);
    turn.next({ kind: "tell", choice: scene.choices.findIndex(({ label }) => label === task.label), set: { outcome } });
  } else if (task.kind === "test") {
    turn.next({ kind: "tell", choice: OUTCOMES.indexOf(outcome) });
  } else if (task.kind === "first-aid") {
    settleFirstAid(turn, turn.allyOr(task.ally), outcome);
  } else {
    turn.note(`${ask.deed}: ${outcome}. Say what comes of it.`);
  }
}
