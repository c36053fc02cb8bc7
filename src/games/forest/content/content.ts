import * as z from "zod";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import { entryOf, named } from "../../../util/input.js";
import type { Side } from "../rules/path.js";
import type { Homecoming } from "../rules/score.js";
import { type Calling, type House, houseSchema, type Loot } from "./house.js";
import { type Manifest, manifestSchema, type Quest } from "./manifest.js";
import { type Paragraph, paragraphSchema } from "./paragraphs.js";
import { type BookRunner, FROM_THE_TOP, hear, knotOf, type Passage, runnerOf } from "./passage.js";
import { type Reading, readEncounter } from "./reading.js";

export const contentSchema = z.strictObject({
  manifest: manifestSchema,
  house: houseSchema,
  pictures: z.record(z.string(), z.string()),
  /** Compiled ink, by its file. */
  stories: z.record(z.string(), z.string()),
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

  reading(encounter: string, side: Side, quest: string): Reading {
    const key = `${encounter} ${side} ${quest}`;
    const reading =
      this.#readings.get(key) ?? readEncounter(this.#teller(storyFileOf(encounter)), this.house, { side, quest });
    this.#readings.set(key, reading);
    return reading;
  }

  /** A quest or an ending. */
  framed(number: number, set: Record<string, string>): Passage {
    const telling = { from: FROM_THE_TOP, set, go: { knot: knotOf(number) } };
    return { ...hear(this.#teller(this.manifest.frame), telling).passage, number };
  }

  #teller(file: string): BookRunner {
    const runner = this.#runners.get(file) ?? runnerOf(file, named(this.data.stories, file, "a story"));
    this.#runners.set(file, runner);
    return runner;
  }
}
