import { capitalised } from "../../core/words.js";
import { endNight } from "./ending.js";
import type { Ability } from "./fate/abilities.js";
import { type Card, cardName, isDragon } from "./fate/cards.js";
import { payWith } from "./fate/wounds.js";
import { deal, rest } from "./healing.js";
import { isSpent, lastingScore } from "./hero.js";
import { wake } from "./journey.js";
import { mention } from "./names.js";
import type { TaskOf } from "./state.js";
import type { Turn } from "./turn.js";

export function wound(turn: Turn, damage: number): void {
  if (damage > 0) turn.next({ kind: "wound", owed: damage });
}

/** Pays with these cards in order, and keeps any that a lucky flip makes needless. */
export function payWound(turn: Turn, task: TaskOf<"wound">, cards: readonly Card[]): void {
  const { hero } = turn;
  for (const card of cards) {
    if (task.owed === 0) break;
    const { payment, ...left } = payWith(card, task.owed, turn.cards, turn.chance);
    turn.cards = left;
    turn.turnUp(card, payment.flips);
    task.owed = payment.owed;
    turn.logOpenly(`${hero.name} paid with the ${cardName(card)}`);
    turn.sum(payment.sum);
    if (isDragon(card)) {
      hero.strain += 1;
      turn.note(`Paying with a Dragon costs ${hero.name} 1 from every ability, until they leave this site.`);
    }
  }
  if (task.owed === 0) turn.scene.agenda.shift();
  if (hero.hand.length === 0) collapse(turn);
}

/** A hero with no cards is unconscious, and the next attack kills. With nothing hostile near, they wake with one. */
export function collapse(turn: Turn): void {
  const [foe] = turn.standingFoes;
  if (foe) {
    turn.say(`Your legs give way, and you cannot lift a hand against ${mention(turn, foe)}.`);
    die(turn);
    return;
  }
  turn.logOpenly(`${turn.hero.name} passed out`);
  deal(turn, 1);
  wake(turn, "faint");
}

function takePoints(turn: Turn, ability: Ability, points: number): void {
  const { hero } = turn;
  const taken = Math.min(points, lastingScore(hero, ability));
  hero.lost[ability] = (hero.lost[ability] ?? 0) + taken;
  turn.logOpenly(`${hero.name} lost ${taken} ${capitalised(ability)}, and has ${lastingScore(hero, ability)}`);
}

export function dieForReal(turn: Turn): void {
  turn.say("The dark closes over you, and this time it does not open again.");
  endNight(turn, turn.adventure.endingAt("death"));
}

/** Loses points for good. Spirit or Reason at 0 is real death. */
export function losePoints(turn: Turn, ability: Ability, points: number): void {
  takePoints(turn, ability, points);
  if (isSpent(turn.hero)) dieForReal(turn);
}

/** Dying in the dream wakes the hero, healed, with 1 less Spirit and 1 less Reason. */
export function die(turn: Turn): void {
  const { hero } = turn;
  hero.deaths += 1;
  turn.logOpenly(`${hero.name} died`);
  turn.report.sights.push(["deaths", turn.scene.site]);
  takePoints(turn, "spirit", 1);
  takePoints(turn, "reason", 1);
  if (isSpent(hero)) {
    dieForReal(turn);
    return;
  }
  rest(turn);
  wake(turn, "death");
}
