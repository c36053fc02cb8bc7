import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import type { Complain } from "../faults.js";
import { indentOf, isBlank, plainLines, withPlainQuotes, withTabsOf } from "./typing.js";

const DEEPEST = 40;
const MOST_REPEATED = 20_000;
const TAB_WIDTHS = [2, 3, 4, 8];
/** Stands in for a value that could not be read. Nobody can type it into a name. */
export const UNREADABLE = "\uE002";

export interface Parsed {
  root: Node | null;
  text: string;
  lineOf(node: Node): number;
  /** What an alias stands for. */
  anchored: Map<Alias, Node>;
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
    if (parser.stack.length > DEEPEST) return text.slice(0, parser.offset).split("\n").length;
  }
  return undefined;
}

/** Among spaces, a tab will do only if the file reads the same however wide a tab is. */
function withoutTabs(lines: string[], complain: Complain): string[] | undefined {
  const indents = lines.map((line) => (isBlank(line) ? "" : line.slice(0, indentOf(line))));
  const tabbed = indents.findIndex((indent) => indent.includes("\t"));
  const spaced = indents.findIndex((indent) => indent.startsWith(" "));
  if (tabbed < 0 || spaced < 0) return withTabsOf(2, lines);

  const readings = TAB_WIDTHS.flatMap((width) => {
    const expanded = withTabsOf(width, lines);
    const { document } = parse(withPlainQuotes(expanded, () => undefined));
    if (document.errors.length > 0) return [];
    const shape: number[] = [];
    visit(document, { Pair: (_key, _pair, path) => void shape.push(path.length) });
    return [{ expanded, shape: shape.join() }];
  });
  if (new Set(readings.map(({ shape }) => shape)).size === 1) return readings[0]?.expanded;
  const count = (char: string): number => indents.filter((indent) => indent.includes(char)).length;
  const [odd, other] = count("\t") <= count(" ") ? [tabbed, spaced] : [spaced, tabbed];
  const [own, others] = odd === tabbed ? ["a tab", "spaces"] : ["spaces", "a tab"];
  const contrast = odd === other ? "a tab and spaces" : `${own}, but line ${other + 1} with ${others}`;
  complain(odd + 1, `This line is indented with ${contrast}, so its depth is unclear. Use only spaces.`);
  return undefined;
}

function inPlainWords({ code, message }: Pick<YAMLError, "code" | "message">, line: string): string {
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

/** Names the smallest entries that cannot be parsed, and sets each aside, so that the rest can still be checked. */
function setAside(lines: string[], [from, to]: [number, number], complain: Complain, isWhole = false): boolean {
  const { document, lineAt } = parse(lines.slice(from, to));
  const [error] = document.errors;
  const [, lead = "", key, value] = /^( *)(?:([^:{}[\]]+):(?:\s|$))?(.*)/.exec(lines[from] ?? "") ?? [];
  if (!error && (isWhole || key)) return false;

  const isHeading = key && isBlank(value ?? "");
  const inner = isWhole || isHeading ? entriesIn(lines, isWhole ? from : from + 1, to) : [];
  if (inner.filter((entry) => setAside(lines, entry, complain)).length > 0) return true;
  const isUnclosed = /closing .*quote|end with a [}\]]/i.test(error?.message ?? "");
  let at = !error || (isUnclosed && !isWhole) ? from : Math.min(to - 1, from + lineAt(error.pos[0]) - 1);
  // The parser takes a line that is too deep for more of the value above it.
  if (error?.code === "BLOCK_AS_IMPLICIT_KEY" && indentOf(lines[at + 1] ?? "") > indentOf(lines[at] ?? "")) at += 1;
  complain(at + 1, inPlainWords(error ?? { code: "BAD_INDENT", message: "" }, lines[at] ?? ""));
  lines.fill("", from, to);
  const name = key ?? /^\s*([\p{L}\d-]+)/u.exec(value ?? "")?.[1] ?? UNREADABLE;
  lines[from] = isWhole ? UNREADABLE : `${lead}${/["']/.test(name) ? UNREADABLE : name}: ${UNREADABLE}`;
  return true;
}

/** Finds what each alias stands for, and gives up on a file that they would blow up. */
function followAliases({ root, anchored, lineOf }: Parsed, complain: Complain): boolean {
  const anchors = new Map<string, { node: Node; size: number }>();
  let repeated = 0;
  function sizeOf(node: unknown): number {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isNode(node) || repeated > MOST_REPEATED) return 0;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (anchor) anchored.set(node, anchor.node);
      else complain(lineOf(node), `*${node.source} is an alias for nothing above it. If it is text, put it in quotes.`);
      repeated += anchor?.size ?? 0;
      if (repeated > MOST_REPEATED) {
        const cause = `The aliases up to here repeat more than ${MOST_REPEATED} values, which is the limit.`;
        complain(lineOf(node), `${cause} Look for an alias bomb: aliases of aliases.`);
      }
      return anchor?.size ?? 0;
    }
    const size = isCollection(node) ? node.items.reduce<number>((sum, item) => sum + sizeOf(item), 1) : 1;
    if (node.anchor) anchors.set(node.anchor, { node, size });
    return size;
  }
  sizeOf(root);
  return repeated <= MOST_REPEATED;
}

/** As much of the file as can be parsed, or nothing if none of it can be trusted. */
export function parseYaml(text: string, complain: Complain): Parsed | undefined {
  const typed = plainLines(text);
  const tooDeep = lineTooDeep(withTabsOf(2, typed));
  if (tooDeep) {
    complain(tooDeep, `This is nested more than ${DEEPEST} deep, which is the limit. Look for brackets left open.`);
    return undefined;
  }
  const spaced = withoutTabs(typed, complain);
  if (!spaced) return undefined;
  const lines = withPlainQuotes(spaced, complain);
  let { document, lineAt } = parse(lines);
  for (let rounds = 0; document.errors.length > 0; rounds++) {
    // Whatever a first round leaves is wrong between entries, and the second sets the whole file aside.
    if (rounds === 2) return undefined;
    setAside(lines, [0, lines.length], complain, true);
    ({ document, lineAt } = parse(lines));
  }
  const parsed: Parsed = {
    root: document.contents,
    text: lines.join("\n"),
    lineOf: (node) => lineAt(node.range?.[0] ?? 0),
    anchored: new Map(),
  };
  return followAliases(parsed, complain) ? parsed : undefined;
}
