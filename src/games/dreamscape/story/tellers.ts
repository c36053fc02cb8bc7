import { type Externals, Teller } from "../../../ink/teller.js";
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
export function tellersWith<Host>(externals: Externals<Host>): (adventure: Adventure, file: string) => Teller<Host> {
  const bound = { ...externals, queries: takingIds(externals.queries), effects: takingIds(externals.effects) };
  const loaded = new WeakMap<object, Teller<Host>>();
  return (adventure, file) => {
    const story = adventure.story(file);
    const teller = loaded.get(story) ?? new Teller(file, story.json, bound);
    loaded.set(story, teller);
    return teller;
  };
}
