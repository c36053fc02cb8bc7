import { DIRECTIONS, type Direction } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import { enter, leaveByGate } from "./entering.js";
import type { Outcome } from "./option.js";
import { copyOf, GROUND, isOpen, type Position, type Stride } from "./position.js";

export type Obstacle = "edge" | "wall" | "door" | "crumbled" | "rubble" | "no-footing";

/** One way of spending a move's points, as far as it has got. */
export interface Walk extends Outcome, Stride {
  /** The direction of each straight leg. */
  ways: Direction[];
  /** Why it is not allowed. */
  obstacle?: Obstacle | undefined;
  /** A move that loses on the way must still have a clear way, so it is traced on. This is where it really ends. */
  fatal?: Outcome | undefined;
}

function forked(walk: Walk, ...way: Direction[]): Walk {
  const { left, fights, powers, after, path, happenings, ways, obstacle, fatal } = walk;
  return {
    left,
    fights,
    powers,
    after: copyOf(after),
    path: path.slice(),
    happenings: happenings.slice(),
    ways: ways.concat(way),
    obstacle,
    fatal,
  };
}

function isDone({ left, obstacle }: Walk): boolean {
  return left === 0 || obstacle !== undefined;
}

/** Spends a point. The goal, the gate and the stairs each drop the rest. */
function spend(walk: Walk, goes: () => void): void {
  goes();
  const { after, path, happenings } = walk;
  const isStopped = after.fate === "won" || ["gate", "stairs"].includes(happenings.at(-1)?.what ?? "");
  walk.left = isStopped ? 0 : walk.left - 1;
  if (after.fate && after.fate !== "won")
    walk.fatal ??= { after: { ...after }, path: [...path], happenings: [...happenings] };
  if (walk.left === 0 && !isOpen(after, after.at ?? -1)) walk.obstacle = "no-footing";
}

function jumpIfOwed(terrain: Terrain, walk: Walk): void {
  const { after, path } = walk;
  const twin = after.owesJump ? terrain.twinOf(after.at ?? -1) : undefined;
  if (twin === undefined || isDone(walk)) return;
  // Its twin has crumbled by the time it is entered, so arriving owes nothing.
  spend(walk, () => enter(terrain, { after, path, happenings: [] }, twin, walk));
}

function step(terrain: Terrain, walk: Walk, direction: Direction): void {
  const { after, powers } = walk;
  const at = after.at ?? -1;
  const side = terrain.sideOf(at, direction);
  if (!side) {
    if (terrain.on(at).feature === "gate" && isOpen(after, at)) spend(walk, () => leaveByGate(walk));
    else walk.obstacle = "edge";
    return;
  }
  const ground = after.ground[side.beyond];
  if (side.barrier && !powers.includes("belt") && !after.openDoors.includes(side.id)) walk.obstacle = side.barrier;
  else if (ground === GROUND.rubble) walk.obstacle = "rubble";
  else if (ground === GROUND.crumbled && !powers.includes("feather")) walk.obstacle = "crumbled";
  else spend(walk, () => enter(terrain, walk, side.beyond, walk));
}

/** A straight leg of at most this length. A teleporter ends it, since any direction may be taken from its twin. */
function leg(terrain: Terrain, from: Walk, direction: Direction, length = from.left): Walk {
  const walk = forked(from, direction);
  for (let gone = 0; gone < length && !isDone(walk) && !walk.after.owesJump; gone++) step(terrain, walk, direction);
  jumpIfOwed(terrain, walk);
  return walk;
}

export function setOut(terrain: Terrain, position: Position, { left, fights, powers }: Stride): Walk {
  const walk: Walk = { left, fights, powers, after: copyOf(position), path: [], happenings: [], ways: [] };
  jumpIfOwed(terrain, walk);
  return walk;
}

/** Every way to spend the rest in straight lines, allowed or not. */
export function straightWalks(terrain: Terrain, walk: Walk): Walk[] {
  return isDone(walk)
    ? [walk]
    : DIRECTIONS.flatMap((direction) => straightWalks(terrain, leg(terrain, walk, direction)));
}

function canFinish(terrain: Terrain, walk: Walk, tried: Set<string>): boolean {
  if (isDone(walk)) return walk.obstacle === undefined;
  // With the Feather, many windings come to the same thing.
  const key = `${walk.after.at} ${walk.left} ${walk.after.ground}`;
  if (tried.has(key)) return false;
  tried.add(key);
  return DIRECTIONS.some((direction) => canFinish(terrain, leg(terrain, walk, direction, 1), tried));
}

/** Each next leg of a move that may turn freely, if the move can still be finished after it. */
export function windingLegs(terrain: Terrain, walk: Walk): { walk: Walk; length: number }[] {
  return DIRECTIONS.flatMap((direction) => {
    const legs: { walk: Walk; length: number }[] = [];
    for (let length = 1; length <= walk.left; length++) {
      const next = leg(terrain, walk, direction, length);
      if (canFinish(terrain, next, new Set())) legs.push({ walk: next, length });
      if (isDone(next) || next.left < walk.left - length) break;
    }
    return legs;
  });
}

/** What a walk that is allowed comes to. */
export function outcomeOfWalk(walk: Walk): Outcome {
  const { after, path, happenings } = walk.fatal ?? walk;
  const { left, fights, powers } = walk;
  const stride = left > 0 && !after.fate ? { left, fights, powers } : null;
  return { after: Object.assign(copyOf(after), { stride }), path, happenings };
}
