import { type Effect, kindOf, type Power, worthOf } from "./specials.js";

export const FLIGHT_CHALLENGE = 3;

export interface Attempt {
  against: "monster" | "trap" | "trick";
  challenge: number;
  die: number;
  edge: number;
  declared: readonly Power[];
  withBow: boolean;
}

export interface Reckoning {
  total: number;
  result: "over" | "exact" | "under";
  /** What the monster loses, and what the character does. */
  dealt: number;
  taken: number;
  /** What they would have lost, but for the bow. */
  spared: number;
  readies: boolean;
  /** Whether a trap's other effects apply. */
  isCaught: boolean;
}

function totalOf(declared: readonly Power[], effect: Effect): number {
  return declared.reduce((sum, power) => sum + (kindOf(power).effect === effect ? worthOf(power) : 0), 0);
}

export function reckon({ against, challenge, die, edge, declared, withBow }: Attempt): Reckoning {
  const worth = (effect: Effect): number => totalOf(declared, effect);
  const total = Math.max(0, die + edge + worth("roll"));
  const margin = total - challenge;
  const isAway = worth("away") > 0;
  const blow = against === "monster" && margin > 0 ? Math.max(0, margin + worth("damage")) : 0;
  const harm = margin < 0 && !isAway ? Math.max(0, -margin - worth("harm")) : 0;
  const spared = withBow ? harm : 0;
  return {
    total,
    result: margin > 0 ? "over" : margin < 0 ? "under" : "exact",
    dealt: blow + worth("inflict"),
    taken: harm - spared - worth("suffer"),
    spared,
    readies: margin === 0 && against !== "trick",
    isCaught: against === "trap" && margin <= 0 && !isAway,
  };
}

/** House: monsters keep pace with the party's size, and with its most advanced character. */
export function monsterHitPoints(each: number, refreshes: readonly number[]): number {
  return (each + Math.max(0, ...refreshes)) * refreshes.length;
}
