import { createHash } from "node:crypto";
import { createReadStream, readFileSync, type Stats, statSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { digestOf } from "../hash.js";
import { throwUnlessMissing } from "./unreadable.js";

// Pictures are too large to hold, so they are hashed, copied and sent a chunk at a time.

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

const CHUNK_BYTES = 256 * 1024;
const MAX_CACHED = 10_000;
const hashes = new Map<string, { stamp: string; hash: string }>();

export async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  // An adventure has dozens of small pictures, and a stream costs far more to set up than one of them does to read.
  if (statSync(file).size <= CHUNK_BYTES) yield readFileSync(file);
  else yield* createReadStream(file, { highWaterMark: CHUNK_BYTES });
}

/** Changes whenever the file does. */
export function stampFrom({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [ino, size, mtimeMs, ctimeMs].join();
}

/** Undefined if there is no such file. */
export function stampOfFile(file: string): string | undefined {
  try {
    return stampFrom(statSync(file));
  } catch (error) {
    return throwUnlessMissing(file, error);
  }
}

/** Reads the file only if it has changed since it was last asked about. Undefined if there is no such file. */
export async function hashOfFile(file: string): Promise<string | undefined> {
  const stamp = stampOfFile(file);
  if (!stamp) return undefined;
  const known = hashes.get(file);
  if (known?.stamp === stamp) return known.hash;
  const hasher = createHash("sha256");
  try {
    for await (const chunk of chunksOf(file)) hasher.update(chunk);
  } catch (error) {
    return throwUnlessMissing(file, error);
  }
  const hash = digestOf(hasher);
  if (hashes.size >= MAX_CACHED) hashes.clear();
  hashes.set(file, { stamp, hash });
  return hash;
}

/** A new file that is hashed as it is written. */
export class HashingFile {
  readonly #hasher = createHash("sha256");
  size = 0;

  private constructor(
    readonly path: string,
    private readonly handle: FileHandle,
  ) {}

  static async open(path: string): Promise<HashingFile> {
    return new HashingFile(path, await open(path, "w", 0o600));
  }

  async write(chunk: Buffer): Promise<void> {
    this.#hasher.update(chunk);
    this.size += chunk.length;
    await this.handle.writeFile(chunk);
  }

  /** Flushes the file, and gives its hash. */
  async finish(): Promise<string> {
    await this.handle.sync().finally(() => this.close());
    return digestOf(this.#hasher);
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}

/** Writes and flushes a file, and gives its hash. */
export async function writeChunks(path: string, chunks: Chunks): Promise<string> {
  const file = await HashingFile.open(path);
  try {
    for await (const chunk of chunks) await file.write(chunk);
    return await file.finish();
  } finally {
    await file.close();
  }
}
