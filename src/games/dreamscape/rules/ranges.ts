export const RANGES = ["personal", "melee", "near missile", "far missile", "artillery", "visual"] as const;
export type Range = (typeof RANGES)[number];

/** How a weapon is used. Bare hands count as light. */
export const REACHES = ["light", "melee", "thrown", "bow"] as const;
export type Reach = (typeof REACHES)[number];

const WORKS_AT: Record<Reach, readonly Range[]> = {
  light: ["personal", "melee"],
  melee: ["melee"],
  thrown: ["melee", "near missile"],
  bow: ["near missile", "far missile"],
};

export function worksAt(reach: Reach, range: Range): boolean {
  return WORKS_AT[reach].includes(range);
}

export function isMissile(reach: Reach): boolean {
  return reach === "thrown" || reach === "bow";
}

export function isBeyond(range: Range, other: Range): boolean {
  return RANGES.indexOf(range) > RANGES.indexOf(other);
}

/** One range farther (1) or nearer (-1), as far as the scale goes. */
export function shifted(range: Range, by: 1 | -1): Range {
  return RANGES[RANGES.indexOf(range) + by] ?? range;
}
