import * as z from "zod";
import { type CommandSchema, isOneOf, command as plainCommand } from "../../../engine/commands.js";
import { between, filledNote, lineOf, listOrCount, typedName, typedNote } from "../../../util/input.js";
import { gearShape, LASTS, PRONOUNS, scoresShape } from "../content/manifest.js";
import { sheetSchema } from "../content/roster.js";
import { MOST_HEROES } from "../queries/hero.js";
import { ABILITIES, LARGEST_HAND } from "../rules/abilities.js";
import { DIFFICULTIES, MEANS } from "../rules/actions.js";
import { OUTCOMES } from "../rules/attempt.js";
import { HIGHEST_VALUE } from "../rules/cards.js";
import { AWE_STAGES, OPENINGS, STRIKES } from "../rules/combat.js";
import { RANGES } from "../rules/ranges.js";
import { spellSchema } from "../rules/spells.js";
import { CARD_PLACES, cardSchema, INTENTS, JOBS, SIDES } from "../state.js";

const id = z.string().max(100);
const answer = lineOf(600).refine(Boolean, "must not be blank");
const place = between(0, 999);

/** Every command is for the hero in the spotlight, unless it names another. */
function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): CommandSchema<Type, { hero: z.ZodOptional<typeof id> } & Shape> {
  return plainCommand(type, { hero: id.optional(), ...shape });
}

const moveSchemas = [
  command("prologue", { text: typedNote.optional() }),
  command("begin", {}),
  command("cut", {}),
  command("choose", { choice: place }),
  command("play", { card: cardSchema }),
  command("pay", { cards: z.array(cardSchema).min(1).max(LARGEST_HAND) }),
  command("back", {}),
  command("leave", {}),
  command("attack", { creature: place }),
  command("finish", { creature: place }),
  command("cast", {
    spell: spellSchema,
    creature: place.optional(),
    ally: id.optional(),
    anyway: z.boolean().optional(),
  }),
  command("use", { item: id }),
  command("apply", { item: id }),
  command("wield", { item: id }),
  command("first-aid", { ally: id.optional() }),
  command("hand", { item: id, to: id, count: between(1, 999).default(1) }),
  command("aim", { at: id }),
  command("steer", { intent: z.enum(INTENTS) }),
  command("open-with", { manoeuvre: z.enum(["surprise", "start-nearer", "start-farther"]) }),
  command("pass", {}),
] as const;

/** With no Narrator. All but a grant stand for another command, which a seat must not see. */
const playersSchemas = [
  command("pick", { option: place }),
  command("build-spell", { spell: spellSchema, target: place.optional(), ally: id.optional() }),
  command("go-on", {}),
  command("halt", {}),
  command("grant", {}),
] as const;

/** Def is written negative, but nobody is made to. */
const def = between(-99, 99).overwrite((stops) => -Math.abs(stops) || 0);
const someScores = z.object({ ...scoresShape, def }).partial().shape;

const overrideSchemas = [
  command("call", {
    difficulty: z.enum(DIFFICULTIES),
    ability: z.enum(MEANS),
    against: z.enum(ABILITIES).optional(),
    creature: place.optional(),
    deed: lineOf(200).optional(),
  }),
  command("adjust", { difficulty: z.enum(DIFFICULTIES).optional(), trumpBonus: z.boolean().optional() }),
  command("decree", { outcome: z.enum(OUTCOMES) }),
  command("overrule", { outcome: z.enum(OUTCOMES) }),
  command("secret-card", {}),
  command("cards", { where: z.enum(CARD_PLACES) }),
  command("shuffle", {}),

  command("bonus", { name: typedName.optional(), amount: between(-20, 20), lasts: z.enum(LASTS).default("journey") }),
  command("end-bonus", { bonus: id }),
  command("wound", { damage: between(1, 999) }),
  command("heal", { cards: between(1, LARGEST_HAND) }),
  command("waive", {}),
  command("lose", { ability: z.enum(ABILITIES), points: between(1, 10).default(1) }),
  command("give", {
    item: id.optional(),
    name: typedName.optional(),
    count: between(1, 999).default(1),
    brittle: z.boolean().default(false),
    ...gearShape,
  }),
  command("take", { item: id, count: between(1, 999).default(1) }),
  command("sheet", { sheet: sheetSchema.omit({ gear: true }), restoreSpellPoints: z.boolean().optional() }),
  command("add-hero", { sheet: sheetSchema.optional() }),
  command("make-hero", { sheet: sheetSchema }),
  command("dismiss", { heroes: z.array(id).min(1).max(MOST_HEROES) }),
  command("sit-out", { out: z.boolean().default(true) }),
  command("end", { ending: id }),

  command("summon", {
    kind: id.optional(),
    name: typedName.optional(),
    portrait: z.string().max(300).optional(),
    ...someScores,
    presence: z.enum(["hidden", "shown"]).optional(),
  }),
  command("change", {
    creature: place,
    name: typedName.optional(),
    ...someScores,
    damage: between(0, 999).optional(),
    presence: z.enum(["hidden", "shown", "gone"]).optional(),
  }),
  command("fight", { creature: place, opening: z.enum(OPENINGS).default("even"), range: z.enum(RANGES).optional() }),
  command("calm", {}),
  command("range", { range: z.enum(RANGES) }),
  command("strike", {
    creature: place,
    strike: z.enum(STRIKES),
    spell: spellSchema.optional(),
    stage: z.enum(AWE_STAGES).optional(),
    drains: z.enum(ABILITIES).optional(),
  }),

  command("goto", { site: id, value: between(1, HIGHEST_VALUE) }),
  command("drift", {}),
  command("say", { text: filledNote }),
  command("rename", {
    what: z.enum(["site", "creature"]),
    id,
    name: typedName.default(""),
    pronoun: z.enum([...PRONOUNS, "they"]).optional(),
  }),
  command("reshape", { shape: id, kind: id.optional() }),
  command("suggest", { about: id, text: answer }),
  command("dress", { text: answer.optional() }),
  command("testify", { side: z.enum(SIDES) }),
  command("knock", { card: cardSchema.optional(), suited: z.boolean().optional() }),
  command("job", { job: z.enum(JOBS), player: id.optional(), on: z.boolean() }),
  command("narrator", { present: z.boolean() }),
  command("dawn", {}),
  command("reveal", {}),
  command("epilogue", {}),
] as const;

export const commandSchema = z.discriminatedUnion("type", [...moveSchemas, ...playersSchemas, ...overrideSchemas]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export function isOverride(given: Command): boolean {
  return isOneOf(overrideSchemas, given);
}

export const setupSchema = z.strictObject({
  /** Sheets, or how many ready-made heroes to take. */
  heroes: listOrCount(z.array(sheetSchema.nullable()).min(1).max(MOST_HEROES), null).default([null, null, null]),
  length: id.optional(),
  cards: z.enum(CARD_PLACES).default("tv"),
  narrator: z.boolean().default(true),
  lossesFade: z.boolean().default(false),
  handSize: between(1, LARGEST_HAND).optional(),
  /** Waits before the first scene, so that heroes can be made on phones. An adventure with a frame always does. */
  briefing: z.boolean().optional(),
});
export type Setup = z.infer<typeof setupSchema>;
