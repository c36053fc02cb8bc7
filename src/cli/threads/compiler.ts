import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type CompileResult, refusedAs } from "../../catalog/compile.js";
import type { Compiler } from "../../catalog/compile-queue.js";
import { LIMITS } from "../../util/limits.js";
import { PACKAGE_ROOT } from "../../util/package-root.js";
import { messageOf } from "../../util/refusal.js";

const THREAD = join(PACKAGE_ROOT, "dist", "bin", "compile-thread.js");
const MOST_MEGABYTES = 1536;
/** An author saves again and again, and a warm thread answers several times sooner. */
const KEPT_WARM_FOR = 5 * 60_000;

/** Compiles on another thread, one adventure at a time, so that no table waits and no story can hang the server. */
export function threadedCompiler(seconds: number = LIMITS.compileSeconds): Compiler {
  let thread: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  function dismiss(): void {
    void thread?.terminate();
    thread = undefined;
  }

  return async (source) => {
    clearTimeout(idle);
    thread ??= new Worker(THREAD, { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } });
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      thread.ref();
      thread.postMessage(source);
      const [result] = await once(thread, "message", { signal });
      thread.unref();
      idle = setTimeout(dismiss, KEPT_WARM_FOR).unref();
      return result as CompileResult;
    } catch (error) {
      dismiss();
      const cause = signal.aborted
        ? `took more than ${seconds} seconds, which is the limit. The laptop may have been busy or asleep`
        : `stopped: ${messageOf(error)}. The laptop may be short of memory`;
      const message = `Compiling this ${cause}. Try again, and if that fails too, make the story shorter or simpler.`;
      return { ...refusedAs(source, message), unfinished: true };
    }
  };
}
