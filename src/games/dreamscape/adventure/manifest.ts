import { z } from "zod";
import { between, filledName, lineOf, typedNote } from "../../../core/input.js";
import { backdrop, byId, file, idSchema } from "../../../core/manifest.js";
import { ABILITIES } from "../fate/abilities.js";
import { RANGES, REACHES } from "../fate/ranges.js";
import { ARTS, FACTORS } from "../fate/spells.js";

/** Card values, such as `1-3` or `10`, and what each span gives. */
const spans = z.record(z.string(), idSchema);

const siteSchema = backdrop.extend({
  name: filledName,
  /** What the story calls it, if not by its name. */
  known: filledName.optional(),
  story: file.optional(),
  meetings: spans.default({}),
  /** Other backdrops, which the story calls up with scenery(). */
  scenery: byId(backdrop).default({}),
});
export type Site = z.infer<typeof siteSchema>;

export const scoresShape = {
  co: between(0, 99),
  ph: between(1, 999),
  in: between(0, 99),
  es: between(0, 99),
  dmg: between(-99, 99),
  def: between(-99, 0),
};

export const traitsSchema = z.strictObject({
  spell: z
    .strictObject({
      name: filledName,
      art: z.enum(ARTS),
      damage: between(1, 20),
      range: z.enum(FACTORS.range).default("near missile"),
      /** Without a count, it casts while its spell points last. */
      casts: between(1, 99).optional(),
    })
    .optional(),
  shoots: z.enum(["near missile", "far missile"]).optional(),
  paralysis: z.strictObject({ minutes: between(1, 60), damage: between(0, 99) }).optional(),
  drains: z.enum(ABILITIES).optional(),
  swallows: z.boolean().optional(),
  breath: z.boolean().optional(),
  awe: z.boolean().optional(),
  dives: z.boolean().optional(),
  fear: z.boolean().optional(),
  onlySpellsHarm: z.boolean().optional(),
  holdsNobody: z.boolean().optional(),
  escapeAt: z.enum(RANGES).optional(),
  /** Someone seen from afar, who opposes actions but cannot be fought. */
  vision: z.boolean().optional(),
});
export type Traits = z.infer<typeof traitsSchema>;

export const PRONOUNS = ["it", "he", "she"] as const;
export type Pronoun = (typeof PRONOUNS)[number];

const kindSchema = z.strictObject({
  ...scoresShape,
  name: filledName,
  /** What the story calls it, if not by its name. */
  known: filledName.optional(),
  plural: z.boolean().optional(),
  pronoun: z.enum(PRONOUNS).default("it"),
  portrait: file.optional(),
  looks: byId(z.strictObject({ portrait: file.optional(), like: idSchema.optional() })).default({}),
  traits: traitsSchema.default({}),
  note: lineOf(300).optional(),
});
/** A kind of creature. A Creature is one of them, met in a scene. */
export type Kind = z.infer<typeof kindSchema>;

export const gearShape = {
  weapon: between(0, 99).optional(),
  reach: z.enum(REACHES).optional(),
  armour: between(0, 99).optional(),
  shield: between(0, 99).optional(),
};

export const itemSchema = z.strictObject({
  ...gearShape,
  name: filledName,
  /** The item that the hero takes it for. */
  seems: idSchema.optional(),
  use: z.strictObject({ label: filledName, text: typedNote, bonus: idSchema.optional() }).optional(),
});
export type Item = z.infer<typeof itemSchema>;

export const LASTS = ["action", "site", "journey", "night"] as const;
export type Lasts = (typeof LASTS)[number];

export const bonusSchema = z.strictObject({
  name: filledName,
  lasts: z.enum(LASTS),
  actions: between(-20, 20).default(0),
  /** Cards regained on getting it, and again at each exit from a site. */
  heals: between(1, 9).optional(),
  /** The range cannot be opened. */
  pins: z.boolean().optional(),
  seems: idSchema.optional(),
});
export type Bonus = z.infer<typeof bonusSchema>;

const endingSchema = z.strictObject({
  name: filledName,
  /** What it means for the hero's campaign. */
  means: lineOf(300).optional(),
  /** Read aloud when the Narrator declares it, and no site has told of it. */
  declared: lineOf(300).optional(),
  /** The rules give this ending themselves: at real death, or to whoever is left at dawn. */
  at: z.enum(["death", "dawn"]).optional(),
});
export type Ending = z.infer<typeof endingSchema>;

const lengthSchema = z.strictObject({
  name: filledName,
  about: lineOf(300).default(""),
  /** Numbers for the story to read with setting(). */
  settings: byId(z.number().int()).default({}),
  /** Once the night has had this many scenes for each hero, the console suggests dawn. */
  dawnAfter: between(1, 999).optional(),
  /** From this scene of a hero's night on, every card leads to one site, whatever the chart says. */
  hurry: z.strictObject({ from: between(1, 999), to: idSchema }).optional(),
});
export type Length = z.infer<typeof lengthSchema>;

export const manifestSchema = z.strictObject({
  game: z.literal("dreamscape").optional(),
  title: filledName,
  blurb: lineOf(300).default(""),
  opening: backdrop.default({}),
  closing: backdrop.default({}),
  /** The ink that holds the briefing, the prologue, the reveal and the epilogues. */
  frame: file.optional(),
  party: z.enum(["alone", "together"]).default("alone"),
  death: z.enum(["final", "wake"]).default("final"),
  gear: z.array(idSchema).default([]),
  first: idSchema,
  wake: idSchema.optional(),
  dawn: idSchema.optional(),
  endings: byId(endingSchema).default({}),
  /** The first is the default. */
  lengths: byId(lengthSchema).default({}),
  sites: byId(siteSchema),
  chart: byId(spans).default({}),
  creatures: byId(kindSchema).default({}),
  /** The portrait of any creature that has none. */
  stranger: file.optional(),
  items: byId(itemSchema).default({}),
  bonuses: byId(bonusSchema).default({}),
});
export type Manifest = z.infer<typeof manifestSchema>;
