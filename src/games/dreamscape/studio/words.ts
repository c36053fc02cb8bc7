import type { Folder } from "../../../engine/editions.js";
import type { Words } from "../../../engine/words.js";
import { symbolsKnownIn } from "../../../ink/symbols.js";
import { CALLS, type Meaning, VARIABLES } from "../content/calls.js";
import { planOf } from "../content/compile.js";
import { APPEALS } from "../content/tags.js";

/** An action is two words, whether it is in a tag or in quotes. */
const ACTION: Meaning[] = ["a difficulty", "an ability or wealth", "an ability"];

export function wordsOf(folder: Folder, file: string): Words {
  const asCalls = Object.entries(VARIABLES).map(([variable, meaning]) => [variable, [[meaning]]]);
  const calls = Object.entries(CALLS).map(([call, meanings]) => [
    call,
    meanings.map((meaning) => (meaning === "an action" ? ACTION : [meaning])),
  ]);
  return {
    symbols: symbolsKnownIn(folder, file),
    kinds: { ...planOf(folder).vocabulary.all, "a way to seem": APPEALS },
    calls: Object.fromEntries([...calls, ...asCalls]),
    tags: {
      action: ACTION,
      seems: ["a way to seem"],
      weighs: ["a virtue"],
      note: [],
      anytime: [],
      player: [],
      noticed: [],
    },
  };
}
