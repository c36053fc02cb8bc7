import * as z from "zod";
import { byId, file, idSchema, backdrop as plainBackdrop } from "../../../engine/manifest.js";
import { mixSchema } from "../../../engine/moods.js";
import { between, filledName, lineOf, typedNote } from "../../../util/input.js";
import { ABILITIES } from "../rules/abilities.js";
import { DIFFICULTIES } from "../rules/actions.js";
import { RANGES, REACHES } from "../rules/ranges.js";
import { ARTS, FACTORS } from "../rules/spells.js";

// Editors show each description, by way of the JSON Schema.

/** Card values, such as `1-3` or `10`, and what each span gives. */
const spans = z.record(z.string(), idSchema);

const backdrop = plainBackdrop.extend({
  title: plainBackdrop.shape.title.describe("The heading on the TV."),
  picture: plainBackdrop.shape.picture.describe("The picture on the TV: a file in the adventure's folder."),
  accent: plainBackdrop.shape.accent.describe('The colour of its trim, such as "#f0c070", in quotes.'),
  sound: mixSchema.optional(),
});

export type Backdrop = z.infer<typeof backdrop>;

/** The parts of a hero's past that have a picture. */
export const PICTURED_PAST = ["place", "friend", "rival"] as const;

const shapeWords = z.array(filledName).default([]).describe("Words in a hero's past, or in a new name, that pick it.");
const shapesBy = z.enum(PICTURED_PAST).optional().describe("The part of the hero's past that picks its shape.");
const sameForAll = z.boolean().optional().describe("Every hero meets it in one shape, all night.");
const scenery = byId(backdrop).describe("Other backdrops, which the story calls up with scenery().");

const siteShapeSchema = backdrop.extend({
  known: filledName.optional().describe("What the story calls the site in this shape."),
  scenery: scenery.optional(),
  words: shapeWords,
});

const siteSchema = backdrop.extend({
  name: filledName.describe("What the Narrator calls the site."),
  known: filledName.optional().describe("What the story calls it, if not by its name."),
  story: file.optional().describe("Its ink file. Without this, the site's id and .ink."),
  meetings: spans.default({}).describe("Which creature is here for each arrival value, such as 1-3: rat."),
  scenery: scenery.default({}),
  shapes: byId(siteShapeSchema).default({}).describe("The forms that it takes. Each gives only what differs."),
  shapesBy,
  sameForAll,
  extras: file.optional().describe("A YAML file of its questions, parts, deeds and things to improvise with."),
});
export type Site = z.infer<typeof siteSchema>;

export const scoresShape = {
  co: between(0, 99).describe("Coordination: its Agility and Dexterity."),
  ph: between(1, 999).describe("Physique: its Strength and Endurance, and the damage that drops it."),
  in: between(0, 99).describe("Intellect: its Reason and Perception."),
  es: between(0, 99).describe("Essence: its Spirit and Presence."),
  dmg: between(-99, 99).describe("What its blows deal beyond its Ph."),
  def: between(-99, 0).describe("How much of each hit it stops, written negative."),
};

