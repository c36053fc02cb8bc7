import { aloudIn } from "../../../ink/marks.js";
import { HIGHEST_SEED, type InkValue } from "../../../ink/teller.js";
import type { Here } from "../here.js";
import type { Turn } from "../turn.js";
import { QUERIES } from "./queries.js";
import { tellersWith } from "./tellers.js";

/** Tells a story without letting it change anything. */
export const idleTellerOf = tellersWith<Here>({ queries: QUERIES, effects: {} });

/** The read-aloud lines of one knot of the adventure's frame; none, if it has no such knot. */
export function frameLines(turn: Turn, knot: "prologue" | "reveal" | "epilogue", args: InkValue[] = []): string[] {
  const { frame } = turn.adventure.manifest;
  const teller = frame ? idleTellerOf(turn.adventure, frame) : undefined;
  if (!teller?.hasKnot(knot)) return [];
  const lines: string[] = [];
  teller.tell(turn, {
    from: { seed: turn.chance.between(0, HIGHEST_SEED) },
    go: { knot, args },
    hear(line: string): void {
      const aloud = aloudIn(line);
      if (aloud) lines.push(aloud);
    },
  });
  return lines;
}
