import * as z from "zod";
import { lineSchema } from "../../engine/story-lines.js";
import { bonusSchema, itemSchema, PRONOUNS, scoresShape, traitsSchema } from "./content/manifest.js";
import { codesSchema, kitSchema, looksSchema, pastSchema } from "./content/roster.js";
import { APPEALS } from "./content/tags.js";
import { ABILITIES } from "./rules/abilities.js";
import { DIFFICULTIES, MEANS } from "./rules/actions.js";
import { OUTCOMES } from "./rules/attempt.js";
import { ALL_CARDS } from "./rules/cards.js";
import { AWE_STAGES } from "./rules/combat.js";
import { RANGES } from "./rules/ranges.js";
import { ARTS, spellSchema } from "./rules/spells.js";

export const cardSchema = z.literal(ALL_CARDS, { error: 'must be a card, such as "7-swords"' });
const cards = z.array(cardSchema).readonly();
const slots = z.array(cardSchema.nullable()).readonly();
const count = z.number().int().nonnegative();
const counts = z.record(z.string(), count);
const lines = z.array(z.string());

const actionSchema = z.object({
  difficulty: z.union([z.enum(DIFFICULTIES), z.number()]),
  ability: z.enum(MEANS),
  against: z.enum(ABILITIES).optional(),
  trumpBonus: z.boolean().optional(),
});

/** Items and bonuses carry their own definitions, so that the Narrator can invent one, and an edit loses none. */
const heldSchema = itemSchema.extend({
  id: z.string(),
  count,
  brittle: z.boolean(),
  /** The bonus that using it gives, if it comes from another adventure. */
  gives: bonusSchema.optional(),
});
export type Held = z.infer<typeof heldSchema>;

/** What a hero of a party has from earlier games, beyond their sheet. */
export const broughtSchema = z.object({
  /** What the party calls them. */
  name: z.string(),
  /** Their abilities before any was lost. */
  best: z.record(z.enum(ABILITIES), count),
  finds: z.array(heldSchema),
});

/** A bonus or penalty that a hero has. */
const boonSchema = bonusSchema.extend({ id: z.string() });

export const INTENTS = ["attack", "flee", "open", "close"] as const;
export type Intent = (typeof INTENTS)[number];

/** One hero's part in a fight. */
const stanceSchema = z.object({
  intent: z.enum(INTENTS),
  /** The spell that takes the place of their next attack, and the creature or the other hero that it is for. */
  readied: z.object({ spell: spellSchema, target: count.nullable(), ally: z.string().optional() }).nullable(),
  awed: z.boolean(),
  paralysis: z.object({ foe: count, minutes: count }).nullable(),
  /** How many ranges they have fled beyond the rest of the party. */
  away: count,
  feared: z.boolean(),
  swallowedBy: count.nullable(),
});
export type Stance = z.infer<typeof stanceSchema>;

const plainHeroSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: z.string(),
  /** As the hero came, before any loss. */
  abilities: z.record(z.enum(ABILITIES), count),
  codes: codesSchema,
  wealth: count,
  /** For tonight, and what their quests have earned. */
  handSize: count,
  ownHandSize: count,
  past: pastSchema,
  /** The gear on their sheet, as they came. */
  kit: kitSchema,

  hand: slots,
  lost: z.partialRecord(z.enum(ABILITIES), count),
  /** Dragons paid for wounds at this site. */
  strain: count,
  spent: z.record(z.enum(ARTS), count),
  gear: z.array(heldSchema),
  /** An item's id, or "" for bare hands. Left to themselves, they take the best they have. */
  wields: z.string().nullable(),
  boons: z.array(boonSchema),
  memories: z.object({ journey: counts, night: counts }),
  visits: counts,
  /** The last few sites of this journey. */
  trail: lines,
  beaten: lines,
  deaths: count,
  stance: stanceSchema,
  /** They have died among friends, and will wake when the fight is over. */
  slain: z.boolean(),
  sittingOut: z.boolean(),
  ending: z.object({ id: z.string(), epilogue: lines }).nullable(),
});

/** What a turn of the story can change about a hero, and players can see. */
const conditionSchema = plainHeroSchema.pick({
  hand: true,
  lost: true,
  strain: true,
  spent: true,
  gear: true,
  boons: true,
  ending: true,
});
export type Condition = z.infer<typeof conditionSchema>;

