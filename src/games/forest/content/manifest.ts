import * as z from "zod";
import { accent, backdrop, byId, file, idSchema } from "../../../engine/manifest.js";
import { between, filledName, lineOf } from "../../../util/input.js";
import { DANGERS } from "./house.js";

const paragraphNumber = between(1, 99_999);

const cardSchema = z.strictObject({ title: filledName, accent: accent.optional() });
const questSchema = cardSchema.extend({
  teaser: lineOf(200).default(""),
  paragraph: paragraphNumber,
  /** Read as the middle card is turned up. */
  halfway: paragraphNumber.optional(),
  grants: idSchema,
});
export type Quest = z.infer<typeof questSchema>;

export const manifestSchema = z.strictObject({
  game: z.literal("forest-of-fate"),
  title: filledName,
  blurb: lineOf(300).default(""),
  opening: backdrop.default({}),
  home: backdrop.default({}),
  lost: backdrop.default({}),
  /** The ink that holds the quests' and the endings' paragraphs. */
  frame: file,
  quests: byId(questSchema).refine((quests) => Object.keys(quests).length > 0, "needs at least 1"),
  /** Each row holds from its score up to the next row's. */
  endings: z
    .array(z.strictObject({ from: between(1, 999), all: paragraphNumber, some: paragraphNumber, one: paragraphNumber }))
    .min(1),
  /** Read when all have fallen. */
  nobodyHome: paragraphNumber.optional(),
  encounters: byId(cardSchema.extend({ danger: z.enum(DANGERS).optional() })),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** Encounters to shuffle in with another book's. */
export const packSchema = manifestSchema.pick({ title: true, blurb: true, encounters: true }).extend({
  extends: idSchema,
  game: manifestSchema.shape.game.optional(),
});
