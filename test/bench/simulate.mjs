import { runCommand } from "./cli.mjs";
import { reportRatio, reportTenfold } from "./figures.mjs";

export const title = "`simulate dreamscape`, with ten times the runs";

export async function measure({ runs, beside }) {
  const simulate = (count, checkout) => runCommand(["simulate", "dreamscape", "--runs", String(count)], checkout);
  const { large } = await reportTenfold("dreamscape", Math.round(runs / 10), "runs", simulate);
  if (!beside) return;
  // Ours runs before and after, so that a machine that is growing busier or quieter favours neither.
  const [theirs, again] = [simulate(runs, beside), simulate(runs)];
  reportRatio("beside the other", [(large.ms + again.ms) / 2], [theirs.ms], 0.33);
}
