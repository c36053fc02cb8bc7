import { aloudIn } from "../../../../ink/marks.js";
import { HIGHEST_SEED, type InkValue } from "../../../../ink/runner.js";
import { wholeNumber } from "../../content/tags.js";
import { deedsOf } from "../../queries/deeds.js";
import { QUERIES } from "../../queries/externals.js";
import { runnersWith } from "../../queries/runners.js";
import type { Turn } from "../../turn.js";
import { Reader } from "./reader.js";

/** Reads of the hero's weightiest deeds, and if those are too few, of the latest sites that they came to. */
function recallNight(turn: Turn, count: unknown): void {
  const { content, hero } = turn;
  const sites = Object.keys(hero.visits).filter((site) => Object.hasOwn(content.manifest.sites, site));
  const things = [...deedsOf(turn), ...sites.reverse().map((site) => content.extrasAt(site))];
  const recalled = things.map((thing) => thing.recalled).filter((tellings) => tellings.length > 0);
  for (const tellings of recalled.slice(0, wholeNumber(count))) turn.reader?.takeAll(tellings);
}

const runnerOf = runnersWith<Turn>({ queries: QUERIES, effects: { recall_night: recallNight } });

/** The read-aloud lines of one knot of the adventure's frame; none, if it has no such knot. */
export function frameLines(turn: Turn, knot: "prologue" | "reveal" | "epilogue", args: InkValue[] = []): string[] {
  const { frame } = turn.content.manifest;
  const runner = frame ? runnerOf(turn.content, frame) : undefined;
  if (!runner?.hasKnot(knot)) return [];
  const lines: string[] = [];
  // A hero's night may end in the middle of a site's story, which has a reader of its own.
  const interrupted = turn.reader;
  const reader = new Reader(turn.dream.memory, (text) => lines.push(text));
  turn.reader = reader;
  runner.run(turn, {
    from: { seed: turn.chance.between(0, HIGHEST_SEED) },
    go: { knot, args },
    onLine(line: string): void {
      const aloud = aloudIn(line);
      if (aloud) reader.take(aloud);
    },
  });
  reader.flush();
  turn.reader = interrupted;
  return lines;
}
