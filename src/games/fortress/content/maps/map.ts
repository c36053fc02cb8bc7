import * as z from "zod";
import { between } from "../../../../util/input.js";

export const CHAPTERS = ["garden", "crypt", "tower", "chamber"] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** The Chamber is always the same, so nobody draws it. */
export const DRAWN_CHAPTERS = ["garden", "crypt", "tower"] as const;
export type DrawnChapter = (typeof DRAWN_CHAPTERS)[number];

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DOOMS = 12;
export const KEYS = 3;
export const LOCKS = 4;

const FEATURES = [
  "floor",
  "start",
  "trap",
  "teleporter",
  "relic",
  "orb-spot",
  "gate",
  "stone",
  "lock",
  "orb-teleporter",
  "key",
  "monster",
  "stairs",
] as const;
export type Feature = (typeof FEATURES)[number];

/** `number` is 0 if it has none. A teleporter's is its letter's place in the alphabet, and a lock's its place in `locks`. */
const spaceSchema = z.strictObject({ feature: z.enum(FEATURES), number: between(0, 26) });
export type Space = z.infer<typeof spaceSchema>;

export const mapSchema = z.strictObject({
  name: z.string(),
  chapter: z.enum(CHAPTERS),
  isTutorial: z.boolean(),
  /** Boxes on the Terror track, counting the skull. */
  terror: between(0, 99),
  locks: z.array(z.strictObject({ from: between(1, DOOMS), to: between(1, DOOMS) })),
  width: between(1, 99),
  height: between(1, 99),
  /** Row by row, and level by level. */
  spaces: z.array(spaceSchema),
  /** Sides, as `eastOf` and `southOf` number them. */
  walls: z.array(z.number().int()),
  doors: z.array(z.number().int()),
});
export type FortressMap = z.infer<typeof mapSchema>;

export function eastOf(space: number): number {
  return 2 * space;
}

export function southOf(space: number): number {
  return 2 * space + 1;
}

export function letterOf(teleporter: number): string {
  return String.fromCharCode("A".charCodeAt(0) + teleporter - 1);
}
