import * as z from "zod";
import { DICE } from "../../engine/dice.js";
import { narrationShape } from "../../engine/narration.js";
import { ENDINGS, RUNNERS } from "./commands/schema.js";
import { positionSchema, SIDES } from "./rules/position.js";
import { ORDERS, SPELLS } from "./rules/spells.js";
import { squareSchema } from "./rules/squares.js";

const count = z.number().int();

export const stateSchema = z.strictObject({
  edition: z.string(),
  enemy: z.enum(RUNNERS),
  dice: z.enum(DICE),
  stage: z.enum(["placing", "fighting", "over"]),
  position: positionSchema,
  /** How many pieces have been made, so that no id is used twice. */
  made: count,
  ending: z.strictObject({ kind: z.enum(ENDINGS), reward: count }).nullable(),

  /** The only secrets. */
  hand: z.array(z.enum(SPELLS)),
  order: z.enum(ORDERS),
  /** The console shows the hand, even to whoever runs the enemy. */
  isOpenHanded: z.boolean(),

  /** What one side has done in its latest turn, and where its pieces went and struck. */
  news: z.strictObject({
    side: z.enum(SIDES),
    round: count,
    lines: z.array(z.string()),
    trails: z.array(z.strictObject({ from: squareSchema, to: squareSchema, kind: z.enum(["walk", "hit", "miss"]) })),
  }),
  /** The latest contest, with its sums. */
  roll: z.array(z.strictObject({ who: z.string(), dice: z.array(count), sum: z.string() })),
  /** How far each of the crowd's knots has got through its lines. */
  heard: z.record(z.string(), count),
  ...narrationShape,
});
export type State = z.infer<typeof stateSchema>;
