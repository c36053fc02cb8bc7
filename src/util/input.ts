import type { ZodType } from "zod";
import * as z from "zod";
import { capitalised, unknownWord, withStop } from "./english.js";
import { LIMITS } from "./limits.js";
import { Refusal } from "./refusal.js";
import { fieldInWords, zodMessage } from "./zod-messages.js";

// Private-use characters mark names inside story text, so nobody may type one.
const UNPRINTABLE = /[^\P{Cc}\n]|\p{Co}/gu;

/** A schema for one line of typed text, of at most `most` characters. */
export function lineOf(most: number): ZodType<string, string> {
  return z
    .string()
    .max(most)
    .overwrite((text) => text.replace(/\s+/g, " ").replace(UNPRINTABLE, "").trim());
}

export const typedName: ZodType<string, string> = lineOf(LIMITS.nameLength);
export const filledName: ZodType<string, string> = typedName.refine(Boolean, "must not be blank");
export const typedNote: ZodType<string, string> = z
  .string()
  .max(LIMITS.noteLength)
  .overwrite((text) => text.replace(/\r\n?/g, "\n").replaceAll("\t", " ").replace(UNPRINTABLE, "").trim());

export const filledNote: ZodType<string, string> = typedNote.refine(Boolean, "must not be blank");

/** A list that may be given as a count instead, of so many `readyMade` entries. */
export function listOrCount<List extends ZodType>(list: List, readyMade: unknown): z.ZodPreprocess<List> {
  const listed = (given: unknown): unknown =>
    Number.isInteger(given) ? Array(Math.max(0, Math.min(99, Number(given)))).fill(readyMade) : given;
  return z.preprocess(listed, list);
}

export function between(least: number, most: number): z.ZodNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

/** Parses outside input, or throws a Refusal that names the field. `what` names the input, such as "the request". */
export function checked<Value>(schema: ZodType<Value>, input: unknown, what: string): Value {
  const parsed = schema.safeParse(input, { error: zodMessage });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] ?? { path: [], message: "is not valid" };
  const subject = path.length > 0 ? `In ${what}, ${fieldInWords(path)}` : capitalised(what);
  throw new Refusal("invalid", `${subject} ${withStop(message)}`, path.join("."));
}

/** Looks up a key that came from outside, which might be "constructor". */
export function entryOf<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Looks up a key, or refuses with a suggestion. `kind` finishes the sentence "x is not ...", as in "a game". */
export function named<Value>(record: Readonly<Record<string, Value>>, key: string, kind: string): Value {
  const value = entryOf(record, key);
  if (value === undefined) throw new Refusal("invalid", unknownWord(key, kind, Object.keys(record)));
  return value;
}

/** A form's fields, without the blank ones. */
export function filled<Fields extends object>(
  fields: Fields | undefined,
): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value !== undefined && value !== ""),
  ) as never;
}

/** One of these words, in any letter case. */
export function wordFrom<Word extends string>(words: readonly Word[], text: string, kind: string): Word {
  const word = words.find((each) => each === text.trim().toLowerCase());
  if (!word) throw new Refusal("invalid", unknownWord(text.trim(), kind, words));
  return word;
}

export function withId<Item extends { id: string }>(items: readonly Item[], id: string, kind: string): Item {
  const item = items.find((each) => each.id === id);
  if (item) return item;
  const ids = items.map((each) => each.id);
  throw new Refusal("invalid", unknownWord(id, kind, ids));
}
