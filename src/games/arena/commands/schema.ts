import * as z from "zod";
import { command, isOneOf } from "../../../engine/commands.js";
import { DICE } from "../../../engine/dice.js";
import { idSchema } from "../../../engine/manifest.js";
import { between, filledName, lineOf, typedNote } from "../../../util/input.js";
import { characterSchema, enemyShape, lives, modifier, score } from "../content/house.js";
import { LARGEST_SIDE, PROTECTIONS } from "../rules/position.js";
import { ORDERS, SPELLS } from "../rules/spells.js";
import { squareSchema } from "../rules/squares.js";

export const RUNNERS = ["bot", "person", "narrator"] as const;
export const ENDINGS = ["victory", "mercy", "death", "called-off"] as const;
export type Ending = (typeof ENDINGS)[number];

export const MOST_TYPED = 12;

const spell = z.enum(SPELLS);

/** One of our cards, or one of the table's own by its name. */
const followerShape = { card: idSchema.optional(), name: filledName.optional(), isArmed: z.boolean().default(false) };
const foeShape = { card: idSchema.optional(), name: filledName.optional(), ...enemyShape };
export type TypedFollower = z.infer<z.ZodObject<typeof followerShape>>;
export type TypedEnemy = z.infer<z.ZodObject<typeof foeShape>>;

export const setupSchema = z.strictObject({
  enemy: z.enum(RUNNERS).default("bot"),
  dice: z.enum(DICE).default("rolled"),
  isEmperorMad: z.boolean().default(false),
  /** One of ours. With neither this nor `own`, the seed picks one. */
  character: idSchema.optional(),
  own: characterSchema.extend({ spells: z.array(spell).max(3).default([]) }).optional(),
  /** With a real deck the table has done the drawing, and types in what came up. */
  deck: z.enum(["ours", "real"]).default("ours"),
  followers: z
    .array(z.strictObject({ ...followerShape, isDrawn: z.boolean().default(false) }))
    .max(MOST_TYPED)
    .optional(),
  enemies: z
    .array(z.strictObject({ ...foeShape, count: between(1, LARGEST_SIDE).default(1) }))
    .max(LARGEST_SIDE)
    .default([]),
});
export type Setup = z.infer<typeof setupSchema>;

const piece = z.string().max(20);

/** What a piece can do. An attack or a feint on a foe that is not adjacent walks up to it first. */
export const actionSchemas = [
  command("place", { piece, to: squareSchema }),
  command("move", { piece, to: squareSchema }),
  command("attack", { piece, target: piece }),
  command("spectacular", { piece, target: piece }),
  command("feint", { piece, target: piece }),
  command("cast", { spell, target: piece.optional(), to: squareSchema.optional() }),
] as const;
export type Action = z.infer<(typeof actionSchemas)[number]>;

export const overrideSchemas = [
  command("put", { piece, to: squareSchema }),
  command("refresh", { piece }),
  command("remove", { piece, isTrophy: z.boolean().default(false) }),
  command("add-follower", { ...followerShape, isOwn: z.boolean().default(false) }),
  command("add-enemy", foeShape),
  command("adjust", {
    piece,
    strength: score.optional(),
    craft: score.optional(),
    lives: lives.optional(),
    pace: between(0, 7).optional(),
    attack: modifier.optional(),
    defence: modifier.optional(),
  }),
  command("equip", {
    isArmed: z.boolean().optional(),
    protection: z.enum(PROTECTIONS).optional(),
    gold: between(0, 99).optional(),
    setAside: lineOf(200).optional(),
  }),
  command("give", { spell }),
  command("take", { spell }),
  command("end", { ending: z.enum(ENDINGS) }),
  command("settings", {
    enemy: z.enum(RUNNERS).optional(),
    dice: z.enum(DICE).optional(),
    isOpenHanded: z.boolean().optional(),
  }),
  command("say", { text: typedNote.optional() }),
] as const;
export type Override = z.infer<(typeof overrideSchemas)[number]>;

export const commandSchema = z.discriminatedUnion("type", [
  command("ready", {}),
  command("hold", { spell }),
  command("drop", { spell }),
  command("mercy", {}),
  command("end-turn", { preserve: z.enum(ORDERS).optional() }),
  ...actionSchemas,
  ...overrideSchemas,
]);
export type Command = z.infer<typeof commandSchema>;

export function isOverride(given: Command): given is Override {
  return isOneOf(overrideSchemas, given);
}
