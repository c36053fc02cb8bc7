import { z } from "zod";
import { checked } from "../core/input.js";
import type { Edition } from "../core/library.js";
import { hashOf, unpack } from "./packing.js";

export const PICTURE_TYPES = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".gif": "image/gif",
} as const;

const storedSchema = z.object({
  game: z.string(),
  title: z.string(),
  blurb: z.string(),
  cover: z.string().nullable(),
  content: z.unknown(),
  pictures: z.array(z.object({ type: z.enum(PICTURE_TYPES), base64: z.string() })),
});
export type StoredEdition = z.infer<typeof storedSchema>;

export interface Picture {
  type: string;
  bytes: Buffer;
}

export interface PackedEdition {
  edition: Edition;
  packed: Buffer;
}

export function storedEditionIn(packed: Buffer): { stored: StoredEdition; hash: string } {
  const { value, text } = unpack(packed, "A version of the story");
  return { stored: checked(storedSchema, value, "a version of the story"), hash: hashOf(text) };
}

/** Every edition in use, held once however many tables play it. Hashes are always worked out here, never trusted. */
export class Editions {
  readonly #editions = new Map<string, PackedEdition>();
  readonly #pictures = new Map<string, Picture>();

  find(hash: string): PackedEdition | undefined {
    return this.#editions.get(hash);
  }

  picture(id: string): Picture | undefined {
    return this.#pictures.get(id);
  }

  add(packed: Buffer): PackedEdition {
    const { stored, hash } = storedEditionIn(packed);
    const known = this.#editions.get(hash);
    if (known) return known;
    const { pictures, ...edition } = stored;
    for (const { type, base64 } of pictures) {
      const bytes = Buffer.from(base64, "base64");
      this.#pictures.set(hashOf(bytes), { type, bytes });
    }
    const added = { edition: { ...edition, hash }, packed };
    this.#editions.set(hash, added);
    return added;
  }
}
