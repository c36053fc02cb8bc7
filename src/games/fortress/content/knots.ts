import type { InkValue } from "../../../ink/runner.js";
import { LOSSES, type Loss, type Position } from "../rules/position.js";
import type { House } from "./house.js";
import { CHAPTERS } from "./maps/map.js";

// What the rules ask of the story.

export const PRACTICE_KNOTS = { tutorial: "tutorial", tutorialWon: "tutorial_won", won: "practice_won" } as const;
export const VICTORY_KNOT = "victory";

export function lossKnot(loss: Loss): string {
  return `lost_${loss.replace("-", "_")}`;
}

export function titleKnot(title: string): string {
  return `title_${title.toLowerCase().replace(/[^\p{L}\d]+/gu, "_")}`;
}

export function knotsFor({ titles }: House): string[] {
  const endings = [VICTORY_KNOT, ...LOSSES.map(lossKnot), ...titles.map(({ title }) => titleKnot(title))];
  return [...CHAPTERS, ...Object.values(PRACTICE_KNOTS), ...endings];
}

export type Deeds = Pick<Position, "chapter" | "relics" | "stones" | "monsters" | "crosses">;

export function variablesOf({ chapter, relics, stones, monsters, crosses }: Deeds): Record<string, InkValue> {
  return { chapter, relics: relics.length, stones: stones.length, monsters, crosses: crosses.length };
}
