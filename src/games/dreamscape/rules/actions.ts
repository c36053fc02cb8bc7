import { capitalised } from "../../../util/english.js";
import { wordFrom } from "../../../util/input.js";
import { Refusal } from "../../../util/refusal.js";
import { ABILITIES, ABILITY_TABLE, type Ability, creatureAbility, type Scores } from "./abilities.js";
import type { Suit } from "./cards.js";

export const DIFFICULTIES = ["easy", "average", "challenging", "daunting", "desperate", "impossible"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What an action can be made with. */
export const MEANS = [...ABILITIES, "wealth"] as const;
export type Means = (typeof MEANS)[number];

/** "average Presence (Spirit)" is `{ difficulty: "average", ability: "presence", against: "spirit" }`. */
export interface Action {
  /** A spell's difficulty is a bare number. */
  difficulty: Difficulty | number;
  ability: Means;
  against?: Ability | undefined;
  trumpBonus?: boolean | undefined;
}

export function ratingOf(difficulty: Difficulty | number): number {
  return typeof difficulty === "number" ? difficulty : 4 * (DIFFICULTIES.indexOf(difficulty) + 1);
}

/** Easier by some degrees (harder, if negative), as far as the scale goes. */
export function eased(difficulty: Difficulty, degrees: number): Difficulty {
  const degree = DIFFICULTIES.indexOf(difficulty) - degrees;
  return DIFFICULTIES[degree] ?? (degree < 0 ? "easy" : "impossible");
}

export function targetOf({ difficulty, against }: Action, opponent?: Scores): number {
  return ratingOf(difficulty) + (against && opponent ? creatureAbility(opponent, against) : 0);
}

export function trumpSuitOf(ability: Means): Suit | undefined {
  return ability === "wealth" ? undefined : ABILITY_TABLE[ability].suit;
}

export function meansName(ability: Means): string {
  return ability === "wealth" ? ability : capitalised(ability);
}

export function actionName({ difficulty, ability, against, trumpBonus }: Action): string {
  const opposed = against ? ` (${capitalised(against)})` : "";
  const rated = typeof difficulty === "number" ? `difficulty ${difficulty}` : difficulty;
  return `${rated} ${meansName(ability)}${opposed}${trumpBonus ? " with trump" : ""}`;
}

/** Reads what `actionName` writes. */
export function parseAction(text: string): Action {
  const [, difficulty, ability, against, trump] =
    /^\s*(\S+)\s+([^\s(]+)\s*(?:\(([^)]*)\))?\s*(with\s+trump)?\s*$/i.exec(text) ?? [];
  if (!difficulty || !ability) {
    throw new Refusal("invalid", `"${text.trim()}" is not an action. Write one like "average Presence (Spirit)".`);
  }
  return {
    difficulty: wordFrom(DIFFICULTIES, difficulty, "a difficulty"),
    ability: wordFrom(MEANS, ability, "an ability"),
    ...(against !== undefined && { against: wordFrom(ABILITIES, against, "an ability") }),
    ...(trump && { trumpBonus: true }),
  };
}
