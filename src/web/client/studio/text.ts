// What typing and clicking in the editor sets off.
import { EditorView, keymap } from "@codemirror/view";
import type { Mark } from "../../../studio/answers.js";
import { on } from "../dom.js";
import { showToast } from "../send.js";
import { mend, showMarks, view } from "./editor.js";
import { edit } from "./edits.js";
import { go } from "./navigation.js";
import { isSaved, openFile, save } from "./open-file.js";
import { editorExtensions, review } from "./review.js";
import { drawn } from "./state.js";

/** How long typing must stop before it is saved and played. */
const PAUSE = 250;
let pause: number | undefined;

async function saveAndReview(): Promise<void> {
  if (!isSaved() && (await save())) await review();
}

function goToDefinition(at: number): void {
  const { text, from } = view.state.doc.lineAt(at);
  const included = /^\s*INCLUDE\s+(.*\S)/.exec(text)?.[1];
  const [word = ""] =
    [...text.matchAll(/"[^"]*"|[\p{L}\p{N}_]+/gu)].find(
      ({ 0: found, index }) => index <= at - from && at - from <= index + found.length,
    ) ?? [];
  const { words, lists = [] } = drawn.page ?? {};
  const call = /(\w+)\([^()]*$/.exec(text.slice(0, at - from))?.[1] ?? "";
  const meant = lists.filter(({ kind }) => words?.calls[call]?.flat().includes(kind));
  const id = word.replaceAll('"', "").toLowerCase().replaceAll(" ", "-");
  const list = [...meant, ...lists].find(({ entries }) => entries.some((entry) => entry.id === id));
  const file = list?.entries.find((entry) => entry.id === id)?.file;
  const symbol = words?.symbols.find(({ name }) => name === word);
  if (included) void go({ file: included });
  else if (symbol) void go({ file: symbol.file }, symbol.line);
  else if (list) void go(file ? { file } : { view: list.key, entry: id });
  else showToast(`${word || "That"} is not a knot, a function or a name that the adventure defines.`);
}

function make({ list, about }: Mark): void {
  void edit({ type: "add", list: list ?? "", name: about ?? "", isUsed: true });
}

export function watchText(): void {
  editorExtensions.push(
    EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      clearTimeout(pause);
      pause = setTimeout(saveAndReview, PAUSE);
    }),
    keymap.of([
      { key: "F12", run: ({ state }) => goToDefinition(state.selection.main.head) ?? true },
      { key: "Mod-s", run: () => Boolean(saveAndReview()) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event) {
        if (!event.ctrlKey && !event.metaKey) return false;
        goToDefinition(view.posAtCoords(event, false));
        return true;
      },
    }),
  );
  // Marks are for the text as it was saved. Those that are showing follow any typing since.
  document.addEventListener("updated", () => {
    if (isSaved() && drawn.page?.file === openFile()) showMarks(drawn.page.marks, make);
  });
  on("click", "[data-mend]", async ({ dataset }) => {
    const mark = JSON.parse(dataset.mend ?? "") as Mark;
    await go({ view: "text", file: mark.file }, mark.line);
    mend(mark);
  });
  addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
  // The link is followed at once, so that it is not taken for a pop-up. A save is quicker than what it asks for.
  on("pointerdown", "[data-after-saving]", () => void saveAndReview());
}
