import { parentPort, workerData } from "node:worker_threads";
import { Catalog } from "../../catalog/catalog.js";
import type { Edition } from "../../engine/editions.js";
import { GAMES } from "../../games/index.js";
import { runOnce } from "../../simulate/run.js";

export interface Batch {
  edition: Edition;
  setup: unknown;
  seeds: string[];
  bot: string | undefined;
  keepsLog: boolean;
}

const { edition, setup, seeds, bot, keepsLog } = workerData as Batch;
const game = new Catalog(GAMES).game(edition.game);
for (const seed of seeds) parentPort?.postMessage(runOnce(game, edition, setup, seed, bot, keepsLog));
