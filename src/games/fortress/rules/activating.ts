import type { Luck } from "../commands/schema.js";
import type { Terrain } from "../content/maps/terrain.js";
import { enter } from "./entering.js";
import { type Option, outcomeOf } from "./option.js";
import { copyOf, type Die, isMover, isOpen, mayActivate, type Position, unused, withUsed } from "./position.js";
import { outcomeOfWalk, setOut, straightWalks, type Walk, windingLegs } from "./walking.js";

/** A die, by its place in the pool, with or without Luck. */
export interface Activation {
  die: number;
  luck?: Luck;
}

function canMove({ chapter }: Position, die: Die): boolean {
  return !die.isUsed && (isMover(die) || (die.kind === "orb" && chapter === "chamber"));
}

export function activationsIn(position: Position): Activation[] {
  if (!mayActivate(position)) return [];
  const lucks: Luck[] = unused(position, "luck") ? ["add", "take"] : [];
  return position.dice.flatMap((each, die) =>
    canMove(position, each) ? [{ die }, ...lucks.map((luck) => ({ die, luck }))] : [],
  );
}

export function pointsOf(position: Position, { die, luck }: Activation): number {
  const change = luck ? (unused(position, "luck")?.value ?? 0) : 0;
  return Math.max(0, (position.dice[die]?.value ?? 0) + (luck === "take" ? -change : change));
}

function spending(position: Position, { die, luck }: Activation): Position {
  const dice = withUsed(position.dice, position.dice[die], luck && unused(position, "luck"));
  return Object.assign(copyOf(position), { dice, activated: position.activated + 1 });
}

/** House rule: declared powers wait for a die that moves at least one space. */
export function walkWith(terrain: Terrain, position: Position, activation: Activation): Walk {
  const left = pointsOf(position, activation);
  const powers = left > 0 ? position.declared : [];
  const fights = position.dice[activation.die]?.kind === "combat" || powers.includes("sword");
  const from = spending(position, activation);
  if (left > 0) from.declared = [];
  return setOut(terrain, from, { left, fights, powers });
}

function movesWith(terrain: Terrain, position: Position, activation: Activation): Option[] {
  const start = walkWith(terrain, position, activation);
  const option = (walk: Walk, more: { length?: number } = {}): Option => ({
    action: { type: "move", ...activation, ways: walk.ways, ...more },
    ...outcomeOfWalk(walk),
  });
  if (start.left > 0 && start.powers.includes("necklace"))
    return windingLegs(terrain, start).map(({ walk, length }) => option(walk, { length }));
  return straightWalks(terrain, start).flatMap((walk) => (walk.obstacle ? [] : [option(walk)]));
}

/** The next leg of a move with the Necklace. */
export function turnsIn(terrain: Terrain, position: Position): Option[] {
  if (!position.stride) return [];
  return windingLegs(terrain, setOut(terrain, position, position.stride)).flatMap(({ walk, length }) =>
    walk.ways.map((way): Option => ({ action: { type: "turn", way, length }, ...outcomeOfWalk(walk) })),
  );
}

/** House rule: a door takes a Movement or Combat die, as one of the three. */
function doorsWith(terrain: Terrain, position: Position, { die, luck }: Activation): Option[] {
  if (luck) return [];
  return terrain
    .sidesOf(position.at ?? -1)
    .filter(({ id, barrier }) => barrier === "door" && !position.openDoors.includes(id))
    .map(({ id, direction }) => ({
      action: { type: "door", die, way: direction },
      side: id,
      ...outcomeOf(spending(position, { die }), { openDoors: [...position.openDoors, id] }),
    }));
}

export function activationOptions(terrain: Terrain, position: Position, activation: Activation): Option[] {
  return [...movesWith(terrain, position, activation), ...doorsWith(terrain, position, activation)];
}

/** House rule: it is optional, and not one of the three. */
export function orbJumps(terrain: Terrain, position: Position): Option[] {
  const orb = unused(position, "orb");
  const space = orb && terrain.numbered("orb-teleporter", orb.value);
  if (space === undefined || space === position.at || !isOpen(position, space)) return [];
  const outcome = outcomeOf(position, { dice: withUsed(position.dice, orb) });
  enter(terrain, outcome, space);
  return [{ action: { type: "orb" }, ...outcome }];
}
