import { readFileSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { Faults } from "../faults.js";
import type { Chunks } from "./hashed-files.js";

const LONGEST_BOM = 3;
const NOT_UTF8 =
  "This file is not UTF-8 text, so its letters could be misread. Save it as UTF-8: in Notepad, choose Save As, " +
  "and then UTF-8 under Encoding.";

function strictDecoder(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
}

function withUnixNewlines(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
}

/** Never fails: bytes that are not text become U+FFFD. It is for searching a file, and not for playing it. */
export function decodeLossily(bytes: Uint8Array): string {
  return withUnixNewlines(legacyHookDecode(bytes));
}

/** Decodes UTF-8, or UTF-16 with a byte-order mark. Anything else is a fault in `file`, since it cannot be known. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    const text = strictDecoder(bytes).decode(bytes);
    // UTF-16 with no mark can pass for UTF-8 with a zero after each letter.
    if (!text.includes("\0")) return withUnixNewlines(text);
  } catch {
    // Reported below.
  }
  const lines = decodeLossily(bytes).split("\n");
  throw new Faults([{ file, line: lines.findIndex((line) => /[\0\ufffd]/.test(line)) + 1, message: NOT_UTF8 }]);
}

/** Decodes the same encodings as `decodeText`, a chunk at a time. It yields null for a chunk that is not text. */
export async function* decodeChunks(chunks: Chunks): AsyncGenerator<string | null> {
  let pending: Buffer = Buffer.alloc(0);
  let decoder: ReturnType<typeof strictDecoder> | undefined;
  function flush(stream: boolean): string | null {
    decoder ??= strictDecoder(pending);
    try {
      return decoder.decode(pending, { stream });
    } catch {
      return null;
    } finally {
      pending = Buffer.alloc(0);
    }
  }
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    if (pending.length >= LONGEST_BOM) yield flush(true);
  }
  yield flush(false);
}

export function readText(file: string): string {
  return decodeText(readFileSync(file), file);
}

export function readJson(file: string): unknown {
  return JSON.parse(readText(file));
}
