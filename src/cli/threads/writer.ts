import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Writer } from "../../util/fs/durable.js";
import { PACKAGE_ROOT } from "../../util/package-root.js";
import type { Outcome } from "./write-thread.js";

const THREAD = join(PACKAGE_ROOT, "dist", "bin", "write-thread.js");

/** Saves on another thread, in the order asked, so that the screens can be drawn meanwhile. */
export function threadedWriter(): Writer {
  const waiting: ((outcome: Outcome) => void)[] = [];
  let thread: Worker | undefined;

  function start(): Worker {
    const started = new Worker(THREAD);
    started.on("message", (outcome: Outcome) => {
      waiting.shift()?.(outcome);
      if (waiting.length === 0) started.unref();
    });
    return started.on("error", ({ message }) => {
      thread = undefined;
      for (const settle of waiting.splice(0)) settle({ code: undefined, message });
    });
  }

  return (...job) =>
    new Promise((resolve, reject) => {
      thread ??= start();
      thread.ref();
      thread.postMessage(job);
      waiting.push((outcome) => (outcome ? reject(Object.assign(new Error(), outcome)) : resolve()));
    });
}
