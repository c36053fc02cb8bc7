import { nearestTo, withStop } from "../util/english.js";
import { type CodeLine, codeLinesOf } from "./code.js";

// Rewords ink's errors, and recovers from them. ink stops at a line that it cannot parse, and never checks the names
// after it. So that line is replaced in a working copy, which is compiled again.

const WORD = /[\p{L}\p{M}\p{N}_]+/gu;
const DECLARED = /^\s*(?:=|(?:VAR|CONST|LIST|EXTERNAL)\b|~\s*temp\b|[-+*\s]+\()/;
const UNKNOWN =
  /^(?:(Function call|.*) target not found: '-> (.+)'|(?:Unresolved variable: |Variable could not be found to assign to: ')([^']+)'?)/;

const EXPLANATIONS: [RegExp, string][] = [
  [
    /^Expected (some kind of logic|closing '\}')/,
    "ink cannot read these braces. Close them with }, end a condition with a colon, or write \\{ for a brace in the text.",
  ],
  [/^Expected closing '\]'/, "This choice's [ is never closed. Add the ]."],
  [/^Expected close quote/, 'A quote is opened here and never closed. Add the ".'],
  [/^Expected end of line but saw '\}/, "This } closes nothing. Remove it, or write \\} for a brace in the text."],
  [/^Expected end of line but saw '\|/, "A | belongs between braces. Write \\| for one in the text."],
  [
    /^Expected (the name of the|end of line after) (knot|stitch)/,
    "ink cannot read this name. Make it one word, such as old_mill, in an alphabet that ink knows.",
  ],
  [/^Empty diverts/, "This -> leads nowhere. Put a knot's name after it, in an alphabet that ink knows."],
  [
    /^Apparent loose end/,
    "The story runs out here, at a loose end. Add a choice or a divert, or -> DONE if that is meant.",
  ],
];

/** The name that ink could not find, if that is what the error says. */
export function unknownNameIn(message: string): string | undefined {
  const [, , target, variable] = UNKNOWN.exec(message) ?? [];
  return target ?? variable;
}

export function namesDeclaredIn(lines: readonly CodeLine[]): string[] {
  return lines.flatMap(({ bare }) => (DECLARED.test(bare) ? (bare.replace(/"[^"]*"/g, "").match(WORD) ?? []) : []));
}

/** One of ink's errors in plain words, with how to fix it. */
export function explainInkError(message: string, lines: () => readonly CodeLine[]): string {
  const name = unknownNameIn(message);
  if (name) {
    const [, call, target] = UNKNOWN.exec(message) ?? [];
    const last = name.split(".").at(-1) ?? name;
    const places = lines().filter(({ bare }) => !target || /^\s*[-=+*E]/.test(bare));
    const names = namesDeclaredIn(places).filter(
      (each) => !/^(_|function$|temp$|VAR$|CONST$|LIST$|EXTERNAL$)/.test(each),
    );
    const meant = nearestTo(last, target ? [...names, "END", "DONE"] : names);
    const [kind, cure] = !target
      ? ["a variable", `Declare it with VAR ${last} = 0, or put it in quotes if it is text.`]
      : call === "Function call"
        ? ["a function", `Correct it, or add === function ${last}() ===.`]
        : ["a knot", `Correct it, or add === ${last} ===.`];
    return `"${name}" is not ${kind}. ${meant && meant !== last ? `Did you mean "${meant}"?` : cure}`;
  }
  const twice =
    /^(?:\w+ already contains flow named|found declaration variable) '(.+?)'.*?line (\d+) of (.+?)"?\)/.exec(message);
  if (twice) return `"${twice[1]}" is already declared, at line ${twice[2]} of ${twice[3]}. Rename one of them.`;
  return EXPLANATIONS.find(([pattern]) => pattern.test(message))?.[1] ?? withStop(message);
}

function indentOf(line: CodeLine | undefined): number {
  return line?.text.search(/\S/) ?? 0;
}

/** The braces left open before a line. Indentation tells which of several it is. */
function unclosedBefore(lines: readonly CodeLine[], end: number): number | undefined {
  const open: number[] = [];
  const start = lines.findLastIndex(({ kind }, index) => kind === "heading" && index < end);
  for (let index = start + 1; index <= end; index++) {
    const line = lines[index];
    if (line?.kind === "open") open.push(index);
    if (line?.kind !== "close") continue;
    const level = open.findLastIndex((each) => indentOf(lines[each]) === indentOf(line));
    open.splice(level, 1);
  }
  return open.at(-1);
}

/** The index after this line, or after its whole block if it opens one. */
function endOfBlock(lines: readonly CodeLine[], from: number, isUnclosed: boolean): number {
  const first = lines[from];
  if (first?.kind !== "open" || !(isUnclosed || first.code.startsWith("{"))) return from + 1;
  const ends = ({ kind, block }: CodeLine, index: number): boolean =>
    kind === "heading" ||
    (kind === "close" && block?.number === first.number) ||
    (isUnclosed && kind === "choice" && indentOf(lines[index]) <= indentOf(first));
  const end = lines.findIndex((line, index) => index > from && ends(line, index));
  const isOwnClose = lines[end]?.kind === "close" && !isUnclosed;
  if (isOwnClose) return end + 1;
  return isUnclosed ? (end < 0 ? lines.length : end) : from + 1;
}

export interface Patch {
  source: string;
  /** Where the mistake really is, which for an open brace is well before ink notices. */
  line: number;
  message: string;
  /** The names that the replaced lines declared, whose uses must not be reported as unknown. */
  lostNames: string[];
}

export function patchBadLine(source: string, line: number, message: string): Patch {
  const lines = codeLinesOf(source);
  const noticed = Math.min(line, lines.length) - 1;
  const unclosed = message.startsWith("Expected closing brace") ? unclosedBefore(lines, noticed) : undefined;
  const from = unclosed ?? noticed;
  const to = endOfBlock(lines, from, unclosed !== undefined);
  const texts = lines.map(({ text, kind, code, bullets, inFunction }, index) => {
    if (index < from || index >= to) return text;
    if (index > from) return "";
    if (code.startsWith("=")) return `${/^=+/.exec(code)?.[0]} ${inFunction ? "function " : ""}_mended_${index}`;
    if (/^[+*]/.test(code)) return `${"+ ".repeat(bullets || 1)}[_] -> DONE`;
    if (kind === "close" && lines[index]?.block) return "}";
    return kind === "branch" ? "- 0:" : "";
  });
  const replaced = lines.slice(from, to);
  return {
    source: texts.join("\n"),
    line: from + 1,
    message: unclosed === undefined ? message : "This { is never closed. Add a } where its lines end.",
    lostNames: [...namesDeclaredIn(replaced), ...replaced.map(({ code }) => code.match(WORD)?.join("_") ?? "")],
  };
}
