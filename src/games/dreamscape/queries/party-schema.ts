import * as z from "zod";
import { filledName } from "../../../util/input.js";
import { sheetSchema } from "../content/roster.js";
import { broughtSchema, CARD_PLACES, memorySchema } from "../state.js";

const memberSchema = broughtSchema.omit({ name: true }).extend({
  /** With what they have lost for good already taken off. */
  sheet: sheetSchema.extend({ name: filledName }),
  /** Their name as their last game began, in case it was changed there. */
  cameAs: z.string(),
  isDead: z.boolean(),
});
export type Member = z.infer<typeof memberSchema>;

/** What one table hands to the next: the heroes, what they keep, and what they have heard. */
export const partySchema = z.object({
  members: z.array(memberSchema).min(1),
  /** Of their last game of each adventure, by its title, the latest last. */
  memories: z.array(memorySchema.extend({ title: z.string() })),
  cards: z.enum(CARD_PLACES),
  narrator: z.boolean().default(true),
});
export type Party = z.infer<typeof partySchema>;
