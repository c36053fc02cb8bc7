import * as z from "zod";
import { command } from "../../../engine/commands.js";
import { filledName, filledNote } from "../../../util/input.js";
import { inkValueSchema, VOTINGS } from "../state.js";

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
  command("choose", { choice, turn }),
  command("vote", { voter, choice, turn }),
  command("return", { value: inkValueSchema, turn }),
  command("join", { name: filledName }),
  command("dismiss", { voter }),
  command("voting", { open: z.boolean() }),
  command("say", { text: filledNote }),
  command("unsay", {}),
  command("goto", { knot: z.string().max(200) }),
  command("restart", {}),
]);
export type Command = z.infer<typeof commandSchema>;

export function isOverride({ type }: Command): boolean {
  return type !== "choose" && type !== "vote" && type !== "return";
}
