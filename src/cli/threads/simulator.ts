import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { progressOf } from "../../simulate/progress.js";
import type { Run } from "../../simulate/run.js";
import { messageOf, Refusal } from "../../util/refusal.js";
import { threadPool } from "./pool.js";
import type { Batch } from "./simulate-thread.js";

const RUNS_WORTH_A_THREAD = 20;
/** Games are queued this far ahead for each thread, so that one long game does not leave the other threads idle. */
const RUNS_AHEAD = 32;
/** If this many games and moves go by and no game ends, the rest are skipped. */
const GIVE_UP_AFTER = { runs: 10, moves: 12_000 };

/** Plays a game for each seed, on every core. Results are taken in the seeds' order, so the report does not vary. */
export async function playAll(batch: Batch, seeds: string[], replayOf: (seed: string) => string): Promise<Run[]> {
  const threads = Math.min(availableParallelism(), Math.ceil(seeds.length / RUNS_WORTH_A_THREAD));
  const pool = threadPool<string, Run>("simulate-thread.js", {
    minThreads: threads,
    maxThreads: threads,
    // The second task waits in the thread, and starts without a round trip.
    concurrentTasksPerWorker: 2,
    workerData: batch,
  });
  const progress = progressOf(seeds.length);
  const runs: Run[] = [];
  let [stuck, moves] = [0, 0];
  try {
    for await (const run of Readable.from(seeds).map((seed) => pool.run(seed), { concurrency: RUNS_AHEAD * threads })) {
      runs.push(run);
      if (run.stuck) stuck++;
      moves += run.moves;
      progress.show(runs.length, stuck);
      if (stuck === runs.length && stuck >= GIVE_UP_AFTER.runs && moves >= GIVE_UP_AFTER.moves) break;
    }
    return runs;
  } catch (error) {
    const problem = `The thread that was playing a game died (${messageOf(error)}), so there is no report.`;
    throw new Refusal("story", `${problem} To try that game alone:\n  ${replayOf(seeds[runs.length] ?? "")}`);
  } finally {
    await pool.close();
    progress.end();
  }
}
