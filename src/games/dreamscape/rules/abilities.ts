import type { Suit } from "./cards.js";

export const ABILITIES = [
  "agility",
  "dexterity",
  "endurance",
  "strength",
  "reason",
  "perception",
  "spirit",
  "presence",
] as const;
export type Ability = (typeof ABILITIES)[number];

export const CODES = ["A", "B", "C", "D", "X"] as const;
export type Code = (typeof CODES)[number];

/** A creature's Coordination, Physique, Intellect and Essence, its damage bonus, and its defence (written negative). */
export interface Scores {
  co: number;
  ph: number;
  in: number;
  es: number;
  dmg: number;
  def: number;
}

export const ABILITY_TABLE: Record<Ability, { suit: Suit; score: keyof Scores; short: string }> = {
  agility: { suit: "shields", score: "co", short: "Ag" },
  dexterity: { suit: "arrows", score: "co", short: "Dx" },
  endurance: { suit: "helms", score: "ph", short: "En" },
  strength: { suit: "swords", score: "ph", short: "St" },
  reason: { suit: "moons", score: "in", short: "Re" },
  perception: { suit: "orbs", score: "in", short: "Pe" },
  spirit: { suit: "hearts", score: "es", short: "Sp" },
  presence: { suit: "crowns", score: "es", short: "Pr" },
};

export function creatureAbility(scores: Scores, ability: Ability): number {
  return scores[ABILITY_TABLE[ability].score];
}

/** The fewest quests that earn each card of a hand. */
const QUESTS_FOR_CARD = [0, 1, 2, 4, 7, 11, 16, 22, 29];
export const LARGEST_HAND: number = QUESTS_FOR_CARD.length;

export function handSizeFor(quests: number): number {
  return QUESTS_FOR_CARD.filter((needed) => quests >= needed).length;
}

/** Each size of hand, with the quests that earn it: "4-6". */
export const HAND_TABLE: readonly { cards: number; quests: string }[] = QUESTS_FOR_CARD.map((least, index) => {
  const most = (QUESTS_FOR_CARD[index + 1] ?? Number.POSITIVE_INFINITY) - 1;
  return {
    cards: index + 1,
    quests: most === least ? `${least}` : Number.isFinite(most) ? `${least}-${most}` : `${least}+`,
  };
});
