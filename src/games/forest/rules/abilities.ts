import { counted } from "../../../util/english.js";

export const ABILITIES = [
  "thick-skin",
  "bodyguard",
  "scout-ahead",
  "pathfinder",
  "light-fingers",
  "slip-away",
  "second-sight",
  "herb-lore",
  "arcane-ritual",
  "ward",
  "ballad",
  "rousing-song",
] as const;
export type Ability = (typeof ABILITIES)[number];

interface Wording {
  name: string;
  does(amount: number): string;
}

export const ABILITY_WORDS: Record<Ability, Wording> = {
  "thick-skin": { name: "Thick Skin", does: (amount) => `Take ${amount} less damage from every outcome.` },
  bodyguard: { name: "Bodyguard", does: () => "Take an ally's damage in their place." },
  "scout-ahead": { name: "Scout Ahead", does: () => "See the next two cards, and swap them if you like." },
  pathfinder: { name: "Pathfinder", does: () => "Spare everyone the long way around." },
  "light-fingers": { name: "Light Fingers", does: () => "Gain an item after anyone's success." },
  "slip-away": { name: "Slip Away", does: () => "Cancel your own damage and bad status." },
  "second-sight": { name: "Second Sight", does: () => "Take back an outcome, and let the party try again." },
  "herb-lore": { name: "Herb Lore", does: (amount) => `Heal someone ${amount}, and clear their bad status.` },
  "arcane-ritual": { name: "Arcane Ritual", does: () => "Raise the dead with life that the living give up." },
  ward: { name: "Ward", does: () => "Shield an ally from a bad status. You yourself are always immune." },
  ballad: {
    name: "Soul-Binding Ballad",
    does: (amount) => `An ally gains ${counted(amount, "rank")} for one encounter, and you lose what they lose.`,
  },
  "rousing-song": { name: "Rousing Song", does: () => "Give someone a good status." },
};

/** What a character does as a Shade, when the bet is right. */
export const HAUNTS = ["wounding", "misleading", "pilfering", "hexing", "silencing", "jeering"] as const;
export type Haunt = (typeof HAUNTS)[number];

export type HauntAmounts = Record<"wounding" | "misleading" | "jeering", number>;

export function hauntInWords(haunt: Haunt, { wounding, misleading, jeering }: HauntAmounts): string {
  return {
    wounding: `a failure costs ${wounding} more`,
    misleading: `the long way costs ${misleading}, even alone`,
    pilfering: "the party loses an item",
    hexing: "the skill's bad status follows",
    silencing: "no abilities or artefacts",
    jeering: `${counted(jeering, "rank")} lower`,
  }[haunt];
}
