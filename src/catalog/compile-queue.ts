import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import type { Catalog } from "./catalog.js";
import type { CompileResult } from "./compile.js";
import { type Source, stampOf } from "./sources.js";

/** A story that never finishes holds up every other for the whole time limit, so retries grow rarer and then stop. */
const RETRY_AFTER = [2000, 60_000, 600_000];
/** Most adventures compile well within this. */
const SHORT_WAIT = 5000;

/** `unfinished` marks a compile that was cut short, which says nothing about the files. */
export type Compiler = (source: Source) => Promise<CompileResult & { unfinished?: true }>;

interface Job {
  source: Source;
  stamp: string;
  done: Promise<void>;
  doneOrSlow: Promise<void>;
}

/** Compiles adventures into the catalog, one at a time, and knows which are still to come. */
export class CompileQueue {
  /** Each adventure's newest job, while it is waiting or running. */
  readonly #jobs = new Map<string, Job>();
  /** Adventures whose last compile was cut short, each with the timer of its next try. */
  readonly #unfinished = new Map<string, NodeJS.Timeout | undefined>();
  /** Runs some work once the compiler is free. */
  readonly inTurn: LimitFunction = pLimit(1);

  constructor(
    private readonly catalog: Catalog,
    private readonly compile: Compiler,
  ) {}

  /** Given every adventure on the disk, queues those that have changed and drops those that have gone. */
  update(found: readonly Source[]): void {
    const { catalog } = this;
    const sources = new Map(found.map((source) => [source.id, source]));
    for (const id of new Set([...catalog.entries.keys(), ...this.#jobs.keys()])) {
      if (sources.has(id)) continue;
      this.#forget(id);
      catalog.remove(id);
    }
    for (const [id, source] of sources) {
      if (stampOf(source) !== (this.#jobs.get(id) ?? catalog.entries.get(id))?.stamp) this.#add(source);
    }
  }

  /** Adventures that have no version to play until they have compiled. One of ours by the same name does not count. */
  get compiling(): Source[] {
    const { latest, entries } = this.catalog;
    return [...this.#jobs.values()]
      .map(({ source }) => source)
      .filter(({ id, folder }) => !latest.has(id) || entries.get(id)?.source.folder !== folder);
  }

  isUnfinished(id: string): boolean {
    return this.#unfinished.has(id);
  }

  /** Waits until the adventure can be played or has a fault. One that was cut short is tried again first. */
  async ready(id: string): Promise<void> {
    const source = this.catalog.entries.get(id)?.source;
    if (source && this.isUnfinished(id)) this.#add(source);
    while (this.compiling.some((each) => each.id === id)) await this.#jobs.get(id)?.done;
  }

  /** Waits for a newer version too. */
  async idle(id: string): Promise<void> {
    while (this.#jobs.has(id)) await this.#jobs.get(id)?.done;
  }

  /** Waits for one adventure, or for all, unless it has been compiling for some seconds already. */
  async readyOrSlow(only?: string): Promise<void> {
    const awaited = this.compiling.filter(({ id }) => only === undefined || id === only);
    await Promise.all(awaited.map(({ id }) => this.#jobs.get(id)?.doneOrSlow));
  }

  clear(): void {
    for (const id of [...this.#jobs.keys(), ...this.#unfinished.keys()]) this.#forget(id);
  }

  #forget(id: string): void {
    clearTimeout(this.#unfinished.get(id));
    this.#unfinished.delete(id);
    this.#jobs.delete(id);
  }

  #add(source: Source, retries = 0): void {
    this.#forget(source.id);
    const done = this.inTurn(() => this.#run(job, retries)).catch(console.error);
    const doneOrSlow = Promise.race([done, sleep(SHORT_WAIT, undefined, { ref: false })]);
    const job: Job = { source, stamp: stampOf(source), done, doneOrSlow };
    this.#jobs.set(source.id, job);
  }

  async #run(job: Job, retries: number): Promise<void> {
    const { source, stamp } = job;
    const isNewest = (): boolean => this.#jobs.get(source.id) === job;
    if (!isNewest()) return;
    try {
      const result = await this.compile(source);
      if (result.unfinished && isNewest()) this.#retryLater(source, retries);
      // Keep it even after a newer edit, which may not compile. Drop it if the adventure has been deleted.
      if (this.#jobs.has(source.id)) this.catalog.put(source, stamp, result);
    } finally {
      if (isNewest()) this.#jobs.delete(source.id);
    }
  }

  #retryLater(source: Source, retries: number): void {
    const pause = RETRY_AFTER[retries];
    const retry = (): void => this.#add(source, retries + 1);
    this.#unfinished.set(source.id, pause === undefined ? undefined : setTimeout(retry, pause).unref());
  }
}
