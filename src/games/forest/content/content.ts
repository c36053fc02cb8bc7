import * as z from "zod";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import type { Line } from "../../../engine/story-lines.js";
import { entryOf, named } from "../../../util/input.js";
import type { Side } from "../rules/path.js";
import type { Homecoming } from "../rules/score.js";
import { type Calling, type House, houseSchema, type Loot } from "./house.js";
import { type Manifest, manifestSchema, type Quest } from "./manifest.js";
import { type CardFacts, type Coda, cardFactsSchema, type Paragraph, paragraphSchema } from "./paragraphs.js";
import { type BookRunner, FROM_THE_TOP, hear, knotOf, type Passage, runnerOf } from "./passage.js";
import { type Reading, readEncounter } from "./reading.js";

export const contentSchema = z.strictObject({
  manifest: manifestSchema,
  house: houseSchema,
  pictures: z.record(z.string(), z.string()),
  /** Compiled ink, by its file. */
  stories: z.record(z.string(), z.string()),
  facts: z.record(z.string(), cardFactsSchema).default({}),
  paragraphs: z.array(paragraphSchema),
});
export type ContentData = z.infer<typeof contentSchema>;

export function storyFileOf(encounter: string): string {
  return `${encounter}.ink`;
}

/** One edition of the Story Book, with the cards and numbers that go with it. */
export class Content {
  readonly manifest: Manifest;
  readonly house: House;
  readonly paragraphs: readonly Paragraph[];
  readonly #runners = new Map<string, BookRunner>();
  readonly #readings = new Map<string, Reading>();
  readonly #pictures = new Map<string, string | null>();

  private constructor(
    readonly hash: string,
    private readonly data: ContentData,
  ) {
    this.manifest = data.manifest;
    this.house = data.house;
    this.paragraphs = data.paragraphs;
  }

  static readonly of = contentReader(contentSchema, "the book", (data, { hash }) => new Content(hash, data));

  calling(id: string): Calling {
    return named(this.house.characters, id, "a character");
  }

  loot(id: string): Loot {
    const { items, artefacts } = this.house;
    return entryOf(items, id) ?? entryOf(artefacts, id) ?? named<Loot>({ ...items, ...artefacts }, id, "loot");
  }

  quest(id: string): Quest {
    return named(this.manifest.quests, id, "a quest");
  }

  encounter(id: string): Manifest["encounters"][string] {
    return named(this.manifest.encounters, id, "an encounter");
  }

  ending(score: number, homecoming: Homecoming): number {
    const rows = this.manifest.endings.toSorted((one, other) => other.from - one.from);
    return (rows.find(({ from }) => score >= from) ?? rows.at(-1))?.[homecoming] as number;
  }

  pictureId(file: string | undefined): string | null {
    return pictureAmong(this.data.pictures, file);
  }

  /** The picture in a folder that is named after an id, whatever its type. */
  pictureFor(folder: "pictures" | "portraits", id: string): string | null {
    const start = `${folder}/${id}.`;
    const picture =
      this.#pictures.get(start) ??
      this.pictureId(Object.keys(this.data.pictures).findLast((file) => file.toLowerCase().startsWith(start)));
    this.#pictures.set(start, picture);
    return picture;
  }

  facts(encounter: string): CardFacts | undefined {
    return entryOf(this.data.facts, storyFileOf(encounter));
  }

  /** Those of these words that a card asks about. */
  askedAt(encounter: string, words: readonly string[]): string[] {
    return this.facts(encounter)?.asks.filter((word) => words.includes(word)) ?? [];
  }

  reading(encounter: string, side: Side, quest: string, words: readonly string[] = []): Reading {
    const written = this.askedAt(encounter, words);
    const key = `${encounter} ${side} ${quest} ${written}`;
    const setting = { side, quest, written, danger: this.encounter(encounter).danger };
    const reading = this.#readings.get(key) ?? readEncounter(this.#runner(storyFileOf(encounter)), this.house, setting);
    this.#readings.set(key, reading);
    return reading;
  }

  /** What a card adds to the ending, if anything. */
  coda(encounter: string, knot: Coda, set: Record<string, string>, written: readonly string[]): Line[] {
    if (!this.facts(encounter)?.codas[knot].length) return [];
    return hear(this.#runner(storyFileOf(encounter)), { from: FROM_THE_TOP, set, go: { knot } }, written).passage.lines;
  }

  /** A quest or an ending. */
  framed(number: number, set: Record<string, string>, written: readonly string[] = []): Passage {
    const telling = { from: FROM_THE_TOP, set, go: { knot: knotOf(number) } };
    return { ...hear(this.#runner(this.manifest.frame), telling, written).passage, number };
  }

  #runner(file: string): BookRunner {
    const runner = this.#runners.get(file) ?? runnerOf(file, named(this.data.stories, file, "a story"));
    this.#runners.set(file, runner);
    return runner;
  }
}
