import type { Adapter } from "lowdb";
import * as z from "zod";
import { checked } from "../core/input.js";
import { Refusal } from "../core/refusal.js";
import { writeDurably } from "./durable.js";
import { readJson } from "./files.js";
import { type Live, liveSchema, mustNotBeNewer, type SavedStep } from "./format.js";
import { hashOf } from "./packing.js";

const COMMA = Buffer.from(",");

/** The checksum is of the JSON as we write it, so an editor may change the file's layout or encoding. */
function mustBeIntact(saved: unknown): void {
  const { checksum } = z.object({ checksum: z.unknown().optional() }).safeParse(saved).data ?? {};
  if (checksum !== undefined && checksum !== hashOf(JSON.stringify({ ...(saved as object), checksum: undefined }))) {
    throw new Refusal("damaged", "The save does not match its checksum, so something in it has changed.");
  }
}

/** The live file, for lowdb, whose own adapter neither flushes nor keeps a fallback. */
export class LiveFile implements Adapter<Live | null> {
  /** A step is written up to ten times, and turning states into JSON would be much of a command's work. */
  #written = new Map<SavedStep, Buffer>();

  constructor(
    private readonly file: string,
    private readonly fallback?: string,
  ) {}

  async read(): Promise<Live> {
    const saved = readJson(this.file);
    mustNotBeNewer(saved, "This table");
    mustBeIntact(saved);
    return checked(liveSchema, saved, "the save");
  }

  async write(live: Live | null): Promise<void> {
    if (live) await writeDurably(this.file, this.#bytesOf(live), this.fallback);
  }

  #bytesOf({ timeline: { recent, ...timeline }, ...live }: Live): Buffer {
    const bytesOf = (step: SavedStep): Buffer => this.#written.get(step) ?? Buffer.from(JSON.stringify(step));
    this.#written = new Map(recent.map((step) => [step, bytesOf(step)]));
    const steps = recent.flatMap((step) => [COMMA, bytesOf(step)]).slice(1);
    const head = JSON.stringify({ ...live, timeline: { ...timeline, recent: [] } }).slice(0, -"]}}".length);
    const body = [Buffer.from(head), ...steps];
    const end = Buffer.from(`]},"checksum":"${hashOf(...body, "]}}")}"}`);
    return Buffer.concat([...body, end]);
  }
}
