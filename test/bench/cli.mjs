import { spawnSync } from "node:child_process";
import { mainOf, newFolder } from "./servers.mjs";

/** Runs a `dreamscape` command to its end, and gives its time and its peak of memory. */
export function runCommand(args, checkout) {
  const probe = new URL("peak-probe.mjs", import.meta.url).href;
  const options = { cwd: newFolder(), stdio: ["ignore", "pipe", "pipe", "pipe"], encoding: "utf8" };
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", probe, mainOf(checkout), ...args], options);
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`dreamscape ${args.join(" ")} failed:\n${output[1]}${output[2]}`);
  return { ms, peak: Number(output[3]) };
}
