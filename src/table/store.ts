import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Low } from "lowdb";
import * as z from "zod";
import { checked } from "../core/input.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { draftOf, type Writer } from "./durable.js";
import { type Live, type SavedStep, stepSchema } from "./format.js";
import { LiveFile } from "./live-file.js";
import { Notices } from "./notices.js";
import { hashOf, newToken, pack, unpack } from "./packing.js";
import { type Sealed, STEPS_A_PAGE } from "./timeline.js";

const LIVE = "table.json";
const FALLBACK = "table.previous.json";
const PAGES_KEPT_OPEN = 4;

/** Files that are written once, and never changed. */
type Kept = "page" | "story" | "album" | "picture";

const NOUNS: Record<Kept, string> = {
  page: "A page of older steps",
  story: "A version of the story",
  album: "An album of the story's pictures",
  picture: "Your own picture",
};

export const pageSchema = z.array(stepSchema).length(STEPS_A_PAGE);

export function liveFileIn(folder: string): string {
  return join(folder, LIVE);
}

/** One table's folder: its live file, the one before it, its pages of older steps, and its editions of the story. */
export class Store {
  readonly notices = new Notices();
  readonly #live: LiveFile;
  readonly #db: Low<Live | null>;
  readonly #pages = new Map<string, SavedStep[]>();

  constructor(
    readonly folder: string,
    private readonly writer: Writer,
  ) {
    this.#live = new LiveFile(this.liveFile, writer, join(folder, FALLBACK));
    this.#db = new Low<Live | null>(this.#live, null);
  }

  get liveFile(): string {
    return liveFileIn(this.folder);
  }

  /** Makes a table of the live file, or else of the one before it. `make` throws if a save cannot be played. */
  async open<Made>(make: (live: Live) => Made): Promise<Made> {
    const readFrom = async (db: Low<Live | null>): Promise<Made> => {
      await db.read();
      return make(db.data as Live);
    };
    try {
      return await readFrom(this.#db);
    } catch (fault) {
      if (fault instanceof Refusal && fault.code === "newer") throw fault;
      const fallback = join(this.folder, FALLBACK);
      const made = await readFrom(new Low(new LiveFile(fallback, this.writer), null)).catch(() => {
        const cure = `Its files are untouched, in ${this.folder}. Import an export of it, if you have one.`;
        throw new Refusal("damaged", `This table cannot be opened: ${messageOf(fault).replace(/\.$/, "")}. ${cure}`);
      });
      // Stopped between a commit's two renames, the fallback is the last save that anyone was told of.
      const wasCutOff = !existsSync(this.liveFile) && existsSync(draftOf(this.liveFile));
      if (!wasCutOff) this.notices.add(this.#keepDamaged());
      return made;
    }
  }

  #keepDamaged(): string {
    if (!existsSync(this.liveFile)) return "This table's latest save was missing, so it has opened at the one before.";
    this.#live.keepAs = join(this.folder, `table.damaged-${newToken(4)}.json`);
    return `This table's latest save was damaged, so it has opened at the one before. The next move keeps the damaged file as ${this.#live.keepAs}`;
  }

  /** Nothing has happened until this has returned. */
  async commit(live: Live): Promise<void> {
    this.#db.data = live;
    await this.#db.write();
  }

  #fileOf(kind: Kept, name: string): string {
    return join(this.folder, `${kind}-${name}${kind === "picture" ? "" : ".json.gz"}`);
  }

  has(kind: Kept, name: string): boolean {
    return existsSync(this.#fileOf(kind, name));
  }

  /** Whether a file is there, and still has the hash that it is named by. */
  isSound(kind: Exclude<Kept, "page">, hash: string): boolean {
    try {
      const bytes = this.readFile(kind, hash);
      return hashOf(kind === "picture" ? bytes : unpack(bytes, hash).text) === hash;
    } catch {
      return false;
    }
  }

  readFile(kind: Kept, name: string): Buffer {
    const file = this.#fileOf(kind, name);
    try {
      return readFileSync(file);
    } catch {
      throw new Refusal("damaged", `Part of this table's save is missing: ${file}`);
    }
  }

  writeFile(kind: Kept, name: string, bytes: Buffer): Promise<void> {
    return this.writer(this.#fileOf(kind, name), bytes);
  }

  /** Tells the Narrator that a file cannot be used, and what comes of that. */
  report(kind: Kept, name: string, outcome: string): void {
    const [state, where] = this.has(kind, name) ? ["damaged", "The file is kept, in"] : ["missing", "It belongs in"];
    const file = basename(this.#fileOf(kind, name));
    this.notices.add(`${NOUNS[kind]} was ${state} (${file}). ${outcome} ${where} ${this.folder}.`);
  }

  /** Writes a sound copy in a damaged file's place, and keeps that file beside it. */
  replaceFile(kind: Kept, name: string, bytes: Buffer): Promise<void> {
    const file = this.#fileOf(kind, name);
    return this.writer(file, bytes, `${file}.damaged-${newToken(4)}`);
  }

  #unpackPage(name: string): SavedStep[] {
    const what = this.#fileOf("page", name);
    try {
      return checked(pageSchema, unpack(this.readFile("page", name), what).value, what);
    } catch (error) {
      this.report("page", name, "Undo and the log stop short of it, and play goes on.");
      throw error;
    }
  }

  readonly readPage = (name: string): SavedStep[] => {
    const steps = this.#pages.get(name) ?? this.#unpackPage(name);
    this.#keepOpen(name, steps);
    return steps;
  };

  async writePage({ name, steps }: Sealed): Promise<void> {
    await this.writeFile("page", name, pack(steps));
    this.#keepOpen(name, steps);
  }

  #keepOpen(name: string, steps: SavedStep[]): void {
    this.#pages.delete(name);
    this.#pages.set(name, steps);
    for (const oldest of [...this.#pages.keys()].slice(0, -PAGES_KEPT_OPEN)) this.#pages.delete(oldest);
  }
}
