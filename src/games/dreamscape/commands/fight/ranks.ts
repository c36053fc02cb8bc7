import { escapeRange } from "../../queries/creatures.js";
import { isUp, type Query } from "../../query.js";
import { RANGES } from "../../rules/ranges.js";
import type { Creature, Fight, Hero, Task } from "../../state.js";

// Where each hero of a party stands in a fight. The party has one range, and those who flee are some way beyond it.

export function hasEscaped({ scene, standingFoes }: Query, { stance }: Hero): boolean {
  if (stance.feared) return true;
  return stance.away > 0 && RANGES.indexOf(scene.range) + stance.away >= RANGES.indexOf(escapeRange(standingFoes));
}

export function canFight(query: Query, hero: Hero): boolean {
  return isUp(hero) && hero.stance.swallowedBy === null && !hasEscaped(query, hero);
}

/** Those who take a turn in an exchange, in order. */
export function fightersIn(query: Query, { lead }: Fight): Hero[] {
  return query.inTurnFrom(lead).filter((hero) => canFight(query, hero));
}

/** The heroes whom a foe can strike. */
export function frontRank(query: Query, fight: Fight): Hero[] {
  return fightersIn(query, fight).filter(({ stance }) => stance.away === 0 && !stance.paralysis);
}

/** House rule: the foes spread their blows over the party, and each moves on to the next hero in the next exchange. */
export function victimOf(query: Query, fight: Fight, foe: Creature): Hero | undefined {
  const front = frontRank(query, fight);
  return front[(fight.exchange + fight.foes.indexOf(foe.key)) % front.length];
}

/** Whether nobody has done anything yet in this exchange. */
export function isUntouched({ fresh, acted }: Fight): boolean {
  return fresh && acted.length <= 1;
}

/** Whether this hero's turn has come, and they may still change their mind. */
export function isUndecided({ hero }: Query, { fresh, acted }: Fight): boolean {
  return fresh && (acted.at(-1) ?? hero.id) === hero.id;
}

/** The same task for each of these heroes of a party. */
export function forEachOf({ dream }: Query, heroes: readonly Hero[], task: Task): Task[] {
  return dream.together ? heroes.map(({ id }) => ({ ...task, hero: id })) : [task];
}
