import * as z from "zod";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import type { Line } from "../../../engine/story-lines.js";
import { Prose } from "../../../ink/prose.js";
import { named } from "../../../util/input.js";
import { neighboursOf } from "./compass.js";
import { type Manifest, manifestSchema, namesSchema, type Room } from "./manifest.js";

/** The frame's story is kept among the rooms', under an id that no room can have. */
export const FRAME = "";

const contentSchema = z.strictObject({
  manifest: manifestSchema,
  names: namesSchema,
  /** By the path as the manifest writes it. */
  pictures: z.record(z.string(), z.string()),
  stories: z.record(z.string(), z.strictObject({ file: z.string(), json: z.string() })),
});
export type ContentData = z.infer<typeof contentSchema>;

/** One edition of a dungeon: its map, its perils and its story. */
export class Content {
  readonly manifest: Manifest;
  readonly names: ContentData["names"];
  readonly #prose: Record<string, Prose>;
  readonly #neighbours: Record<string, string[]>;

  private constructor(
    readonly hash: string,
    private readonly data: ContentData,
  ) {
    ({ manifest: this.manifest, names: this.names } = data);
    const { rooms } = this.manifest;
    this.#prose = Object.fromEntries(
      Object.entries(data.stories).map(([id, { file, json }]) => [id, new Prose(file, json)]),
    );
    this.#neighbours = Object.fromEntries(Object.keys(rooms).map((id) => [id, neighboursOf(rooms, id)]));
  }

  static readonly of = contentReader(contentSchema, "the dungeon", (data, { hash }) => new Content(hash, data));

  room(id: string): Room {
    return named(this.manifest.rooms, id, "a room");
  }

  neighbours(id: string): string[] {
    return named(this.#neighbours, id, "a room");
  }

  picture(written: string | undefined): string | null {
    return pictureAmong(this.data.pictures, written);
  }

  /** A knot that the room lacks has no lines. */
  recite(room: string, knot: string, seed = 0): Line[] {
    const prose = named(this.#prose, room, "a room");
    return prose.has(knot) ? prose.recite(knot, {}, seed) : [];
  }
}