const heroSchema = plainHeroSchema.extend({
  /** Entries for the players' log, kept back until the table hears this hero's scene. */
  untold: lines.default([]),
  /** How the players last saw the hero, if the story has since moved on out of the spotlight. */
  lastSeen: conditionSchema.nullable().default(null),
  looks: looksSchema.default({}),
  /** The shape in which they know each site and creature, by a key such as "site road". */
  shapes: z.record(z.string(), z.string()).default({}),
  /** Tonight's, oldest first. */
  deeds: lines.default([]),
  /** The last scene in which their player had something to do, and the last move made in their own, by number. */
  lastBusy: count.default(0),
  lastOnStage: count.default(0),
  /** The number of the scene that was newest when they knocked on the wall, until they may knock again. */
  knockedAt: count.nullable().default(null),
  brought: broughtSchema.optional(),
});
export type Hero = z.infer<typeof heroSchema>;

const creatureSchema = z.object({
  ...scoresShape,
  /** Its place among the scene's creatures. */
  key: count,
  /** Its kind, unless the Narrator made it up. */
  kind: z.string().nullable(),
  name: z.string().nullable(),
  /** The site's story knows of it. */
  native: z.boolean(),
  /** It has grown because the hero has been here before. */
  grown: z.boolean(),
  traits: traitsSchema,
  look: z.string().nullable(),
  /** The picture that the Narrator has given it. */
  portrait: z.string().optional(),
  presence: z.enum(["hidden", "shown", "gone"]),
  health: z.enum(["standing", "dropped", "dead"]),
  damage: count,
  casts: count,
  spent: count,
});
export type Creature = z.infer<typeof creatureSchema>;

const fightSchema = z.object({
  foes: z.array(count),
  target: count,
  exchange: count,
  /** Who goes first in each exchange, and who has begun their turn in this one. */
  lead: z.string(),
  acted: lines,
  /** Nothing has happened yet in this hero's turn, so they may still change their mind. */
  fresh: z.boolean(),
  /** Who has the next exchange to themselves. */
  surprise: z.enum(["hero", "foe"]).nullable(),
  /** The hero will be surprised in the next exchange. */
  offGuard: z.boolean(),
  maySurprise: z.boolean(),
  mayPickRange: z.boolean(),
  /** The foe began it, and is on its guard. */
  wary: z.boolean(),
  dive: z.enum(["climbing", "diving"]).nullable(),
  /** The hero has just left melee, and a foe with breath has yet to try closing. */
  chase: z.boolean(),
  /** The foes that the Narrator has hidden in mid-fight. Striking does not show them. */
  unseen: z.array(count).default([]),
});
export type Fight = z.infer<typeof fightSchema>;

const MANOEUVRES = [
  "notice",
  "notice-sneak",
  "surprise",
  "start-nearer",
  "start-farther",
  "flee",
  "open",
  "close",
  "hold-off",
  "attack",
  "parry",
  "dodge",
  "spell",
  "paralysis",
  "swallow",
  "fear",
  "drain",
  "breath",
  "awe",
] as const;
export type ManoeuvreName = (typeof MANOEUVRES)[number];

/** What the Narrator or the player has added to an action before its card. */
const ruling = {
  difficulty: z.enum(DIFFICULTIES).optional(),
  trumpBonus: z.boolean().optional(),
  tool: z.string().optional(),
  /** What another hero's knock on the wall adds. */
  knock: count.optional(),
};

const inkValue = z.union([z.string(), z.number(), z.boolean()]);

const jobSchema = z.discriminatedUnion("kind", [
  // These wait for a card.
  z.object({ kind: z.literal("choice"), label: z.string(), ...ruling }),
  z.object({ kind: z.literal("test"), action: actionSchema, deed: z.string(), ...ruling }),
  z.object({ kind: z.literal("call"), action: actionSchema, deed: z.string(), foe: count.optional(), ...ruling }),
  z.object({ kind: z.literal("cast"), ...ruling }),
  z.object({ kind: z.literal("first-aid"), ally: z.string().optional(), ...ruling }),
  z.object({
    kind: z.literal("manoeuvre"),
    name: z.enum(MANOEUVRES),
    foe: count,
    stage: z.enum(AWE_STAGES).optional(),
    spell: spellSchema.optional(),
    drains: z.enum(ABILITIES).optional(),
    ...ruling,
  }),
  z.object({ kind: z.literal("wound"), owed: count }),
  z.object({ kind: z.literal("leave"), shift: z.number().int(), optional: z.boolean() }),
  // These run by themselves.
  z.object({
    kind: z.literal("tell"),
    /** With neither, the story starts at its top. */
    choice: count.optional(),
    knot: z.string().optional(),
    args: z.array(inkValue).optional(),
    set: z.record(z.string(), inkValue).optional(),
  }),
  z.object({ kind: z.literal("exchange") }),
  z.object({ kind: z.literal("turn"), opposed: z.boolean() }),
  z.object({ kind: z.literal("strike"), foe: count, breath: z.boolean().optional() }),
  z.object({ kind: z.literal("reckon") }),
]);
/** In a party, a task is one hero's. One that is nobody's yet is given to someone when it comes up. */
const taskSchema = z.intersection(jobSchema, z.object({ hero: z.string().optional() }));
export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind extends Task["kind"]> = Extract<Task, { kind: Kind }>;

