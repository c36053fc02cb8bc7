import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "../util/refusal.js";
import type { Catalog } from "./catalog.js";
import { CompileQueue, type Compiler } from "./compile-queue.js";
import { FileWatcher } from "./file-watcher.js";
import { OwnFolder } from "./own-folder.js";
import { type Source, sourcesAt } from "./sources.js";

/** The studio saves at each pause in typing, and compiles for itself. The catalog waits for a longer pause. */
const STUDIO_PAUSE = 1500;

/** Recompiles an author's adventures as they are edited. */
export class CatalogWatcher {
  readonly #paths: string[];
  /** The adventures that the studio has changed since each was last waited for. */
  readonly #edited = new Set<string>();
  readonly queue: CompileQueue;
  readonly own: OwnFolder;
  readonly #watcher = new FileWatcher(() => this.refresh());

  constructor(
    private readonly catalog: Catalog,
    compile: Compiler,
    folder: string,
    stories: readonly string[],
  ) {
    this.#paths = [folder, ...stories.map((path) => resolve(path))];
    this.queue = new CompileQueue(catalog, compile);
    this.own = new OwnFolder(folder, catalog, this.queue, compile);
    catalog.isCompiling = (id): boolean => this.queue.compiling.some((source) => source.id === id);
  }

  async open(): Promise<void> {
    // A path that was asked for by name must be there.
    for (const path of this.#paths.slice(1)) sourcesAt(path);
    this.own.open();
    await this.#watcher.open(this.#paths);
  }

  async close(): Promise<void> {
    await this.#watcher.close();
    this.queue.clear();
  }

  get #everyPath(): string[] {
    return [...this.catalog.paths, ...this.#paths].filter(existsSync);
  }

  /** An adventure's files as they are now, whether or not they have been compiled. */
  find(id: string): Source | undefined {
    for (const path of this.#everyPath.reverse()) {
      const source = sourcesAt(path).findLast((each) => each.id === id);
      if (source) return source;
    }
    return undefined;
  }

  noteEdit(id: string): void {
    this.#edited.add(id);
    this.#watcher.holdOff(STUDIO_PAUSE);
  }

  /** Waits until the catalog has what is on the disk. */
  async upToDate(id: string): Promise<void> {
    this.refresh();
    await this.queue.idle(id);
  }

  /** Starts compiling whatever has changed on the disk. */
  refresh(): void {
    try {
      this.queue.update(this.#everyPath.flatMap(sourcesAt));
    } catch (error) {
      // A folder may be moved while it is being read. The move triggers another refresh.
      console.error(`Your adventures could not be read just now: ${messageOf(error)}`);
    }
  }

  /** Waits for an adventure that is still compiling, or that the watcher has yet to notice. */
  async ready(id: string): Promise<void> {
    if (this.#edited.delete(id)) await this.upToDate(id);
    else if (!this.catalog.latest.has(id)) this.refresh();
    return this.queue.ready(id);
  }
}
