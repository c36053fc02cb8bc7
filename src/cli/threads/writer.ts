import type { Writer } from "../../util/fs/durable.js";
import { threadPool } from "./pool.js";
import type { WriteFailure, WriteTask } from "./write-thread.js";

/** Saves on another thread, in the order asked, so that the screens can be drawn meanwhile. */
export function threadedWriter(): Writer {
  const pool = threadPool<WriteTask, WriteFailure | null>("write-thread.js", { minThreads: 1, maxThreads: 1 });
  return async (...task) => {
    const failure = await pool.run(task);
    if (failure) throw Object.assign(new Error(), failure);
  };
}