const choiceSchema = z.object({
  label: z.string(),
  /** Its path in the compiled story. */
  path: z.string(),
  action: actionSchema.optional(),
  anytime: z.boolean().optional(),
  seems: z.enum(APPEALS).optional(),
  note: z.string().optional(),
  weighs: z.string().optional(),
  player: z.string().optional(),
  unnoticed: z.boolean().optional(),
  /** It has killed a hero, and is not offered to the rest. */
  fatal: z.boolean().optional(),
});
export type Choice = z.infer<typeof choiceSchema>;

export const SIDES = ["for", "against"] as const;
/** What a waiting player can be offered. */
export const JOBS = ["part", "question", "knock"] as const;
export type Job = (typeof JOBS)[number];

export const WAYS_IN = ["start", "card", "drift", "sent", "return", "death", "faint", "dawn"] as const;
export type WayIn = (typeof WAYS_IN)[number];

const backdropSchema = z.object({ scenery: z.string().nullable(), picture: z.string().nullable() });

const sceneSchema = z.object({
  heroes: z.array(z.string()).min(1),
  site: z.string(),
  value: count,
  cameBy: z.enum(WAYS_IN),
  /** A scene finishes on the edition that it began with: ink cannot resume an edited story. */
  edition: z.string(),
  /** Nothing has been done here yet. */
  justArrived: z.boolean(),
  /** Its last words came while the spotlight was elsewhere, and the table has yet to hear them. */
  unheard: z.boolean(),
  ink: z.string().nullable(),
  choices: z.array(choiceSchema),
  /** The story has stopped somewhere other than its hub, and going there would lose its place. */
  keepsPlace: z.boolean(),
  /** The last choice made in a story with no hub. A party comes back to it if the story stops at one hero's death. */
  lastChoice: z.object({ ink: z.string(), choices: z.array(choiceSchema), made: count }).nullable(),
  canLeave: z.boolean(),
  /** What must happen before the story's choices are offered again, first things first. */
  agenda: z.array(taskSchema),
  failures: z.array(z.object({ label: z.string(), times: count })),

  scenery: z.string().nullable(),
  /** The backdrop that the TV last showed for it. */
  onTv: backdropSchema.optional(),
  creatures: z.array(creatureSchema),
  /** The keys of those that the players have seen, in that order. Like creatures are numbered by it. */
  seen: z.array(count).default([]),
  range: z.enum(RANGES),
  fight: fightSchema.nullable(),
  /** Who has yet to be tended since the last fight. */
  firstAid: lines,

  /** Its place among the night's scenes, from when the table first hears it. */
  number: count.nullable().default(null),
  /** The trace that another hero left here. */
  trace: z.string().nullable().default(null),
  /** Its last words leave the table in suspense. */
  cliffhanger: z.boolean().default(false),
  /** The Narrator has made something up here, which could be kept as a site. */
  isImprovised: z.boolean().optional(),
  /** The cue card in play, the hero whose player holds it, and the creatures that were on their feet as it was dealt. */
  part: z
    .object({ card: count, player: z.string().nullable(), standing: z.array(count) })
    .nullable()
    .default(null),
  /** Each question put to a waiting player, by its place among the site's. */
  questions: z.array(z.object({ question: count, player: z.string(), answer: z.string().nullable() })).default([]),
  /** Which way each witness has spoken, once witnesses have been called. */
  evidence: z.record(z.string(), z.enum(SIDES)).nullable().default(null),
  /** With no Narrator: how many choices have been taken here, and whether the table has rewarded an idea. */
  choicesMade: count.default(0),
  hasGrant: z.boolean().default(false),

  aloud: lines,
  notes: lines,
  sums: lines,
  played: z.object({ card: cardSchema, flips: cards, by: z.string() }).nullable(),
});
export type Scene = z.infer<typeof sceneSchema>;

export const CARD_PLACES = ["tv", "phones", "real"] as const;
export type CardPlace = (typeof CARD_PLACES)[number];

