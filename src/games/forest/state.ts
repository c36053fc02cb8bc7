import * as z from "zod";
import { lineSchema } from "../../engine/story-lines.js";
import { decisionSchema } from "./commands/schema.js";
import { DIFFICULTIES } from "./content/house.js";
import { effectSchema, passageSchema } from "./content/passage.js";
import { ABILITIES, HAUNTS } from "./rules/abilities.js";
import { SIDES } from "./rules/path.js";
import { COUNTERS } from "./rules/reckoning.js";
import { HOMECOMINGS } from "./rules/score.js";
import { MARGINS, SKILLS } from "./rules/skills.js";
import { STATUS_IDS } from "./rules/statuses.js";

const id = z.string();
const count = z.number().int().min(0);
const skill = z.enum(SKILLS);

const playerSchema = z.strictObject({
  id,
  /** Blank for a ready-made player, who goes by their character's name. */
  name: z.string(),
  /** Fallen is between the last character's death and the choice of what to do about it. */
  fate: z.enum(["living", "fallen", "shade", "gone"]),
});
export type Player = z.infer<typeof playerSchema>;

const characterSchema = z.strictObject({
  id,
  player: id,
  ability: z.enum(ABILITIES),
  /** Null if the ability never runs out. */
  uses: count.nullable(),
  life: count,
  status: z.strictObject({ id: z.enum(STATUS_IDS), left: count }).nullable(),
  /** The number of the card at which they last fell. */
  fellAt: count.optional(),
});
export type Character = z.infer<typeof characterSchema>;

const cardSchema = z.strictObject({
  encounter: id,
  scouted: z.boolean(),
  mark: z.enum(["safe", "failed", "bypassed", "skipped"]).nullable(),
  facedBy: id.optional(),
  /** For the recap: the skill that it was faced with, and an item that came of it. */
  skill: skill.optional(),
  found: id.optional(),
  /** What its result had the party write down. */
  words: z.array(id).optional(),
});
export type Card = z.infer<typeof cardSchema>;

const betSchema = z.strictObject({ skill, haunt: z.enum(HAUNTS) });
export type Bet = z.infer<typeof betSchema>;

const attemptSchema = z.strictObject({
  character: id,
  skill,
  base: count,
  boosts: z.array(z.strictObject({ name: z.string(), step: z.number().int() })),
  rank: count,
  masked: z.boolean(),
  /** The character who sings the Ballad. */
  bound: id.nullable(),
  /** The Shades' ability, if their bet was right. */
  haunt: z.enum(HAUNTS).nullable(),
  result: z
    .strictObject({ margin: z.enum(MARGINS), shortfall: count, effect: effectSchema, words: z.array(id).optional() })
    .nullable(),
  counters: z.array(z.enum(COUNTERS)),
});
export type Attempt = z.infer<typeof attemptSchema>;

const encounterSchema = z.strictObject({
  phase: z.enum(["betting", "choosing", "opening", "result", "settled"]),
  side: z.enum(SIDES),
  scene: passageSchema,
  /** What each character alone notices of it. */
  notices: z.record(id, z.string()).default({}),
  approaches: z.array(z.strictObject({ skill, label: z.string(), need: count })),
  bypass: z.strictObject({ item: id, label: z.string() }),
  /** Declared for the coming attempt. */
  ballad: z.boolean(),
  mask: z.boolean(),
  /** What each Shade favours, until they agree. */
  picks: z.record(id, betSchema),
  bet: betSchema.extend({ shown: z.boolean() }).nullable(),
  /** Who must pick again, having lost the Ballad or the Mask to the Sorcerer's Shade. */
  silenced: id.nullable(),
  attempt: attemptSchema.nullable(),
});
export type Encounter = z.infer<typeof encounterSchema>;
export type Phase = Encounter["phase"];

export const stateSchema = z.strictObject({
  edition: z.string(),
  stage: z.enum(["gathering", "laying", "journey", "home", "lost"]),
  difficulty: z.enum(DIFFICULTIES),
  extra: id,
  narrator: z.boolean(),
  teach: z.boolean(),

  players: z.array(playerSchema),
  /** How many players have ever joined, so that no id is used twice. */
  joined: count,
  party: z.array(characterSchema),
  /** Players who were dismissed on the way, with their characters as they left them. */
  absent: z.array(playerSchema.extend({ characters: z.array(characterSchema) })).default([]),
  loot: z.array(id),
  quest: id.nullable(),
  proposals: z.array(z.strictObject({ player: id, decision: decisionSchema })),

  path: z.array(z.enum(SIDES)),
  cards: z.array(cardSchema),
  /** How many cards have been turned up. The last of them is the encounter. */
  turned: count,
  isPastHalfway: z.boolean().optional(),
  encounter: encounterSchema.nullable(),
  /** How many results have been read, which gives each its id in the log. */
  results: count.optional(),
  /** The next two cards have just been scouted, and may be swapped. */
  scouting: z.boolean(),
  ritual: z.strictObject({ character: id, gifts: z.record(id, count), willing: z.boolean().nullable() }).nullable(),
  /** How many bets the Shades have made. The TV explains the first. */
  bets: count,
  ending: z.strictObject({ score: count, homecoming: z.enum(HOMECOMINGS), paragraph: count }).nullable(),

  /** What was read last, which stays on the screens until more is. */
  reading: passageSchema,
  /** The Narrator's own words, which stand in front of it until the next move. */
  said: z.array(z.string()).nullable(),
  /** What the last move read out, if anything. */
  passage: z.array(lineSchema),
  /** What the rules have done since, in words that everyone may see. */
  news: z.array(z.string()),
});
export type State = z.infer<typeof stateSchema>;
