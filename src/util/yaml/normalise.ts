import type { Complain } from "../faults.js";

// Rewrites what editors and word processors do to YAML into what the parser accepts. Line numbers do not change.

const CURLY = String.raw`[“”„«][^“”„«»"]*[“”»"]|"[^“”"]*”|‘(?:[^‘’]|’(?=\p{L}))*[’']`;
const STRAIGHT = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const COLOUR = "#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}";
const ENTRY = new RegExp(String.raw`^( *(?:- +)*)(?:(${STRAIGHT}|${CURLY}|[^\s"'#{[][^:#]*):(?:\s+|$))?(.*)$`, "u");
const LONE_VALUE = new RegExp(String.raw`^(?:${CURLY}|${COLOUR})(?=\s+#|$)`, "u");
const IN_BRACES = new RegExp(
  String.raw`(?<=^\s*|[{[,:]\s*)(?:(?:${STRAIGHT})(?=\s*(?:[,:}\]#]|$))|((?:${CURLY})(?=\s*(?:[,:}\]#]|$))|(?<=:\s+)(?:${COLOUR})(?=\s*(?:[,}\]]|$))))|(?<=^|\s)#.*|[{}[\]]`,
  "gu",
);
const LONGEST_LINE_FIXED = 30_000;

export function indentOf(line: string): number {
  return line.search(/\S|$/);
}

export function isBlank(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

function quoted(value: string): string {
  return JSON.stringify(value.startsWith("#") ? value : value.slice(1, -1).trim());
}

/** Splits into lines, and makes no-break spaces ordinary, except between the words of a text. */
export function splitLines(text: string): string[] {
  return text
    .normalize("NFC")
    .split("\n")
    .map((line) =>
      line
        .trimEnd()
        .replace(/\p{Zs}+/gu, (spaces: string, at: number) =>
          /[\p{L}\p{N}«]/u.test(line.charAt(at - 1)) && !/[#}\]]/.test(line.charAt(at + spaces.length))
            ? spaces
            : " ".repeat(spaces.length),
        ),
    );
}

export function expandTabs(lines: readonly string[]): string[] {
  return lines.map((line) =>
    line.replace(/^ *\t[ \t]*/, (indent) => indent.replaceAll("\t", "  ")).replace(/^( *-)\t/, "$1 "),
  );
}

/** Where one line has a tab and the next has spaces in its place, their depths depend on how wide a tab is. */
export function checkTabs(lines: readonly string[], complain: Complain): boolean {
  let above = { indent: "", number: 0 };
  for (const [index, line] of lines.entries()) {
    if (isBlank(line)) continue;
    const indent = line.slice(0, indentOf(line));
    const difference = [...indent].find((char, at) => char !== (above.indent[at] ?? char));
    if (difference) {
      const [own, other] = difference === "\t" ? ["a tab", "spaces"] : ["spaces", "a tab"];
      const contrast = `${own}, but line ${above.number} with ${other}`;
      complain(index + 1, `This line is indented with ${contrast}, so its depth is unclear. Use only spaces.`);
      return false;
    }
    above = { indent, number: index + 1 };
  }
  return true;
}

/** Straightens curly quotes round a whole value, and quotes a colour that would be taken for a comment. */
export function fixQuotes(lines: readonly string[], complain: Complain): string[] {
  let braces = 0;
  /** The indentation of the last entry whose value has begun. Deeper lines only continue that value. */
  let valueIndent = Number.POSITIVE_INFINITY;

  function fixInBraces(text: string): string {
    return text.replace(IN_BRACES, (token: string, unquoted?: string) => {
      if (token.length === 1) braces += Number("{[".includes(token)) - Number("}]".includes(token));
      return unquoted ? quoted(unquoted) : token;
    });
  }

  function fixValue(value: string, key: string | undefined, index: number): string {
    if (/^[{[]/.test(value)) return fixInBraces(value);
    if (LONE_VALUE.test(value)) return value.replace(LONE_VALUE, quoted);
    const words = value.replace(/\s#.*/, "").trimEnd();
    if (!key || /^["'|>&*!#]/.test(value) || !/:([ \t]|$)/.test(words)) return value;
    complain(index + 1, `This value has a colon in it. Put it in quotes: ${key}: ${JSON.stringify(words)}`);
    return JSON.stringify(words);
  }

  return lines.map((line, index) => {
    if (isBlank(line) || line.length > LONGEST_LINE_FIXED) return line;
    if (indentOf(line) > valueIndent) return braces > 0 ? fixInBraces(line) : line;
    const [, lead = "", key, value = ""] = ENTRY.exec(line) ?? [];
    // Braces on a line of their own may close, and go on, at that line's depth.
    if (!key && braces > 0) return fixInBraces(line);
    const isComment = value.startsWith("#") && indentOf(lines[index + 1] ?? "") > lead.length;
    braces = 0;
    valueIndent =
      isComment || /^(&\S+\s*)?(#\s.*)?$/.test(value) ? Number.POSITIVE_INFINITY : key ? lead.length : indentOf(line);
    const start = key ? `${lead}${key.replace(LONE_VALUE, quoted)}: ` : lead;
    return (start + (isComment ? value : fixValue(value, key, index))).trimEnd();
  });
}
