import type { State } from "../state.js";

const LONGEST = 220;

/** The end of what was last read aloud: its last line, or as many of that line's last sentences as are soon said. */
export function lastWordsOf({ shown, shownMarkup }: State): string {
  const line = shown.findLast((text, place) => /\p{L}/u.test(text) && !shownMarkup[place]?.isFixed) ?? "";
  if (line.length <= LONGEST) return line;
  const tail = line.slice(-LONGEST);
  return /[.!?…]["”’']?\s+(\S.*)$/s.exec(tail)?.[1] ?? `…${tail.replace(/^\S*\s/, "")}`;
}
