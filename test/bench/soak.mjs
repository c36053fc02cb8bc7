import { setTimeout } from "node:timers/promises";
import { inMs, MB, median, quantile, report } from "./figures.mjs";
import { stories } from "./games.mjs";
import { baselineRoom, ourRoom } from "./rooms.mjs";
import { startBaseline, startOurs } from "./servers.mjs";

const TABLES = 20;
/** A table holds a few pages open, and fills them in its first minute. What the collector leaves varies by this much. */
const MOST_GROWTH = 1.1;

export const title = `${TABLES} tables of eight screens, each taking a command a second`;

/** A command that is sent late, because the last was slow, has the wait counted against it. */
async function everySecond(from, until, act) {
  const times = [];
  for (let due = from; due < until && performance.now() < until; due += 1000) {
    const late = performance.now() - due;
    if (late < 0) await setTimeout(-late);
    times.push(Math.max(0, late) + (await act()).ms);
  }
  return times;
}

export async function measure({ games, minutes }) {
  const [server, baseline] = await Promise.all([startOurs({ stories }), startBaseline()]);
  const rooms = [];
  for (let count = 0; count < TABLES; count++) rooms.push(await ourRoom(server, games[count % games.length], 0));
  const [bare, typical] = [await baselineRoom(baseline), await rooms[0].next()];

  const [ours, theirs, memories] = [[], [], []];
  // Memory is read between the halves, since collecting the garbage would hold up a command.
  for (let half = 0; half < 2; half++) {
    const from = performance.now();
    const until = from + minutes * 30_000;
    const [echoes, ...times] = await Promise.all([
      everySecond(from + 500 / TABLES, until, () => bare.echo(typical)),
      ...rooms.map((room, index) => everySecond(from + (index * 1000) / TABLES, until, room.next)),
    ]);
    ours.push(...times.flat());
    theirs.push(...echoes);
    memories.push(await server.memory());
  }

  const [halfway, end] = memories;
  const detail = `median ${inMs(median(ours))} of ${ours.length}; the baseline's p99 ${inMs(quantile(theirs, 0.99))}`;
  report("p99", quantile(ours, 0.99), 100, "ms", detail);
  report("peak memory", end.peak / MB, 300, "MB");
  const kept = memories.map((memory) => `${(memory.kept / MB).toFixed(1)} MB`).join(" halfway, then ");
  report(`growth in ${minutes} min`, end.kept / halfway.kept, MOST_GROWTH, "times", `it kept ${kept}`);
  await Promise.all([server.stop(), baseline.stop()]);
}
