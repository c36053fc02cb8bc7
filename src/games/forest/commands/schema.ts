import * as z from "zod";
import { command, isOneOf } from "../../../engine/commands.js";
import { between, filledName, filledNote, listOrCount, typedName } from "../../../util/input.js";
import { DIFFICULTIES, LARGEST_PARTY, MOST_LIFE } from "../content/house.js";
import { ABILITIES, HAUNTS } from "../rules/abilities.js";
import { SIDES } from "../rules/path.js";
import { COUNTERS } from "../rules/reckoning.js";
import { MARGINS, RANKS, SKILLS } from "../rules/skills.js";
import { STATUS_IDS } from "../rules/statuses.js";

const id = z.string().max(100);
const skill = z.enum(SKILLS);

/** What the party decides together. A player proposes it, and the Narrator or the host makes it so. */
const decisions = [
  command("quest", { quest: id }),
  command("attempt", { character: id, skill }),
  command("bypass", {}),
  command("skip", {}),
  command("drink", { item: id, character: id }),
  command("use", { item: id, character: id }),
  command("mend", {}),
  command("counter", { with: z.enum(COUNTERS) }),
] as const;
export const decisionSchema = z.discriminatedUnion("type", decisions);
export type Decision = z.infer<typeof decisionSchema>;

const moves = [
  ...decisions,
  command("continue", {}),
  /** Without a decision, it withdraws that player's proposal. */
  command("propose", { player: id, decision: decisionSchema.optional() }),
  command("take", { player: id, character: id, ability: z.enum(ABILITIES) }),
  command("put-back", { character: id }),
  command("lay", { step: z.enum(SIDES) }),
  command("unlay", {}),
  command("ballad", { on: z.boolean() }),
  command("mask", { on: z.boolean() }),
  command("second-sight", {}),
  command("herbs", { character: id }),
  command("song", { character: id, skill }),
  command("scout", {}),
  command("swap", {}),
  /** Without a character, it calls the Ritual off. */
  command("ritual", { character: id.optional() }),
  command("gift", { character: id, life: between(0, MOST_LIFE) }),
  command("consent", { willing: z.boolean() }),
  command("raise", {}),
  command("linger", { player: id }),
  command("depart", { player: id }),
  /** With a player it is one Shade's pick. Without, it is what they have all agreed. */
  command("bet", { player: id.optional(), skill, haunt: z.enum(HAUNTS) }),
] as const;

const overrides = [
  command("join", { name: typedName.default("") }),
  command("rename", { player: id, name: filledName }),
  command("dismiss", { player: id }),
  command("life", { character: id, life: between(0, MOST_LIFE) }),
  command("status", { character: id, status: z.enum(STATUS_IDS).optional() }),
  command("recharge", { character: id, uses: between(0, 9) }),
  command("give", { loot: id }),
  command("lose", { loot: id }),
  command("dare", { character: id, skill, rank: between(RANKS.fair, RANKS.epic) }),
  command("decree", { margin: z.enum(MARGINS) }),
  command("replace", { encounter: id }),
  command("walk-past", {}),
  command("go-home", {}),
  /** Without text, it goes back to the scene. */
  command("say", { text: filledNote.optional() }),
  command("settings", {
    difficulty: z.enum(DIFFICULTIES).optional(),
    narrator: z.boolean().optional(),
    teach: z.boolean().optional(),
  }),
] as const;

export const commandSchema = z.discriminatedUnion("type", [...moves, ...overrides]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export function isOverride(given: Command): boolean {
  return isOneOf(overrides, given);
}

const playerSchema = z.strictObject({
  name: typedName.default(""),
  characters: z
    .array(z.strictObject({ character: id, ability: z.enum(ABILITIES).optional() }))
    .max(2)
    .default([]),
});

export const setupSchema = z.strictObject({
  /** The players, or how many ready-made ones to take. Ready-made players step aside when someone joins by name. */
  players: listOrCount(z.array(playerSchema).max(LARGEST_PARTY), {}).prefault(4),
  difficulty: z.enum(DIFFICULTIES).default("normal"),
  /** Without one, the party picks. */
  quest: id.optional(),
  /** Easy's extra item: "random", "none" or an item. */
  extra: id.default("random"),
  narrator: z.boolean().default(true),
  teach: z.boolean().default(true),
});
export type Setup = z.infer<typeof setupSchema>;
