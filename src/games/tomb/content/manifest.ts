import * as z from "zod";
import { accent, backdrop, byId, file, idSchema } from "../../../engine/manifest.js";
import { between, filledName, lineOf } from "../../../util/input.js";

const challenge = between(1, 6);

const monsterSchema = z.strictObject({
  name: filledName,
  challenge,
  /** For each character in the party. */
  hp: between(1, 20),
});

/** All but the name and the number are its other effects. */
export const trapSchema = z.strictObject({
  name: filledName,
  challenge,
  penalty: between(0, 3).default(0),
  unreadies: z.boolean().default(false),
  leaves: lineOf(40).default(""),
});

const trickSchema = z.strictObject({
  name: filledName,
  challenge,
  damage: between(0, 20).default(0),
  heals: between(0, 20).default(0),
  settles: z.boolean().default(false),
});
export type WrittenTrick = z.infer<typeof trickSchema>;

const roomSchema = z.strictObject({
  name: filledName,
  /** By default the room's id, with .ink. */
  story: file.optional(),
  picture: file.optional(),
  accent: accent.optional(),
  column: between(1, 30),
  row: between(1, 30),
  /** Each leads both ways, so it is written at one end only. */
  ways: z.array(idSchema).default([]),
  monster: monsterSchema.optional(),
  trap: trapSchema.optional(),
  shrine: z.boolean().default(false),
  bow: z.boolean().default(false),
  tricks: byId(trickSchema).default({}),
});
export type Room = z.infer<typeof roomSchema>;

export const manifestSchema = z.strictObject({
  game: z.literal("dwarven-tomb"),
  title: filledName,
  blurb: lineOf(300).default(""),
  cover: file.optional(),
  story: file,
  start: idSchema,
  /** Beating the monster in this room wins the game. */
  goal: idSchema,
  victory: backdrop.default({}),
  defeat: backdrop.default({}),
  rooms: byId(roomSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** What a random character is called. */
export const namesSchema = z.strictObject({ names: z.array(filledName).min(1), titles: z.array(filledName).min(1) });
