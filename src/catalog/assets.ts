import * as z from "zod";
import { decompress } from "../util/compress.js";
import { hashOf, hexSchema } from "../util/hash.js";
import { checked } from "../util/input.js";

export const PICTURE_TYPES = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".gif": "image/gif",
} as const;

export const SOUND_TYPES = {
  ".mp3": "audio/mpeg",
  ".m4a": "audio/mp4",
  ".ogg": "audio/ogg",
  ".opus": "audio/ogg",
  ".wav": "audio/wav",
} as const;

/** Sound files are kept, saved and served just as pictures are, and count among them wherever no difference is made. */
export const ASSET_TYPES = { ...PICTURE_TYPES, ...SOUND_TYPES } as const;

/** A picture's id is the hash of its content. */
export const pictureSchema = z.object({ id: hexSchema, type: z.enum(ASSET_TYPES), size: z.number().nonnegative() });
export type Picture = z.infer<typeof pictureSchema>;

/** The list of an edition's pictures. Each picture is a file of its own, which editions share. */
const assetListSchema = z.object({ hash: hexSchema, pictures: z.array(pictureSchema) });
export type AssetList = z.infer<typeof assetListSchema>;

export function assetListOf(listed: readonly Picture[]): AssetList {
  const pictures = [...new Map(listed.map(({ id, type, size }) => [id, { id, type, size }])).values()];
  return { hash: hashOf(JSON.stringify(pictures)), pictures };
}

export function openAssetList(packed: Buffer): AssetList {
  return checked(
    assetListSchema,
    decompress(packed, "The story's list of pictures").value,
    "the story's list of pictures",
  );
}
