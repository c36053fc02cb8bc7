import { capitalised, compact } from "../../../util/english.js";
import { askOf, attemptOf } from "../commands/ask.js";
import { isPinned } from "../commands/bonuses.js";
import { damageTo } from "../commands/fight/blows.js";
import { targetIn } from "../commands/fight/exchange.js";
import { FIGHT_TABLE } from "../commands/fight/manoeuvres.js";
import { canFight, victimOf } from "../commands/fight/ranks.js";
import { drainedBy } from "../commands/fight/specials.js";
import { strikeOf } from "../commands/fight/strikes.js";
import { mark } from "../content/marks.js";
import { escapeRange } from "../queries/creatures.js";
import { weaponAt } from "../queries/gear.js";
import { artsOf, lastingScore } from "../queries/hero.js";
import { creatureLabel, filledIn, mention } from "../queries/names.js";
import { isStanding, type Query } from "../query.js";
import { baseOf } from "../rules/attempt.js";
import { HIGHEST_VALUE } from "../rules/cards.js";
import { TO } from "../rules/combat.js";
import { isMissile, RANGES, type Range } from "../rules/ranges.js";
import { canEmpty } from "../rules/wounds.js";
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

function stepInWords(query: Query, task: Task): string[] {
  const whose = query.owns(task) ? "" : mark("hero", task.hero);
  if (task.kind === "turn") return [whose ? `${whose}'s turn` : "Their own turn"];
  if (task.kind === "wound") return [whose ? `${whose} pays for a wound` : "Pay for the wound"];
  if (task.kind !== "manoeuvre" && task.kind !== "strike") return [];
  const foe = query.creature(task.foe);
  if (task.kind === "manoeuvre") {
    return [`${whose && `${whose}: `}${FIGHT_TABLE[task.name].deed(mention(query, foe), task)}`];
  }
  const strike = task.breath ? "breath" : strikeOf(query, foe);
  const { fight } = query.scene;
  const victim = fight && query.party.length > 1 && (task.hero ?? victimOf(query, fight, foe)?.id);
  return strike
    ? [`${capitalised(strike)} from ${mention(query, foe)}${victim ? `, at ${mark("hero", victim)}` : ""}`]
    : [];
}

export function fightView(query: Query, fight: Fight): FightView {
  const { range, agenda } = query.scene;
  const foes = fight.foes.map((key) => query.creature(key));
  const steps = agenda.slice(query.awaited ? 0 : 1).flatMap((task) => stepInWords(query, task));
  return {
    exchange: fight.exchange + 1,
    range,
    ranges: RANGES.map((name) => ({ name, now: name === range, escapes: name === escapeRange(foes) })),
    upNext: [...steps, query.standingFoes.length > 0 ? "A new exchange" : "The fight is won"].map((step) =>
      filledIn(query, step),
    ),
    inHand: inHand(query),
    fleeing: query.hero.stance.intent === "flee",
    cannotFlee: isPinned(query.hero) ? "The range cannot be opened" : null,
  };
}

function hopelessness(query: Query, fight: Fight): string | undefined {
  const foe = targetIn(query, fight);
  const weapon = weaponAt(query.hero, query.scene.range) ?? weaponAt(query.hero, "melee");
  if (!weapon || foe.health !== "standing") return undefined;
  const cannot = `${query.hero.name} cannot win this${query.companions.length > 0 ? " alone" : ""}${artsOf(query.hero).length > 0 ? " by blows" : ""}`;
  if (damageTo(query, foe, weapon).amount === 0) return `${cannot}: no hit does any damage.`;
  const attempt = attemptOf(
    query,
    isMissile(weapon.reach) ? TO.attackAtRange(query.scene.range) : TO.attackHandToHand(),
    foe,
    [],
  );
  const needed = attempt.target - baseOf(attempt);
  // Beyond two of the highest cards, only a freak run of trumps would do.
  return needed > 2 * HIGHEST_VALUE ? `${cannot}: each hit needs cards worth ${needed}.` : undefined;
}

function danger(query: Query): string | undefined {
  const { task, hero } = query;
  const kill = query.companions.some((each) => canFight(query, each)) ? `fell ${hero.name}` : "kill";
  if (task?.kind === "wound") {
    if (!canEmpty(hero.hand, task.owed)) return undefined;
    return query.standingFoes.length > 0
      ? `This blow can ${kill}: it may take the whole hand.`
      : "This may take the whole hand.";
  }
  if (task?.kind !== "manoeuvre" || !askOf(query)) return undefined;
  const foe = query.creature(task.foe);
  const threat = FIGHT_TABLE[task.name].threat?.(query, foe, task) ?? 0;
  if (threat > 0 && query.standingFoes.length > 0 && canEmpty(hero.hand, threat))
    return `This blow can ${kill}: ${threat} damage.`;
  if (task.name === "swallow" || task.name === "paralysis") return "Failure here can kill.";
  if (task.name === "parry" && isStanding(foe) && (foe.traits.swallows || foe.traits.paralysis)) {
    return `This blow can kill: ${creatureLabel(query, foe)} ${foe.traits.swallows ? "swallows whole" : "paralyses"}.`;
  }
  const drained = task.name === "drain" ? drainedBy(query, task) : undefined;
  const isLast = (drained === "spirit" || drained === "reason") && lastingScore(hero, drained) === 1;
  return isLast
    ? `This can kill${query.content.manifest.death === "wake" ? " for real" : ""}: it is the last point of ${capitalised(drained)}.`
    : undefined;
}

export function warningsOf(query: Query): string[] {
  const { fight } = query.scene;
  return compact(fight && hopelessness(query, fight), danger(query));
}
