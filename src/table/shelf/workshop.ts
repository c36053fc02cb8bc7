import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { Faults } from "../../core/faults.js";
import { LIMITS } from "../../core/limits.js";
import { Refusal } from "../../core/refusal.js";
import { renamePatiently, storageRefusal } from "../durable.js";
import type { Verdict } from "./compiling.js";
import type { Shelf } from "./shelf.js";
import { DEEPEST, inFull, PLAYS_ALONE, type Source, sourcesAt, stampOf } from "./sources.js";
import { startAdventure } from "./starting.js";

/** An editor saves in several steps, and often several files. */
const SETTLING_TIME = 80;
const UPLOAD = ".upload-";

export type Compiler = (source: Source) => Promise<Verdict>;

/** A name that every system will take for a file. */
function safeName(name: string): string {
  const safe = name
    .replace(/[\p{Cc}<>:"/\\|?*]+/gu, " ")
    .replace(/\s+/g, " ")
    .slice(0, LIMITS.nameLength)
    // The cut may leave half a character, which no file's name can hold.
    .replace(/\p{Cs}/gu, "")
    .replace(/^[. ]+|[. ]+$/g, "");
  // Windows keeps the names of its devices, whatever follows a dot.
  return safe.replace(/^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *\.|$)|^(rules|node_modules|)$/i, "$& story").trim();
}

/** On Windows, a virus scanner may hold a new file for a moment. */
function discard(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

function keep(draft: string, file: string): void {
  try {
    renamePatiently(draft, file);
  } catch (error) {
    throw storageRefusal(error);
  }
}

/** Keeps the shelf up with an author's files, and takes in new ones, while tables play on. */
export class Workshop {
  readonly #paths: string[];
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly compile: Compiler,
    /** The folder that is always loaded. */
    readonly folder: string,
    stories: readonly string[],
  ) {
    this.#paths = [folder, ...stories.map((path) => resolve(path))];
  }

  async open(): Promise<void> {
    // A path that was asked for by name must be there.
    for (const path of this.#paths.slice(1)) sourcesAt(path);
    try {
      mkdirSync(this.folder, { recursive: true });
      // Stopping in the middle of an upload leaves its draft.
      for (const name of readdirSync(this.folder)) if (name.startsWith(UPLOAD)) discard(join(this.folder, name));
    } catch {
      // A read-only disk still has games to show.
    }
    // Windows cannot watch a folder by its short name.
    const watched = this.#paths.map(inFull);
    const isHidden = (path: string): boolean =>
      !watched.includes(resolve(path)) && /^(\.|node_modules$)/.test(basename(path));
    const watcher = watch(watched, {
      ignoreInitial: true,
      depth: DEEPEST + 1,
      ignored: isHidden,
      ignorePermissionErrors: true,
    });
    this.#watcher = watcher;
    watcher.on("all", () => this.#refreshSoon());
    watcher.on("error", (error) => console.error(`Some edits may go unnoticed until the next start: ${error}`));
    await new Promise<void>((ready) => watcher.once("ready", ready));
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#watcher?.close();
  }

  #refreshSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh().catch(console.error), SETTLING_TIME);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Compiles whatever has changed on the disk. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const { shelf } = this;
      const found = [...shelf.paths, ...this.#paths].filter(existsSync).flatMap(sourcesAt);
      const sources = new Map(found.map((source) => [source.id, source]));
      for (const id of [...shelf.shelved.keys()]) if (!sources.has(id)) shelf.remove(id);
      for (const source of sources.values()) {
        const stamp = stampOf(source);
        if (stamp !== shelf.shelved.get(source.id)?.stamp) shelf.put(source, stamp, await this.compile(source));
      }
    });
  }

  /** Waits for an adventure that may still be compiling. */
  async ready(id: string): Promise<void> {
    if (!this.shelf.latest.has(id)) await this.#queue;
  }

  /** Nothing is ever written over, and no adventure is hidden by a new one. */
  #freeName(wanted: string, ending = ""): string {
    const taken = [...this.shelf.shelved.keys()].map((id) => id.toLowerCase());
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? safeName(wanted) : `${safeName(wanted)} ${copy}`;
      if (!taken.includes(name.toLowerCase()) && !existsSync(join(this.folder, name + ending))) return name;
    }
  }

  /** Gives the new adventure's id. */
  async start(name: string, from?: string): Promise<string> {
    const id = this.#freeName(name.normalize("NFC"));
    startAdventure(this.shelf.games, join(this.folder, id), from);
    await this.refresh();
    return id;
  }

  /** Keeps a story only if it compiles. Gives its id. */
  upload(file: string, bytes: Buffer): Promise<string> {
    const { name, ext } = parse(file.normalize("NFC").replace(/\.ink(?=\.json$)/i, ""));
    if (!PLAYS_ALONE.test(ext))
      throw new Refusal("invalid", `${file} is not a story. Choose an .ink file, Inky's .json export, or a .map file.`);
    return this.#inTurn(async () => {
      const ending = ext.toLowerCase().replace(".json", ".ink.json");
      const id = this.#freeName(name, ending);
      const draft = this.#drafted(id + ending, bytes);
      try {
        const verdict = await this.compile(sourcesAt(draft)[0] as Source);
        if (!verdict.packed) throw new Faults(verdict.faults);
        keep(draft, join(this.folder, id + ending));
        const source = sourcesAt(join(this.folder, id + ending))[0] as Source;
        this.shelf.put(source, stampOf(source), verdict);
        return id;
      } finally {
        discard(dirname(draft));
      }
    });
  }

  #drafted(file: string, bytes: Buffer): string {
    try {
      mkdirSync(this.folder, { recursive: true });
      const draft = join(mkdtempSync(join(this.folder, UPLOAD)), file);
      writeFileSync(draft, bytes);
      return draft;
    } catch (error) {
      throw storageRefusal(error);
    }
  }
}
