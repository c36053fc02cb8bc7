import { parentPort } from "node:worker_threads";
import { writeDurably } from "../../util/fs/durable.js";
import { errorCode, messageOf } from "../../util/refusal.js";

/** An error loses its code on the way between threads. */
export type Outcome = { code: string | undefined; message: string } | null;

function outcomeOf(job: Parameters<typeof writeDurably>): Outcome {
  try {
    writeDurably(...job);
    return null;
  } catch (error) {
    return { code: errorCode(error), message: messageOf(error) };
  }
}

parentPort?.on("message", (job) => parentPort?.postMessage(outcomeOf(job)));
