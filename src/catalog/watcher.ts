import { existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { Faults } from "../util/faults.js";
import { renameWithRetry, storageRefusal } from "../util/fs/durable.js";
import { LIMITS } from "../util/limits.js";
import { messageOf, Refusal } from "../util/refusal.js";
import type { Catalog } from "./catalog.js";
import { CompileQueue, type Compiler } from "./compile-queue.js";
import { FileWatcher } from "./file-watcher.js";
import { type Source, STANDALONE_FILE, sourcesAt, stampOf } from "./sources.js";
import { discard, startAdventure } from "./starters.js";

const UPLOAD = ".upload-";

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

/** Does some writing, and puts any failure in plain words. */
function tryWriting<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw storageRefusal(error);
  }
}

/** Recompiles an author's adventures as they are edited, and adds new and uploaded ones to the catalog. */
export class CatalogWatcher {
  readonly #paths: string[];
  readonly queue: CompileQueue;
  readonly #watcher = new FileWatcher(() => this.refresh());

  constructor(
    private readonly catalog: Catalog,
    private readonly compile: Compiler,
    /** The folder that is always loaded. */
    readonly folder: string,
    stories: readonly string[],
  ) {
    this.#paths = [folder, ...stories.map((path) => resolve(path))];
    this.queue = new CompileQueue(catalog, compile);
    catalog.isCompiling = (id): boolean => this.queue.compiling.some((source) => source.id === id);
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
    await this.#watcher.open(this.#paths);
  }

  async close(): Promise<void> {
    await this.#watcher.close();
    this.queue.clear();
  }

  /** Starts compiling whatever has changed on the disk. */
  refresh(): void {
    try {
      this.queue.update([...this.catalog.paths, ...this.#paths].filter(existsSync).flatMap(sourcesAt));
    } catch (error) {
      // A folder may be moved while it is being read. The move triggers another refresh.
      console.error(`Your adventures could not be read just now: ${messageOf(error)}`);
    }
  }

  /** Waits for an adventure that is still compiling, or that the watcher has yet to notice. */
  ready(id: string): Promise<void> {
    if (!this.catalog.latest.has(id)) this.refresh();
    return this.queue.ready(id);
  }

  /** A name that no file and no other adventure has, with a number added if need be. */
  #freeName(wanted: string, ending = ""): string {
    const taken = [...this.catalog.entries.keys(), ...this.queue.compiling.map(({ id }) => id)].map((id) =>
      id.toLowerCase(),
    );
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? safeName(wanted) : `${safeName(wanted)} ${copy}`;
      if (!taken.includes(name.toLowerCase()) && !existsSync(join(this.folder, name + ending))) return name;
    }
  }

  /** Gives the new adventure's id. */
  async start(name: string, from?: string): Promise<string> {
    const id = this.#freeName(name.normalize("NFC"));
    startAdventure(this.catalog.games, join(this.folder, id), from);
    await this.ready(id);
    return id;
  }

  /** Keeps a story only if it compiles. Gives its id. */
  upload(file: string, bytes: Buffer): Promise<string> {
    const { name, ext } = parse(file.normalize("NFC").replace(/\.ink(?=\.json$)/i, ""));
    if (!STANDALONE_FILE.test(ext))
      throw new Refusal("invalid", `${file} is not a story. Choose an .ink file, Inky's .json export, or a .map file.`);
    return this.queue.inTurn(async () => {
      const ending = ext.toLowerCase().replace(".json", ".ink.json");
      const id = this.#freeName(name, ending);
      const drafts = tryWriting(() => {
        mkdirSync(this.folder, { recursive: true });
        return mkdtempSync(join(this.folder, UPLOAD));
      });
      try {
        const draft = join(drafts, id + ending);
        tryWriting(() => writeFileSync(draft, bytes));
        const result = await this.compile(sourcesAt(draft)[0] as Source);
        if (!result.packed) throw new Faults(result.faults);
        tryWriting(() => renameWithRetry(draft, join(this.folder, id + ending)));
        const source = sourcesAt(join(this.folder, id + ending))[0] as Source;
        this.catalog.put(source, stampOf(source), result);
        return id;
      } finally {
        discard(drafts);
      }
    });
  }
}
