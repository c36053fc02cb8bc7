import { availableParallelism } from "node:os";
import type { Job, JobResult } from "../../studio/jobs.js";
import type { StudioThreads } from "../../studio/studio.js";
import { LIMITS } from "../../util/limits.js";
import { Refusal } from "../../util/refusal.js";
import { threadPool } from "./pool.js";
import { playAll } from "./simulator.js";

export function studioThreads(seconds: number = LIMITS.compileSeconds): StudioThreads {
  const pool = threadPool<Job, JobResult>("studio-thread.js", {
    minThreads: 0,
    maxThreads: 1,
    // It holds what was last compiled, and an author may think for a long while.
    idleTimeout: 30 * 60_000,
    // The compiler makes much that is soon garbage, and with more room for it takes a fifth less time.
    resourceLimits: { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 96 },
  });
  return {
    async runJob(job) {
      const signal = AbortSignal.timeout(seconds * 1000);
      return pool.run(job, signal).catch((error: unknown) => {
        const cure = "Your text is saved. Undo the last change, or make the story shorter or simpler.";
        throw signal.aborted
          ? new Refusal("story", `That took more than ${seconds} seconds, which is the limit. ${cure}`)
          : error;
      });
    },
    // One core is left for the tables, and for the author's typing.
    simulate: (batch, seeds, onRun, stop) =>
      playAll(batch, seeds, { onRun, stop, cores: Math.max(1, availableParallelism() - 1) }),
  };
}
