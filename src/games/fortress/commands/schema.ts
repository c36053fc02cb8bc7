import * as z from "zod";
import { command, isOneOf } from "../../../engine/commands.js";
import { DICE } from "../../../engine/dice.js";
import { idSchema } from "../../../engine/manifest.js";
import { between, filledName, typedName, typedNote } from "../../../util/input.js";
import { DIRECTIONS, DOOMS } from "../content/maps/map.js";
import { RELICS } from "../rules/position.js";

export const setupSchema = z.strictObject({
  hero: typedName.optional(),
  dice: z.enum(DICE).default("rolled"),
  /** A chapter with no map named gets one by the seed. */
  maps: z
    .strictObject({ garden: idSchema.optional(), crypt: idSchema.optional(), tower: idSchema.optional() })
    .default({}),
  /** One map to play by itself, in place of the campaign. */
  practice: idSchema.optional(),
  /** The first Doom, in place of a roll. */
  doom: between(1, DOOMS).optional(),
});
export type Setup = z.infer<typeof setupSchema>;

const LUCKS = ["add", "take"] as const;
export type Luck = (typeof LUCKS)[number];

const die = between(0, 6);
const way = z.enum(DIRECTIONS);
const ways = z.array(way).max(12);
const length = between(1, 10);
const space = z.string().max(12);
const relic = z.enum(RELICS);

/** What the rules offer. */
export const actionSchemas = [
  command("start", { space }),
  command("move", { die, luck: z.enum(LUCKS).optional(), ways, length: length.optional() }),
  command("turn", { way, length }),
  command("door", { die, way }),
  command("orb", {}),
  command("end-round", { cross: space.optional() }),
  command("use", { relic }),
  command("reflect", { relic }),
  command("aim", { space }),
  command("hop", { length, ways }),
  command("set", { die, value: between(1, 6) }),
  command("pick-up", { die }),
  command("reroll", {}),
  command("erase", { cross: space }),
  command("knock", { space, way }),
  command("trade", { give: relic, take: relic }),
  command("turn-over", { luck: between(1, 4).optional() }),
  command("attack", { relics: between(0, RELICS.length) }),
  command("step", { way }),
  command("shift", { by: z.literal([1, -1]) }),
] as const;
export type Action = z.infer<(typeof actionSchemas)[number]>;

const overrideSchemas = [
  command("concede", {}),
  command("skip", {}),
  command("adjust", {
    doom: between(1, DOOMS).optional(),
    terror: between(0, 29).optional(),
    fortitude: between(1, 99).optional(),
    bram: between(1, 99).optional(),
  }),
  command("correct", { die, value: between(1, 6) }),
  command("place", { column: between(1, 99), row: between(1, 99), level: between(1, 9).default(1) }),
  command("give", { relic }),
  command("take", { relic }),
  command("settings", { hero: filledName.optional(), dice: z.enum(DICE).optional(), isGuided: z.boolean().optional() }),
  command("say", { text: typedNote.optional() }),
] as const;
export type Override = z.infer<(typeof overrideSchemas)[number]>;

export const commandSchema = z.discriminatedUnion("type", [
  command("continue", {}),
  command("roll", {}),
  command("put-back", {}),
  ...actionSchemas,
  ...overrideSchemas,
]);
export type Command = z.infer<typeof commandSchema>;

export function isOverride(given: Command): given is Override {
  return isOneOf(overrideSchemas, given);
}
