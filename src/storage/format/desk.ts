import * as z from "zod";
import { PICTURE_TYPES } from "../../catalog/assets.js";
import { beatSchema } from "../../engine/recap.js";
import { between } from "../../util/input.js";
import { NO_NOTES, notesSchema, seatId } from "./notes.js";

export const TEXT_SIZES = ["small", "medium", "large", "huge"] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

export const PICTURE_PLACES = ["alone", "behind", "away"] as const;

/** The page that was turned to, at the text size that it had then, and a key for the words that it is a page of. */
const placeSchema = z.object({ of: z.string(), number: between(1, 9999), size: z.enum(TEXT_SIZES).optional() });
export type Place = z.infer<typeof placeSchema>;

const ownPictureSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{24}$/),
  type: z.enum(PICTURE_TYPES),
  place: z.enum(PICTURE_PLACES),
});
export type OwnPicture = z.infer<typeof ownPictureSchema>;

/** What the players still see while the Narrator reads ahead. */
export const heldSchema = z.object({
  state: z.unknown(),
  /** The last step that they have seen. */
  cursor: z.number().int().nonnegative(),
  picture: ownPictureSchema.nullable().default(null),
  recap: z.boolean().default(false),
});

export const soundSchema = z.strictObject({
  isOn: z.boolean(),
  volume: between(1, 5),
  screen: z.enum(["tv", "console"]),
});

/** What belongs to the table and not to the game. It is saved, but is never a step, and is never undone. */
export const deskSchema = z.object({
  blackout: z.boolean().default(false),
  textSize: z.enum(TEXT_SIZES).default("medium"),
  page: placeSchema.nullable().default(null),
  /** The players' recap is on the TV, until the Narrator plays on. */
  recap: z.boolean().default(false),
  recapPage: placeSchema.nullable().default(null),
  /** The recap of the table that this one follows. */
  lastTime: z.array(beatSchema).default([]),
  /** Hands stay on the TV even when their players have them on phones. */
  keepHands: z.boolean().default(false),
  sound: soundSchema.default({ isOn: false, volume: 3, screen: "tv" }),
  inviting: z.boolean().default(false),
  picture: ownPictureSchema.nullable().default(null),
  host: seatId.nullable().default(null),
  whispers: z.record(seatId, z.array(z.string())).default({}),
  /** How many of each seat's whispers its player has yet to dismiss. */
  unread: z.record(seatId, z.number().int().nonnegative()).default({}),
  notes: notesSchema.default(NO_NOTES),
});
export type Desk = z.infer<typeof deskSchema>;
