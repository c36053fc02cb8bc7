export const MB = 1024 * 1024;

export function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => quantile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

export const inMs = (ms) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;

/** Prints a figure beside the most that it may be. A miss fails the run. */
export function report(what, figure, most, unit, detail = "") {
  const holds = figure <= most;
  if (!holds) process.exitCode = 1;
  const columns = [what.padEnd(26), `${figure.toFixed(2)} ${unit}`.padEnd(13), `target ${most} ${unit}`.padEnd(18)];
  console.log(`  ${columns.join(" ")} ${holds ? "holds " : "MISSES"}  ${detail}`.trimEnd());
}

/** The same for the medians of two lists of times. */
export function reportRatio(what, times, against, most, more = "") {
  const [one, other] = [median(times), median(against)];
  report(what, one / other, most, "times", `${inMs(one)} against ${inMs(other)}${more}`);
}

export async function medianTime(tries, work) {
  const times = [];
  for (let count = 0; count < tries; count++) times.push((await timed(() => work(count))).ms);
  return median(times);
}

/** Each result is a time, `ms`, and a process's `peak` of memory. Ten times the input may take ten times of each. */
export function reportGrowth(what, small, large, sizes) {
  const inMb = ({ peak }) => `${(peak / MB).toFixed(0)} MB`;
  report(what, large.ms / small.ms, 10, "times", `${inMs(large.ms)} against ${inMs(small.ms)}, ${sizes}`);
  report("  memory", large.peak / small.peak, 10, "times", `${inMb(large)} against ${inMb(small)}`);
}

export async function reportTenfold(what, size, unit, resultAt) {
  const [small, large] = [await resultAt(size), await resultAt(10 * size)];
  reportGrowth(what, small, large, `${10 * size} ${unit} against ${size}`);
  return { small, large };
}
