import { type Externals, Teller } from "../../../ink/teller.js";
import type { Adventure } from "../adventure/adventure.js";

/** Loading a story costs far more than running it, so each is loaded once for its edition. */
export function tellersWith<Host>(externals: Externals<Host>): (adventure: Adventure, file: string) => Teller<Host> {
  const loaded = new WeakMap<object, Teller<Host>>();
  return (adventure, file) => {
    const story = adventure.story(file);
    const teller = loaded.get(story) ?? new Teller(file, story.json, externals);
    loaded.set(story, teller);
    return teller;
  };
}
