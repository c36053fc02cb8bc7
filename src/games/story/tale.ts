import * as z from "zod";
import type { Edition } from "../../engine/editions.js";
import { contentReader, pictureAmong } from "../../engine/editions.js";
import { choiceInWords, choicesIn, type WrittenChoice } from "../../ink/choices.js";
import { Runner } from "../../ink/runner.js";
import { fileNamed } from "../../util/paths.js";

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
  entrances: z.array(z.string()),
  endings: z.array(z.string()),
  chapters: z.array(z.strictObject({ knot: z.string(), entries: z.array(entrySchema) })),
});
export type Content = z.infer<typeof contentSchema>;

export function pictureNamed(written: string, pictures: Readonly<Record<string, string>>): string | null {
  return pictureAmong(pictures, fileNamed(written, Object.keys(pictures)));
}

/** An ending goes by the knot that the story stopped in. */
export function endingIn(knot: string): string {
  return knot || "the end";
}

/** One edition of a story. */
export class Tale {
  readonly hash: string;
  readonly title: string;
  readonly content: Content;
  readonly runner: Runner<null>;
  #choices: Map<string, WrittenChoice> | undefined;

  private constructor(content: Content, { hash, title }: Edition) {
    this.hash = hash;
    this.title = title;
    this.content = content;
    this.runner = new Runner(this.content.file, this.content.json);
  }

  static readonly of = contentReader(contentSchema, "the story", (content, edition) => new Tale(content, edition));

  get choices(): Map<string, WrittenChoice> {
    this.#choices ??= choicesIn(this.content.file, this.content.json);
    return this.#choices;
  }

  choiceInWords(path: string): string {
    const written = this.choices.get(path);
    return written ? choiceInWords(written) : path;
  }
}
