import { aloudIn } from "../../../ink/marks.js";
import { linesOf, type SourceLine } from "../../../ink/source.js";
import type { ContentData, Entry } from "./content.js";
import type { Source } from "./source.js";

const IS_LOGIC = /^(->|<-|#|~)/;

function prose(text: string, depth: number, hasMarks: boolean): Entry {
  if (IS_LOGIC.test(text)) return { kind: "logic", text, depth };
  const aloud = hasMarks ? aloudIn(text) : text;
  return { kind: aloud === undefined ? "note" : "aloud", text: aloud ?? text, depth };
}

function entriesOf(line: SourceLine, depth: number, hasMarks: boolean): Entry[] {
  const { kind, code, content, bullets } = line;
  if (kind === "blank" || code.startsWith("==")) return [];
  if (kind === "heading") return [{ kind: "stitch", text: code.replace(/^=\s*/, ""), depth: 0 }];
  if (kind === "choice") return [{ kind: "choice", text: code.replace(/^[*+\s]+/, ""), depth: bullets - 1 }];
  if (kind !== "content") return [{ kind: "logic", text: code, depth }];
  return content ? [prose(content, depth, hasMarks)] : [];
}

/** The story laid out for reading, a knot a chapter. An export has only its words left. */
export function chaptersOf({ sources, survey }: Source, hasMarks: boolean): ContentData["chapters"] {
  const chapters = new Map<string, Entry[]>();
  function add(knot: string, entries: Entry[]): void {
    if (!chapters.has(knot)) chapters.set(knot, []);
    chapters.get(knot)?.push(...entries);
  }

  for (const [, text] of sources) {
    let depth = 0;
    for (const line of linesOf(text)) {
      if (line.kind === "heading") depth = 0;
      else if (line.bullets > 0) depth = line.kind === "choice" ? line.bullets : line.bullets - 1;
      add(line.knot, entriesOf(line, depth, hasMarks));
    }
  }
  for (const { knot, text, isChoice } of sources.length > 0 ? [] : survey.lines) {
    add(knot, [isChoice ? { kind: "choice", text, depth: 0 } : prose(text, 0, hasMarks)]);
  }
  return [...chapters].flatMap(([knot, entries]) => (entries.length > 0 ? [{ knot, entries }] : []));
}
