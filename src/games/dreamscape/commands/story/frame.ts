import { aloudIn } from "../../../../ink/marks.js";
import { HIGHEST_SEED, type InkValue } from "../../../../ink/runner.js";
import { idleRunnerOf } from "../../queries/knots.js";
import type { Turn } from "../../turn.js";

/** The read-aloud lines of one knot of the adventure's frame; none, if it has no such knot. */
export function frameLines(turn: Turn, knot: "prologue" | "reveal" | "epilogue", args: InkValue[] = []): string[] {
  const { frame } = turn.content.manifest;
  const runner = frame ? idleRunnerOf(turn.content, frame) : undefined;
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
