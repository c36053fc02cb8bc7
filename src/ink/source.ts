import { recentValues } from "../util/recent.js";

/** A compile looks at the same few texts many times over: its story, and the rules. */
export const TEXTS_KEPT = 8;

/** One line of ink source, taken apart just far enough to check it and to lay it out for reading. */
export interface SourceLine {
  number: number;
  /** The line without its comment. */
  code: string;
  comment: string;
  /** The knot or function that contains it; "" at the top of the file. */
  knot: string;
  inFunction: boolean;
  kind: "blank" | "heading" | "declaration" | "logic" | "open" | "branch" | "close" | "choice" | "content";
  /** The condition of an `open` or `branch` line, or of a choice. */
  condition: string;
  /** What a choice shows between its brackets, tags included. */
  label: string;
  /** What the line prints or diverts to. */
  content: string;
  /** How many `+` or `*` a choice has, or `-` a gather. */
  bullets: number;
}

const HEADING = /^=+\s*(function\s+)?([\p{L}\p{N}_]+)/u;
const DECLARATION = /^(INCLUDE|VAR|CONST|LIST|EXTERNAL|TODO)\b/;
const CHOICE = /^((?:[+*]\s*)+)(?:\([\p{L}\p{N}_]+\)\s*)?((?:\{[^{}]*\}\s*)*)(.*)$/u;
const GATHER = /^((?:-(?!>)\s*)+)(?:\([\p{L}\p{N}_]+\)\s*)?(.*)$/u;
const BRANCH = /^-(?!>)\s*(?:((?:[^:{}>"]|"[^"]*"|(?<=\S\s*)>)+):)?\s*(.*)$/;

function withoutBlockComments(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) =>
    comment.startsWith("//") ? comment : comment.replace(/[^\n]/g, ""),
  );
}

function braceBalance(code: string): number {
  const bare = code.replace(/\\./g, "");
  return bare.split("{").length - bare.split("}").length;
}

type Parts = Pick<SourceLine, "kind"> & Partial<SourceLine>;

function partsOf(code: string, inBlock: boolean): Parts {
  if (code === "") return { kind: "blank" };
  if (HEADING.test(code)) return { kind: "heading" };
  if (DECLARATION.test(code)) return { kind: "declaration" };
  if (code.startsWith("~")) return { kind: "logic", content: code };
  if (code.startsWith("}")) return { kind: "close", content: code.slice(1).trim() };
  if (braceBalance(code) > 0) {
    const brace = code.lastIndexOf("{");
    const condition = code.slice(brace + 1).replace(/:\s*$/, "");
    return { kind: "open", condition: condition.trim(), content: code.slice(0, brace).replace(/^[-\s]+/, "") };
  }
  const [, bullets, guards = "", rest = ""] = CHOICE.exec(code) ?? [];
  if (bullets) {
    const [, before = rest, label = "", after = ""] = /^(.*?)\[(.*)\](.*)$/.exec(rest) ?? [];
    const condition = [...guards.matchAll(/\{([^{}]*)\}/g)].map(([, guard]) => guard).join(" and ");
    const count = bullets.replace(/\s/g, "").length;
    return { kind: "choice", condition, label: before + label, content: (before + after).trim(), bullets: count };
  }
  const branch = inBlock ? BRANCH.exec(code) : null;
  if (branch) return { kind: "branch", condition: branch[1]?.trim() ?? "", content: branch[2] ?? "" };
  const [, dashes = "", content = code] = GATHER.exec(code) ?? [];
  return { kind: "content", content, bullets: dashes.replace(/\s/g, "").length };
}

/** Nothing runs after it. A tunnel, which ends in an arrow, comes back, and a bare arrow makes a fallback choice. */
export function leaves({ content }: SourceLine): boolean {
  return /^->(?!.+->$)./.test(content);
}

function parseLines(source: string): SourceLine[] {
  let knot = "";
  let inFunction = false;
  let depth = 0;
  return withoutBlockComments(source)
    .split("\n")
    .map((text, index) => {
      const [before = "", ...after] = text.split(/(?<!\\)\/\//);
      const code = before.trim();
      if (code.startsWith("==")) {
        const heading = HEADING.exec(code);
        [knot, inFunction, depth] = [heading?.[2] ?? "", Boolean(heading?.[1]), 0];
      }
      const parts = partsOf(code, depth > 0);
      depth = Math.max(0, depth + braceBalance(code));
      const comment = after.join("//").trim();
      const blank = { condition: "", label: "", content: "", bullets: 0 };
      return { number: index + 1, code, comment, knot, inFunction, ...blank, ...parts };
    });
}

export const linesOf: (source: string) => readonly SourceLine[] = recentValues(TEXTS_KEPT, parseLines);
