// ink cannot resume a story that has been edited, since a save points into the old text. Variables go by name, and can.
import * as z from "zod";
import { entryOf } from "../util/input.js";
import { BoundedStory } from "./bounded.js";
import { InkList, Path } from "./engine.js";
import { surveyOf } from "./survey.js";

/** A save holds only the variables that differ from their first values. */
const saveSchema = z.looseObject({ variablesState: z.record(z.string(), z.unknown()) });
const storySchema = z.object({ listDefs: z.record(z.string(), z.record(z.string(), z.number())).default({}) });
const listSchema = z.object({ list: z.record(z.string(), z.number()), origins: z.array(z.string()).default([]) });
const targetSchema = z.object({ "^->": z.string() });

/** The items that the story still has, with the numbers that they have now. */
function migrateList(json: string, saved: unknown): object | undefined {
  const { data } = listSchema.safeParse(saved);
  if (!data) return undefined;
  const { listDefs } = storySchema.parse(JSON.parse(json));
  const origins = new Set(data.origins);
  const items = Object.keys(data.list).flatMap((item) => {
    const [origin = "", name = ""] = item.split(".");
    origins.add(origin);
    const number = entryOf(entryOf(listDefs, origin) ?? {}, name);
    return number === undefined ? [] : [[item, number]];
  });
  const left = [...origins].filter((origin) => Object.hasOwn(listDefs, origin));
  return left.length > 0 ? { list: Object.fromEntries(items), origins: left } : undefined;
}

/** A saved value, if it is still of the kind that the variable starts with. To ink, true and false are numbers. */
function migrateValue(json: string, saved: unknown, initial: unknown): unknown {
  const isNumber = (value: unknown): boolean =>
    ["number", "boolean"].includes(typeof value) || /^-?\d+\.0f$/.test(`${value}`);
  if (initial instanceof InkList) return migrateList(json, saved);
  if (initial instanceof Path)
    return surveyOf(json).entrances.includes(targetSchema.safeParse(saved).data?.["^->"] ?? "") ? saved : undefined;
  if (typeof initial === "string") return typeof saved === "string" && saved.startsWith("^") ? saved : undefined;
  return isNumber(initial) && isNumber(saved) ? saved : undefined;
}

/** The save may have come by import, and one that cannot be read has nothing to carry over. */
function variablesIn(saved: string): Record<string, unknown> {
  try {
    return saveSchema.parse(JSON.parse(saved)).variablesState;
  } catch {
    return {};
  }
}

/** A save of this story, with the variables of one that was made on an earlier version in place of its own. */
export function migrateVariables(earlier: string, saved: string, json: string): string {
  const { variablesState: initialValues } = new BoundedStory(json);
  const variables = Object.entries(variablesIn(earlier)).map(([name, value]) => [
    name,
    migrateValue(json, value, initialValues.$(name)),
  ]);
  return JSON.stringify({ ...saveSchema.parse(JSON.parse(saved)), variablesState: Object.fromEntries(variables) });
}
