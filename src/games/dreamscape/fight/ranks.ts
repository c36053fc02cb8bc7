import { escapeRange } from "../creatures.js";
import { RANGES } from "../fate/ranges.js";
import { type Here, isUp } from "../here.js";
import type { Creature, Fight, Hero, Task } from "../state.js";

// Where each hero of a party stands in a fight. The party has one range, and those who flee are some way beyond it.

export function hasEscaped({ scene, standingFoes }: Here, { stance }: Hero): boolean {
  if (stance.feared) return true;
  return stance.away > 0 && RANGES.indexOf(scene.range) + stance.away >= RANGES.indexOf(escapeRange(standingFoes));
}

export function canFight(here: Here, hero: Hero): boolean {
  return isUp(hero) && hero.stance.swallowedBy === null && !hasEscaped(here, hero);
}

/** Those who take a turn in an exchange, in order. */
export function fightersIn(here: Here, { lead }: Fight): Hero[] {
  return here.inTurnFrom(lead).filter((hero) => canFight(here, hero));
}

/** Those whom a foe can strike. */
export function frontRank(here: Here, fight: Fight): Hero[] {
  return fightersIn(here, fight).filter(({ stance }) => stance.away === 0 && !stance.paralysis);
}

/** House rule: the foes spread their blows over the party, and each moves on to the next hero in the next exchange. */
export function victimOf(here: Here, fight: Fight, foe: Creature): Hero | undefined {
  const front = frontRank(here, fight);
  return front[(fight.exchange + fight.foes.indexOf(foe.key)) % front.length];
}

/** Whether nobody has done anything yet in this exchange. */
export function isUntouched({ fresh, acted }: Fight): boolean {
  return fresh && acted.length <= 1;
}

/** Whether this hero's turn has come, and they may still change their mind. */
export function isUndecided({ hero }: Here, { fresh, acted }: Fight): boolean {
  return fresh && (acted.at(-1) ?? hero.id) === hero.id;
}

/** The same task for each of these heroes of a party. */
export function forEachOf({ dream }: Here, heroes: readonly Hero[], task: Task): Task[] {
  return dream.together ? heroes.map(({ id }) => ({ ...task, hero: id })) : [task];
}
