import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "../util/refusal.js";
import type { Catalog } from "./catalog.js";
import { CompileQueue, type Compiler } from "./compile-queue.js";
import { FileWatcher } from "./file-watcher.js";
import { OwnFolder } from "./own-folder.js";
import { sourcesAt } from "./sources.js";

/** Recompiles an author's adventures as they are edited. */
export class CatalogWatcher {
  readonly #paths: string[];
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
}