/** What a party takes from one night to the next. */
export const memorySchema = z.object({
  /** Short hashes of the tellings heard tonight, and the night before. One text is far quicker to copy than a list. */
  heard: z.string(),
  heardBefore: z.string(),
  /** The shapes that each site and creature has taken, the latest last. */
  shapes: z.record(z.string(), lines),
});
export type Memory = z.infer<typeof memorySchema>;

const momentSchema = z.object({
  kind: z.enum(["deed", "felled", "survived", "death", "find"]),
  /** Null for the whole party. */
  hero: z.string().nullable(),
  weight: count,
  /** A deed's id, a find as the hero knows it, or whether a death was woken from. */
  what: z.string(),
  foes: z.array(count),
  isTold: z.boolean(),
});
export type Moment = z.infer<typeof momentSchema>;

/** What is worth recalling of one scene. */
const chapterSchema = z.object({
  id: z.string(),
  site: z.string(),
  heroes: lines,
  /** Null if the TV never showed the place. */
  backdrop: backdropSchema.nullable(),
  /** Each foe as the players knew it, by its key; and the names that the story's creatures were given there, by kind. */
  cast: z.record(z.string(), z.string()),
  names: z.record(z.string(), z.string()),
  moments: z.array(momentSchema),
});
export type Chapter = z.infer<typeof chapterSchema>;

const dreamSchema = z.object({
  stage: z.enum(["briefing", "prologue", "dream"]),
  /** All the heroes share one scene. No edit to the adventure changes this for a table under way. */
  together: z.boolean(),
  narrator: z.boolean().default(true),
  /** With no Narrator, the choices and cards since the spotlight last moved. */
  sinceCut: count.default(0),
  length: z.string().nullable(),
  lossesFade: z.boolean(),
  handSize: count.nullable(),
  cards: z.enum(CARD_PLACES),
  revealed: z.boolean(),
  names: z.object({ site: z.record(z.string(), z.string()), creature: z.record(z.string(), z.string()) }),
  pronouns: z.record(z.string(), z.enum([...PRONOUNS, "they"])),
  /** Words for the whole table, shown in place of any scene. */
  interlude: z.object({ aloud: lines, hero: z.string().nullable(), closing: z.boolean() }).nullable(),

  deck: z.object({ pile: slots, discards: slots, real: z.boolean().optional() }),
  heroes: z.array(heroSchema).min(1),
  /** The ids of those removed before the game began. None is used again, since Undo may bring its hero back. */
  dismissed: lines.default([]),
  scenes: z.array(sceneSchema).min(1),
  spotlight: z.string(),
  /** Which of its arrival texts each site used last. */
  tellings: counts,
  /** The lines that the last move produced. */
  passage: z.array(lineSchema),
  /** What the last move has to tell the Narrator about the table itself, such as cards to deal. */
  asides: lines,
  /** The hero whose scene the log's last heading names. For a party, it is the first of them. */
  loggedHero: z.string().nullable().default(null),
  /** How many cards have been played for actions, which gives each result its id in the log. */
  results: count.default(0),
  memory: memorySchema.default({ heard: "", heardBefore: "", shapes: {} }),
  /** The traces that nobody has found yet. */
  traces: z.array(z.object({ site: z.string(), id: z.string(), by: z.string() })).default([]),
  /** How many scenes the table has heard open, and how many moves have been made. */
  scenesOpened: count.default(0),
  moves: count.default(0),
  /** What the Narrator has switched off: a job for everyone, or "h2 part" for one player. */
  jobsOff: lines.default([]),
  /** The night's weightiest scenes, for the recap. An older save has none. */
  chronicle: z.array(chapterSchema).optional(),
});
export type Dream = z.infer<typeof dreamSchema>;

/** A step that has followed a card, kept so that it can be made again if the card's result is changed. */
const laterSchema = z.object({
  command: z.record(z.string(), z.unknown()),
  label: z.string(),
  footing: z.string(),
  chance: z.array(z.number()),
});
export type LaterStep = z.infer<typeof laterSchema>;

const retakeSchema = z.object({
  /** The dream as it stood when the last card had been turned and nothing had yet come of it. */
  dream: dreamSchema,
  hero: z.string(),
  outcome: z.enum(OUTCOMES),
  sum: z.string(),
  since: z.array(laterSchema).default([]),
});
export type Retake = z.infer<typeof retakeSchema>;

export const stateSchema = z.object({ dream: dreamSchema, retake: retakeSchema.nullable() });
export type State = z.infer<typeof stateSchema>;
