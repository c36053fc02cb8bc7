import type { ReviewRequest } from "../../../studio/requests.js";
import { on, one } from "../dom.js";
import { showToast } from "../send.js";
import { ask, part } from "./api.js";
import { isComparing } from "./compare.js";
import { goTo, view } from "./editor.js";
import { openFile, save } from "./open-file.js";
import { review } from "./review.js";
import { keepInAddress, placeInAddress, wanted } from "./state.js";

/** Letters that are typed while the text is on its way are put in when it comes. */
export async function holdingKeys<Value>(work: Promise<Value>): Promise<Value> {
  const [letters, holding]: [string[], AbortController] = [[], new AbortController()];
  function hold(event: KeyboardEvent): void {
    if (event.key.length > 1 || event.ctrlKey || event.metaKey || isComparing()) return;
    event.preventDefault();
    letters.push(event.key);
  }
  addEventListener("keydown", hold, { capture: true, signal: holding.signal });
  const value = await work.finally(() => holding.abort());
  if (letters.length > 0 && view.hasFocus) view.dispatch(view.state.replaceSelection(letters.join("")));
  return value;
}

/** With `selects`, the words on that line are selected. */
export async function go(
  place: Partial<Pick<ReviewRequest, "view" | "file" | "entry">>,
  line?: number,
  selects = false,
): Promise<void> {
  const from = { file: openFile(), view: wanted.view, entry: wanted.entry };
  if (!(await save())) return;
  Object.assign(wanted, place);
  keepInAddress(true);
  await review();
  if (wanted.view !== from.view || wanted.entry !== from.entry) part("pane").scrollTo(0, 0);
  if (wanted.view !== "text") return;
  if (place.file && place.file !== openFile()) showToast(`${place.file} is not a text in this adventure's folder.`);
  else if (line !== undefined) goTo(line, selects);
  else view.focus();
}

export function showDialog(id: string): void {
  one<HTMLDialogElement>("dialog[open]")?.close();
  (part(id) as HTMLDialogElement).showModal();
}

export function watchNavigation(): void {
  on("click", "button[data-view], button[data-entry]", (button) => {
    const { file, entry, line } = button.dataset;
    button.closest("dialog")?.close();
    showToast();
    const place = { view: button.dataset.view ?? wanted.view, ...(file && { file }), ...(entry && { entry }) };
    const going = go(place, line ? Number(line) : undefined);
    void (place.view === "text" ? holdingKeys(going) : going);
  });
  addEventListener("popstate", () => void go(placeInAddress()));
  on("click", "[data-open]", ({ dataset }) => showDialog(dataset.open ?? ""));
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
  on("click", "[data-try]", async () => (await save()) && (await ask("try")) && go({ view: "trial" }));
  on("click", "[data-stop]", () => ask("stop").then(review));
}
