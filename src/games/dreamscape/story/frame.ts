import { aloudIn } from "../../../ink/marks.js";
import { HIGHEST_SEED, type InkValue } from "../../../ink/runner.js";
import type { Here } from "../here.js";
import type { Turn } from "../turn.js";
import { QUERIES } from "./queries.js";
import { tellersWith } from "./tellers.js";

/** Tells a story without letting it change anything. */
export const idleRunnerOf = tellersWith<Here>({ queries: QUERIES, effects: {} });

/** The read-aloud lines of one knot of the adventure's frame; none, if it has no such knot. */
export function frameLines(turn: Turn, knot: "prologue" | "reveal" | "epilogue", args: InkValue[] = []): string[] {
  const { frame } = turn.adventure.manifest;
  const runner = frame ? idleRunnerOf(turn.adventure, frame) : undefined;
  if (!runner?.hasKnot(knot)) return [];
  const lines: string[] = [];
  runner.run(turn, {
    from: { seed: turn.chance.between(0, HIGHEST_SEED) },
    go: { knot, args },
    onLine(line: string): void {
      const aloud = aloudIn(line);
      if (aloud) lines.push(aloud);
    },
  });
  return lines;
}
