import * as z from "zod";
import { between, filledName, lineOf, typedName } from "../../../util/input.js";
import { ABILITIES, CODES, LARGEST_HAND } from "../rules/abilities.js";
import { gearShape, PICTURED_PAST } from "./manifest.js";

export const PAST = ["place", "friend", "rival", "keepsake", "foes", "crime"] as const;
export type PastField = (typeof PAST)[number];

const phrase = lineOf(200);

export const pastSchema = z.strictObject({
  place: typedName,
  friend: typedName,
  rival: typedName,
  keepsake: typedName,
  /** Blank, or "None", for a hero who has beaten nobody. */
  foes: lineOf(500),
  crime: phrase,
});
export type Past = z.infer<typeof pastSchema>;

/** The shapes in which a hero's place, friend and rival appear. One left out is picked by the words typed. */
export const looksSchema = z.partialRecord(z.enum(PICTURED_PAST), z.string().max(100));

export const codesSchema = z.strictObject({ reason: z.enum(CODES), spirit: z.enum(CODES) });

export const MOST_GEAR = 8;

/** What a hero brings to the adventure. A form leaves a hole for each row left blank. */
export const kitSchema = z
  .array(z.strictObject({ name: filledName, ...gearShape }).nullable())
  .max(MOST_GEAR)
  .overwrite((kit) => kit.filter(Boolean));

/** A hero as a form or a roster gives them. Whatever is left out gets a default. */
export const sheetSchema = z.strictObject({
  name: typedName.optional(),
  role: typedName.optional(),
  abilities: z.partialRecord(z.enum(ABILITIES), between(1, 10)).optional(),
  codes: codesSchema.partial().optional(),
  wealth: between(1, 9).optional(),
  quests: between(0, 999).optional(),
  /** Instead of the size that their quests have earned. */
  handSize: between(1, LARGEST_HAND).optional(),
  past: pastSchema.partial().optional(),
  looks: looksSchema.optional(),
  gear: kitSchema.optional(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const rosterSchema = z.strictObject({
  heroes: z.array(sheetSchema.extend({ name: filledName })).min(1),
  /** Dealt in turn to heroes whose names or pasts were left blank. They need have no foes. */
  blanks: z.array(z.strictObject({ name: filledName, past: pastSchema.partial({ foes: true }) })).min(1),
});
export type Roster = z.infer<typeof rosterSchema>;
