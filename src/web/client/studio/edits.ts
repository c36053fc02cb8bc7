// Changes that the server makes to the files: new sites, inserts, the chart and the forms.
import type { Edited } from "../../../studio/answers.js";
import type { Edit } from "../../../studio/requests.js";
import { on } from "../dom.js";
import { showToast } from "../send.js";
import { ask, part, queue } from "./api.js";
import { cursorLine } from "./editor.js";
import { go, holdingKeys } from "./navigation.js";
import { openFile, save } from "./open-file.js";
import { review } from "./review.js";
import { drawn, wanted } from "./state.js";

const UNDO_SHOWS_FOR = 15_000;

const [inTurn, editsInTurn] = [queue(), queue()];
let waiting = 0;
let hiding: number | undefined;

function tell({ said, undo }: Pick<Edited, "said" | "undo">): void {
  const notice = part("done");
  notice.hidden = said === "";
  Object.assign(notice.firstElementChild ?? {}, { textContent: said });
  part("undo").hidden = undo === "";
  part("undo").dataset.undo = undo;
  clearTimeout(hiding);
  hiding = setTimeout(() => Object.assign(notice, { hidden: true }), UNDO_SHOWS_FOR);
}

/** Does something that may change the open file on the disk: saves it first, and takes the change in afterwards. */
export function changeFiles<Value>(route: string, body: object): Promise<Value | undefined> {
  return inTurn(async () => {
    const answer = (await save()) ? await ask<Value>(route, body) : undefined;
    if (answer) showToast();
    if (answer) await save("own");
    return answer;
  });
}

async function follow(change: Edit, { focus, entry }: Edited): Promise<void> {
  const isMadeForTheText = change.type === "add" && change.isUsed;
  const scenes = drawn.page?.lists[0]?.key;
  if (focus && !isMadeForTheText && wanted.view !== "chart")
    await go({ view: "text", file: focus.file }, focus.line, true);
  else if (entry && !isMadeForTheText && "list" in change)
    await go({ entry, ...(change.list !== scenes && { view: change.list }) });
  else await review();
}

/** A function is asked for its edit once the page shows the one before, which may have renamed what it is about. */
export function edit(given: Edit | (() => Edit)): Promise<boolean> {
  waiting++;
  part("saving").textContent = "saving";
  return editsInTurn(async () => {
    const change = typeof given === "function" ? given() : given;
    const edited = await changeFiles<Edited>("edit", change);
    waiting--;
    if (!edited) part("saving").textContent = "not saved";
    else {
      tell(edited);
      await follow(change, edited);
    }
    return edited !== undefined;
  });
}

export function isEditing(): boolean {
  return waiting > 0;
}

export function cursor(): { file: string; line: number } {
  return { file: openFile(), line: cursorLine() };
}

async function submit(form: HTMLFormElement): Promise<void> {
  if (form.ariaBusy) return;
  const typed = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const { insert: label, edit: fixed = "" } = form.dataset;
  form.ariaBusy = "true";
  form.closest("dialog")?.close();
  const editing = edit(
    label
      ? { type: "insert", label, answers: typed, ...cursor() }
      : { ...JSON.parse(fixed), ...typed, after: wanted.entry },
  );
  const isDone = await (label || wanted.view === "text" ? holdingKeys(editing) : editing);
  form.ariaBusy = null;
  if (isDone) form.reset();
}

export function watchEdits(): void {
  on("click", "button[data-edit]", ({ dataset }, { detail }) => detail < 2 && edit(JSON.parse(dataset.edit ?? "")));
  on<"submit", HTMLFormElement>("submit", "form[data-edit], form[data-insert]", (form, event) => {
    event.preventDefault();
    void submit(form);
  });
  on("click", "a[download]", () =>
    tell({ said: "Send that file to a friend, who drops it on their own Home.", undo: "" }),
  );
  on("click", "[data-undo]", async ({ dataset }) => {
    part("done").hidden = true;
    await changeFiles("undo", { undo: dataset.undo });
    await review();
  });
}
