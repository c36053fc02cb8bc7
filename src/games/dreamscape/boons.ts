import { counted, signed } from "../../util/english.js";
import type { Adventure } from "./adventure/adventure.js";
import type { Bonus, Lasts } from "./adventure/manifest.js";
import { heal } from "./healing.js";
import type { Hero } from "./state.js";
import type { Turn } from "./turn.js";

export function untilInWords(lasts: Lasts, { startsOver, sitting }: Adventure): string {
  if (lasts === "action") return "for the next action";
  if (lasts === "site") return "while here";
  return lasts === "journey" && startsOver ? "for the journey" : `for the ${sitting}`;
}

export function bonusInWords({ name, actions, heals, pins, lasts }: Bonus, adventure: Adventure): string {
  const effects = [heals && `${counted(heals, "card")} back at each exit`, pins && "cannot get away"];
  const until = untilInWords(lasts, adventure);
  return [`${actions ? `${signed(actions)} ` : ""}${name}`, ...effects.filter(Boolean), until].join(", ");
}

/** Each source counts once, so a bonus that the hero already has adds nothing. */
export function gainBonus(turn: Turn, id: string, bonus: Bonus): void {
  const { hero } = turn;
  if (hero.boons.some((boon) => boon.id === id)) return;
  hero.boons.push({ ...bonus, id });
  const believed = bonus.seems ? turn.adventure.bonus(bonus.seems) : bonus;
  turn.record(
    `${hero.name} has ${bonusInWords(bonus, turn.adventure)}`,
    `${hero.name} has ${bonusInWords(believed, turn.adventure)}`,
  );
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
