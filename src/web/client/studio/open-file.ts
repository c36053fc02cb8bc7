// The file in the editor, kept in step with the disk.
import { ChangeSet, type EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Saved } from "../../../studio/answers.js";
import { forget, recall, remember } from "../memory.js";
import { ask, part, queue } from "./api.js";
import { compare } from "./compare.js";
import { changesBetween, goToFirstWords, show, view } from "./editor.js";

const inTurn = queue();
/** Each file that has been open, with its cursor and what can be undone in it. */
const states = new Map<string, EditorState>();
let file = "";
/** The text as it last came from the disk. */
let base = "";
/** What has been typed while a save is under way. */
let typedMeanwhile: ChangeSet | undefined;

export function openFile(): string {
  return file;
}

export function isSaved(): boolean {
  return view.state.doc.toString() === base;
}

/** What is not yet saved is also kept in the browser, in case the tab is closed or the server has stopped. */
function draftKey(): string {
  return `studio ${document.body.dataset.api} ${file}`;
}

function keepDraft(text: string = view.state.doc.toString()): void {
  if (text === base) forget(draftKey());
  else remember(draftKey(), JSON.stringify({ base, text }));
  part("saving").textContent = isSaved() ? "saved" : "saving";
}

function noteTyping({ docChanged, changes }: ViewUpdate): void {
  if (!docChanged) return;
  typedMeanwhile = typedMeanwhile?.compose(changes);
  keepDraft();
}

/** Undo takes back only what was done here, and never another editor's work. */
function takeIn(changes: ChangeSet, isOwn: boolean): void {
  view.dispatch({ changes, annotations: Transaction.addToHistory.of(isOwn) });
}

/** False if the server could not take it. */
async function saveNow(isOwn = false): Promise<boolean> {
  const sent = view.state.doc.toString();
  typedMeanwhile = ChangeSet.empty(sent.length);
  const saved = await ask<Saved>("save", { file, text: sent, base });
  const typed = typedMeanwhile;
  typedMeanwhile = undefined;
  if (!saved) {
    if (!isSaved()) part("saving").textContent = "not saved";
    return false;
  }
  forget(draftKey());
  // Until a clash is settled, a reload must meet it again.
  const onDisk = saved.text ?? base;
  file = saved.file;
  if (!saved.isConflict) base = onDisk;
  if (saved.isConflict) {
    const right = view.state.doc.toString();
    const why = `Another editor or tab has saved over what you typed in ${file}. Its version is on the left, and yours on the right.`;
    keepDraft();
    const text = await compare({ file, why, left: onDisk, right, takeLeft: "Take the left side", onTyping: keepDraft });
    base = onDisk;
    replaceText(text);
    return saveNow();
  }
  if (base !== sent) takeIn(changesBetween(sent, base).map(typed), isOwn);
  keepDraft();
  return true;
}

export function replaceText(text: string): void {
  view.dispatch({ changes: changesBetween(view.state.doc.toString(), text) });
}

/** Saves what has been typed. With `looks`, it takes in what the disk has even if nothing has: the studio's own edit, or another's. */
export function save(looks?: "own" | "theirs"): Promise<boolean> {
  return inTurn(async () => (file && (looks || !isSaved()) ? saveNow(looks === "own") : true));
}

/** The file that is open stays so until it has been saved. */
export function open(name: string, more: Extension): Promise<boolean> {
  return inTurn(async () => {
    const { text } = (await ask<Pick<Saved, "text">>("file", { file: name })) ?? {};
    while (!isSaved()) if (!(await saveNow())) return false;
    states.set(file, view.state);
    file = typeof text === "string" ? name : "";
    const draft = JSON.parse((file && recall(draftKey())) || "null") as {
      base: string;
      text: string;
    } | null;
    const [doc, earlier] = [draft?.text ?? text ?? "", file && states.get(file)];
    base = draft?.base ?? doc;
    if (earlier) {
      view.setState(earlier);
      takeIn(changesBetween(earlier.doc.toString(), doc), false);
      view.dispatch({ scrollIntoView: true });
    } else {
      show(name, doc, [more, EditorView.updateListener.of(noteTyping), EditorView.editable.of(file !== "")]);
      goToFirstWords();
    }
    keepDraft();
    return draft ? saveNow() : true;
  });
}
