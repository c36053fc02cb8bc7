import { z } from "zod";
import { filledName } from "./input.js";

// The pieces that every game's adventure.yaml is made of.

export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, "must be small letters, digits and hyphens, such as old-mill")
  .refine((id) => id !== "constructor", "is a reserved word");

export function byId<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<typeof idSchema, Entry> {
  return z.record(idSchema, entry);
}

export const file = z.string().min(1);
export const accent = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#f0c070"');

export const backdrop = z.strictObject({
  title: filledName.optional(),
  picture: file.optional(),
  accent: accent.optional(),
});
export type Backdrop = z.infer<typeof backdrop>;
