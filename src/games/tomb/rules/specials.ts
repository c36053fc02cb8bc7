import * as z from "zod";
import { capitalised, signed } from "../../../util/english.js";
import { between, entryOf } from "../../../util/input.js";

/** What a Special adds its number to, on the roll that it is declared for. */
export type Effect = "roll" | "damage" | "inflict" | "harm" | "suffer" | "ally-roll" | "ally-health" | "away";

export interface Kind {
  name: string;
  isGood: boolean;
  isNumbered: boolean;
  effect: Effect;
}

const good = (name: string, effect?: Effect): Kind => ({
  name,
  isGood: true,
  isNumbered: !!effect,
  effect: effect ?? "roll",
});
const bad = (name: string, effect?: Effect): Kind => ({ ...good(name, effect), isGood: false });

/** House: one with no number is worth 1 on the roll, unless the Narrator says otherwise. */
export const KINDS: Readonly<Record<string, Kind>> = {
  "ally-bonus": good("Bonus to an ally", "ally-roll"),
  "damage-bonus": good("Bonus to damage", "damage"),
  "roll-bonus": good("Bonus to a roll", "roll"),
  inflict: good("Inflict damage", "inflict"),
  shrug: good("Shrug off damage", "harm"),
  heal: good("Heal an ally", "ally-health"),
  elsewhere: { ...good("Be somewhere else"), effect: "away" },
  righteous: good("Be staggeringly righteous"),
  terrifying: good("Be utterly terrifying"),
  clever: good("Be impossibly clever"),
  "ally-penalty": bad("Penalty to an ally's roll", "ally-roll"),
  "damage-penalty": bad("Penalty to damage", "damage"),
  "roll-penalty": bad("Penalty to a roll", "roll"),
  suffer: bad("Suffer random damage", "suffer"),
  "extra-damage": bad("Take extra damage", "harm"),
  "damage-ally": bad("Damage an ally", "ally-health"),
  "wrong-place": bad("Be in the wrong place"),
  pathetic: bad("Be hilariously pathetic"),
  "evil-attention": bad("Attract evil attention"),
  "break-equipment": bad("Break vital equipment"),
};

export const READINESS = ["waiting", "ready", "used"] as const;
const HIGHEST_LEVEL = 3;

/** One that a player invented has its own words for an id. */
const powerSchema = z.strictObject({ id: z.string(), isGood: z.boolean(), level: between(1, HIGHEST_LEVEL) });
export type Power = z.infer<typeof powerSchema>;

export const specialSchema = powerSchema.extend({ state: z.enum(READINESS) });
export type Special = z.infer<typeof specialSchema>;

/** A borrowed one comes from a Rascal ability, and is not among the character's six. */
export const declaredSchema = powerSchema.extend({ ally: z.string().nullable(), isBorrowed: z.boolean() });
export type Declared = z.infer<typeof declaredSchema>;

export function listed(isGood: boolean): string[] {
  return Object.keys(KINDS).filter((id) => KINDS[id]?.isGood === isGood);
}

export function kindOf({ id, isGood }: Pick<Power, "id" | "isGood">): Kind {
  return entryOf(KINDS, id) ?? (isGood ? good : bad)(capitalised(id));
}

export function needsAlly(power: Power): boolean {
  return kindOf(power).effect.startsWith("ally-");
}

/** How much it helps: below 0 for a bad one. */
export function worthOf(power: Power): number {
  return (kindOf(power).isNumbered ? power.level : 1) * (power.isGood ? 1 : -1);
}

export function fresh(id: string, isGood: boolean): Special {
  return { id, isGood, level: isGood ? 1 : 2, state: "waiting" };
}

export function improved({ id, isGood, level }: Special): Special {
  return { id, isGood, level: isGood ? Math.min(HIGHEST_LEVEL, level + 1) : 1, state: "waiting" };
}

export function nameOf(power: Power): string {
  const { name, isNumbered } = kindOf(power);
  return isNumbered ? `${name} ${power.level}` : name;
}

export function meaningOf(power: Power): string {
  const worth = worthOf(power);
  const size = Math.abs(worth);
  return {
    roll: `${signed(worth)} to this roll`,
    damage: `${signed(worth)} damage, if you hit`,
    inflict: `the monster loses ${size}, whatever you roll`,
    harm: `lose ${size} ${power.isGood ? "less" : "more"}, if this roll hurts you`,
    suffer: `you lose ${size}, whatever you roll`,
    "ally-roll": `${signed(worth)} to a friend's next roll`,
    "ally-health": `a friend ${power.isGood ? "regains" : "loses"} ${size}, whatever you roll`,
    away: "this roll cannot harm you",
  }[kindOf(power).effect];
}