export const traitsSchema = z.strictObject({
  spell: z
    .strictObject({
      name: filledName.describe("What the spell is called."),
      art: z.enum(ARTS).describe("Sorcery draws on its In, and mysticism on its Es."),
      damage: between(1, 20).describe("The damage that it deals, whatever the armour."),
      range: z.enum(FACTORS.range).default("near missile").describe("How far the spell reaches."),
      casts: between(1, 99).optional().describe("How often it can cast. Without a count, while its spell points last."),
    })
    .optional()
    .describe("A spell that it attacks with, while it can."),
  shoots: z.enum(["near missile", "far missile"]).optional().describe("How far its missiles reach."),
  paralysis: z
    .strictObject({
      minutes: between(1, 60).describe("How many exchanges it lasts."),
      damage: between(0, 99).describe("The damage in each of those exchanges, whatever the armour."),
    })
    .optional()
    .describe("Its hits paralyse a hero who fails to resist."),
  drains: z.enum(ABILITIES).optional().describe("It drains a point of this ability for good, in place of a blow."),
  swallows: z.boolean().optional().describe("Its hits in melee may swallow a hero whole."),
  breath: z.boolean().optional().describe("At range it breathes, for its whole Ph in damage."),
  awe: z.boolean().optional().describe("A hero who fails to resist its awe loses an attack."),
  dives: z.boolean().optional().describe("From a distance it climbs, and then dives into melee."),
  fear: z.boolean().optional().describe("A hero who fails to stand firm as the fight begins flees."),
  onlySpellsHarm: z.boolean().optional().describe("Weapons do it no damage."),
  holdsNobody: z.boolean().optional().describe("Heroes may move on in the middle of a fight with it."),
  scatters: z.boolean().optional().describe("Any attack that succeeds drives it off, with no last blow."),
  escapeIs: z.enum(DIFFICULTIES).optional().describe("How hard it is to flee from. Usually easy."),
  escapeAt: z.enum(RANGES).optional().describe("The range at which a hero has escaped it. Usually far missile."),
  vision: z.boolean().optional().describe("Someone seen from afar, who opposes actions but cannot be fought."),
});
export type Traits = z.infer<typeof traitsSchema>;

export const PRONOUNS = ["it", "he", "she"] as const;
export type Pronoun = (typeof PRONOUNS)[number];

const looks = byId(
  z.strictObject({
    portrait: file.optional().describe("Its picture in this disguise."),
    like: idSchema.optional().describe("The creature that it passes for."),
  }),
).describe("Disguises, which the story calls up with appear_as().");

const appearance = z.strictObject({
  name: filledName.describe("What it is called in mid-sentence, such as ghoul or Old Tom."),
  known: filledName.optional().describe("What the story calls it, if not by its name."),
  plural: z.boolean().optional().describe("It is several creatures that act as one, such as rats."),
  pronoun: z.enum(PRONOUNS).describe("What he(), him() and his() print for it."),
  portrait: file.optional().describe("Its picture on the TV."),
  looks,
});

const kindSchema = z.strictObject({
  ...scoresShape,
  ...appearance.shape,
  pronoun: appearance.shape.pronoun.default("it"),
  looks: looks.default({}),
  shapes: byId(appearance.partial().extend({ words: shapeWords }))
    .default({})
    .describe("The forms that it takes. Each gives only what differs."),
  shapesBy,
  sameForAll,
  traits: traitsSchema.default({}).describe("What it can do besides striking blows."),
  note: lineOf(300).optional().describe("A line about it for the Narrator's book."),
});
/** A kind of creature. A Creature is one of them, met in a scene. */
export type Kind = z.infer<typeof kindSchema>;

export const gearShape = {
  weapon: between(0, 99).optional().describe("What it adds to the damage of a hit."),
  reach: z.enum(REACHES).optional().describe("How the weapon is used. Without this, in melee."),
  armour: between(0, 99).optional().describe("How much of each blow it stops when worn."),
  shield: between(0, 99).optional().describe("How much of each blow it stops when held."),
};

export const itemSchema = z.strictObject({
  ...gearShape,
  name: filledName.describe("What it is called in mid-sentence, such as iron key."),
  seems: idSchema.optional().describe("The item that the hero takes it for."),
  use: z
    .strictObject({
      label: filledName.describe("The move that uses it, such as Drink the potion."),
      text: typedNote.describe("What is read aloud when it is used."),
      retold: z.array(typedNote).optional().describe("Other tellings of that, ending with a short form."),
      bonus: idSchema.optional().describe("The bonus that using it gives."),
    })
    .optional()
    .describe("Makes it something to use up, at any site."),
});
export type Item = z.infer<typeof itemSchema>;

export const LASTS = ["action", "site", "journey", "night"] as const;
export type Lasts = (typeof LASTS)[number];

