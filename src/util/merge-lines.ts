import { diffIndices } from "node-diff3";

/** Replaces the original's lines from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/** Lines that were each changed in place are hunks of their own, so that a change to one does not clash with the next. */
function hunksBetween(original: string[], edited: string): Hunk[] {
  return diffIndices(original, edited.split("\n")).flatMap(({ buffer1: [start, count], buffer2Content: lines }) =>
    count === lines.length
      ? lines.map((line, place) => ({ start: start + place, end: start + place + 1, lines: [line] }))
      : [{ start, end: start + count, lines }],
  );
}

function clash(one: Hunk, other: Hunk): boolean {
  return (one.start < other.end && other.start < one.end) || (one.start === other.start && one.end === other.end);
}

/** Makes two edits of one text, line by line. Where both changed the same lines, it takes `mine`, and says so. */
export function mergeLines(original: string, theirs: string, mine: string): { text: string; isClean: boolean } {
  const lines = original.split("\n");
  const own = hunksBetween(lines, mine);
  const same = new Set(own.map((hunk) => JSON.stringify(hunk)));
  const others = hunksBetween(lines, theirs).filter((hunk) => !same.has(JSON.stringify(hunk)));
  const kept = others.filter((hunk) => !own.some((each) => clash(each, hunk)));
  const hunks = [...own, ...kept].sort((one, other) => one.start - other.start || one.end - other.end);
  const merged = hunks.flatMap((hunk, place) => [
    ...lines.slice(hunks[place - 1]?.end ?? 0, hunk.start),
    ...hunk.lines,
  ]);
  return {
    text: [...merged, ...lines.slice(hunks.at(-1)?.end ?? 0)].join("\n"),
    isClean: kept.length === others.length,
  };
}
