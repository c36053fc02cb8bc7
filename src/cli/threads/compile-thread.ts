import { type CompileResult, compileSource } from "../../catalog/compile.js";
import type { Source } from "../../catalog/sources.js";
import { GAMES } from "../../games/index.js";

export default function compile(source: Source): CompileResult {
  return compileSource(GAMES, source, true);
}
