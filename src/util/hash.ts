import { createHash, type Hash, randomBytes } from "node:crypto";
import * as z from "zod";

/** A hash or a token. It is safe in a file's name. */
export const hexSchema = z.string().regex(/^[0-9a-f]{8,64}$/);

export function hashOf(...parts: (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return digestOf(hash);
}

export function digestOf(hash: Hash): string {
  return hash.digest("hex").slice(0, 24);
}

/** Unguessable, and safe as a file name on a disk that ignores case. */
export function newToken(bytes = 16): string {
  return randomBytes(bytes).toString("hex");
}
