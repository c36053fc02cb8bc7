import * as z from "zod";
import { checked } from "../core/input.js";
import { hashOf, pack, unpack } from "./packing.js";

export const PICTURE_TYPES = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".gif": "image/gif",
} as const;

const mountedSchema = z.array(z.object({ type: z.enum(PICTURE_TYPES), base64: z.string() }));
export type Mounted = z.infer<typeof mountedSchema>;

export interface Picture {
  type: string;
  bytes: Buffer;
}

/** An adventure's pictures. They are kept apart from its text, so that a hundred edits carry them only once. */
export interface Album {
  hash: string;
  packed: Buffer;
  pictures: ReadonlyMap<string, Picture>;
}

export function packAlbum(mounted: Mounted): { hash: string; packed: Buffer } {
  return { hash: hashOf(JSON.stringify(mounted)), packed: pack(mounted) };
}

export function mountedIn(packed: Buffer): { mounted: Mounted; hash: string } {
  const { value, text } = unpack(packed, "The story's album of pictures");
  return { mounted: checked(mountedSchema, value, "the story's pictures"), hash: hashOf(text) };
}

function picturesOf(mounted: Mounted): Album["pictures"] {
  return new Map(
    mounted.map(({ type, base64 }) => {
      const bytes = Buffer.from(base64, "base64");
      return [hashOf(bytes), { type, bytes }];
    }),
  );
}

export function openAlbum(packed: Buffer): Album {
  const { mounted, hash } = mountedIn(packed);
  return { hash, packed, pictures: picturesOf(mounted) };
}

/** One that we have packed ourselves needs no checking, so it stays shut until a picture is wanted. */
export function shutAlbum(packed: Buffer, hash: string): Album {
  let pictures: Album["pictures"] | undefined;
  return {
    hash,
    packed,
    get pictures(): Album["pictures"] {
      pictures ??= openAlbum(packed).pictures;
      return pictures;
    },
  };
}
