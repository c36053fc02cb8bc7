import { COVERAGE } from "../../../engine/coverage.js";
import { capitalised } from "../../../util/english.js";
import { atEase, isSpent, lastingScore } from "../queries/hero.js";
import { mention } from "../queries/names.js";
import type { Ability } from "../rules/abilities.js";
import { type Card, cardName, isDragon } from "../rules/cards.js";
import { payWith } from "../rules/wounds.js";
import type { TaskOf } from "../state.js";
import type { Turn } from "../turn.js";
import { endNight } from "./ending.js";
import { canFight } from "./fight/ranks.js";
import { deal, discardHand, rest } from "./healing.js";
import { wake } from "./journey.js";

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
    turn.logCard(`${hero.name} paid with the ${cardName(card)}`);
    turn.sum(payment.sum);
    if (isDragon(card)) {
      hero.strain += 1;
      turn.note(`Paying with a Dragon costs ${hero.name} 1 from every ability, until they leave this site.`);
    }
  }
  if (task.owed === 0) turn.scene.agenda.shift();
  if (hero.hand.length === 0) collapse(turn);
}

/** A hero with no cards is unconscious, and the next attack kills, unless a friend stands between. */
export function collapse(turn: Turn): void {
  const { content, companions, hero } = turn;
  const [foe] = turn.standingFoes;
  if (foe && !companions.some((each) => canFight(turn, each))) {
    turn.say(
      `Your legs give way, and you cannot lift a hand against ${mention(turn, foe)}.`,
      "The ground comes up to meet you, and you let it.",
      "You go down, helpless.",
    );
    die(turn);
    return;
  }
  turn.logOpenly(`${hero.name} passed out`);
  if (content.manifest.death === "wake" && companions.length === 0) {
    deal(turn, 1);
    wake(turn, "faint");
    return;
  }
  turn.say(
    "Your legs give way, and everything goes black.",
    "You think that you will just sit down for a moment.",
    "The edges of things close in, until there is no middle.",
    "Everything goes black.",
  );
  hero.stance = atEase();
  if (!foe) comeRound(turn);
}

/** With nothing hostile near, an unconscious hero gets up with one card. */
export function comeRound(turn: Turn): void {
  deal(turn, 1);
  turn.logOpenly(`${turn.hero.name} came round, with one card`);
  turn.say("You come round, sore and shaking.", "You open one eye. It hurts, so you must be alive.", "You come round.");
}

function takePoints(turn: Turn, ability: Ability, points: number): void {
  const { hero } = turn;
  const taken = Math.min(points, lastingScore(hero, ability));
  hero.lost[ability] = (hero.lost[ability] ?? 0) + taken;
  turn.logOpenly(`${hero.name} lost ${taken} ${capitalised(ability)}, and has ${lastingScore(hero, ability)}`);
}

function dieForReal(turn: Turn): void {
  const wakes = turn.content.manifest.death === "wake";
  turn.say(
    `The dark closes over you, and ${wakes ? "this time " : ""}it does not open again.`,
    "You wait for the next thing to happen, and nothing ever does.",
    "It is over.",
  );
  endNight(turn, turn.content.endingAt("death"));
}

/** Loses points for good. Spirit or Reason at 0 is real death. */
export function losePoints(turn: Turn, ability: Ability, points: number): void {
  if (turn.hero.ending) return;
  takePoints(turn, ability, points);
  if (!isSpent(turn.hero)) return;
  turn.log.reached(COVERAGE.death, turn.scene.site);
  dieForReal(turn);
}

/** Where death is not final, the hero wakes healed, with 1 less Spirit and 1 less Reason. */
export function die(turn: Turn): void {
  const { hero } = turn;
  if (hero.ending || hero.slain) return;
  hero.deaths += 1;
  turn.logOpenly(`${hero.name} died`);
  turn.log.reached(COVERAGE.death, turn.scene.site);
  const isFinal = turn.content.manifest.death === "final";
  for (const ability of isFinal ? [] : (["spirit", "reason"] as const)) takePoints(turn, ability, 1);
  if (isFinal || isSpent(hero)) {
    dieForReal(turn);
  } else if (turn.dream.together) {
    // Where they wake depends on how the others fare.
    discardHand(turn);
    Object.assign(hero, { slain: true, stance: atEase() });
  } else {
    rest(turn);
    wake(turn, "death");
  }
}
