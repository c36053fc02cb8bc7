import * as z from "zod";
import { idOf } from "../../../engine/manifest.js";
import { type Line, lineSchema } from "../../../engine/story-lines.js";
import { lineFrom } from "../../../ink/marks.js";
import { Runner, type RunOptions, type RunResult } from "../../../ink/runner.js";
import { unknownWord } from "../../../util/english.js";
import { entryOf, wordFrom } from "../../../util/input.js";
import { Refusal } from "../../../util/refusal.js";
import { isBad, STATUS_IDS } from "../rules/statuses.js";
import type { House } from "./house.js";

/** What is read in one go: a paragraph of the book, as it turned out. */
export const passageSchema = z.strictObject({ number: z.number().int().nullable(), lines: z.array(lineSchema) });
export type Passage = z.infer<typeof passageSchema>;

export const effectSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("safe") }),
  z.strictObject({ kind: z.enum(["earn", "suffer"]), status: z.enum(STATUS_IDS) }),
  /** With no item, it is any that the party lacks. */
  z.strictObject({ kind: z.literal("find"), item: z.string().nullable() }),
]);
export type Effect = z.infer<typeof effectSchema>;

/** An effect as the author wrote it. It is checked after the telling, when we know which paragraph to blame. */
interface Call {
  kind: Effect["kind"];
  name: string;
}

/** What one passage is told, and what it asks for in return. */
interface Telling {
  /** The words that earlier cards had the party write down. */
  written: readonly string[];
  calls: Call[];
  words: string[];
  shifts: { skill: string; step: number }[];
}
export type BookRunner = Runner<Telling>;

const GOOD = STATUS_IDS.filter((status) => !isBad(status));
const BAD = STATUS_IDS.filter(isBad);

function itemIn({ items }: House, name: string): string | null {
  if (name === "") return null;
  if (entryOf(items, name.toLowerCase())) return name.toLowerCase();
  throw new Refusal("invalid", unknownWord(name, "an item", Object.keys(items)));
}

export function effectOf({ kind, name }: Call, house: House): Effect {
  if (kind === "safe") return { kind };
  if (kind === "find") return { kind, item: itemIn(house, name) };
  return {
    kind,
    status: kind === "earn" ? wordFrom(GOOD, name, "a good status") : wordFrom(BAD, name, "a bad status"),
  };
}

export function runnerOf(file: string, json: string): BookRunner {
  const noting =
    (kind: Effect["kind"]) =>
    ({ calls }: Telling, name: unknown = ""): unknown =>
      calls.push({ kind, name: `${name}` });
  const shifting =
    (step: number) =>
    ({ shifts }: Telling, skill: unknown): unknown =>
      shifts.push({ skill: `${skill}`.toLowerCase(), step });
  return new Runner<Telling>(file, json, {
    queries: { written: ({ written }, word) => written.includes(idOf(`${word}`)) },
    effects: {
      ...{ safe: noting("safe"), earn: noting("earn"), suffer: noting("suffer"), find: noting("find") },
      ...{ one_easier: shifting(-1), one_harder: shifting(1) },
      write_down: ({ words }, word) => words.push(idOf(`${word}`)),
    },
  });
}

export function knotOf(paragraph: number): string {
  return `p${paragraph}`;
}

export function paragraphIn(knot: string): number | undefined {
  return /^p\d+$/.test(knot) ? Number(knot.slice(1)) : undefined;
}

export interface Heard extends Pick<RunResult, "choices" | "saved">, Telling {
  passage: Passage;
  /** Every paragraph that it passed through. */
  paragraphs: number[];
}

/** As in a printed book, a paragraph reads the same every time. So there is one seed, and readings can be kept. */
export const FROM_THE_TOP: RunOptions["from"] = { seed: 0 };

export function hear(runner: BookRunner, options: Omit<RunOptions, "onLine">, written: readonly string[] = []): Heard {
  const lines: Line[] = [];
  const telling: Telling = { written, calls: [], words: [], shifts: [] };
  const told = runner.run(telling, { ...options, onLine: (text) => lines.push(lineFrom(text)) });
  const paragraphs = told.knots.flatMap((knot) => paragraphIn(knot) ?? []);
  return {
    choices: told.choices,
    saved: told.saved,
    passage: { number: paragraphs[0] ?? null, lines },
    ...telling,
    paragraphs,
  };
}
