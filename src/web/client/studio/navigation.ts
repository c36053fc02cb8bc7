import type { ReviewRequest } from "../../../studio/requests.js";
import { on, one } from "../dom.js";
import { showToast } from "../send.js";
import { ask, part } from "./api.js";
import { cursorLine, goTo } from "./editor.js";
import { openFile, save } from "./open-file.js";
import { review } from "./review.js";
import { wanted } from "./state.js";

const lastLines = new Map<string, number>();

/** With `selects`, the words on that line are selected. */
export async function go(
  place: Partial<Pick<ReviewRequest, "view" | "file" | "entry">>,
  line?: number,
  selects = false,
): Promise<void> {
  const from = { file: openFile(), view: wanted.view, entry: wanted.entry };
  lastLines.set(from.file, cursorLine());
  if (!(await save())) return;
  Object.assign(wanted, place);
  await review();
  if (wanted.view !== from.view || wanted.entry !== from.entry) part("pane").scrollTo(0, 0);
  if (wanted.view !== "text") return;
  if (place.file && place.file !== openFile()) showToast(`${place.file} is not a text in this adventure's folder.`);
  else if (line !== undefined || from.file !== openFile()) goTo(line ?? lastLines.get(openFile()) ?? 1, selects);
}

export function showDialog(id: string): void {
  one<HTMLDialogElement>("dialog[open]")?.close();
  (part(id) as HTMLDialogElement).showModal();
}

export function watchNavigation(): void {
  on("click", "button[data-view], button[data-entry]", (button) => {
    const { view, file, entry, line } = button.dataset;
    button.closest("dialog")?.close();
    showToast();
    void go({ ...(view && { view }), ...(file && { file }), ...(entry && { entry }) }, line ? Number(line) : undefined);
  });
  on("click", "[data-open]", ({ dataset }) => showDialog(dataset.open ?? ""));
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
  on("click", "[data-try]", async () => (await save()) && (await ask("try")) && go({ view: "trial" }));
  on("click", "[data-stop]", () => ask("stop").then(review));
}
