import type { Action } from "../commands/schema.js";
import { copyOf, type Position } from "./position.js";

const HAPPENINGS = [
  "trap",
  "trap-ignored",
  "teleporter",
  "relic",
  "orb",
  "gate",
  "stone",
  "lock",
  "shut-lock",
  "key",
  "monster",
  "monster-slain",
  "stairs",
  "relic-destroyed",
  "stone-destroyed",
] as const;

export interface Happening {
  what: (typeof HAPPENINGS)[number];
  /** The number on its space. */
  number: number;
}

/** Something being worked out, on a copy of the position that is its own. */
export interface Outcome {
  after: Position;
  /** The spaces that the hero stands on in turn, beginning with where they were. Empty if they stay put. */
  path: number[];
  happenings: Happening[];
}

/** One thing that the player may do, and all that would come of it short of a roll or a draw. */
export interface Option extends Outcome {
  action: Action;
  /** The space, or the side, that it is aimed at, if that is not where its path ends. */
  space?: number;
  side?: number;
}

export function outcomeOf(position: Position, changes: Partial<Position> = {}): Outcome {
  return { after: Object.assign(copyOf(position), changes), path: [], happenings: [] };
}
