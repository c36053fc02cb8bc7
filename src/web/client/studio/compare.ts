import { MergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { part } from "./api.js";
import { looksOf } from "./highlighting.js";

interface Comparison {
  file: string;
  why: string;
  left: string;
  right: string;
  /** The button that takes the left side whole. */
  takeLeft: string;
}

export function isComparing(): boolean {
  return !part("compare").hidden;
}

/** Shows two versions side by side, and gives the text that the author settles on. */
export async function compare({ file, why, left, right, takeLeft }: Comparison): Promise<string> {
  const extensions = [looksOf(file), lineNumbers()];
  part("compare-why").textContent = `${why} An arrow copies one difference to the right, where you can also type.`;
  part("take-left").textContent = takeLeft;
  part("compare").hidden = false;
  for (const id of ["tools", "editor", "pane"]) part(id).hidden = true;
  const sides = new MergeView({
    parent: part("compared"),
    a: { doc: left, extensions: [extensions, EditorState.readOnly.of(true), EditorView.editable.of(false)] },
    b: { doc: right, extensions },
    revertControls: "a-to-b",
    collapseUnchanged: {},
  });
  const text = await new Promise<string>((resolve) => {
    part("take-left").onclick = () => resolve(left);
    part("keep-right").onclick = () => resolve(sides.b.state.doc.toString());
  });
  sides.destroy();
  part("compare").hidden = true;
  return text;
}
