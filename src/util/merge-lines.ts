import { diff3Merge } from "node-diff3";

/** Makes two edits of one text, line by line. Where both changed the same lines, it takes `mine`, and says so. */
export function mergeLines(original: string, theirs: string, mine: string): { text: string; isClean: boolean } {
  const regions = diff3Merge(mine.split("\n"), original.split("\n"), theirs.split("\n"));
  return {
    text: regions.flatMap(({ ok, conflict }) => ok ?? conflict?.a ?? []).join("\n"),
    isClean: regions.every(({ ok }) => ok),
  };
}
