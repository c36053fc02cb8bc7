import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { progressOf } from "../../simulate/progress.js";
import type { Run } from "../../simulate/run.js";
import { messageOf, Refusal } from "../../util/refusal.js";
import type { Batch } from "./simulate-thread.js";

const RUNS_WORTH_A_THREAD = 20;
/** Once this many games and moves have gone by without one ending, more would only keep the author waiting. */
const HOPELESS = { runs: 10, moves: 12_000 };

/** Deals the games out among the processor's cores. Each game depends on its seed alone, so the report does not vary. */
export async function playAll(batch: Batch, replayOf: (seed: string) => string): Promise<Run[]> {
  const threads = Math.min(availableParallelism(), Math.ceil(batch.seeds.length / RUNS_WORTH_A_THREAD));
  const progress = progressOf(batch.seeds.length);
  const early = new Map<string, Run>();
  const runs: Run[] = [];
  const wasted = { runs: 0, moves: 0 };
  const workers: Worker[] = [];

  /** Takes the games in the order of their seeds, however they come in, and says whether there are enough. */
  function take(run: Run): boolean {
    early.set(run.seed, run);
    for (;;) {
      const next = early.get(batch.seeds[runs.length] ?? "");
      if (!next) return false;
      early.delete(next.seed);
      runs.push(next);
      if (next.stuck) Object.assign(wasted, { runs: wasted.runs + 1, moves: wasted.moves + next.moves });
      progress.show(runs.length, wasted.runs);
      const isHopeless = wasted.runs === runs.length && wasted.runs >= HOPELESS.runs && wasted.moves >= HOPELESS.moves;
      if (isHopeless || runs.length === batch.seeds.length) return true;
    }
  }

  try {
    await new Promise<void>((resolve, reject) => {
      let hasEnough = false;
      for (let thread = 0; thread < threads; thread++) {
        const seeds = batch.seeds.filter((_seed, index) => index % threads === thread);
        const worker = new Worker(new URL("./simulate-thread.js", import.meta.url), {
          workerData: { ...batch, seeds },
        });
        workers.push(worker);
        let played = 0;
        let cause: string | undefined;
        worker.on("message", (run: Run) => {
          played++;
          hasEnough ||= take(run);
          if (hasEnough) resolve();
        });
        worker.on("error", (error) => {
          cause = messageOf(error);
        });
        worker.on("exit", (code) => {
          const seed = seeds[played];
          if (seed === undefined) return;
          const what = `The thread that was playing a game died (${cause ?? `exit code ${code}`}), so there is no report.`;
          reject(new Refusal("story", `${what} To try that game alone:\n  ${replayOf(seed)}`));
        });
      }
    });
    return runs;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    progress.end();
  }
}
