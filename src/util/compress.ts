import { gunzipSync, gzipSync } from "node:zlib";
import { LIMITS, sizeInWords } from "./limits.js";
import { errorCode, Refusal } from "./refusal.js";

export function compress(value: unknown): Buffer {
  return gzipSync(JSON.stringify(value));
}

export function decompress(gzipped: Buffer, what: string): { value: unknown; text: string } {
  try {
    const text = gunzipSync(gzipped, { maxOutputLength: LIMITS.unpackedBytes }).toString();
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
