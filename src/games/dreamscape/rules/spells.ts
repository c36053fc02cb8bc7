import * as z from "zod";
import { counted } from "../../../util/english.js";
import { between, typedName } from "../../../util/input.js";
import type { Ability, Code } from "./abilities.js";

export const ARTS = ["sorcery", "mysticism"] as const;
export type Art = (typeof ARTS)[number];

export const ART_TABLE: Record<Art, { ability: "reason" | "spirit"; resistedBy: Ability }> = {
  sorcery: { ability: "reason", resistedBy: "perception" },
  mysticism: { ability: "spirit", resistedBy: "presence" },
};

/** Each factor's options, worth 1 to 5 points in this order. */
export const FACTORS = {
  time: ["30 minutes", "20 minutes", "10 minutes", "1 minute", "instant"],
  range: ["personal", "melee", "near missile", "far missile", "artillery"],
  duration: ["instant", "1 minute", "15 minutes", "30 minutes", "1 hour"],
  people: [1, 2, 5, 10, 25],
} as const;

export const SEVERITIES = ["irritating", "troublesome", "hindering", "impeding", "painful"] as const;
/** The most damage that 1 to 5 points buy. */
export const DAMAGE_STEPS = [2, 5, 9, 14, 20] as const;

const effectSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("damage"), amount: between(1, 20) }),
  z.strictObject({ kind: z.literal("heal"), amount: between(1, 5) }),
  z.strictObject({ kind: z.literal("other"), severity: z.enum(SEVERITIES) }),
]);
export type Effect = z.infer<typeof effectSchema>;

export const spellSchema = z.strictObject({
  name: typedName.optional(),
  art: z.enum(ARTS),
  time: z.enum(FACTORS.time).default("instant"),
  range: z.enum(FACTORS.range).default("melee"),
  duration: z.enum(FACTORS.duration).default("instant"),
  people: z.literal(FACTORS.people).default(1),
  effect: effectSchema,
});
export type Spell = z.infer<typeof spellSchema>;

function effectPoints(effect: Effect): number {
  if (effect.kind === "damage") return DAMAGE_STEPS.findIndex((most) => effect.amount <= most) + 1;
  return effect.kind === "heal" ? effect.amount : SEVERITIES.indexOf(effect.severity) + 1;
}

export function effectName(effect: Effect): string {
  if (effect.kind === "damage") return `${effect.amount} damage`;
  return effect.kind === "heal" ? `heals ${counted(effect.amount, "card")}` : effect.severity;
}

/** A spell's difficulty, which is also its cost. `resistances` are the scores of its unwilling targets. */
export function costOf(spell: Spell, resistances: readonly number[] = []): number {
  const points = <Option>(options: readonly Option[], option: Option): number => options.indexOf(option) + 1;
  return (
    points(FACTORS.time, spell.time) +
    points(FACTORS.range, spell.range) +
    points(FACTORS.duration, spell.duration) +
    points(FACTORS.people, spell.people) +
    effectPoints(spell.effect) +
    Math.max(0, ...resistances)
  );
}

export function poolOf(score: number): number {
  return score * score;
}

/** How many schools of sorcery, or spheres of mysticism, a training code allows. */
export function schoolsFor(code: Code): number {
  if (code === "A") return 3;
  return code === "B" ? 1 : 0;
}
