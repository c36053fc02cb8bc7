import { workerData } from "node:worker_threads";
import { Catalog } from "../../catalog/catalog.js";
import { GAMES } from "../../games/index.js";
import { type Batch, type Run, runOnce } from "../../simulate/run.js";

const { edition, setup, ...options } = workerData as Batch;
const game = new Catalog(GAMES).game(edition.game);

export default function play(seed: string): Run {
  return runOnce(game, edition, setup, seed, options);
}
