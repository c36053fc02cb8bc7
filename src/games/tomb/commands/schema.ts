import * as z from "zod";
import { command, isOneOf } from "../../../engine/commands.js";
import { DICE } from "../../../engine/dice.js";
import { idSchema } from "../../../engine/manifest.js";
import { between, filledName, lineOf, typedName, typedNote } from "../../../util/input.js";
import { ABILITIES } from "../rules/abilities.js";
import { CALLINGS } from "../rules/character.js";
import { READINESS } from "../rules/specials.js";

export const LARGEST_PARTY = 6;
/** Of a name, a title or an invented Special. */
export const LONGEST_WORDS = 60;

export const setupSchema = z.strictObject({
  /** With no names, this many ready-made players keep the places. */
  players: between(1, LARGEST_PARTY).default(4),
  names: z.array(typedName).max(LARGEST_PARTY).default([]),
  dice: z.enum(DICE).default("rolled"),
  marks: z.boolean().default(false),
  rascally: z.boolean().default(false),
});
export type Setup = z.infer<typeof setupSchema>;

const who = z.string().max(12);
const words = lineOf(LONGEST_WORDS);
const special = words;
const ability = z.enum(ABILITIES);
const challenge = between(1, 6);
/** What a real die shows, sent with the command so that nothing waits for it. */
const die = between(1, 6).optional();
const amount = between(1, 99);
/** Each is the id of a listed Special, or the words of an invented one. */
const picks = { good: z.array(words).max(20).optional(), bad: z.array(words).max(20).optional() };

/** What is done for one character, by its player or by the Narrator. */
export const deedSchemas = [
  command("make", {
    who,
    name: words.optional(),
    title: words.optional(),
    calling: z.enum(CALLINGS).optional(),
    ability: ability.optional(),
    ...picks,
  }),
  command("refresh", { who, ability: ability.optional(), ...picks, die }),
  command("ready", { who, special }),
  command("declare", { who, special, ally: who.optional() }),
  command("withdraw", { who, special }),
  command("ability", { who, ability, special: special.optional(), ally: who.optional() }),
  command("aim", { who }),
  command("lower", { who }),
  command("flee", { who }),
  command("back-out", { who }),
  command("roll", { who, die }),
  command("keep", { who }),
  command("reroll", { who, die }),
  command("shrine", { who, die }),
  command("take-bow", { who }),
] as const;
export type Deed = z.infer<(typeof deedSchemas)[number]>;

const overrideSchemas = [
  command("trick", { who, challenge: challenge.optional(), written: idSchema.optional() }),
  command("mark", { who }),
  command("hurt", { who, amount }),
  command("heal", { who, amount }),
  command("nudge", { who, by: between(-6, 6) }),
  command("excuse", { who }),
  command("wound", { amount }),
  command("settle", {}),
  command("sheet", {
    who,
    name: words.optional(),
    title: words.optional(),
    hp: between(0, 99).optional(),
    most: amount.optional(),
    arrows: between(0, 99).optional(),
    marks: between(0, 99).optional(),
  }),
  command("special", { who, special, state: z.enum(READINESS) }),
  command("restore-abilities", { who }),
  command("monster", { name: filledName.optional(), challenge: challenge.optional(), hp: between(1, 999).optional() }),
  command("trap", { name: filledName.optional(), challenge: challenge.optional() }),
  command("goto", { room: idSchema }),
  command("join", { name: typedName.optional() }),
  command("dismiss", { who }),
  command("settings", {
    dice: z.enum(DICE).optional(),
    marks: z.boolean().optional(),
    rascally: z.boolean().optional(),
  }),
  command("say", { text: typedNote.optional() }),
  command("concede", {}),
] as const;
export type Override = z.infer<(typeof overrideSchemas)[number]>;

export const commandSchema = z.discriminatedUnion("type", [
  /** Whoever has no character is given a random one, unless they are left to finish their own. */
  command("begin", { unmade: z.enum(["random", "later"]).optional() }),
  command("go", { room: idSchema }),
  ...deedSchemas,
  ...overrideSchemas,
]);
export type Command = z.infer<typeof commandSchema>;

export type Of<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export function isOverride(given: Command): given is Override {
  return isOneOf(overrideSchemas, given);
}
