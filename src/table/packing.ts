import { createHash, type Hash, randomBytes } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import * as z from "zod";
import { LIMITS, sizeInWords } from "../core/limits.js";
import { Refusal } from "../core/refusal.js";
import { errorCode } from "./files.js";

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

export function pack(value: unknown): Buffer {
  return gzipSync(JSON.stringify(value));
}

export function unpack(packed: Buffer, what: string): { value: unknown; text: string } {
  try {
    const text = gunzipSync(packed, { maxOutputLength: LIMITS.unpackedBytes }).toString();
    return { value: JSON.parse(text), text };
  } catch (error) {
    if (errorCode(error) === "ERR_BUFFER_TOO_LARGE") {
      throw new Refusal(
        "too-large",
        `${what} unpacks to more than ${sizeInWords(LIMITS.unpackedBytes)}, which is the limit.`,
      );
    }
    throw new Refusal("damaged", `${what} is damaged, and cannot be unpacked.`);
  }
}
