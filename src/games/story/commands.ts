import { z } from "zod";
import { filledName, typedNote } from "../../core/input.js";
import { VOTINGS } from "./state.js";

export const setupSchema = z.strictObject({
  voting: z.enum(VOTINGS).default("on-joining"),
  privateNotes: z.boolean().default(true),
});
export type Setup = z.infer<typeof setupSchema>;

const voter = z.string().max(100);
const choice = z.number().int();
/** A story may offer the same choices twice running. This makes them different moves, so a late tap is stale. */
const turn = z.number().int().optional();

export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("choose"), choice, turn }),
  z.strictObject({ type: z.literal("vote"), voter, choice, turn }),
  z.strictObject({ type: z.literal("join"), name: filledName }),
  z.strictObject({ type: z.literal("dismiss"), voter }),
  z.strictObject({ type: z.literal("voting"), open: z.boolean() }),
  z.strictObject({ type: z.literal("say"), text: typedNote.refine(Boolean, "must not be blank") }),
  z.strictObject({ type: z.literal("unsay") }),
  z.strictObject({ type: z.literal("goto"), knot: z.string().max(200) }),
  z.strictObject({ type: z.literal("restart") }),
]);
export type Command = z.infer<typeof commandSchema>;

export function isOverride({ type }: Command): boolean {
  return type !== "choose" && type !== "vote";
}
