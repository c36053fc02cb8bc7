import { hashOf } from "../../../util/hash.js";
import { withoutMarks } from "../content/marks.js";
import type { Memory } from "../state.js";

// What the table has heard, so that it is not read again.

/** Enough to keep a few thousand tellings apart. */
const KEY_LENGTH = 6;

/** The same words about another creature are still the same words. */
function keyOf(text: string): string {
  return `${hashOf(withoutMarks(text)).slice(0, KEY_LENGTH)} `;
}

/** The first that the table has never heard; failing that, the first that it has not heard tonight. */
export function freshest<Item>(
  memory: Memory,
  items: readonly Item[],
  textOf: (item: Item) => string,
): Item | undefined {
  let fromLastNight: Item | undefined;
  for (const item of items) {
    const key = keyOf(textOf(item));
    if (memory.heard.includes(key)) continue;
    if (!memory.heardBefore.includes(key)) return item;
    fromLastNight ??= item;
  }
  return fromLastNight;
}

export function hasHeard(memory: Memory, text: string): boolean {
  return memory.heard.includes(keyOf(text));
}

export function noteHeard(memory: Memory, text: string): void {
  if (!hasHeard(memory, text)) memory.heard += keyOf(text);
}

/** Takes the telling that is due. The last is the short form, for when the others have all been heard tonight. */
export function takeTelling(memory: Memory, tellings: readonly string[]): string {
  const fresh = freshest(memory, tellings.slice(0, -1), (text) => text);
  if (fresh !== undefined) noteHeard(memory, fresh);
  return fresh ?? tellings.at(-1) ?? "";
}

/** A party's memory as a new night begins. A telling comes back in its turn once a whole night has gone without it. */
export function memoryAfter(earlier?: Memory): Memory {
  return { heard: "", heardBefore: earlier?.heard || (earlier?.heardBefore ?? ""), shapes: { ...earlier?.shapes } };
}

/** The memories of several adventures as one, so that a game in between makes a party forget none of them. */
export function memoryOfAll(memories: readonly Memory[]): Memory {
  const each = memories.map(memoryAfter);
  const keys = new Set(each.flatMap(({ heardBefore }) => heardBefore.match(/\S+ /g) ?? []));
  const shapes = Object.fromEntries(each.flatMap((memory) => Object.entries(memory.shapes)));
  return { heard: "", heardBefore: [...keys].join(""), shapes };
}
