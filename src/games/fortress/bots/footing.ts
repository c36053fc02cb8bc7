import { Chance } from "../../../engine/chance.js";
import type { Terrain } from "../content/maps/terrain.js";
import { ACTIVATIONS, isOpen, type Position, SIDES } from "../rules/position.js";
import { layoutOf, NOWHERE, WAYS } from "./survey.js";

/** Imagined rolls, the same in every game. They owe nothing to the rolls to come. */
const imagining = Chance.seeded("footing");
const ROLLS = Array.from({ length: 60 }, (_, roll) => ({
  dice: Array.from({ length: 5 }, () => imagining.between(1, SIDES.movement)),
  luck: (roll % SIDES.luck) + 1,
}));

/** From 0 to 1: how freely the hero can set out from where they stand. */
export function elbowRoom(terrain: Terrain, position: Position): number {
  const { beyond } = layoutOf(terrain);
  let [longest, total] = [0, 0];
  for (let way = 0; way < WAYS; way++) {
    let clear = 0;
    for (let at = position.at ?? NOWHERE; clear < SIDES.movement; clear++) {
      at = beyond[at * WAYS + way] ?? NOWHERE;
      if (at === NOWHERE || !isOpen(position, at)) break;
    }
    longest = Math.max(longest, clear);
    total += clear;
  }
  return position.owesJump ? 0.7 : (longest + total / 3) / (2 * SIDES.movement);
}

/** The share of rolls with which three dice could not be used. It is a quick sketch of the rules, with no relic or Orb. */
export function trapRisk(terrain: Terrain, position: Position): number {
  const { beyond, doors, twins } = layoutOf(terrain);
  const start = position.at ?? NOWHERE;
  const free = new Uint8Array(position.ground.length);
  for (const space of terrain.everywhere) free[space] = Number(isOpen(position, space));
  for (const space of [start, ...terrain.holding("monster"), ...terrain.holding("stairs")]) free[space] = 0;
  const poolSize = position.chapter === "tower" ? 5 : 4;
  let [dice, luck] = [[0], 0];

  /** `used` has a bit for each die, and the next for Luck. */
  function canWalk(at: number, way: number, left: number, used: number, owed: number): boolean {
    if (left <= 0) return canActivate(at, used, owed - 1);
    const twin = twins[at] ?? NOWHERE;
    const isJump = twin !== NOWHERE && free[twin] === 1;
    if (way === NOWHERE && !isJump) {
      for (let each = 0; each < WAYS; each++) if (canWalk(at, each, left, used, owed)) return true;
      return false;
    }
    const next = isJump ? twin : (beyond[at * WAYS + way] ?? NOWHERE);
    if (next === NOWHERE || !free[next]) return false;
    const door = isJump ? NOWHERE : (doors[at * WAYS + way] ?? NOWHERE);
    if (door !== NOWHERE && !position.openDoors.includes(door)) return false;
    free[next] = 0;
    const can = canWalk(next, isJump ? NOWHERE : way, left - 1, used, owed);
    free[next] = 1;
    return can;
  }

  function canActivate(at: number, used: number, owed: number): boolean {
    if (owed === 0) return true;
    const lucky = 1 << poolSize;
    for (let die = 0; die < poolSize; die++) {
      const [value, now] = [dice[die] ?? 0, used | (1 << die)];
      if (now === used) continue;
      if (canWalk(at, NOWHERE, value, now, owed)) return true;
      if (used & lucky) continue;
      if (canWalk(at, NOWHERE, value - luck, now | lucky, owed)) return true;
      if (canWalk(at, NOWHERE, value + luck, now | lucky, owed)) return true;
    }
    return false;
  }

  let trapped = 0;
  for ({ dice, luck } of ROLLS) if (!canActivate(start, 0, ACTIVATIONS)) trapped++;
  return trapped / ROLLS.length;
}
