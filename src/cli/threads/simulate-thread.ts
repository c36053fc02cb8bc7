import { workerData } from "node:worker_threads";
import { Catalog } from "../../catalog/catalog.js";
import type { Edition } from "../../engine/editions.js";
import { GAMES } from "../../games/index.js";
import { type Run, type RunOptions, runOnce } from "../../simulate/run.js";

/** What every game of one simulation shares. */
export interface Batch extends RunOptions {
  edition: Edition;
  setup: unknown;
}

const { edition, setup, ...options } = workerData as Batch;
const game = new Catalog(GAMES).game(edition.game);

export default function play(seed: string): Run {
  return runOnce(game, edition, setup, seed, options);
}
