// The file in the editor, kept in step with the disk.
import { ChangeSet, type Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Saved } from "../../../studio/answers.js";
import { ask, part, queue } from "./api.js";
import { compare } from "./compare.js";
import { changesBetween, show, view } from "./editor.js";

const inTurn = queue();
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

function keepDraft(): void {
  try {
    if (isSaved()) localStorage.removeItem(draftKey());
    else localStorage.setItem(draftKey(), JSON.stringify({ base, text: view.state.doc.toString() }));
  } catch {
    // The browser's store may be full or switched off. Leaving the page then asks first.
  }
  part("saving").textContent = isSaved() ? "saved" : "saving";
}

function noteTyping({ docChanged, changes }: ViewUpdate): void {
  if (!docChanged) return;
  typedMeanwhile = typedMeanwhile?.compose(changes);
  keepDraft();
}

/** False if the server could not take it. */
async function saveNow(): Promise<boolean> {
  const sent = view.state.doc.toString();
  typedMeanwhile = ChangeSet.empty(sent.length);
  const saved = await ask<Saved>("save", { file, text: sent, base });
  const typed = typedMeanwhile;
  typedMeanwhile = undefined;
  if (!saved) {
    if (!isSaved()) part("saving").textContent = "not saved";
    return false;
  }
  base = saved.text ?? base;
  if (saved.isConflict) {
    const right = view.state.doc.toString();
    const why = `Another editor or tab has changed the same lines of ${file}. Its version is on the left, and yours on the right.`;
    replaceText(await compare({ file, why, left: base, right, takeLeft: "Take the left side" }));
    return saveNow();
  }
  if (base !== sent) view.dispatch({ changes: changesBetween(sent, base).map(typed), filter: false });
  keepDraft();
  return true;
}

export function replaceText(text: string): void {
  view.dispatch({ changes: changesBetween(view.state.doc.toString(), text) });
}

/** Saves what has been typed. With `looks`, it also takes in any change on the disk when nothing has. */
export function save(looks = false): Promise<boolean> {
  return inTurn(async () => (file && (looks || !isSaved()) ? saveNow() : true));
}

/** The file that is open stays so until it has been saved. */
export function open(name: string, more: Extension): Promise<boolean> {
  return inTurn(async () => {
    const { text } = (await ask<Pick<Saved, "text">>("file", { file: name })) ?? {};
    while (!isSaved()) if (!(await saveNow())) return false;
    file = typeof text === "string" ? name : "";
    const draft = JSON.parse((file && localStorage.getItem(draftKey())) || "null") as {
      base: string;
      text: string;
    } | null;
    base = draft?.base ?? text ?? "";
    show(name, draft?.text ?? base, [
      more,
      EditorView.updateListener.of(noteTyping),
      EditorView.editable.of(file !== ""),
    ]);
    keepDraft();
    return draft ? saveNow() : true;
  });
}
