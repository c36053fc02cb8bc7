import { unescape as decodePercents } from "node:querystring";
import * as z from "zod";
import { COVERAGE, type CoveragePoint } from "../../../engine/coverage.js";
import type { Edition } from "../../../engine/editions.js";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import { choiceInWords, choicesIn, type WrittenChoice } from "../../../ink/choices.js";
import { Runner } from "../../../ink/runner.js";
import { fileNamed } from "../../../util/paths.js";

const entrySchema = z.strictObject({
  kind: z.enum(["aloud", "note", "choice", "logic", "stitch"]),
  text: z.string(),
  depth: z.number(),
});
export type Entry = z.infer<typeof entrySchema>;

const contentSchema = z.strictObject({
  file: z.string(),
  json: z.string(),
  author: z.string(),
  /** Whether any line starts with ">". */
  hasMarks: z.boolean(),
  pictures: z.record(z.string(), z.string()),
  sounds: z.record(z.string(), z.string()).default({}),
  entrances: z.array(z.string()),
  endings: z.array(z.string()),
  /** The external functions that have no fallback. */
  unbound: z.array(z.string()).default([]),
  chapters: z.array(z.strictObject({ knot: z.string(), entries: z.array(entrySchema) })),
});
export type ContentData = z.infer<typeof contentSchema>;

/** A browser reads the name as an address, in which %20 is a space, and ?v=2 is no part of the name. */
export function pictureFile(written: string, files: readonly string[]): string | undefined {
  return fileNamed(written, files) ?? fileNamed(decodePercents(written.replace(/\?.*/, "")), files);
}

export function pictureNamed(written: string, pictures: Readonly<Record<string, string>>): string | null {
  return pictureAmong(pictures, pictureFile(written, Object.keys(pictures)));
}

/** An ending goes by the knot that the story stopped in. */
export function endingIn(knot: string): string {
  return knot || "the end";
}

/** One edition of a story. */
export class Content {
  readonly hash: string;
  readonly title: string;
  readonly data: ContentData;
  readonly runner: Runner<null>;
  #choices: Map<string, WrittenChoice> | undefined;

  private constructor(data: ContentData, { hash, title }: Edition) {
    this.hash = hash;
    this.title = title;
    this.data = data;
    this.runner = new Runner(data.file, data.json, { queries: {}, effects: {}, missing: data.unbound });
  }

  static readonly of = contentReader(contentSchema, "the story", (data, edition) => new Content(data, edition));

  get choices(): Map<string, WrittenChoice> {
    this.#choices ??= choicesIn(this.data.file, this.data.json);
    return this.#choices;
  }

  /** The choices and endings that `simulate` expects to reach. */
  get coverage(): CoveragePoint[] {
    return [
      ...this.data.endings.map((knot): CoveragePoint => ["endings", endingIn(knot)]),
      ...[...this.choices.values()].map((choice): CoveragePoint => [COVERAGE.choice, choiceInWords(choice)]),
    ];
  }

  choiceInWords(path: string): string {
    const written = this.choices.get(path);
    return written ? choiceInWords(written) : path;
  }
}
