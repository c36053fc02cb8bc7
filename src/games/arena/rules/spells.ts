export const SPELLS = [
  "barrier",
  "destruction",
  "displacement",
  "finger-of-death",
  "fireball",
  "healing",
  "hex",
  "immobility",
  "invisibility",
  "lightning-bolt",
  "misdirection",
  "preservation",
  "psionic-blast",
  "random",
  "slow-motion",
  "speed",
  "teleport",
  "temporal-warp",
  "weakness",
] as const;
export type Spell = (typeof SPELLS)[number];

export function spellLimit(craft: number): number {
  if (craft >= 6) return 3;
  if (craft >= 4) return 2;
  return craft === 3 ? 1 : 0;
}

/**
 * What Preservation is kept for. The player says so beforehand, and it casts itself: to stop and ask would tell the
 * enemy that it is held, and would cut the bot's turn in two.
 */
export const ORDERS = ["life", "last-life", "company", "anyone"] as const;
export type Order = (typeof ORDERS)[number];
