import {
  type Document,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  parseDocument,
  Scalar,
  visit,
  type YAMLError,
} from "yaml";
import type { Complain } from "../faults.js";
import { checkTabs, expandTabs, fixQuotes, indentOf, isBlank, splitLines } from "./normalise.js";

const MAX_DEPTH = 40;
const MAX_ALIASES = 1000;
/** Stands in for a value that could not be parsed, and has been reported. Nobody can type it into a name. */
export const UNREADABLE = "\uE002";

export interface Parsed {
  document: Document;
  text: string;
  lineOf(node: Node): number;
}

/** Every value stays text, for the schema to say whether `no` or `1984` is more than that. */
function parse(lines: readonly string[]): { document: Document; lineAt(offset: number): number } {
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, schema: "failsafe", uniqueKeys: false };
  return {
    document: parseDocument(lines.join("\n"), options),
    lineAt: (offset) => lineCounter.linePos(offset).line,
  };
}

/** This goes token by token, since building the document would overflow the stack. */
function lineTooDeep(lines: readonly string[]): number | undefined {
  const [text, parser] = [lines.join("\n"), new Parser()];
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_DEPTH) return text.slice(0, parser.offset).split("\n").length;
  }
  return undefined;
}

function explainError({ code, message }: Pick<YAMLError, "code" | "message">, line: string): string {
  if (code === "MULTIPLE_DOCS") return "A second document starts here, and would not be read. Remove the ---.";
  if (/closing .*quote/i.test(message)) return "A quote is opened here and never closed. Add the closing quote.";
  const closer = /end with a ([}\]])/.exec(message)?.[1];
  if (closer) return `What is opened here is never closed. Add the ${closer}.`;
  if (code === "BAD_DQ_ESCAPE") return 'A backslash has a special meaning between " and ". Use / or single quotes.';
  if (/^\s*[^\s:]+:[^\s:][^:]*$/.test(line)) return "A colon needs a space after it, as in name: Old Mill.";
  if (/^[^:]*:\s+(?:[@`%>|*&!?,-]|(["']).*\1\s*[^\s#]|[{[].*[}\]]\s*[^\s#}\],])/.test(line)) {
    return "This value starts with a sign that means something in YAML. Put the whole of it in quotes.";
  }
  if (/Missing , |in flow/.test(message)) {
    return "Between braces, put a comma after each entry, and quotes round any text that has a comma or a colon.";
  }
  if (!line.includes(":")) return "This line has no colon. Write it as name: value, or start it with # for a comment.";
  if (/INDENT|IMPLICIT_KEY/.test(code)) return "This line does not line up with its neighbours. Check its indentation.";
  return `This cannot be read as YAML: ${message}. If it is text, put it in quotes.`;
}

/** Where each entry among these lines starts and ends. None, if they do not line up. */
function entriesIn(lines: readonly string[], from: number, to: number): [number, number][] {
  const filled = lines.slice(from, to).flatMap((line, index) => (isBlank(line) ? [] : [from + index]));
  const depthOf = (index: number | undefined): number => indentOf(lines[index ?? from] ?? "");
  if (filled.some((index) => depthOf(index) < depthOf(filled[0]))) return [];
  const starts = filled.filter(
    (index) => depthOf(index) === depthOf(filled[0]) && !/^\s*([{}[\]]|-)/.test(lines[index] ?? ""),
  );
  return starts.map((start, place) => [start, starts[place + 1] ?? to]);
}

/**
 * After an error the parser misreads what follows. So this parses each entry alone, reports the smallest ones that fail,
 * and gives them the value UNREADABLE, so that the rest can still be checked. True if it found any.
 */
function blankBrokenEntries(
  lines: string[],
  [from, to]: [number, number],
  complain: Complain,
  isFile = false,
): boolean {
  const { document, lineAt } = parse(lines.slice(from, to));
  const [error] = document.errors;
  const [, lead = "", key, value] = /^( *)(?:([^:{}[\]]+):(?:\s|$))?(.*)/.exec(lines[from] ?? "") ?? [];
  if (!error && (isFile || key)) return false;

  const isHeading = key && isBlank(value ?? "");
  const inner = isFile || isHeading ? entriesIn(lines, isFile ? from : from + 1, to) : [];
  if (inner.filter((entry) => blankBrokenEntries(lines, entry, complain)).length > 0) return true;
  const isUnclosed = /closing .*quote|end with a [}\]]/i.test(error?.message ?? "");
  let at = !error || (isUnclosed && !isFile) ? from : Math.min(to - 1, from + lineAt(error.pos[0]) - 1);
  // The parser takes a line that is too deep for more of the value above it.
  if (error?.code === "BLOCK_AS_IMPLICIT_KEY" && indentOf(lines[at + 1] ?? "") > indentOf(lines[at] ?? "")) at += 1;
  complain(at + 1, explainError(error ?? { code: "BAD_INDENT", message: "" }, lines[at] ?? ""));
  lines.fill("", from, to);
  const name = key ?? /^\s*([\p{L}\d-]+)/u.exec(value ?? "")?.[1] ?? UNREADABLE;
  lines[from] = isFile ? UNREADABLE : `${lead}${/["']/.test(name) ? UNREADABLE : name}: ${UNREADABLE}`;
  return true;
}

/** Replaces each alias that stands for nothing. False if the rest would expand to too much. */
function checkAliases({ document, lineOf }: Parsed, complain: Complain): boolean {
  const lines: number[] = [];
  visit(document, {
    Alias(_key, alias, ancestors) {
      if (lines.push(lineOf(alias)) > MAX_ALIASES) return visit.BREAK;
      const target = alias.resolve(document);
      if (target && !ancestors.includes(target)) return undefined;
      complain(lineOf(alias), `*${alias.source} is an alias for nothing above it. If it is text, put it in quotes.`);
      return new Scalar(UNREADABLE);
    },
  });
  try {
    if (lines.length > 0) document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIASES });
    if (lines.length <= MAX_ALIASES) return true;
  } catch {
    // Reported below.
  }
  const problem = `The aliases from here on repeat more than ${MAX_ALIASES} times, which is the limit.`;
  complain(lines[0] ?? 1, `${problem} Look for an alias bomb: aliases of aliases.`);
  return false;
}

/** Parses as much of the file as it can. Undefined if none of it can be trusted. */
export function parseYaml(text: string, complain: Complain): Parsed | undefined {
  const typed = splitLines(text);
  const tooDeep = lineTooDeep(expandTabs(typed));
  if (tooDeep) {
    complain(tooDeep, `This is nested more than ${MAX_DEPTH} deep, which is the limit. Look for brackets left open.`);
    return undefined;
  }
  if (!checkTabs(typed, complain)) return undefined;
  const lines = fixQuotes(expandTabs(typed), complain);
  let { document, lineAt } = parse(lines);
  // The first round blanks broken entries. Any error left is between entries, so the second blanks the whole file.
  for (let round = 0; document.errors.length > 0; round++) {
    if (round === 2) return undefined;
    blankBrokenEntries(lines, [0, lines.length], complain, true);
    ({ document, lineAt } = parse(lines));
  }
  const parsed: Parsed = { document, text: lines.join("\n"), lineOf: (node) => lineAt(node.range?.[0] ?? 0) };
  return checkAliases(parsed, complain) ? parsed : undefined;
}
