// What the studio's page may ask. The browser shares these types, so nothing here may need Node.
import * as z from "zod";
import { between, filledName, lineOf } from "../util/input.js";
import { LIMITS } from "../util/limits.js";

const MOST_STEPS = 300;

const word = z.string().max(300);
const text = z.string().max(LIMITS.sourceBytes);
const cursor = { file: word, line: between(1, 9_999_999) };

/** A choice in a rehearsal. It is known by its label, or if that has been edited, by its place among so many. */
const stepSchema = z.strictObject({
  label: z.string().max(LIMITS.noteLength),
  outcome: word,
  place: z.number(),
  among: z.number(),
});
export type RehearsedStep = z.infer<typeof stepSchema>;

export const reviewSchema = z.strictObject({
  /** "text", "chart", "pictures", "about", "trial", "history", or the key of a list. */
  view: word,
  file: word,
  entry: word,
  scene: word.nullable(),
  picks: z.record(word, word),
  steps: z.array(stepSchema).max(MOST_STEPS, `can be ${MOST_STEPS} at most. Press Start again`),
  /** The version that the page shows. If it is given, the disk is looked at, and an answer comes only if there is news. */
  known: word.optional(),
});
export type ReviewRequest = z.infer<typeof reviewSchema>;

/** `base` is the file as the editor last had it from the disk. */
export const saveSchema = z.strictObject({ file: word, text, base: text });
export const fileSchema = z.strictObject({ file: word, version: word.optional() });
export const searchSchema = z.strictObject({ words: z.string().max(LIMITS.noteLength), scene: word.optional() });
export const entrySchema = z.strictObject({ list: word, id: word });
export const undoSchema = z.strictObject({ undo: word });

const value = z.union([z.string().max(LIMITS.noteLength), z.number(), z.boolean(), z.array(word), z.strictObject({})]);

export const editSchema = z.discriminatedUnion("type", [
  /** `isUsed` says that the ink has this very name already, which must then be its id. */
  z.strictObject({
    type: z.literal("add"),
    list: word,
    name: filledName,
    after: word.optional(),
    isUsed: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("rename"), list: word, id: word, name: filledName }),
  z.strictObject({ type: z.literal("remove"), list: word, id: word }),
  /** With no value it is taken out, with any map that it leaves empty beyond the first `kept` keys. */
  z.strictObject({
    type: z.literal("set"),
    path: z.array(word.min(1)).min(1).max(12),
    value: value.optional(),
    kept: between(0, 12).optional(),
  }),
  z.strictObject({
    type: z.literal("lead"),
    from: word,
    to: word.nullable(),
    values: z.array(between(1, 10)).optional(),
  }),
  z.strictObject({
    type: z.literal("insert"),
    label: word,
    answers: z.record(word, lineOf(600)),
    ...cursor,
  }),
  z.strictObject({ type: z.literal("illustrate"), picture: word, ...cursor }),
  z.strictObject({ type: z.literal("create"), file: word }),
  z.strictObject({ type: z.literal("delete"), file: word }),
]);
export type Edit = z.infer<typeof editSchema>;
