import { type CompileResult, compileSource } from "../../catalog/compile.js";
import type { Source } from "../../catalog/sources.js";
import { GAMES } from "../../games/index.js";
import { recentValues } from "../../util/recent.js";
import { ResultCache } from "../../util/result-cache.js";

const cacheOf = recentValues(2, () => new ResultCache());

export default function compile(source: Source): CompileResult {
  return compileSource(GAMES, source, cacheOf(source.id));
}
