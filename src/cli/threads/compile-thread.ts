import { parentPort } from "node:worker_threads";
import { compileSource } from "../../catalog/compile.js";
import type { Source } from "../../catalog/sources.js";
import { GAMES } from "../../games/index.js";

parentPort?.on("message", (source: Source) => parentPort?.postMessage(compileSource(GAMES, source, true)));
