// The CodeMirror view, which knows nothing of saving.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { type Action, type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { ChangeSet, EditorState, type Extension, type Line, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Mark } from "../../../studio/answers.js";
import { part } from "./api.js";
import { completion, takeCompletion } from "./completion.js";
import { looksOf } from "./highlighting.js";

const SEVERITIES = { fault: "error", warning: "warning", remark: "info" } as const;

export const view: EditorView = new EditorView({
  parent: part("editor"),
  extensions: [looksOf(""), EditorView.editable.of(false)],
});

export function show(file: string, doc: string, more: Extension): void {
  const keys = keymap.of([{ key: "Tab", run: takeCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]);
  const extensions = [
    more,
    looksOf(file),
    lineNumbers(),
    lintGutter(),
    history(),
    keys,
    /\.ink$/i.test(file) ? [completion, indentUnit.of("    ")] : [],
  ];
  view.setState(EditorState.create({ doc, extensions }));
}

/** The least that turns one text into another, so that the cursor stays where it is. */
export function changesBetween(from: string, to: string): ChangeSet {
  const changes = diff(from, to, { scanLimit: 500 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: to.slice(fromB, toB),
  }));
  return ChangeSet.of(changes, from.length);
}

export function cursorLine(): number {
  return view.state.doc.lineAt(view.state.selection.main.head).number;
}

function lineAt(doc: Text, number: number): Line {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

/** Where typing does no harm, in a file that has just been opened. */
export function goToFirstWords(): void {
  const lines = [...view.state.doc.iterLines()];
  const { to } = lineAt(view.state.doc, lines.findIndex((line) => line.trimStart().startsWith(">")) + 1);
  view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
}

/** With `selects`, the line's words are selected, so that typing replaces them. */
export function goTo(number: number, selects = false): void {
  const { from, to, text } = lineAt(view.state.doc, number);
  const start = from + (/^\s*(>+\s*)?/.exec(text)?.[0].length ?? 0);
  const selection =
    selects && text.trimStart().startsWith(">") ? { anchor: start, head: to } : { anchor: selects ? to : start };
  view.dispatch({ selection, effects: EditorView.scrollIntoView(start, { y: "center" }) });
  view.focus();
}

/** The word that a mark is about, or else its whole line. It is sought in the code first, and then in the prose. */
function rangeOf({ line, about }: Pick<Mark, "line" | "about">): { from: number; to: number; isExact: boolean } {
  const { from, to, text } = lineAt(view.state.doc, line);
  const places = about ? [`"${about}"`, about].map((each) => text.indexOf(about, text.lastIndexOf(each))) : [];
  const place = about && text.includes(about) ? (text.includes(`"${about}"`) ? places[0] : places[1]) : undefined;
  if (place === undefined) return { from: from + text.length - text.trimStart().length, to, isExact: false };
  return { from: from + place, to: from + place + (about?.length ?? 0), isExact: true };
}

export function mend(mark: Pick<Mark, "line" | "about" | "meant">): void {
  const { from, to, isExact } = rangeOf(mark);
  if (isExact) view.dispatch({ changes: { from, to, insert: mark.meant ?? "" }, userEvent: "input" });
}

/** A bot's remark is about a choice as it was, which may since have moved or gone. */
function followed(mark: Mark): Mark[] {
  const { level, about, line } = mark;
  if (level !== "remark" || !about) return [mark];
  const lines = [...view.state.doc.iterLines()].flatMap((text, index) => (text.includes(about) ? [index + 1] : []));
  return lines
    .sort((one, other) => Math.abs(one - line) - Math.abs(other - line))
    .slice(0, 1)
    .map((nearest) => ({ ...mark, line: nearest }));
}

export function showMarks(marks: readonly Mark[], make: (mark: Mark) => void): void {
  const diagnostics = marks.flatMap(followed).map((mark): Diagnostic => {
    const { from, to: end } = rangeOf(mark);
    // A remark on the whole file is no reason to underline its first line.
    const to = mark.level === "remark" && !mark.about ? from : end;
    const actions: Action[] = [
      ...(mark.meant ? [{ name: `Change to ${mark.meant}`, apply: () => mend(mark) }] : []),
      ...(mark.list ? [{ name: "Make it", apply: () => make(mark) }] : []),
    ];
    return { from, to, severity: SEVERITIES[mark.level], message: mark.message, actions };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
