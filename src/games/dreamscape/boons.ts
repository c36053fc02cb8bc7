import { counted, signed } from "../../core/words.js";
import type { Bonus, Lasts } from "./adventure/manifest.js";
import { heal } from "./healing.js";
import type { Hero } from "./state.js";
import type { Turn } from "./turn.js";

export const UNTIL: Record<Lasts, string> = {
  action: "for the next action",
  site: "while here",
  journey: "for the journey",
  night: "for the night",
};

export function bonusInWords({ name, actions, heals, pins, lasts }: Bonus): string {
  const effects = [heals && `${counted(heals, "card")} back at each exit`, pins && "cannot get away"];
  return [`${actions ? `${signed(actions)} ` : ""}${name}`, ...effects.filter(Boolean), UNTIL[lasts]].join(", ");
}

/** Each source counts once, so a bonus that the hero already has adds nothing. */
export function gainBonus(turn: Turn, id: string, bonus: Bonus): void {
  const { hero } = turn;
  if (hero.boons.some((boon) => boon.id === id)) return;
  hero.boons.push({ ...bonus, id });
  const believed = bonus.seems ? turn.adventure.bonus(bonus.seems) : bonus;
  turn.log(`${hero.name} has ${bonusInWords(bonus)}`, `${hero.name} has ${bonusInWords(believed)}`);
  if (bonus.heals) heal(turn, bonus.heals);
}

export function endBonus(hero: Hero, id: string): void {
  hero.boons = hero.boons.filter((boon) => boon.id !== id);
}

export function endBonusesOf(hero: Hero, ...spans: Lasts[]): void {
  hero.boons = hero.boons.filter(({ lasts }) => !spans.includes(lasts));
}

export function isPinned({ boons }: Hero): boolean {
  return boons.some(({ pins }) => pins);
}
