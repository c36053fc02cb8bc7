import { join, relative } from "node:path";
import type { Command } from "commander";
import { OWN_STORIES } from "../catalog/build-cache.js";
import { hasManifest } from "../catalog/files.js";
import { type Source, sourcesAt } from "../catalog/sources.js";
import { counted } from "../util/english.js";
import { type Fault, faultInWords } from "../util/faults.js";
import { Refusal } from "../util/refusal.js";
import { resolveUserPath, workingFolder } from "./options.js";
import { threadedCompiler } from "./threads/compiler.js";

/** Relative to the working folder if it is inside it, so that a terminal can link to it. */
function pathTo({ folder, files }: Source, file: string): string {
  const path = files[file] ?? join(folder, file);
  const nearby = relative(workingFolder(), path);
  return nearby.startsWith("..") ? path : nearby;
}

function sortFaults(faults: readonly Fault[]): Fault[] {
  return faults.toSorted((one, other) => one.file.localeCompare(other.file, "en") || one.line - other.line);
}

async function check(given: string | undefined): Promise<void> {
  const path = given ?? (hasManifest(workingFolder()) ? workingFolder() : OWN_STORIES);
  const sources = sourcesAt(path);
  if (sources.length === 0)
    throw new Refusal("not-found", `There is no adventure.yaml or .ink file in ${path}. Give the folder that has one.`);
  const compile = threadedCompiler();
  for (const source of sources) {
    const { faults, warnings } = await compile(source);
    const linesOf = (found: readonly Fault[]): Set<string> =>
      new Set(sortFaults(found).map((fault) => faultInWords({ ...fault, file: pathTo(source, fault.file) })));
    const lines = linesOf([...faults, ...warnings.filter(({ isRemark }) => !isRemark)]);
    const remarks = linesOf(warnings.filter(({ isRemark }) => isRemark));
    for (const line of [...lines, ...remarks]) console.log(line);
    const verdict = lines.size === 0 ? "no faults" : counted(lines.size, "fault");
    console.log(`${source.id}: ${verdict}${remarks.size > 0 ? ` found, and ${counted(remarks.size, "remark")}` : ""}`);
    if (lines.size > 0) process.exitCode = 1;
  }
}

export function checkCommand(command: Command): void {
  command
    .description("report every fault in an adventure, as file:line: message")
    .argument(
      "[path]",
      "an adventure, a folder of them, or an ink file; by default the one you are in, or else ours",
      resolveUserPath,
    )
    .action(check);
}
