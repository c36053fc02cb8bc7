import { parentPort, workerData } from "node:worker_threads";
import type { Edition } from "../core/library.js";
import { GAMES } from "../games/catalogue.js";
import { Shelf } from "../table/shelf/shelf.js";
import { runOnce } from "../table/simulation.js";

export interface Batch {
  edition: Edition;
  setup: unknown;
  seeds: string[];
  bot: string | undefined;
  keepsLog: boolean;
}

const { edition, setup, seeds, bot, keepsLog } = workerData as Batch;
const game = new Shelf(GAMES).game(edition.game);
for (const seed of seeds) parentPort?.postMessage(runOnce(game, edition, setup, seed, bot, keepsLog));
