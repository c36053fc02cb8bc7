import { MergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { all } from "../dom.js";
import { part } from "./api.js";
import { view } from "./editor.js";
import { looksOf } from "./highlighting.js";

interface Comparison {
  file: string;
  why: string;
  left: string;
  right: string;
  /** The button that takes the left side whole. */
  takeLeft: string;
  onTyping?(text: string): void;
}

export function isComparing(): boolean {
  return !part("compare").hidden;
}

/** Shows two versions side by side, and gives the text that the author settles on. */
export async function compare({ file, why, left, right, takeLeft, onTyping }: Comparison): Promise<string> {
  const extensions = [looksOf(file), lineNumbers()];
  part("compare-why").textContent = `${why} An arrow copies one difference to the right, where you can also type.`;
  part("take-left").textContent = takeLeft;
  part("compare").hidden = false;
  for (const id of ["tools", "editor", "pane"]) part(id).hidden = true;
  for (const each of all("header, #nav, aside, #faults")) each.inert = true;
  const typing = EditorView.updateListener.of(
    ({ docChanged, state }) => docChanged && onTyping?.(state.doc.toString()),
  );
  const sides = new MergeView({
    parent: part("compared"),
    a: { doc: left, extensions: [extensions, EditorState.readOnly.of(true), EditorView.editable.of(false)] },
    b: {
      doc: right,
      extensions: [extensions, typing],
      selection: { anchor: Math.min(right.length, view.state.selection.main.head) },
    },
    revertControls: "a-to-b",
    collapseUnchanged: {},
  });
  sides.b.focus();
  const text = await new Promise<string>((resolve) => {
    part("take-left").onclick = () => resolve(left);
    part("keep-right").onclick = () => resolve(sides.b.state.doc.toString());
  });
  sides.destroy();
  for (const each of all("[inert]")) each.inert = false;
  part("compare").hidden = true;
  for (const id of ["tools", "editor"]) part(id).hidden = false;
  return text;
}
