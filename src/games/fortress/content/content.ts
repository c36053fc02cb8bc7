import * as z from "zod";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import { backdrop, file, idSchema } from "../../../engine/manifest.js";
import { Prose } from "../../../ink/prose.js";
import { filledName, lineOf, named } from "../../../util/input.js";
import { chamberOf } from "../rules/chamber.js";
import { type House, houseSchema } from "./house.js";
import { CHAPTERS, type DrawnChapter, type FortressMap, mapSchema } from "./maps/map.js";
import { Terrain } from "./maps/terrain.js";

const SCENES = [...CHAPTERS, "victory", "defeat"] as const;
export type Scene = (typeof SCENES)[number];

export const manifestSchema = z.strictObject({
  game: z.literal("fortress-of-terror"),
  title: filledName,
  blurb: lineOf(300).default(""),
  cover: file.optional(),
  story: file,
  /** For a player who gives no name. */
  hero: filledName,
  scenes: z.record(z.enum(SCENES), backdrop),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** Maps to play in place of ours. Every .map file in the folder is one. */
export const packSchema = manifestSchema.pick({ title: true, blurb: true }).extend({
  extends: idSchema,
  game: manifestSchema.shape.game.optional(),
});

export const contentSchema = z.strictObject({
  manifest: manifestSchema,
  house: houseSchema,
  pictures: z.record(z.string(), z.string()),
  story: z.string(),
  maps: z.record(z.string(), mapSchema),
  /** The maps that a pack has added. Where it has one for a chapter, ours are played only if asked for. */
  added: z.array(z.string()),
});
export type ContentData = z.infer<typeof contentSchema>;

export interface Backdrop {
  title: string;
  picture: string | null;
  accent: string;
}

/** One edition of the campaign: its maps, its numbers and its story. */
export class Content {
  readonly manifest: Manifest;
  readonly house: House;
  readonly maps: Readonly<Record<string, FortressMap>>;
  readonly prose: Prose;
  readonly chamber: Terrain;
  readonly #terrains = new Map<string, Terrain>();

  private constructor(
    readonly hash: string,
    private readonly data: ContentData,
  ) {
    ({ manifest: this.manifest, house: this.house, maps: this.maps } = data);
    this.prose = new Prose(data.manifest.story, data.story);
    this.chamber = new Terrain(chamberOf(this.backdrop("chamber").title, data.house));
  }

  static readonly of = contentReader(contentSchema, "the campaign", (data, { hash }) => new Content(hash, data));

  terrain(id: string): Terrain {
    const terrain = this.#terrains.get(id) ?? new Terrain(named(this.maps, id, "a map"));
    this.#terrains.set(id, terrain);
    return terrain;
  }

  /** The maps that a campaign draws on for this chapter. */
  usualMaps(chapter: DrawnChapter): string[] {
    const ids = Object.entries(this.maps).flatMap(([id, map]) =>
      map.chapter === chapter && !map.isTutorial ? [id] : [],
    );
    const added = ids.filter((id) => this.data.added.includes(id));
    return (added.length > 0 ? added : ids).sort();
  }

  backdrop(scene: Scene): Backdrop {
    const { title = "", picture, accent = "" } = this.manifest.scenes[scene];
    return { title, accent, picture: pictureAmong(this.data.pictures, picture) };
  }
}
