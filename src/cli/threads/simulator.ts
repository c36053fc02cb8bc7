import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import type { Batch, Run } from "../../simulate/run.js";
import { messageOf, Refusal } from "../../util/refusal.js";
import { threadPool } from "./pool.js";

const RUNS_WORTH_A_THREAD = 20;
/** Games are queued this far ahead for each thread, so that one long game does not leave the other threads idle. */
const RUNS_AHEAD = 32;
/** If this many games and moves go by and no game ends, the rest are skipped. */
const GIVE_UP_AFTER = { runs: 10, moves: 12_000 };

interface Watching {
  onRun(done: number, stuck: number): void;
  /** Once it is aborted, the games that have been played are the result. */
  stop?: AbortSignal;
  cores?: number;
  /** The command that plays one game again. */
  replayOf?(seed: string): string;
}

/** Plays a game for each seed, by default on every core. Results are taken in the seeds' order, so the report does not vary. */
export async function playAll(batch: Batch, seeds: string[], watching: Watching): Promise<Run[]> {
  const { onRun, stop, cores = availableParallelism(), replayOf } = watching;
  const threads = Math.min(cores, Math.ceil(seeds.length / RUNS_WORTH_A_THREAD));
  const pool = threadPool<string, Run>("simulate-thread.js", {
    minThreads: threads,
    maxThreads: threads,
    // The second task waits in the thread, and starts without a round trip.
    concurrentTasksPerWorker: 2,
    workerData: batch,
  });
  const runs: Run[] = [];
  let [stuck, moves] = [0, 0];
  try {
    for await (const run of Readable.from(seeds).map((seed) => pool.run(seed), {
      concurrency: RUNS_AHEAD * threads,
      ...(stop && { signal: stop }),
    })) {
      runs.push(run);
      if (run.stuck) stuck++;
      moves += run.moves;
      onRun(runs.length, stuck);
      if (stuck === runs.length && stuck >= GIVE_UP_AFTER.runs && moves >= GIVE_UP_AFTER.moves) break;
    }
    return runs;
  } catch (error) {
    if (stop?.aborted) return runs;
    const problem = `The thread that was playing a game died (${messageOf(error)}), so there is no report.`;
    throw new Refusal(
      "story",
      replayOf ? `${problem} To try that game alone:\n  ${replayOf(seeds[runs.length] ?? "")}` : problem,
    );
  } finally {
    await pool.close();
  }
}
