import type { Ability, Scores } from "./abilities.js";
import type { Action, Difficulty } from "./actions.js";
import { isBeyond, type Range } from "./ranges.js";
import { ART_TABLE, type Art } from "./spells.js";

export const AWE_STAGES = ["on sight", "as it nears", "as it attacks", "in a dive"] as const;
export type AweStage = (typeof AWE_STAGES)[number];

const AWE: Record<AweStage, Difficulty> = {
  "on sight": "easy",
  "as it nears": "average",
  "as it attacks": "challenging",
  "in a dive": "daunting",
};

function opposed(difficulty: Difficulty, ability: Ability, against: Ability): Action {
  return { difficulty, ability, against };
}

function isFar(range: Range): boolean {
  return isBeyond(range, "near missile");
}

/** The action for each thing that a hero does in a fight. */
export const TO = {
  avoidSurprise: (sneaking: boolean): Action => opposed(sneaking ? "challenging" : "average", "perception", "agility"),
  gainSurprise: (wary: boolean): Action => opposed(wary ? "challenging" : "average", "perception", "agility"),
  changeStartingRange: (): Action => opposed("average", "perception", "perception"),
  changeRange: (fleeing: boolean): Action => opposed(fleeing ? "easy" : "average", "agility", "agility"),
  stopFoeChangingRange: (): Action => opposed("average", "agility", "agility"),
  attackHandToHand: (): Action => opposed("average", "strength", "endurance"),
  attackAtRange: (range: Range): Action => opposed(isFar(range) ? "challenging" : "average", "dexterity", "agility"),
  defendHandToHand: (): Action => opposed("average", "endurance", "strength"),
  defendAtRange: (range: Range): Action => opposed(isFar(range) ? "easy" : "average", "agility", "dexterity"),
  avoidSpell: (art: Art): Action => opposed("average", ART_TABLE[art].resistedBy, ART_TABLE[art].ability),
  resistParalysis: (): Action => opposed("average", "endurance", "strength"),
  avoidBeingSwallowed: (): Action => opposed("average", "agility", "dexterity"),
  standFirm: (): Action => opposed("average", "presence", "spirit"),
  resistDrain: (ability: Ability): Action => opposed("average", ability, ability),
  dodgeBreath: (): Action => opposed("average", "agility", "dexterity"),
  resistAwe: (stage: AweStage): Action => opposed(AWE[stage], "spirit", "presence"),
  giveFirstAid: (): Action => ({ difficulty: "average", ability: "dexterity" }),
};

export interface Damage {
  amount: number;
  sum: string;
}

function damageFrom(terms: readonly (readonly [name: string, amount: number])[]): Damage {
  const amount = Math.max(
    0,
    terms.reduce((total, [, each]) => total + each, 0),
  );
  const written = terms
    .filter(([, each], index) => index === 0 || each !== 0)
    .map(([name, each], index) => `${index === 0 ? "" : each < 0 ? "- " : "+ "}${name} ${Math.abs(each)}`);
  return { amount, sum: `${written.join(" ")} = ${amount} damage` };
}

/** `might` is the hero's Strength, or their Agility at range. The card and the margin add nothing. */
export function heroDamage(might: readonly [name: string, score: number], weapon: number, foe: Scores): Damage {
  return damageFrom([might, ["weapon", weapon], ["Def", foe.def]]);
}

export function creatureDamage(foe: Scores, armour: number, shield: number): Damage {
  return damageFrom([
    ["Ph", foe.ph],
    ["Dmg", foe.dmg],
    ["armour", -armour],
    ["shield", -shield],
  ]);
}

export function drops(creature: Scores, damage: number): boolean {
  return damage >= creature.ph;
}

/** How a fight begins: by the hero's choice, openly, or with some chance that the hero is surprised. */
export const OPENINGS = ["even", "hero", "usual", "sneaking", "certain"] as const;
export type Opening = (typeof OPENINGS)[number];

export const STRIKES = ["blow", "shot", "spell", "breath", "awe", "fear", "drain", "paralysis", "swallow"] as const;
export type Strike = (typeof STRIKES)[number];
