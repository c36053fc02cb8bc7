import type { House } from "../content/house.js";
import type { Effect } from "../content/passage.js";
import type { Ability, Haunt } from "./abilities.js";
import type { Skill } from "./skills.js";
import { isBad, type Status, statusFor } from "./statuses.js";

/** What can be played once an outcome has been read. Shelter is the Aegis Stone's power, and the rest are abilities. */
export const COUNTERS = ["slip-away", "bodyguard", "ward", "pathfinder", "light-fingers", "shelter"] as const;
export type Counter = (typeof COUNTERS)[number];

interface Traveller {
  id: string;
  life: number;
  ability: Ability;
}

/** An outcome that has been read, and all that bears on what it costs. */
export interface Trial {
  actor: Traveller;
  /** Everyone else who is alive. */
  others: readonly Traveller[];
  skill: Skill;
  shortfall: number;
  effect: Effect;
  /** Who is bound to the actor by the Ballad. */
  bound: string | null;
  haunt: Haunt | null;
  counters: readonly Counter[];
  /** How much less a miss costs this party. */
  relief: number;
}

export interface Loss {
  character: string;
  life: number;
  cause: "outcome" | "guarding" | "ballad" | "long way";
}

export interface Reckoning {
  failed: boolean;
  losses: Loss[];
  status: Status | null;
  /** Null stands for any item that the party lacks. */
  finds: (string | null)[];
  theft: boolean;
}

function hasAbility({ actor, haunt }: Trial, ability: Ability): boolean {
  return actor.ability === ability && haunt !== "silencing";
}

function isSpared({ counters }: Trial): boolean {
  return counters.includes("slip-away") || counters.includes("shelter");
}

function damageOf(trial: Trial, { miss, haunts, abilities }: House): number {
  if (trial.effect.kind !== "suffer" || isSpared(trial)) return 0;
  const cost = Math.max(1, Math.min(trial.shortfall + miss.extra, miss.most) - trial.relief);
  const extra = trial.haunt === "wounding" ? haunts.wounding : 0;
  const skin = hasAbility(trial, "thick-skin") ? abilities["thick-skin"].amount : 0;
  return Math.max(0, cost + extra - skin);
}

function lossesOf(trial: Trial, house: House): Loss[] {
  const { actor, others, counters, bound, haunt } = trial;
  const damage = damageOf(trial, house);
  if (damage === 0) return [];
  const guard = counters.includes("bodyguard") ? others.find(({ ability }) => ability === "bodyguard") : undefined;
  const lost = guard ? 0 : Math.min(damage, actor.life);
  const longWay = counters.includes("pathfinder")
    ? 0
    : haunt === "misleading"
      ? house.haunts.misleading
      : house.longWay;

  function lossOf({ id: character, life }: Traveller): Loss {
    if (character === actor.id) return { character, life: lost, cause: "outcome" };
    if (character === guard?.id) return { character, life: Math.min(damage, life), cause: "guarding" };
    if (character === bound) return { character, life: Math.min(lost, life), cause: "ballad" };
    return { character, life: Math.min(longWay, life - 1), cause: "long way" };
  }
  // House rule: the Ranger's Shade leads even a lone survivor astray.
  const astray = haunt === "misleading" && others.length === 0 ? Math.min(longWay, actor.life - lost - 1) : 0;
  const alone: Loss = { character: actor.id, life: astray, cause: "long way" };
  return [...[actor, ...others].map(lossOf), alone].filter(({ life }) => life > 0);
}

function statusOf(trial: Trial, { miss }: House): Status | null {
  const { effect, shortfall, haunt, skill, counters } = trial;
  const isGiven = effect.kind === "earn" || (effect.kind === "suffer" && shortfall >= miss.statusFrom);
  const given = isGiven ? effect.status : null;
  const status = haunt === "hexing" ? statusFor(skill, -1) : given;
  const isShielded = isSpared(trial) || counters.includes("ward") || hasAbility(trial, "ward");
  if (!status || !isBad(status) || !isShielded) return status;
  return given && !isBad(given) ? given : null;
}

/** The order is the rules' own: the outcome, a Shade's extra, Thick Skin, Bodyguard or Slip Away, the Bard's share. */
export function reckon(trial: Trial, house: House): Reckoning {
  const { actor, effect, counters, haunt } = trial;
  const losses = lossesOf(trial, house);
  const falls = losses.some(({ character, life }) => character === actor.id && life === actor.life);
  const pockets = counters.includes("light-fingers") && effect.kind !== "suffer";
  return {
    failed: losses.length > 0,
    losses,
    status: falls ? null : statusOf(trial, house),
    finds: [...(effect.kind === "find" ? [effect.item] : []), ...(pockets ? [null] : [])],
    theft: haunt === "pilfering" && !counters.includes("shelter"),
  };
}
