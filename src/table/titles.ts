import { LIMITS } from "../util/limits.js";

/** "Title (copy)", or else "Title (copy 2)", and so on. */
export function markedTitle(title: string, mark: string, taken: ReadonlySet<string>): string {
  for (let number = 1; ; number++) {
    const ending = number === 1 ? ` (${mark})` : ` (${mark} ${number})`;
    // The cut may leave half a character.
    const start = title.slice(0, LIMITS.nameLength - ending.length).replace(/\p{Cs}$/u, "");
    const marked = start.trimEnd() + ending;
    if (!taken.has(marked)) return marked;
  }
}
