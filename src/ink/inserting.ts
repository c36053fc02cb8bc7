// Writing into an author's ink, in places where it will run.
import type { Cursor, Insert } from "../engine/authoring.js";
import type { FolderEdit } from "../engine/folder-edit.js";
import type { Place } from "../engine/words.js";
import { leaves, linesOf, type SourceLine } from "./source.js";

const INDENT = "    ";

/** Typed words, written so that ink prints them and does nothing else. */
export function asProse(words: string): string {
  return words.replace(/[\\{}[\]|#]|(?<=\/)[/*]|\/(?=[/*])|(?<=[<-])>|(?<=<)-/g, "\\$&");
}

/** The same, for a line that has no ">" before it. */
export function asNote(words: string): string {
  const prose = asProse(words).replace(/^>+\s*/, "");
  return /^([*+~=(-]|(INCLUDE|VAR|CONST|LIST|EXTERNAL|TODO)\b)/.test(prose) ? `\\${prose}` : prose;
}

export function indented(lines: readonly string[], indent: string = INDENT): string[] {
  return lines.map((line) => line && indent + line);
}

/** Puts lines in after the first `count` of a file, and the focus on the first that is read aloud. */
function splice(edit: FolderEdit, file: string, count: number, added: readonly string[]): void {
  const lines = edit.text(file).replace(/\n$/, "").split("\n");
  edit.write(file, `${lines.toSpliced(count, 0, ...added).join("\n")}\n`);
  const aloud = added.findIndex((line) => line.trimStart().startsWith(">"));
  edit.focus = { file, line: Math.min(count, lines.length) + Math.max(0, aloud) + 1 };
}

function isExit(line: SourceLine): boolean {
  return line.kind !== "choice" && leaves(line);
}

/** Below the cursor's line, or above it if the story has left by then. */
export function insertAt(edit: FolderEdit, { file, line }: Place, added: readonly string[]): void {
  const text = edit.text(file);
  const lines = linesOf(text);
  const top = lines.findLast(({ code, knot }) => knot === "" && code.startsWith("INCLUDE"))?.number ?? 0;
  const at = lines.slice(0, Math.max(line, top)).findLast(({ kind }) => kind !== "blank");
  const indent = /^[ \t]*/.exec(text.split("\n")[(at?.number ?? 1) - 1] ?? "")?.[0] ?? "";
  const opens = at && ["choice", "open", "branch"].includes(at.kind);
  const count = at ? at.number - Number(isExit(at)) : Math.max(0, line - 1);
  splice(edit, file, count, indented(added, indent + (opens ? INDENT : "")));
}

function linesOfKnot(edit: FolderEdit, file: string, name: string): SourceLine[] {
  return linesOf(edit.text(file)).filter(({ knot, kind }) => knot.toLowerCase() === name && kind !== "blank");
}

export function hasKnot(edit: FolderEdit, file: string, name: string): boolean {
  return linesOfKnot(edit, file, name).length > 0;
}

/** Before the first choice or exit of a knot. The top of the file is the knot "". */
export function insertInKnot(edit: FolderEdit, file: string, name: string, added: readonly string[]): void {
  const lines = linesOfKnot(edit, file, name);
  let depth = 0;
  const end = lines.find((line) => {
    depth += Number(line.kind === "open") - Number(line.kind === "close");
    return depth === 0 && (line.kind === "choice" || isExit(line));
  });
  splice(edit, file, end ? end.number - 1 : (lines.at(-1)?.number ?? 0), added);
}

/** Among a knot's choices: after the one that the cursor is in, or else after the last that is more than a way out. */
export function insertChoice(edit: FolderEdit, { file, line }: Place, name: string, added: readonly string[]): void {
  const lines = linesOfKnot(edit, file, name);
  const choices = lines.filter(({ kind, bullets }) => kind === "choice" && bullets === 1);
  const isInside = line <= (lines.at(-1)?.number ?? 0);
  const last = choices.findLast((choice) => !leaves(choice)) ?? choices.at(-1);
  const own = (isInside && choices.findLast(({ number }) => number <= line)) || last;
  if (!own) {
    insertInKnot(edit, file, name, added);
    return;
  }
  const next = lines.findIndex(
    ({ number, bullets, kind }) => number > own.number && (bullets === 1 || kind === "heading"),
  );
  splice(edit, file, lines.at(next < 0 ? -1 : next - 1)?.number ?? 0, added);
}

export function appendTo(edit: FolderEdit, file: string, added: readonly string[]): void {
  splice(edit, file, Number.POSITIVE_INFINITY, ["", ...added]);
}

/** An insert with one blank, whose words make a line at the cursor. */
export function lineInsert(label: string, hint: string, write: (words: string) => string): Insert {
  return {
    label,
    about: "It goes in at the cursor.",
    blanks: [{ name: "words", label: "The words", hint }],
    apply: (edit: FolderEdit, at: Cursor, { words = "" }) => insertAt(edit, at, [write(words)]),
  };
}

/** For every game whose stories mark what is read aloud. */
export const LINE_INSERTS: Insert[] = [
  lineInsert("Words to read aloud", "The door swings open.", (words) => `> ${asProse(words)}`),
  lineInsert("A note for the Narrator", "It is not locked.", asNote),
];
