import type { Folder } from "../../../engine/editions.js";
import { choicesIn } from "../../../ink/choices.js";
import { leaksIn } from "../../../ink/privacy.js";
import type { RunOptions } from "../../../ink/runner.js";
import { Runner } from "../../../ink/runner.js";
import { linesOf } from "../../../ink/source.js";
import { UNKNOWN } from "../../../ink/survey.js";
import { collectFaults, type Fault } from "../../../util/faults.js";
import { fileNamed, leavesItsFolder } from "../../../util/paths.js";
import { Refusal } from "../../../util/refusal.js";
import { externalIn, hasMarks, imagesIn, withoutFallback } from "./compile.js";
import { faultsWhere, type Source, sourceOf } from "./source.js";

/** Warnings are worked out at every save, so trying the story out must be quick. */
const MOST_TRIES = 200;
const MOST_FAILURES = 5;

function againstPicture(name: string, pictures: readonly string[]): string | undefined {
  if (name.includes(UNKNOWN) || name === "" || fileNamed(name, pictures)) return undefined;
  // ink takes "//" for a comment, so all that is left of a web address may be "https:".
  if (/^([a-z][a-z0-9+.-]+:|\/\/)/i.test(name)) {
    return "This picture is a web address, and nothing is ever fetched. Save it beside the story, and name that file.";
  }
  if (leavesItsFolder(name)) return `${name} is outside this story's folder. Copy it in, and name that.`;
  const elsewhere = pictures.find((file) => fileNamed(name, [file.split("/").at(-1) ?? ""]));
  const cure = elsewhere ? `Did you mean "${elsewhere}"?` : "Put it there, as a PNG, JPEG, WebP, GIF or SVG.";
  return `The picture ${name} is not in this story's folder. ${cure}`;
}

function missingPictures(source: Source, { pictures }: Folder): Fault[] {
  return imagesIn(source.survey).flatMap((name) => {
    const message = againstPicture(name, Object.keys(pictures));
    const namesIt = (code: string): boolean =>
      [...code.matchAll(/#\s*image\s*:([^#\]]*)/gi)].some(([, written = ""]) =>
        written.replaceAll("\\", "").trim().startsWith(name),
      );
    return message ? faultsWhere(source, namesIt, message) : [];
  });
}

/** One that nothing calls yet does not stop the story. */
function unusedExternals(source: Source): Fault[] {
  const lines = source.sources.flatMap(([, text]) => linesOf(text));
  const answered = new Set([...lines.map(({ knot }) => knot), ...source.survey.unbound]);
  return lines
    .flatMap(({ code }) => externalIn(code) ?? [])
    .flatMap((name) => (answered.has(name) ? [] : withoutFallback(source, name)));
}

/** Takes each choice once, nearest first, and tells of those that fail or lead nowhere. */
function runtimeErrors({ file, json, warnings }: Source): Fault[] {
  const [runner, written] = [new Runner<null>(file, json), choicesIn(file, json)];
  const queue: (Pick<RunOptions, "from" | "go"> & { path?: string })[] = [{ from: { seed: 1 } }];
  const [queued, faults] = [new Set<string>(), [] as Fault[]];
  for (const [tries, { path, ...telling }] of queue.entries()) {
    if (tries >= MOST_TRIES || faults.length >= MOST_FAILURES) break;
    const choice = written.get(path ?? "");
    const place = { file: choice?.file ?? file, line: choice?.line ?? 1 };
    const when = choice ? `After "${choice.label}"` : "Before the first choice";
    try {
      const { choices, saved, ranOut, knot } = runner.run(null, { ...telling, onLine: () => undefined });
      // Where ink has warned of a loose end, once is enough.
      if (ranOut && !warnings.some(({ message }) => message.includes("loose end"))) {
        const message = `${when}, the story can run out${knot && ` in ${knot}`}, which ends it. Add a fallback choice, or -> END if that is meant.`;
        faults.push({ ...place, message });
      }
      for (const [index, next] of choices.entries()) {
        if (!queued.has(next.path)) queue.push({ from: { saved }, go: { choice: index }, path: next.path });
        queued.add(next.path);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push({ ...place, message: `${when}, ${error.message}` });
    }
  }
  return faults;
}

export function warningsOf(folder: Folder): Fault[] {
  const source = collectFaults([], () => sourceOf(folder));
  if (!source) return [];
  const { warnings, survey, sources } = source;
  return [
    ...warnings,
    ...missingPictures(source, folder),
    ...unusedExternals(source),
    ...(hasMarks(survey) ? sources.flatMap(([file, source]) => leaksIn(file, source)) : []),
    ...(survey.unbound.length > 0 ? [] : runtimeErrors(source)),
  ];
}
