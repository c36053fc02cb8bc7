import * as z from "zod";
import { DICE } from "../../engine/dice.js";
import { narrationShape } from "../../engine/narration.js";
import { lineSchema } from "../../engine/story-lines.js";
import { between } from "../../util/input.js";
import { trapSchema } from "./content/manifest.js";
import { characterSchema } from "./rules/character.js";

const count = z.number().int().min(0);

/** A ready-made player has no name. Marks are the player's, and outlive a character. */
const playerSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  marks: count,
  character: characterSchema.nullable(),
});
export type Player = z.infer<typeof playerSchema>;

/** One that the Narrator made up is not `isWritten`, and the room's story knows nothing of it. */
const perilSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("monster"),
    name: z.string(),
    challenge: count,
    hp: count,
    most: count,
    isWritten: z.boolean(),
  }),
  trapSchema.extend({ kind: z.literal("trap"), isWritten: z.boolean() }),
]);
export type Peril = z.infer<typeof perilSchema>;

const visitSchema = z.strictObject({
  /** Whether its monster or trap is done with, which opens the ways beyond. */
  isSettled: z.boolean(),
  isBowTaken: z.boolean(),
  /** Its written tricks that have worked. */
  played: z.array(z.string()),
  /** For the recap: who last made a written trick work here, or else struck the last blow. */
  feat: z.strictObject({ by: z.string(), trick: z.string().nullable() }).optional(),
  /** How many lines of each quip have been told. */
  told: z.record(z.string(), count),
});
export type Visit = z.infer<typeof visitSchema>;

export const stateSchema = z.strictObject({
  edition: z.string(),
  settings: z.strictObject({ dice: z.enum(DICE), marks: z.boolean(), rascally: z.boolean() }),
  stage: z.enum(["gathering", "delving", "victory", "defeat", "conceded"]),
  players: z.array(playerSchema),
  /** How many have ever joined, so that no id is used twice. */
  joined: count,
  /** Players who were dismissed inside the tomb, as they left. */
  absent: z.array(playerSchema).default([]),
  fallen: z.array(z.strictObject({ name: z.string(), title: z.string(), where: z.string() })),

  room: z.string(),
  /** Where fleeing leads. */
  retreat: z.string().nullable(),
  visits: z.record(z.string(), visitSchema),
  peril: perilSchema.nullable(),
  round: count,
  /** Whoever last got ready to roll. The console's keys are theirs. */
  spotlight: z.string().nullable(),
  roll: z.strictObject({ die: between(1, 6), sum: z.string() }).nullable(),

  ...narrationShape,
  /** What the story made of the last roll. It is shown beside the reading, which may still be being read out. */
  quips: z.array(lineSchema),

  news: z.array(z.string()),
});
export type State = z.infer<typeof stateSchema>;
