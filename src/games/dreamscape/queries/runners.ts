import { type Externals, Runner } from "../../../ink/runner.js";
import { memoize } from "../../../util/memoize.js";
import { withIds } from "../content/calls.js";
import type { Content } from "../content/content.js";

function takingIds<Host, Result>(calls: Record<string, (host: Host, ...args: unknown[]) => Result>): typeof calls {
  return Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [
      name,
      (host: Host, ...args: unknown[]) => call(host, ...withIds(name, args)),
    ]),
  );
}

/** Loading a story costs far more than running it, so each is loaded once for its edition. */
export function runnersWith<Host>(externals: Externals<Host>): (content: Content, file: string) => Runner<Host> {
  const bound = { ...externals, queries: takingIds(externals.queries), effects: takingIds(externals.effects) };
  return memoize(
    (content: Content, file: string) => new Runner(file, content.story(file).json, bound),
    (content, file) => content.story(file),
  );
}
