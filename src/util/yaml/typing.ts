import type { Complain } from "../faults.js";

// YAML as people type it, put into the form that the parser wants. Every line stays where it was.

const CURLY = String.raw`[“”„«][^“”„«»"]*[“”»"]|"[^“”"]*”|‘(?:[^‘’]|’(?=\p{L}))*[’']`;
const STRAIGHT = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const COLOUR = "#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}";
const ENTRY = new RegExp(String.raw`^( *(?:- +)*)(?:(${STRAIGHT}|${CURLY}|[^\s"'#{[][^:#]*):(?:\s+|$))?(.*)$`, "u");
const LONE_VALUE = new RegExp(String.raw`^(?:${CURLY}|${COLOUR})(?=\s+#|$)`, "u");
const IN_BRACES = new RegExp(
  String.raw`(?<=^\s*|[{[,:]\s*)(?:(?:${STRAIGHT})(?=\s*(?:[,:}\]#]|$))|((?:${CURLY})(?=\s*(?:[,:}\]#]|$))|(?<=:\s+)(?:${COLOUR})(?=\s*(?:[,}\]]|$))))|(?<=^|\s)#.*|[{}[\]]`,
  "gu",
);
const LONGEST_LINE_MENDED = 30_000;

export function indentOf(line: string): number {
  return line.search(/\S|$/);
}

export function isBlank(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

function quoted(value: string): string {
  return JSON.stringify(value.startsWith("#") ? value : value.slice(1, -1).trim());
}

/** A space that does not break is only a space, except between the words of a text. */
export function plainLines(text: string): string[] {
  return text
    .normalize("NFC")
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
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

export function withTabsOf(width: number, lines: readonly string[]): string[] {
  const expanded = (indent: string): string =>
    [...indent].reduce((spaces, char) => spaces + " ".repeat(char === "\t" ? width - (spaces.length % width) : 1), "");
  return lines.map((line) => line.replace(/^ *\t[ \t]*/, expanded).replace(/^( *-)\t/, `$1${" ".repeat(width - 1)}`));
}

/** Straightens curly quotes round a whole value, and quotes a colour that would be taken for a comment. */
export function withPlainQuotes(lines: readonly string[], complain: Complain): string[] {
  let braces = 0;
  /** The indentation of the last entry whose value has begun. Deeper lines only continue that value. */
  let begun = Number.POSITIVE_INFINITY;

  function inBraces(text: string): string {
    return text.replace(IN_BRACES, (token: string, loose?: string) => {
      if (token.length === 1) braces += Number("{[".includes(token)) - Number("}]".includes(token));
      return loose ? quoted(loose) : token;
    });
  }

  function plainValue(value: string, key: string | undefined, index: number): string {
    if (/^[{[]/.test(value)) return inBraces(value);
    if (LONE_VALUE.test(value)) return value.replace(LONE_VALUE, quoted);
    const words = value.replace(/\s#.*/, "").trimEnd();
    if (!key || /^["'|>&*!#]/.test(value) || !/:([ \t]|$)/.test(words)) return value;
    complain(index + 1, `This value has a colon in it. Put it in quotes: ${key}: ${JSON.stringify(words)}`);
    return JSON.stringify(words);
  }

  return lines.map((line, index) => {
    if (isBlank(line) || line.length > LONGEST_LINE_MENDED) return line;
    if (indentOf(line) > begun) return braces > 0 ? inBraces(line) : line;
    const [, lead = "", key, value = ""] = ENTRY.exec(line) ?? [];
    // Braces on a line of their own may close, and go on, at that line's depth.
    if (!key && braces > 0) return inBraces(line);
    const heads = value.startsWith("#") && indentOf(lines[index + 1] ?? "") > lead.length;
    braces = 0;
    begun = heads || /^(&\S+\s*)?(#\s.*)?$/.test(value) ? Number.POSITIVE_INFINITY : key ? lead.length : indentOf(line);
    const start = key ? `${lead}${key.replace(LONE_VALUE, quoted)}: ` : lead;
    return (start + (heads ? value : plainValue(value, key, index))).trimEnd();
  });
}
