import { capitalised, thatApply } from "../../../util/english.js";
import { askOf, attemptOf } from "../ask.js";
import { isPinned } from "../boons.js";
import { escapeRange } from "../creatures.js";
import { baseOf } from "../fate/attempt.js";
import { HIGHEST_VALUE } from "../fate/cards.js";
import { TO } from "../fate/combat.js";
import { isMissile, RANGES, type Range } from "../fate/ranges.js";
import { canEmpty } from "../fate/wounds.js";
import { damageTo } from "../fight/blows.js";
import { targetIn } from "../fight/exchange.js";
import { FIGHT_TABLE } from "../fight/manoeuvres.js";
import { canFight, victimOf } from "../fight/ranks.js";
import { drainedBy } from "../fight/specials.js";
import { strikeOf } from "../fight/strikes.js";
import { weaponAt } from "../gear.js";
import { type Here, isStanding } from "../here.js";
import { artsOf, lastingScore } from "../hero.js";
import { mark } from "../marks.js";
import { creatureLabel, filledIn, mention } from "../names.js";
import type { Fight, Task } from "../state.js";
import { inHand } from "./arms.js";

export interface FightView {
  exchange: number;
  range: Range;
  ranges: { name: Range; now: boolean; escapes: boolean }[];
  /** What follows the card that is asked for now. */
  upNext: string[];
  inHand: string;
  fleeing: boolean;
  /** Why Flee is not on offer, when it is not. */
  cannotFlee: string | null;
}

function stepInWords(here: Here, task: Task): string[] {
  const whose = here.owns(task) ? "" : mark("hero", task.hero);
  if (task.kind === "turn") return [whose ? `${whose}'s turn` : "Their own turn"];
  if (task.kind === "wound") return [whose ? `${whose} pays for a wound` : "Pay for the wound"];
  if (task.kind !== "manoeuvre" && task.kind !== "strike") return [];
  const foe = here.creature(task.foe);
  if (task.kind === "manoeuvre") {
    return [`${whose && `${whose}: `}${FIGHT_TABLE[task.name].deed(mention(here, foe), task)}`];
  }
  const strike = task.breath ? "breath" : strikeOf(here, foe);
  const { fight } = here.scene;
  const victim = fight && here.party.length > 1 && (task.hero ?? victimOf(here, fight, foe)?.id);
  return strike
    ? [`${capitalised(strike)} from ${mention(here, foe)}${victim ? `, at ${mark("hero", victim)}` : ""}`]
    : [];
}

export function fightView(here: Here, fight: Fight): FightView {
  const { range, agenda } = here.scene;
  const foes = fight.foes.map((key) => here.creature(key));
  const steps = agenda.slice(here.awaited ? 0 : 1).flatMap((task) => stepInWords(here, task));
  return {
    exchange: fight.exchange + 1,
    range,
    ranges: RANGES.map((name) => ({ name, now: name === range, escapes: name === escapeRange(foes) })),
    upNext: [...steps, here.standingFoes.length > 0 ? "A new exchange" : "The fight is won"].map((step) =>
      filledIn(here, step),
    ),
    inHand: inHand(here),
    fleeing: here.hero.stance.intent === "flee",
    cannotFlee: isPinned(here.hero) ? "The range cannot be opened" : null,
  };
}

function hopelessness(here: Here, fight: Fight): string | undefined {
  const foe = targetIn(here, fight);
  const weapon = weaponAt(here.hero, here.scene.range) ?? weaponAt(here.hero, "melee");
  if (!weapon || foe.health !== "standing") return undefined;
  const cannot = `${here.hero.name} cannot win this${here.companions.length > 0 ? " alone" : ""}${artsOf(here.hero).length > 0 ? " by blows" : ""}`;
  if (damageTo(here, foe, weapon).amount === 0) return `${cannot}: no hit does any damage.`;
  const attempt = attemptOf(
    here,
    isMissile(weapon.reach) ? TO.attackAtRange(here.scene.range) : TO.attackHandToHand(),
    foe,
  );
  const needed = attempt.target - baseOf(attempt);
  // Beyond two of the highest cards, only a freak run of trumps would do.
  return needed > 2 * HIGHEST_VALUE ? `${cannot}: each hit needs cards worth ${needed}.` : undefined;
}

function danger(here: Here): string | undefined {
  const { task, hero } = here;
  const kill = here.companions.some((each) => canFight(here, each)) ? `fell ${hero.name}` : "kill";
  if (task?.kind === "wound") {
    if (!canEmpty(hero.hand, task.owed)) return undefined;
    return here.standingFoes.length > 0
      ? `This blow can ${kill}: it may take the whole hand.`
      : "This may take the whole hand.";
  }
  if (task?.kind !== "manoeuvre" || !askOf(here)) return undefined;
  const foe = here.creature(task.foe);
  const threat = FIGHT_TABLE[task.name].threat?.(here, foe, task) ?? 0;
  if (threat > 0 && here.standingFoes.length > 0 && canEmpty(hero.hand, threat))
    return `This blow can ${kill}: ${threat} damage.`;
  if (task.name === "swallow" || task.name === "paralysis") return "Failure here can kill.";
  if (task.name === "parry" && isStanding(foe) && (foe.traits.swallows || foe.traits.paralysis)) {
    return `This blow can kill: ${creatureLabel(here, foe)} ${foe.traits.swallows ? "swallows whole" : "paralyses"}.`;
  }
  const drained = task.name === "drain" ? drainedBy(here, task) : undefined;
  const isLast = (drained === "spirit" || drained === "reason") && lastingScore(hero, drained) === 1;
  return isLast
    ? `This can kill${here.adventure.manifest.death === "wake" ? " for real" : ""}: it is the last point of ${capitalised(drained)}.`
    : undefined;
}

export function warningsOf(here: Here): string[] {
  const { fight } = here.scene;
  return thatApply(fight && hopelessness(here, fight), danger(here));
}
