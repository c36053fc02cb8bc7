import type { Chance } from "../../../engine/chance.js";

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

/** The direction of each step from the quest: one to each card, and a last one to the Finishing Post. */
export type Path = readonly Side[];

export interface Spot {
  x: number;
  y: number;
}

const STRIDES: Record<Side, Spot> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** A random path keeps to this many cards across and down if it can, so that it winds, and fits a wide screen. */
const TIDY = { x: 8, y: 4 };

/** Walking north, the party arrives from the south. */
export function arrivalBy(step: Side): Side {
  return SIDES[(SIDES.indexOf(step) + 2) % SIDES.length] as Side;
}

/** Where the quest lies, and then each card. */
export function spotsOf(path: Path): Spot[] {
  let spot: Spot = { x: 0, y: 0 };
  const spots = [spot];
  for (const step of path) {
    spot = { x: spot.x + STRIDES[step].x, y: spot.y + STRIDES[step].y };
    spots.push(spot);
  }
  return spots;
}

function freeSteps(path: Path): Side[] {
  const spots = spotsOf(path);
  const last = spots.at(-1) as Spot;
  return SIDES.filter(
    (step) => !spots.some(({ x, y }) => x === last.x + STRIDES[step].x && y === last.y + STRIDES[step].y),
  );
}

function finished(path: Path, length: number, stepsFrom: (path: Path) => Side[]): Path | undefined {
  if (path.length >= length) return path;
  for (const step of stepsFrom(path)) {
    const whole = finished([...path, step], length, stepsFrom);
    if (whole) return whole;
  }
  return undefined;
}

/** The steps that still leave room for the rest, so that nobody can lay themselves into a corner. */
export function openSteps(path: Path, length: number): Side[] {
  return path.length < length ? freeSteps(path).filter((step) => finished([...path, step], length, freeSteps)) : [];
}

function isTidy(path: Path): boolean {
  const spots = spotsOf(path);
  return (["x", "y"] as const).every((axis) => new Set(spots.map((spot) => spot[axis])).size <= TIDY[axis]);
}

export function laidAtRandom(begun: Path, length: number, chance: Chance): Path {
  const anySteps = (path: Path): Side[] => chance.shuffled(freeSteps(path));
  const tidySteps = (path: Path): Side[] => anySteps(path).filter((step) => isTidy([...path, step]));
  return finished(begun, length, tidySteps) ?? finished(begun, length, anySteps) ?? begun;
}
