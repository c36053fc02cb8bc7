import type { House } from "../content/house.js";
import { DOOMS, type FortressMap, type Space } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import { enter } from "./entering.js";
import { type Option, outcomeOf } from "./option.js";
import { isOpen, type Position, unused, withUsed } from "./position.js";

const SIDE = DOOMS;
const SECTION = { width: 3, height: 4 };

/** The Chamber's map, in which each space is numbered by its section. */
export function chamberOf(name: string, { sections }: House): FortressMap {
  const spaces = Array.from({ length: SIDE * SIDE }, (_, space): Space => {
    const [column, row] = [space % SIDE, Math.floor(space / SIDE)];
    const isCorner = column % (SIDE - 1) === 0 && row % (SIDE - 1) === 0;
    const number = sections[Math.floor(row / SECTION.height)]?.[Math.floor(column / SECTION.width)] ?? 0;
    return { feature: isCorner ? "start" : "floor", number };
  });
  return {
    name,
    chapter: "chamber",
    isTutorial: false,
    terror: 0,
    locks: [],
    width: SIDE,
    height: SIDE,
    spaces,
    walls: [],
    doors: [],
  };
}

export function chamberSpace(column: number, row: number): number {
  return (row - 1) * SIDE + column - 1;
}

export function chamberAddress(space: number): string {
  return `${(space % SIDE) + 1},${Math.floor(space / SIDE) + 1}`;
}

/** 12 wraps to 1, and 1 to 12. */
export function doomAfter(doom: number, change = 1): number {
  return ((doom - 1 + change + DOOMS) % DOOMS) + 1;
}

export function isWithBram(terrain: Terrain, { at, doom }: Position): boolean {
  return terrain.on(at ?? -1).number === doom;
}

export function isHemmedIn(terrain: Terrain, position: Position): boolean {
  const { chapter, at } = position;
  return chapter === "chamber" && at !== null && !terrain.sidesOf(at).some(({ beyond }) => isOpen(position, beyond));
}

/** House rule: a round that begins hemmed in is played out, since the Orb may yet strike, and is lost when it ends. */
export function isLastRound(terrain: Terrain, position: Position): boolean {
  // An override may have moved the hero since it began.
  return position.beganHemmedIn && isHemmedIn(terrain, position);
}

/** What Bram takes from the hero if the round ends now. */
export function burnOf({ dice }: Position): number {
  return dice.reduce((total, { value, isUsed }) => total + (isUsed ? 0 : value), 0);
}

export function scoreOf({ fortitude, relics }: Position): number {
  return fortitude + relics.length;
}

/** Gives up some relics, the newest first. In the Chamber they are all worth the same. */
function without({ relics }: Position, count: number): Position["relics"] {
  return relics.slice(0, relics.length - count);
}

export function attacks(terrain: Terrain, position: Position): Option[] {
  const orb = unused(position, "orb");
  if (!orb || !isWithBram(terrain, position)) return [];
  const mostUseful = Math.min(position.relics.length, Math.max(0, position.bram - orb.value));
  return Array.from({ length: mostUseful + 1 }, (_, relics) => {
    const bram = position.bram - orb.value - relics;
    const changes = { bram, dice: withUsed(position.dice, orb), relics: without(position, relics) };
    return {
      action: { type: "attack", relics },
      ...outcomeOf(position, { ...changes, fate: bram <= 0 ? "won" : null }),
    };
  });
}

export function sacrifices(terrain: Terrain, position: Position): Option[] {
  if (position.relics.length === 0) return [];
  const relics = without(position, 1);
  const steps = terrain.sidesOf(position.at ?? -1).flatMap(({ direction, beyond }): Option[] => {
    if (!isOpen(position, beyond)) return [];
    const outcome = outcomeOf(position, { relics });
    enter(terrain, outcome, beyond);
    return [{ action: { type: "step", way: direction }, ...outcome }];
  });
  const shifts = ([1, -1] as const).map(
    (by): Option => ({
      action: { type: "shift", by },
      ...outcomeOf(position, { relics, doom: doomAfter(position.doom, by) }),
    }),
  );
  return [...steps, ...shifts];
}
