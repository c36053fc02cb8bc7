import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Adapter } from "lowdb";
import * as z from "zod";
import { checked } from "../core/input.js";
import { Refusal } from "../core/refusal.js";
import type { Writer } from "./durable.js";
import { readJson } from "./files.js";
import { type Header, headerSchema, type Live, liveSchema, mustNotBeNewer, type SavedStep } from "./format.js";
import { hashOf } from "./packing.js";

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
    return headerSchema.parse(firstLineIn(file) ?? readJson(file));
  } catch {
    return undefined;
  }
}

function jsonIn(file: string): unknown {
  try {
    return readJson(file);
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal("damaged", "its save is cut short or garbled") : error;
  }
}

/** The checksum is of the JSON as we write it, so an editor may change the file's layout or encoding. */
function mustBeIntact(saved: unknown): void {
  const { checksum } = z.object({ checksum: z.unknown().optional() }).safeParse(saved).data ?? {};
  if (checksum !== undefined && checksum !== hashOf(JSON.stringify({ ...(saved as object), checksum: undefined }))) {
    throw new Refusal("damaged", "its save does not match its checksum");
  }
}

/** The live file, for lowdb, whose own adapter neither flushes nor keeps a fallback. */
export class LiveFile implements Adapter<Live | null> {
  /** Where the next write puts a damaged file, which must not take the place of a sound fallback. */
  keepAs: string | undefined;
  /** A step is written up to ten times, and turning states into JSON would be much of a command's work. */
  #written = new Map<SavedStep, Buffer>();
  /** Shared with the thread that writes it, which saves copying. One write ends before the next begins. */
  #tray: Buffer = Buffer.alloc(0);

  constructor(
    private readonly file: string,
    private readonly writer: Writer,
    private readonly fallback?: string,
  ) {}

  async read(): Promise<Live> {
    const saved = jsonIn(this.file);
    mustNotBeNewer(saved, "This table");
    mustBeIntact(saved);
    return checked(liveSchema, saved, "the save");
  }

  async write(live: Live | null): Promise<void> {
    if (live) await this.writer(this.file, this.#bytesOf(live), this.keepAs ?? this.fallback);
    this.keepAs = undefined;
  }

  #bytesOf({ timeline: { recent, ...timeline }, ...live }: Live): Buffer {
    const bytesOf = (step: SavedStep): Buffer => this.#written.get(step) ?? Buffer.from(JSON.stringify(step));
    this.#written = new Map(recent.map((step) => [step, bytesOf(step)]));
    const steps = recent.flatMap((step) => [COMMA, bytesOf(step)]).slice(1);
    const { format, adventure, game, seed, title, cover, summary, over, playedAt, ...rest } = live;
    const header = { format, adventure, game, seed, title, cover, summary, over, playedAt } satisfies Header;
    const first = Buffer.from(JSON.stringify(header).slice(0, -"}".length));
    const second = JSON.stringify({ ...rest, timeline: { ...timeline, recent: [] } }).slice(1, -"]}}".length);
    const body = [COMMA, Buffer.from(second), ...steps];
    const end = Buffer.from(`]},"checksum":"${hashOf(first, ...body, "]}}")}"}`);
    return this.#joined([first, NEW_LINE, ...body, end]);
  }

  #joined(parts: Buffer[]): Buffer {
    const size = parts.reduce((sum, { length }) => sum + length, 0);
    if (size > this.#tray.length) this.#tray = Buffer.from(new SharedArrayBuffer(2 * size));
    let at = 0;
    for (const part of parts) at += part.copy(this.#tray, at);
    return this.#tray.subarray(0, size);
  }
}
