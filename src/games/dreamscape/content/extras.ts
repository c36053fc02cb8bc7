import * as z from "zod";
import { byId, idSchema } from "../../../engine/manifest.js";
import { between, filledName, lineOf } from "../../../util/input.js";

// What a site, or a whole adventure, has for the waiting players, the trial and a Narrator who improvises.

const line = lineOf(600).refine(Boolean, "must not be blank");
const lines = z.array(line).default([]);
const shape = idSchema.optional().describe("The only shape that it suits.");

const questionSchema = z.strictObject({
  ask: line.describe("What the player is asked."),
  lead: line.describe("What is read aloud before their answer."),
  answers: z.array(line).min(1).max(3).describe("Answers to tap."),
  shape,
});

const cueCardSchema = z.strictObject({
  who: line.describe("Whom the player voices."),
  manner: line.describe("How they speak."),
  want: line.describe("What they openly want."),
  lines: z.array(line).min(1).max(4).describe("Lines to start from."),
  shape,
});
export type CueCard = z.infer<typeof cueCardSchema>;

const deedSchema = z
  .strictObject({
    label: line.describe("A few words for the console and the witnesses."),
    did: line.optional().describe("For the players' recap, to follow the hero's name: robbed the peddler."),
    shows: idSchema.optional().describe("The virtue that it shows, such as mercy."),
    lacks: idSchema.optional().describe("The virtue whose lack it shows."),
    weight: between(1, 9).default(1).describe("The weightiest deeds are named first."),
    named: lines.describe("Tellings for name_deeds()."),
    recalled: lines.describe("Tellings for recall_night()."),
  })
  .refine(({ shows, lacks }) => !shows !== !lacks, "needs either shows or lacks");
export type Deed = z.infer<typeof deedSchema>;

const strangerSchema = z.strictObject({
  who: filledName.describe("What they are called in mid-sentence."),
  manner: line.describe("How they speak."),
  want: line.describe("What they want."),
});

export const extrasSchema = z.strictObject({
  questions: z.array(questionSchema).default([]).describe("For a waiting player, as a scene opens."),
  parts: byId(z.array(cueCardSchema).min(1)).default({}).describe("Cue cards, by the id that cue() takes."),
  deeds: byId(deedSchema).default({}).describe("By the id that mark_deed() takes."),
  recalled: lines.describe("Tellings for recall_night(), for a hero who came here and did too few deeds."),
  knocks: lines.describe("Tellings of another hero's help, as this one hears it."),
  details: lines.describe("Things to read aloud, to dress the scene."),
  complications: lines.describe("Things that can go wrong, to read aloud."),
  names: z.array(filledName).default([]).describe("Names for whoever needs one."),
  strangers: z.array(strangerSchema).default([]).describe("People to bring in."),
});
export type Extras = z.infer<typeof extrasSchema>;

/** The key of the adventure's own extras, among those of its sites. */
export const EVERY_SITE = "";

/** A site's extras, followed by the adventure's. */
export function joined(own: Extras, shared: Extras): Extras {
  return {
    questions: [...own.questions, ...shared.questions],
    parts: { ...shared.parts, ...own.parts },
    deeds: { ...shared.deeds, ...own.deeds },
    // Tellings end in their short form, so two lists of them cannot be run together.
    recalled: own.recalled.length > 0 ? own.recalled : shared.recalled,
    knocks: own.knocks.length > 0 ? own.knocks : shared.knocks,
    details: [...own.details, ...shared.details],
    complications: [...own.complications, ...shared.complications],
    names: [...own.names, ...shared.names],
    strangers: [...own.strangers, ...shared.strangers],
  };
}