export const bonusSchema = z.strictObject({
  name: filledName.describe("What the TV calls it."),
  lasts: z
    .enum(LASTS)
    .describe("For one action, until the hero leaves the site, until they start over, or to the end."),
  actions: between(-20, 20).default(0).describe("What it adds to every action. Negative for a penalty."),
  heals: between(1, 9).optional().describe("Cards regained on getting it, and again at each exit from a site."),
  delayed: z.boolean().optional().describe("It starts when the hero comes to the next site."),
  pins: z.boolean().optional().describe("The hero cannot flee or back away."),
  seems: idSchema.optional().describe("The bonus that the hero takes it for."),
});
export type Bonus = z.infer<typeof bonusSchema>;

const endingSchema = z.strictObject({
  name: filledName.describe("What the screens call it."),
  means: lineOf(300).optional().describe("What it means for the hero's campaign."),
  declared: lineOf(300).optional().describe("Read aloud when the Narrator declares it, and no site has told of it."),
  at: z
    .enum(["death", "dawn"])
    .optional()
    .describe("The rules give this ending themselves: at real death, or to whoever is left at dawn."),
});
export type Ending = z.infer<typeof endingSchema>;

const lengthSchema = z.strictObject({
  name: filledName.describe("What set-up calls it."),
  about: lineOf(300).default("").describe("A line about it for set-up."),
  settings: byId(z.number().int()).default({}).describe("Numbers for the story to read with setting()."),
  traits: byId(traitsSchema).default({}).describe("Traits that differ at this length, by the creature's id."),
  byTheBook: z.boolean().optional().describe("Nobody may knock on the wall, and deeds and evidence change no odds."),
  dawnAfter: between(1, 999).optional().describe("After this many scenes for each hero, the console suggests dawn."),
  hurry: z
    .strictObject({
      from: between(1, 999).describe("The hero's scene from which this holds."),
      to: idSchema.describe("The site that every card then leads to."),
      values: between(1, 10)
        .optional()
        .describe("Only so many card values lead there at first, and as many more with each scene."),
    })
    .optional()
    .describe("Late on, every card leads to one site, whatever the chart says."),
});
export type Length = z.infer<typeof lengthSchema>;

export const manifestSchema = z.strictObject({
  game: z.literal("dreamscape").optional().describe("The rules that it plays by. It may be left out."),
  title: filledName.describe("Its name on Home."),
  blurb: lineOf(300).default("").describe("A line about it for Home."),
  opening: backdrop.default({}).describe("What the TV shows before the first scene."),
  closing: backdrop.default({}).describe("What the TV shows with the epilogues."),
  frame: file
    .optional()
    .describe(
      "The ink that holds the briefing, the prologue, the reveal and the epilogues. Without it, play starts at once.",
    ),
  extras: file.optional().describe("A YAML file of questions, parts and things to improvise with, for every site."),
  party: z
    .enum(["alone", "together"])
    .default("alone")
    .describe("Whether each hero has a scene of their own, or all share one and travel as a party."),
  death: z
    .enum(["final", "wake"])
    .default("final")
    .describe("Whether a dead hero's game is over, or they wake with 1 less Spirit and 1 less Reason."),
  gear: z.array(idSchema).default([]).describe("Items that each hero starts with, besides their own."),
  first: idSchema.describe("The site where the heroes start."),
  wake: idSchema.optional().describe("The site where the dead wake, with death: wake. Without this, the first."),
  dawn: idSchema.optional().describe("The site of everyone's last scene, when the Narrator calls dawn."),
  endings: byId(endingSchema)
    .default({})
    .describe("Names and words for endings. A story may also use one that is not listed here."),
  lengths: byId(lengthSchema).default({}).describe("Lengths to offer at set-up. The first is the default."),
  sites: byId(siteSchema).describe("Every place, by its id. Each has an ink file."),
  chart: byId(spans)
    .default({})
    .describe("For each site, where the card played to move on leads, such as 1-5: cave. A site needs no row."),
  creatures: byId(kindSchema).default({}).describe("Every creature that a site or a story names, by its id."),
  stranger: file.optional().describe("The portrait of any creature that has none."),
  items: byId(itemSchema).default({}).describe("Every item that a story gives or asks about, by its id."),
  bonuses: byId(bonusSchema).default({}).describe("Every bonus and penalty that a story gives, by its id."),
});
export type Manifest = z.infer<typeof manifestSchema>;
