import * as z from "zod";
import { byId } from "../../../engine/manifest.js";
import { between, filledName, lineOf } from "../../../util/input.js";
import { PROTECTIONS } from "../rules/position.js";
import { SPELLS } from "../rules/spells.js";

export const score = between(0, 30);
export const lives = between(1, 20);
export const modifier = between(-9, 9);

/** house.yaml: the numbers that are ours to tune. */
export const houseSchema = z.strictObject({
  feint: z.strictObject({ penalty: between(0, 9), craft: score }),
  spectacular: z.strictObject({ penalty: between(0, 9), awe: between(0, 9) }),
  hexRounds: between(1, 9),
  quietRounds: z.strictObject({ mayEnd: between(1, 99), ends: between(1, 99) }),
  emperor: z.strictObject({ name: filledName, strength: score, craft: score, lives }),
});
export type House = z.infer<typeof houseSchema>;

export const characterSchema = z.strictObject({
  name: filledName,
  strength: between(1, 30),
  craft: between(1, 30),
  startingStrength: between(1, 30).optional(),
  startingCraft: between(1, 30).optional(),
  lives: lives.default(4),
  gold: between(0, 99).default(0),
  isArmed: z.boolean().default(false),
  protection: z.enum(PROTECTIONS).default("none"),
  attack: modifier.default(0),
  defence: modifier.default(0),
  setAside: lineOf(200).default(""),
});
export type Character = z.infer<typeof characterSchema>;

const copies = between(0, 99).default(1);

const followerSchema = z.strictObject({
  name: filledName,
  isArmed: z.boolean().default(false),
  strength: score.optional(),
  craft: score.optional(),
  copies,
});
export type FollowerCard = Omit<z.infer<typeof followerSchema>, "copies">;

export const enemyShape = { strength: score.optional(), craft: score.optional(), isSwift: z.boolean().default(false) };
const enemySchema = z
  .strictObject({ name: filledName, ...enemyShape, copies })
  .refine(
    ({ strength, craft }) => (strength === undefined) !== (craft === undefined),
    "needs strength or craft, not both",
  );
export type EnemyCard = Omit<z.infer<typeof enemySchema>, "copies">;

export const SLAVE = "slave";

/** cards.yaml: the Adventure deck, the spells and the ready-made characters. */
export const cardsSchema = z.strictObject({
  characters: byId(characterSchema.extend({ about: lineOf(200), followers: z.array(z.string()).default([]) })).refine(
    (characters) => Object.keys(characters).length > 0,
    "needs a character",
  ),
  followers: byId(followerSchema).refine((followers) => SLAVE in followers, `needs one called ${SLAVE}`),
  enemies: byId(enemySchema).refine(
    (enemies) => Object.values(enemies).some((enemy) => enemy.copies > 0),
    "needs at least one card in the deck",
  ),
  /** Events, places and objects, which are drawn and discarded. */
  otherCards: between(0, 999),
  spells: z.record(z.enum(SPELLS), z.strictObject({ name: filledName, does: lineOf(200) })),
});
export type Cards = z.infer<typeof cardsSchema>;
