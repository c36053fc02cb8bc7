import { linesOf } from "./source.js";

const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;

/**
 * A game's rules, with blank lines in place of each knot and function that these names do not lead to. Most of the time
 * that a small story takes to compile would otherwise go on them.
 */
export function trimmedTo(rules: string, uses: string): string {
  const lines = linesOf(rules);
  const ownerOf = lines.map(({ code, knot }) => /^EXTERNAL\s+([^\s(]+)/.exec(code)?.[1] ?? knot);
  const bodies = new Map<string, string>();
  for (const [place, owner] of ownerOf.entries()) bodies.set(owner, `${bodies.get(owner) ?? ""} ${lines[place]?.code}`);
  const used = new Set(["", ...(uses.match(NAME) ?? [])]);
  for (const name of used) for (const other of bodies.get(name)?.match(NAME) ?? []) used.add(other);
  return lines.map(({ code }, place) => (used.has(ownerOf[place] ?? "") ? code : "")).join("\n");
}
