import * as z from "zod";
import { checked } from "../core/input.js";
import { hashOf, hexSchema, unpack } from "./packing.js";

export const PICTURE_TYPES = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".gif": "image/gif",
} as const;

/** A picture's id is the hash of its content. */
export const pictureSchema = z.object({ id: hexSchema, type: z.enum(PICTURE_TYPES), size: z.number().nonnegative() });
export type Picture = z.infer<typeof pictureSchema>;

/** The list of an edition's pictures. Each picture is a file of its own, which editions share. */
const albumSchema = z.object({ hash: hexSchema, pictures: z.array(pictureSchema) });
export type Album = z.infer<typeof albumSchema>;

export function albumOf(listed: readonly Picture[]): Album {
  const pictures = [...new Map(listed.map(({ id, type, size }) => [id, { id, type, size }])).values()];
  return { hash: hashOf(JSON.stringify(pictures)), pictures };
}

export function openAlbum(packed: Buffer): Album {
  return checked(albumSchema, unpack(packed, "The story's list of pictures").value, "the story's list of pictures");
}
