import { choicesIn, type WrittenChoice } from "../../../ink/choices.js";
import { tagValue } from "../../../ink/marks.js";
import { Runner, type RunOptions } from "../../../ink/runner.js";
import { counted } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { Refusal } from "../../../util/refusal.js";
import { isPickable } from "../state.js";
import type { Source } from "./source.js";

/** A story is tried at every save, so this must be quick. A try costs about as much as its ink state is long. */
const MOST = { tries: 2000, characters: 4_000_000, failures: 5, named: 3 };

function unreachedAmong(choices: readonly WrittenChoice[], total: number, gaveUp: boolean): Fault[] {
  const [first] = choices;
  if (!first) return [];
  const named = choices.slice(0, MOST.named).map(({ label }) => `"${label}"`);
  const why = gaveUp ? "The story is too long to try in full" : "Each choice was tried once, by the shortest way";
  const message = `${why}, and ${choices.length} of ${counted(total, "choice")} went untried, starting with ${named.join(", ")}. Run simulate to play further.`;
  return [{ file: first.file, line: first.line, message, isRemark: true }];
}

/** Takes each choice once, nearest first. Tells of those that fail or lead nowhere, and of those it did not reach. */
export function tryOut({ file, json, warnings, survey }: Source): Fault[] {
  const runner = new Runner<null>(file, json, { queries: {}, effects: {}, missing: survey.unbound });
  const written = choicesIn(file, json);
  const queue: (Pick<RunOptions, "from" | "go"> & { path?: string })[] = [{ from: { seed: 1 } }];
  const [queued, tried, faults] = [new Set<string>(), new Set<string>(), [] as Fault[]];
  let [characters, gaveUp] = [0, false];
  for (const [tries, { path = "", ...telling }] of queue.entries()) {
    gaveUp = tries >= MOST.tries || characters >= MOST.characters;
    if (faults.length >= MOST.failures) return faults;
    if (gaveUp) break;
    tried.add(path);
    const choice = written.get(path);
    const place = { file: choice?.file ?? file, line: choice?.line ?? 1 };
    const when = choice ? `After "${choice.label}"` : "Before the first choice";
    let [restarts, hasGuessed] = [false, false];
    try {
      const { choices, saved, ranOut, knot } = runner.run(null, {
        ...{ ...telling, onLine: () => undefined, stopped: () => restarts },
        onParts(_whole, _parts, tags): void {
          restarts = tagValue(tags, "restart") === "";
        },
        onMissing({ usesResult }): number {
          hasGuessed ||= usesResult;
          return 1;
        },
      });
      characters += saved.length;
      if (restarts) continue;
      // Where ink has warned of a loose end, once is enough.
      if (ranOut && !warnings.some(({ message }) => message.includes("loose end"))) {
        const message = `${when}, the story can run out${knot && ` in ${knot}`}, which ends it. Add a fallback choice, or -> END if that is meant.`;
        faults.push({ ...place, message });
      }
      for (const [index, next] of choices.entries()) {
        if (!isPickable(next)) tried.add(next.path);
        if (!isPickable(next) || queued.has(next.path)) continue;
        queue.push({ from: { saved }, go: { choice: index }, path: next.path });
        queued.add(next.path);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The fault may lie in the result that was made up for another engine's function.
      if (!hasGuessed) faults.push({ ...place, message: `${when}, ${error.message}` });
    }
  }
  const untried = [...written.values()].filter(({ path }) => !tried.has(path));
  const inOrder = untried.toSorted((one, other) => one.file.localeCompare(other.file, "en") || one.line - other.line);
  return [...faults, ...(faults.length > 0 ? [] : unreachedAmong(inOrder, written.size, gaveUp))];
}
