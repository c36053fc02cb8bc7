import * as z from "zod";
import { filledName } from "../util/input.js";

// The pieces that every game's adventure.yaml is made of.

export const MANIFEST = "adventure.yaml";

/** `Old Mill` and `old-mill` are one name. */
export function idOf(written: string): string {
  return written
    .trim()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\s\p{Pd}]+/gu, "-")
    .replaceAll("’", "'");
}

// The pattern is published for editors, so it allows a name as typed, and keeps to what any of them understands.
export const idSchema = z
  .string()
  .overwrite(idOf)
  .regex(
    /^(?!\d+$)[\w\u00c0-\ud7ff][\w\u00c0-\ud7ff' -]{0,39}$/,
    "must be a name of up to 40 letters, digits and hyphens, such as old-mill",
  )
  .refine((id) => id !== "constructor" && id !== "__proto__", "is a reserved word");

/** An id for something of this name, which none of `taken` has. It is safe as a file's name, and within ink's quotes. */
export function idFrom(name: string, taken: readonly string[]): string {
  const words =
    idOf(name)
      .replace(/^(the|an?)-(?=.)|'/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = words.join("-").slice(0, 36).replace(/-$/, "");
  // Windows keeps the names of its devices.
  const isSound = idSchema.safeParse(stem).success && !/^(con|prn|aux|nul|(com|lpt)\d)$/.test(stem);
  const wanted = isSound ? stem : `new-${stem.replace(/[^a-z\d-]/g, "")}`.replace(/-+$/, "");
  let id = wanted;
  for (let copy = 2; taken.includes(id); copy++) id = `${wanted}-${copy}`;
  return id;
}

export function byId<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<typeof idSchema, Entry> {
  return z.record(idSchema, entry);
}

export const file = z.string().min(1);
export const USUAL_ACCENT = "#f0c070";

export const accent = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as "#f0c070"');

export const backdrop = z.strictObject({
  title: filledName.optional(),
  picture: file.optional(),
  accent: accent.optional(),
});
export type Backdrop = z.infer<typeof backdrop>;
