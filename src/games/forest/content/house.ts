import * as z from "zod";
import { byId } from "../../../engine/manifest.js";
import { between, filledName, lineOf } from "../../../util/input.js";
import { ABILITIES, HAUNTS } from "../rules/abilities.js";
import { SKILLS } from "../rules/skills.js";
import { STATUS_IDS } from "../rules/statuses.js";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DANGERS = ["gentle", "testing", "perilous"] as const;
export type Danger = (typeof DANGERS)[number];

export const SMALLEST_PARTY = 2;
export const LARGEST_PARTY = 6;
export const MOST_LIFE = 99;

const amount = between(0, MOST_LIFE);
const needs = byId(between(1, 9));
const skills = z.array(z.enum(SKILLS)).length(2);

const callingSchema = z.strictObject({
  name: filledName,
  great: skills,
  good: skills,
  abilities: z.tuple([z.enum(ABILITIES), z.enum(ABILITIES)]),
  haunt: z.enum(HAUNTS),
});
/** A character's card. A Character is one of them on the journey. */
export type Calling = z.infer<typeof callingSchema>;

const POWERS = ["mending", "prowess", "shelter", "passage"] as const;
export type Power = (typeof POWERS)[number];

/** `home` is what the ending says of it, if it was never spent. */
const lootSchema = z.strictObject({ name: filledName, heals: amount.optional(), home: lineOf(300).optional() });
const itemSchema = lootSchema.extend({ cures: z.boolean().optional(), gives: z.enum(STATUS_IDS).optional() });
const artefactSchema = lootSchema.extend({ power: z.enum(POWERS) });
export type Loot = z.infer<typeof itemSchema> & { power?: Power };

export const houseSchema = z.strictObject({
  life: between(1, MOST_LIFE),
  paths: z.record(z.enum(DIFFICULTIES), z.array(between(1, 30)).length(LARGEST_PARTY - SMALLEST_PARTY + 1)),
  needs,
  /** More needs, which differ by the card's danger. */
  dangers: z.partialRecord(z.enum(DANGERS), needs).default({}),
  miss: z.strictObject({
    extra: amount,
    most: amount,
    statusFrom: between(1, 9),
    lessOnEasy: amount.default(0),
    /** By the size of the party, from the smallest. */
    lessIfFew: z.array(amount).default([]),
  }),
  longWay: amount,
  statusLasts: between(1, 99),
  score: z.strictObject({ item: amount, artefact: amount }),
  characters: byId(callingSchema).refine(
    (callings) => Object.keys(callings).length >= LARGEST_PARTY,
    `needs at least ${LARGEST_PARTY}`,
  ),
  abilities: z.record(z.enum(ABILITIES), z.strictObject({ uses: between(1, 9).optional(), amount: amount.default(0) })),
  haunts: z.strictObject({ wounding: amount, misleading: amount, jeering: amount }),
  items: byId(itemSchema),
  artefacts: byId(artefactSchema),
});
export type House = z.infer<typeof houseSchema>;
