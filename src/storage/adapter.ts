import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Adapter } from "lowdb";
import * as z from "zod";
import type { Writer } from "../util/fs/durable.js";
import { stampOfFile } from "../util/fs/hashed-files.js";
import { decodeText, readJson } from "../util/fs/text.js";
import { readIfThere } from "../util/fs/unreadable.js";
import { hashOf } from "../util/hash.js";
import { checked } from "../util/input.js";
import { Refusal } from "../util/refusal.js";
import { isFormatOne, migrated } from "./format/migrate-save.js";
import {
  type Header,
  headerSchema,
  mustNotBeNewer,
  type SavedStep,
  type SaveFile,
  saveFileSchema,
} from "./format/save-file.js";

const COMMA = Buffer.from(",");
const NEW_LINE = Buffer.from("\n");
const HEADER_BYTES = 4096;
const END_BYTES = 64;

function textAt(descriptor: number, position: number, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, length, Math.max(0, position)));
}

/** The header has the first line to itself, so that Home can list hundreds of tables without reading their steps. */
function firstLineIn(file: string): unknown {
  const descriptor = openSync(file, "r");
  try {
    const [line, second] = textAt(descriptor, 0, HEADER_BYTES).split("\n");
    const end = textAt(descriptor, fstatSync(descriptor).size - END_BYTES, END_BYTES);
    return second?.startsWith(",") && /"checksum":"\w+"\}$/.test(end) ? JSON.parse(`${line}}`) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

export function headerIn(file: string): Header | undefined {
  try {
    return headerSchema.parse(migrated(firstLineIn(file) ?? readJson(file)));
  } catch {
    return undefined;
  }
}

/** The checksum is of the JSON as we write it, so an editor may change the file's layout or encoding. */
export function saveIn(bytes: Buffer | undefined, what = "This table"): { saved: unknown; checksum: string } {
  if (!bytes) throw new Refusal("damaged", "its save is missing");
  let saved: unknown;
  try {
    saved = JSON.parse(decodeText(bytes, "the save"));
  } catch {
    throw new Refusal("damaged", "its save is cut short or garbled");
  }
  mustNotBeNewer(saved, what);
  const checksum = hashOf(JSON.stringify({ ...(saved as object), checksum: undefined }));
  const { checksum: stated = checksum } = z.object({ checksum: z.unknown().optional() }).safeParse(saved).data ?? {};
  if (stated !== checksum) throw new Refusal("damaged", "its save does not match its checksum");
  return { saved, checksum };
}

/** The save file, for lowdb, whose own adapter neither flushes nor keeps a fallback. */
export class SaveAdapter implements Adapter<SaveFile | null> {
  /** Where the next write puts a damaged file, which must not take the place of a sound fallback. */
  keepAs: string | undefined;
  isOfOlderFormat = false;
  /** The file as we last read or wrote it. */
  #stamp: string | undefined;
  #checksum: string | undefined;
  #isWriting = false;
  #lastWritten: Buffer = Buffer.alloc(0);
  /** A step is written up to ten times, and turning states into JSON would be much of a command's work. */
  #written = new Map<SavedStep, Buffer>();
  /** Shared with the thread that writes it, which saves copying. One write ends before the next begins. */
  #tray: Buffer = Buffer.alloc(0);

  constructor(
    private readonly file: string,
    private readonly writer: Writer,
    private readonly fallback?: string,
  ) {}

  async read(): Promise<SaveFile> {
    this.#stamp = stampOfFile(this.file);
    const { saved, checksum } = saveIn(readIfThere(this.file));
    this.#checksum = checksum;
    this.isOfOlderFormat = isFormatOne(saved);
    return checked(saveFileSchema, migrated(saved), "the save");
  }

  /** What someone else has done to the file since we last read or wrote it. It is read only if its stamp has changed. */
  change(): "missing" | "damaged" | "replaced" | undefined {
    if (this.#isWriting) return undefined;
    const stamp = stampOfFile(this.file);
    if (stamp === this.#stamp) return undefined;
    const bytes = readIfThere(this.file);
    if (!bytes) return "missing";
    try {
      const { saved, checksum } = saveIn(bytes);
      if (checksum !== this.#checksum)
        return saveFileSchema.safeParse(migrated(saved)).success ? "replaced" : "damaged";
    } catch (error) {
      return error instanceof Refusal && error.code === "newer" ? "replaced" : "damaged";
    }
    this.#stamp = stamp;
    return undefined;
  }

  isAsWeLeftIt(): boolean {
    return !this.#isWriting && this.#stamp !== undefined && this.#stamp === this.#stampIfReadable();
  }

  #stampIfReadable(): string | undefined {
    try {
      return stampOfFile(this.file);
    } catch {
      return undefined;
    }
  }

  async write(save: SaveFile | null): Promise<void> {
    if (!save) return;
    const { bytes, checksum } = this.#bytesOf(save);
    this.#isWriting = true;
    try {
      await this.writer(this.file, bytes, this.keepAs ?? this.fallback);
    } finally {
      this.#isWriting = false;
    }
    this.keepAs = undefined;
    [this.#stamp, this.#checksum, this.#lastWritten] = [this.#stampIfReadable(), checksum, bytes];
  }

  /** Writes again what has just been written. */
  copyTo(file: string): Promise<void> {
    return this.writer(file, this.#lastWritten);
  }

  #bytesOf({ timeline: { recent, ...timeline }, ...save }: SaveFile): { bytes: Buffer; checksum: string } {
    const bytesOf = (step: SavedStep): Buffer => this.#written.get(step) ?? Buffer.from(JSON.stringify(step));
    this.#written = new Map(recent.map((step) => [step, bytesOf(step)]));
    const steps = recent.flatMap((step) => [COMMA, bytesOf(step)]).slice(1);
    const { format, adventure, game, seed, title, cover, summary, over, playedAt, ...rest } = save;
    const header = { format, adventure, game, seed, title, cover, summary, over, playedAt } satisfies Header;
    const first = Buffer.from(JSON.stringify(header).slice(0, -"}".length));
    const second = JSON.stringify({ ...rest, timeline: { ...timeline, recent: [] } }).slice(1, -"]}}".length);
    const body = [COMMA, Buffer.from(second), ...steps];
    const checksum = hashOf(first, ...body, "]}}");
    return { bytes: this.#joined([first, NEW_LINE, ...body, Buffer.from(`]},"checksum":"${checksum}"}`)]), checksum };
  }

  #joined(parts: Buffer[]): Buffer {
    const size = parts.reduce((sum, { length }) => sum + length, 0);
    if (size > this.#tray.length) this.#tray = Buffer.from(new SharedArrayBuffer(2 * size));
    let at = 0;
    for (const part of parts) at += part.copy(this.#tray, at);
    return this.#tray.subarray(0, size);
  }
}
