import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";

const TELLTALE_BYTES = 4096;

/** With no byte-order mark, UTF-16 shows itself by the zero in every space, line end and Latin letter. */
function utf16In(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  const start = bytes.subarray(0, TELLTALE_BYTES);
  if (!start.includes(0)) return undefined;
  const zerosAt = (side: number): number => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) * 200 <= start.length) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

// Node's own decoder reads these as Latin-1, where they are control characters.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Line by line, since a file may have been edited in both. */
function fromUtf8OrWindows(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString("utf8");
  return bytes.toString("latin1").replace(/^\xef\xbb\xbf|[^\r\n]+/g, (line) => {
    const own = Buffer.from(line, "latin1");
    if (isUtf8(own)) return own.toString("utf8");
    return line.replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
  });
}

/** Reads a text file however an editor saved it. */
export function decodeText(bytes: Buffer): string {
  const utf16 = utf16In(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : fromUtf8OrWindows(bytes);
  return text.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
}

/** Where the last character starts, if it is one of several bytes, whose end may be in the next chunk. */
function endOfWholeUtf8(bytes: Buffer): number {
  const tail = bytes.subarray(-3);
  const lead = tail.findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : bytes.length - tail.length + lead;
}

/** Reads the same encodings as `decodeText`, a piece at a time. Line ends are left as they are. */
export async function* decodeChunks(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  let isStart = true;
  function decodeUpTo(end: number): string {
    const encoding = isStart && utf16In(rest);
    if (encoding) utf16 = new TextDecoder(encoding);
    const bytes = rest.subarray(0, end);
    const text = utf16 ? utf16.decode(bytes, { stream: true }) : fromUtf8OrWindows(bytes);
    const marks = isStart ? text.search(/[^\ufeff]|$/) : 0;
    [rest, isStart] = [rest.subarray(end), false];
    return text.slice(marks);
  }
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    if (rest.length >= TELLTALE_BYTES) yield decodeUpTo(endOfWholeUtf8(rest));
  }
  yield decodeUpTo(rest.length);
}

export function readJson(file: string): unknown {
  return JSON.parse(decodeText(readFileSync(file)));
}
