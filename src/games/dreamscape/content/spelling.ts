import { type CodeLine, codeLinesOf, replaceInCode } from "../../../ink/code.js";
import type { Complain } from "../../../util/faults.js";
import { entryOf } from "../../../util/input.js";
import { CALLS, ENTRANCES, type Meaning, VARIABLES } from "./calls.js";
import type { Vocabulary } from "./vocabulary.js";

// ink minds letter case, and authors need not. So each word that is meant for the rules is checked, and spelt their
// way, before ink sees it.

const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const NAMES = new RegExp(`"[^"]*"|${NAME}`, "gu");
const ARGUMENTS = new RegExp(String.raw`(${NAME})\s*\(|"[^"]*"|-?\d+|${NAME}|[(),]`, "gu");
const VALUE = `"[^"{]*"|${NAME}`;
const COMPARISON = new RegExp(String.raw`(${VALUE})(\s*[=!]=\s*)(${VALUE})(?!\s*\()`, "gu");
const BRANCH = new RegExp(String.raw`(?<=^\s*-\s*)(?:${VALUE})(?=\s*:)`, "gu");

export interface Speller {
  vocabulary: Vocabulary;
  /** What rules.ink declares. */
  rulesNames: ReadonlySet<string>;
  /** What the story declares. */
  ownNames: ReadonlySet<string>;
  complain: Complain;
}

export function parametersOf({ bare }: CodeLine): string[] {
  return (/\((.*)\)/.exec(bare)?.[1]?.split(",") ?? []).map((each) => each.trim()).filter(Boolean);
}

function withPlainNames(line: CodeLine, { rulesNames, ownNames }: Speller): string {
  if (line.code.startsWith("INCLUDE")) return line.text;
  return replaceInCode(line, NAMES, ([name]) => {
    const small = name.toLowerCase();
    const isEntrance = Object.hasOwn(ENTRANCES, small) || small.startsWith("notes_");
    if (isEntrance) return ownNames.has(small) && ownNames.has(name) ? name : small;
    return (rulesNames.has(small) || small === "else") && !ownNames.has(name) ? small : name;
  });
}

/** A word in quotes, or one of the outcomes, which need none. */
function spelt(written: string, meaning: Meaning | undefined, line: CodeLine, speller: Speller): string {
  const { vocabulary, rulesNames, ownNames, complain } = speller;
  const word = written.replace(/^"|"$/g, "");
  const isName = word === written && !/^-?\d/.test(word);
  if (!meaning || (word === "" && meaning !== "an action")) return written;
  if (isName && (meaning !== "an outcome" || word === "else" || rulesNames.has(word) || ownNames.has(word)))
    return written;
  if (word.includes("{") && meaning !== "an action") return written;
  for (const message of vocabulary.complaints(meaning, word)) complain(line.number, message);
  if (meaning === "an outcome") return vocabulary.meant(meaning, word) ?? "else";
  return word === written ? written : `"${vocabulary.plain(meaning, word)}"`;
}

/** Gives what to write for a word, knowing what the rules would take it for. */
type Spell = (written: string, meaning: Meaning | undefined, line: CodeLine) => string;

function withArguments(line: CodeLine, spell: Spell): string {
  if (line.kind === "heading") return line.text;
  const calls: { name: string; place: number }[] = [];
  return replaceInCode(line, ARGUMENTS, ({ 0: token, 1: name = "", index }) => {
    const call = calls.at(-1);
    if (token.endsWith("(")) calls.push({ name, place: 0 });
    else if (token === ")") calls.pop();
    else if (token === "," && call) call.place += 1;
    else if (
      call &&
      /[(,]\s*$/.test(line.bare.slice(0, index)) &&
      /^\s*[,)]/.test(line.bare.slice(index + token.length))
    )
      return spell(token, entryOf(CALLS, call.name)?.[call.place], line);
    return token;
  });
}

function withComparisons(lines: readonly CodeLine[], spell: Spell): string[] {
  let subjects = VARIABLES;
  return lines.map((line) => {
    if (line.code.startsWith("==")) {
      const meanings = entryOf(ENTRANCES, line.knot) ?? [];
      const passed = parametersOf(line).flatMap((name, place) => (meanings[place] ? [[name, meanings[place]]] : []));
      subjects = { ...VARIABLES, ...Object.fromEntries(passed) };
    }
    const like = (subject: string, value: string): string => spell(value, entryOf(subjects, subject), line);
    const subject = line.kind === "branch" ? (line.block?.condition ?? "") : "";
    if (Object.hasOwn(subjects, subject)) return replaceInCode(line, BRANCH, ([value]) => like(subject, value));
    return replaceInCode(
      line,
      COMPARISON,
      ([, left = "", sign, right = ""]) => like(right, left) + sign + like(left, right),
    );
  });
}

/** Passes each argument of a call, and each side of a comparison, through `spell`. */
export function withWords(source: string, spell: Spell): string {
  const called = codeLinesOf(source).map((line) => withArguments(line, spell));
  return withComparisons(codeLinesOf(called.join("\n")), spell).join("\n");
}

export function respelt(source: string, speller: Speller): string {
  const named = codeLinesOf(source).map((line) => withPlainNames(line, speller));
  return withWords(named.join("\n"), (written, meaning, line) => spelt(written, meaning, line, speller));
}
