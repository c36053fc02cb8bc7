export const SKILLS = ["care", "force", "guile", "speed", "wits", "style"] as const;
export type Skill = (typeof SKILLS)[number];

export const RANKS = { fair: 1, good: 2, great: 3, epic: 4 } as const;

/** How a rank stands against a need, in the order in which an opening paragraph lists its results. */
export const MARGINS = ["beaten", "met", "missed"] as const;
export type Margin = (typeof MARGINS)[number];

export function marginOf(rank: number, need: number): Margin {
  if (rank === need) return "met";
  return rank > need ? "beaten" : "missed";
}

/** Everything is added up first, and only then kept within Fair to Epic. */
export function boosted(rank: number, steps: readonly number[]): number {
  const sum = steps.reduce((total, step) => total + step, rank);
  return Math.min(RANKS.epic, Math.max(RANKS.fair, sum));
}

/** A need can be beyond any rank, so that a bad idea always costs something. */
export function rankName(rank: number): string {
  return ["Fair", "Good", "Great", "Epic"][rank - 1] ?? `Epic +${rank - RANKS.epic}`;
}
