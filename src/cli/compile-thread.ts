import { parentPort } from "node:worker_threads";
import { GAMES } from "../games/catalogue.js";
import { compileSource } from "../table/shelf/compiling.js";
import type { Source } from "../table/shelf/sources.js";

parentPort?.on("message", (source: Source) => parentPort?.postMessage(compileSource(GAMES, source, true)));
