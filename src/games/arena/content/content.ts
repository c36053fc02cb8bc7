import * as z from "zod";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import { backdrop, file } from "../../../engine/manifest.js";
import { Prose } from "../../../ink/prose.js";
import { entryOf, filledName, lineOf } from "../../../util/input.js";
import type { Piece } from "../rules/position.js";
import { type Cards, cardsSchema, type House, houseSchema } from "./house.js";

const SCENES = ["sand", "emperor", "victory", "mercy", "death"] as const;
export type Scene = (typeof SCENES)[number];

export const manifestSchema = z.strictObject({
  game: z.literal("arena"),
  title: filledName,
  blurb: lineOf(300).default(""),
  cover: file.optional(),
  story: file,
  scenes: z.record(z.enum(SCENES), backdrop.omit({ title: true })),
});
export type Manifest = z.infer<typeof manifestSchema>;

const contentSchema = z.strictObject({
  manifest: manifestSchema,
  house: houseSchema,
  cards: cardsSchema,
  pictures: z.record(z.string(), z.string()),
  story: z.string(),
});
export type ContentData = z.infer<typeof contentSchema>;

/** One edition of the Arena: its cards, its numbers and what the crowd says. */
export class Content {
  readonly manifest: Manifest;
  readonly house: House;
  readonly cards: Cards;
  readonly prose: Prose;
  readonly #pictures: ContentData["pictures"];

  private constructor({ manifest, house, cards, pictures, story }: ContentData) {
    this.manifest = manifest;
    this.house = house;
    this.cards = cards;
    this.#pictures = pictures;
    this.prose = new Prose(manifest.story, story);
  }

  static readonly of = contentReader(contentSchema, "the arena", (data) => new Content(data));

  backdrop(scene: Scene): { picture: string | null; accent: string } {
    const { picture, accent = "" } = this.manifest.scenes[scene];
    return { accent, picture: pictureAmong(this.#pictures, picture) };
  }

  /** A card's figure is pieces/ID.svg. One that has none takes its role's. */
  figure(card: string | null, role: Piece["role"]): string | null {
    return entryOf(this.#pictures, `pieces/${card}.svg`) ?? entryOf(this.#pictures, `pieces/${role}.svg`) ?? null;
  }
}
