import { join } from "node:path";
import type { Piscina } from "piscina";
import { PACKAGE_ROOT } from "../../util/package-root.js";

export interface Pool<Task, Result> {
  /** Aborting ends the thread that has the task. */
  run(task: Task, signal?: AbortSignal): Promise<Result>;
  close(): Promise<void>;
}

/** Threads that run the default export of one of the bundle's files. Nothing loads or starts until the first task. */
export function threadPool<Task, Result>(
  file: string,
  options: ConstructorParameters<typeof Piscina>[0],
): Pool<Task, Result> {
  // It goes with each task, so that a file that cannot be loaded fails that task. Otherwise the task would wait for ever.
  const filename = join(PACKAGE_ROOT, "dist", "bin", file);
  let pool: Promise<Piscina> | undefined;
  async function start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    // A thread that dies with a task rejects the task. One that dies idle is only replaced.
    return new Piscina({ recordTiming: false, stricterFIFO: true, ...options }).on("error", () => undefined);
  }
  return {
    async run(task, signal) {
      pool ??= start();
      return (await pool).run(task, { filename, signal: signal ?? null });
    },
    close: async () => (await pool)?.destroy(),
  };
}
