import { type CompileResult, failedResult } from "../../catalog/compile.js";
import type { Compiler } from "../../catalog/compile-queue.js";
import type { Source } from "../../catalog/sources.js";
import { LIMITS } from "../../util/limits.js";
import { messageOf } from "../../util/refusal.js";
import { threadPool } from "./pool.js";

/** Compiles on another thread, so that no table waits and no story can hang the server. */
export function threadedCompiler(seconds: number = LIMITS.compileSeconds): Compiler {
  const pool = threadPool<Source, CompileResult>("compile-thread.js", {
    minThreads: 0,
    maxThreads: 1,
    // An author saves again and again, and a warm thread answers several times sooner.
    idleTimeout: 5 * 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 1536 },
  });

  return async (source) => {
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      return await pool.run(source, signal);
    } catch (error) {
      const cause = signal.aborted
        ? `took more than ${seconds} seconds, which is the limit. The laptop may have been busy or asleep`
        : `stopped: ${messageOf(error)}. The laptop may be short of memory`;
      const message = `Compiling this ${cause}. Try again, and if that fails too, make the story shorter or simpler.`;
      return { ...failedResult(source, message), unfinished: true };
    }
  };
}
