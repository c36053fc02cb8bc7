import { existsSync, unwatchFile, watchFile } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import pLimit from "p-limit";
import { DEEPEST, mayBeSource, realPath, tryStat } from "./files.js";

/** An editor saves in several steps, and often several files. */
const DEBOUNCE_MS = 80;
const POLL_MS = 500;

/** Calls `onChange` after any change to the adventures at some paths. */
export class FileWatcher {
  #folders: string[] = [];
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;
  #quietUntil = 0;
  readonly #queue = pLimit(1);

  constructor(private readonly onChange: () => void) {}

  async open(paths: readonly string[]): Promise<void> {
    // A story's INCLUDEs and pictures are in its folder, so watch that.
    this.#folders = paths.map((path) => (tryStat(path)?.isFile() ? dirname(path) : path));
    // The system's watch follows a folder that is moved, and never sees a new one in its place. Polling the path does.
    for (const folder of this.#folders) watchFile(folder, { interval: POLL_MS, persistent: false }, this.#restart);
    await this.#watch();
  }

  async close(): Promise<void> {
    for (const folder of this.#folders.splice(0)) unwatchFile(folder, this.#restart);
    await this.#queue(() => this.#watcher?.close());
    clearTimeout(this.#timer);
  }

  /** Holds back the news of any change for a while. */
  holdOff(ms: number): void {
    this.#quietUntil = Date.now() + ms;
    this.#notifySoon();
  }

  readonly #restart = (): void => {
    void this.#queue(() => this.#watch().then(() => this.#notifySoon(), console.error));
  };

  async #watch(): Promise<void> {
    await this.#watcher?.close();
    // Windows cannot watch a folder by its short name.
    const roots = this.#folders.filter(existsSync).map(realPath);
    if (roots.length === 0) return;
    const isHidden = (path: string): boolean =>
      !roots.includes(resolve(path)) && /^(\.|node_modules$)/.test(basename(path));
    const watcher = watch(roots, {
      ignoreInitial: true,
      depth: DEEPEST + 1,
      ignored: (path, stats) => isHidden(path) || Boolean(stats?.isFile() && !mayBeSource(basename(path))),
      ignorePermissionErrors: true,
    });
    this.#watcher = watcher;
    watcher.on("all", () => this.#notifySoon());
    watcher.on("error", (error) => console.error(`Some edits may go unnoticed until the next start: ${error}`));
    await new Promise<void>((ready) => watcher.once("ready", ready));
  }

  #notifySoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.onChange, Math.max(DEBOUNCE_MS, this.#quietUntil - Date.now()));
  }
}
