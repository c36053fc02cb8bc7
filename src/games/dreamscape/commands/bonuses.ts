import { counted, signed } from "../../../util/english.js";
import type { Content } from "../content/content.js";
import type { Bonus, Lasts } from "../content/manifest.js";
import type { Hero } from "../state.js";
import type { Turn } from "../turn.js";
import { heal } from "./healing.js";

export function untilInWords(lasts: Lasts, { startsOver, sitting }: Content): string {
  if (lasts === "action") return "for the next action";
  if (lasts === "site") return "while here";
  return lasts === "journey" && startsOver ? "for the journey" : `for the ${sitting}`;
}

export function bonusInWords({ name, actions, heals, pins, lasts, delayed }: Bonus, content: Content): string {
  const effects = [heals && `${counted(heals, "card")} back at each exit`, pins && "cannot get away"];
  const until = delayed ? "at the next site" : untilInWords(lasts, content);
  return [`${actions ? `${signed(actions)} ` : ""}${name}`, ...effects.filter(Boolean), until].join(", ");
}

/** Each source counts once, so a bonus that the hero already has adds nothing. */
export function gainBonus(turn: Turn, id: string, bonus: Bonus): void {
  const { hero } = turn;
  if (hero.boons.some((boon) => boon.id === id)) return;
  hero.boons.push({ ...bonus, id });
  const believed = bonus.seems ? turn.content.bonus(bonus.seems) : bonus;
  turn.record(
    `${hero.name} has ${bonusInWords(bonus, turn.content)}`,
    `${hero.name} has ${bonusInWords(believed, turn.content)}`,
  );
  if (bonus.heals) heal(turn, bonus.heals);
}

export function endBonus(hero: Hero, id: string): void {
  hero.boons = hero.boons.filter((boon) => boon.id !== id);
}

export function endBonusesOf(hero: Hero, ...spans: Lasts[]): void {
  hero.boons = hero.boons.filter(({ lasts, delayed }) => delayed || !spans.includes(lasts));
}

export function isPinned({ boons }: Hero): boolean {
  return boons.some(({ pins }) => pins);
}
