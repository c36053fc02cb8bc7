import { type Externals, Runner } from "../../../ink/runner.js";
import { memoize } from "../../../util/memoize.js";
import type { Adventure } from "../adventure/adventure.js";
import { withIds } from "../adventure/calls.js";

function takingIds<Host, Result>(calls: Record<string, (host: Host, ...args: unknown[]) => Result>): typeof calls {
  return Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [
      name,
      (host: Host, ...args: unknown[]) => call(host, ...withIds(name, args)),
    ]),
  );
}

/** Loading a story costs far more than running it, so each is loaded once for its edition. */
export function tellersWith<Host>(externals: Externals<Host>): (adventure: Adventure, file: string) => Runner<Host> {
  const bound = { ...externals, queries: takingIds(externals.queries), effects: takingIds(externals.effects) };
  return memoize(
    (adventure: Adventure, file: string) => new Runner(file, adventure.story(file).json, bound),
    (adventure, file) => adventure.story(file),
  );
}
