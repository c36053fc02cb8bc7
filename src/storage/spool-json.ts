import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Token } from "stream-json/core/parser.js";
import { type Chunks, HashingFile } from "../util/fs/hashed-files.js";
import { decodeChunks } from "../util/fs/text.js";
import { LIMITS, sizeInWords } from "../util/limits.js";
import { Refusal } from "../util/refusal.js";

const DEEPEST = 200;
/** Roughly what a number, a bracket or a key takes in memory, besides its text. */
const BYTES_A_TOKEN = 8;
/** The recent steps are a page at most, and the rest is small. */
const MOST_HELD = 2 * LIMITS.unpackedBytes;
const CHARACTERS_A_WRITE = 1024 * 1024;

/** What a base64 string held, now on disk and flushed. */
export class SpooledFile {
  constructor(
    readonly path: string,
    readonly hash: string,
    readonly size: number,
  ) {}

  /** For a page, a story or an album, which is of no use past the limit. */
  async bytes(): Promise<Buffer> {
    if (this.size <= LIMITS.unpackedBytes) return readFile(this.path);
    throw tooLarge("A part of that file", LIMITS.unpackedBytes);
  }
}

function tooLarge(what: string, most: number): Refusal {
  const limit = sizeInWords(most);
  return new Refusal("too-large", `${what} is more than ${limit}, which is the limit. Choose a file made with Export.`);
}

/** Decodes a base64 string into a file, a piece at a time. */
class Base64File {
  #text = "";

  constructor(readonly file: HashingFile) {}

  /** True once enough has gathered to be worth a write. */
  add(text: string): boolean {
    this.#text += text;
    return this.#text.length >= CHARACTERS_A_WRITE;
  }

  async write(end = this.#text.length - (this.#text.length % 4)): Promise<void> {
    const bytes = Buffer.from(this.#text.slice(0, end), "base64");
    this.#text = this.#text.slice(end);
    await this.file.write(bytes);
  }

  async finish(): Promise<SpooledFile> {
    await this.write(this.#text.length);
    return new SpooledFile(this.file.path, await this.file.finish(), this.file.size);
  }
}

type JsonFault = "too-deep" | "not-json" | "not-text";

async function* tokensOf(bytes: Chunks): AsyncGenerator<Token[] | { fault: JsonFault }> {
  // Loaded here, so that the server's start does not wait for it.
  const [{ jsonParser }, { getManyValues, isMany, none }] = await Promise.all([
    import("stream-json/core/parser.js"),
    import("stream-chain/core"),
  ]);
  const options = { packStrings: false, streamKeys: false, streamNumbers: false };
  const parse = jsonParser({ ...options, maxDepth: DEEPEST, maxPackedLength: LIMITS.unpackedBytes });
  const step = (text: string | typeof none): Token[] | { fault: JsonFault } => {
    try {
      const tokens = parse(text as string);
      return isMany(tokens) ? (getManyValues(tokens) as Token[]) : [];
    } catch (error) {
      return { fault: error instanceof RangeError ? "too-deep" : "not-json" };
    }
  };
  for await (const text of decodeChunks(bytes)) yield text === null ? { fault: "not-text" } : step(text);
  yield step(none);
}

/**
 * Parses JSON of any size. Each string at one of the top-level `fileKeys`, or in a list there, is taken for base64 and
 * written into `folder`, and a SpooledFile stands in its place. With a `fault`, `value` is as much as could be read.
 */
export async function spoolJson(
  bytes: Chunks,
  fileKeys: readonly string[],
  folder: string,
): Promise<{ value: unknown; fault?: JsonFault }> {
  const { Assembler } = await import("stream-json/core/assembler.js");
  const assembler = new Assembler();
  const root = (): unknown => assembler.stack[0] ?? assembler.current;
  const isAtFile = (): boolean =>
    assembler.depth <= 2 && fileKeys.includes(String(assembler.depth === 1 ? assembler.key : assembler.path[0]));
  const put = (value: unknown): unknown => assembler.consume({ name: "stringValue", value: value as string });
  let spooling: Base64File | undefined;
  let [text, held, files] = ["", 0, 0];
  try {
    for await (const tokens of tokensOf(bytes)) {
      if ("fault" in tokens) return { value: root(), fault: tokens.fault };
      for (const token of tokens) {
        if (spooling && token.name === "stringChunk") {
          if (spooling.add(token.value)) await spooling.write();
          continue;
        }
        held += BYTES_A_TOKEN + ("value" in token ? String(token.value).length : 0);
        if (held > MOST_HELD) throw tooLarge("That file, without its pages and pictures,", MOST_HELD);
        if (token.name === "startString") {
          if (isAtFile()) spooling = new Base64File(await HashingFile.open(join(folder, String(files++))));
        } else if (token.name === "stringChunk") text += token.value;
        else if (token.name === "endString") {
          put(spooling ? await spooling.finish() : text);
          [spooling, text] = [undefined, ""];
        } else assembler.consume(token);
      }
    }
    return { value: root() };
  } finally {
    await spooling?.file.close();
  }
}
