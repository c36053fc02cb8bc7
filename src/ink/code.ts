import { recentValues } from "../util/recent.js";
import { linesOf, type SourceLine, TEXTS_KEPT } from "./source.js";

// Where ink's code ends and its prose begins, so that the one can be checked and tidied and the other left as typed.

export interface CodeLine extends SourceLine {
  text: string;
  /** The text, with its prose and comments turned to spaces. */
  bare: string;
  /** The `open` line of the braces that enclose it. */
  block: SourceLine | undefined;
}

const LEAD = /^\s*(?:(?:[+*]|-(?!>))\s*)*(?:(?<=[+*-]\s*)\([\p{L}\p{N}_]+\)\s*)?/u;
const SEQUENCE = /^(shuffle|cycle|stopping|once)\b|^[&!~$]$/;
const STRING = '"[^"]*"|“[^”]*”';
const IN_PROSE = new RegExp(
  [
    String.raw`\\.`,
    String.raw`\{(?![&~$]|![^(]*\|)(?:${STRING}|\|\||[^{}|:"“])*(?:[:}]|$)`,
    String.raw`(?:->|<-)(?:${STRING}|[^{}|#\]])*`,
    "[{}]",
  ].join("|"),
  "g",
);
const CURLY =
  /"[^"]*"|(?<=(?:[(,=+?]|\breturn|^\s*-)\s*)(?:[“”„«]([^"]*?)[“”»"]|[‘']([^"]*?)[’']|"([^"]*?)”)(?=\s*(?:[,):}|&+=]|and\b|or\b|$))/g;

function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

function codeIn(text: string, { kind, condition }: SourceLine, block: SourceLine | undefined): string {
  if (/^\s*TODO\b/.test(text)) return blank(text);
  if (kind === "heading" || kind === "declaration") return text;
  const isTest = kind === "branch" && condition && !SEQUENCE.test(block?.condition ?? "");
  const lead = isTest ? text.indexOf(":", text.indexOf(condition) + condition.length) + 1 : 0;
  const start = lead || (LEAD.exec(text)?.[0].length ?? 0);
  const rest = text.slice(start);
  if (rest.trimStart().startsWith("~")) return text;
  let code = "";
  for (const { 0: found, index } of rest.matchAll(IN_PROSE)) {
    if (!found.startsWith("\\")) code = code.padEnd(index) + found;
  }
  return text.slice(0, start) + code.padEnd(rest.length);
}

function parseCode(source: string): CodeLine[] {
  const texts = source.split("\n");
  const uncommented = source.replace(/(?<!\\)\/\/.*|\/\*[\s\S]*?\*\//g, blank).split("\n");
  const blocks: SourceLine[] = [];
  return linesOf(source).map((line, index) => {
    if (line.kind === "heading") blocks.length = 0;
    const block = line.kind === "close" ? blocks.pop() : blocks.at(-1);
    const bare = codeIn(uncommented[index] ?? "", line, block);
    if (line.kind === "open") blocks.push(line);
    return { ...line, text: texts[index] ?? "", bare, block };
  });
}

export const codeLinesOf: (source: string) => readonly CodeLine[] = recentValues(TEXTS_KEPT, parseCode);

/** The line's text with a new piece of code in place of each match. Prose between pieces of code is kept. */
export function replaceInCode(
  { text, bare }: CodeLine,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
  let [result, from] = ["", 0];
  for (const match of bare.matchAll(pattern)) {
    const end = match.index + match[0].length;
    if (text.slice(match.index, end) !== match[0]) continue;
    result += text.slice(from, match.index) + replace(match);
    from = end;
  }
  return result + text.slice(from);
}

function mapLines(source: string, replace: (line: CodeLine) => string): string {
  return codeLinesOf(source).map(replace).join("\n");
}

function normalise(source: string): string {
  let text = source
    .normalize("NFC")
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd().replace(/^[\s+*-]*>?\s*/, (lead) => lead.replace(/\p{Zs}/gu, " ")))
    .join("\n")
    .replace(/^([ \t]*INCLUDE)[^\S\n]+["“‘']?(.*?)["”’']?$/gm, "$1 $2");
  if (/[^\P{Zs} ]/u.test(text)) {
    // Whatever follows a choice's condition or its brackets is code too.
    text = text.replace(/(?<=[\]}])[^\P{Zs} ](?=[[{]|->)/gu, " ");
    text = mapLines(text, (line) => replaceInCode(line, /"[^"]*"|[^\P{Zs} ]/gu, ([found]) => found.trim() || " "));
  }
  if (!/[“”„«‘']/.test(text)) return text;
  return mapLines(text, (line) =>
    !/[“”„«‘']/.test(line.bare)
      ? line.text
      : replaceInCode(line, CURLY, ([found, double, single, mixed]) => {
          const words = double ?? single ?? mixed;
          return words === undefined ? found : `"${words}"`;
        }),
  );
}

/** Undoes what editors and word processors do to code: odd spaces, curly quotes, accents stored apart. */
export const normaliseInk: (source: string) => string = recentValues(TEXTS_KEPT, normalise);
