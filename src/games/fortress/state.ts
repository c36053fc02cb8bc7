import * as z from "zod";
import { DICE } from "../../engine/dice.js";
import { narrationShape } from "../../engine/narration.js";
import { between } from "../../util/input.js";
import { DOOMS, DRAWN_CHAPTERS } from "./content/maps/map.js";
import { positionSchema } from "./rules/position.js";

export const stateSchema = z.strictObject({
  edition: z.string(),
  /** Every roll and draw comes from this and its occasion, so no choice changes the dice to come. */
  seed: z.string(),
  hero: z.string(),
  dice: z.enum(DICE),
  maps: z.record(z.enum(DRAWN_CHAPTERS), z.string()),
  /** It ends with its one map. */
  isPractice: z.boolean(),
  isGuided: z.boolean(),
  firstDoom: between(1, DOOMS).nullable(),

  /** Before each chapter there is a page of story. */
  stage: z.enum(["story", "board", "over"]),
  position: positionSchema,
  /** How many cards have been drawn, and how many rerolls made in this round. */
  drawn: z.number().int(),
  rerolls: z.number().int(),

  ...narrationShape,
  news: z.array(z.string()),
  lastPath: z.array(z.number().int()),
});
export type State = z.infer<typeof stateSchema>;
