// Asks the server to draw the page, and puts in what has changed.
import type { Extension } from "@codemirror/state";
import { Idiomorph } from "idiomorph";
import type { Drawn } from "../../../studio/answers.js";
import { showToast } from "../send.js";
import { ask, part, queue } from "./api.js";
import { isComparing } from "./compare.js";
import { isSaved, open, openFile, save } from "./open-file.js";
import { drawn, keepInAddress, wanted } from "./state.js";

const LOOK_EVERY = { usual: 2000, trying: 400 };

/** What the editor gets for each file that is opened. */
export const editorExtensions: Extension[] = [];

const inTurn = queue();
const latestHtml = new Map<string, string>();
let next: Promise<void> | undefined;
let reviewedAt = 0;

/** A field that is saved as it is typed is out of date only until then. */
function isBeingTyped(element: Element): boolean {
  return element.matches("[data-field]") ? element.hasAttribute("data-typed") : element === document.activeElement;
}

/** The page's own scripts fill whatever is marked `data-own`, and only they open and close things. */
function morph(id: string, html: string): void {
  if (latestHtml.get(id) === html) return;
  latestHtml.set(id, html);
  Idiomorph.morph(part(id), html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node, fresh) =>
        !(node instanceof HTMLElement && fresh instanceof HTMLElement && "own" in node.dataset && node.id === fresh.id),
      beforeAttributeUpdated: (name, element) =>
        ["value", "checked"].includes(name)
          ? !isBeingTyped(element)
          : name !== "data-typed" && (name !== "open" || !element.id),
    },
  });
}

function showView(): void {
  if (isComparing()) return;
  const isText = wanted.view === "text";
  part("tools").hidden = !isText;
  part("editor").hidden = !isText;
  part("pane").hidden = isText;
  document.body.dataset.showing = wanted.view;
}

async function reviewNow(onlyIfChanged: boolean): Promise<void> {
  const asked = JSON.stringify(wanted);
  const answer = await ask<Drawn>("review", { ...wanted, ...(onlyIfChanged && { known: drawn.version }) });
  reviewedAt = Date.now();
  const page = answer?.page;
  // If the author has gone elsewhere meanwhile, another review is on its way.
  if (!page || JSON.stringify(wanted) !== asked) return;
  const before = openFile();
  if (before && onlyIfChanged && page.file !== before) await save("theirs");
  if (onlyIfChanged && page.file !== openFile() && before)
    showToast(`${before} has gone from the folder. History can bring it back.`);
  if (page.file !== openFile()) await open(page.file, editorExtensions);
  else if (onlyIfChanged) await save("theirs");
  if (JSON.stringify(wanted) !== asked) return;
  Object.assign(drawn, answer);
  if (page.scene !== wanted.scene) wanted.steps = [];
  const sceneEntry = page.lists[0]?.entries.find(({ file }) => file === page.file)?.id;
  const isList = page.lists.some(({ key }) => key === wanted.view);
  Object.assign(wanted, {
    file: page.file,
    scene: page.scene,
    entry: isList ? page.entry : (sceneEntry ?? page.entry),
  });
  document.title = `Studio · ${page.title}`;
  for (const [id, html] of Object.entries(page.regions)) morph(id, html);
  showView();
  keepInAddress();
  document.dispatchEvent(new Event("updated"));
}

/** Calls that come while one is waiting for its turn share it. */
export function review(): Promise<void> {
  next ??= inTurn(() => {
    next = undefined;
    document.body.ariaBusy = "true";
    return reviewNow(false).finally(() => {
      if (!next) document.body.ariaBusy = null;
    });
  });
  return next;
}

/** Takes in what another editor has done, and how far the bots have got. It also tries again a save that failed. */
async function look(): Promise<void> {
  if (isComparing()) return;
  if (isSaved()) await inTurn(() => reviewNow(true));
  else if (part("saving").textContent === "not saved" && (await save())) await review();
}

async function keepLooking(): Promise<void> {
  const every = drawn.page?.isTrying ? LOOK_EVERY.trying : LOOK_EVERY.usual;
  if (!document.hidden && Date.now() - reviewedAt >= every) await look().catch(reportError);
  setTimeout(keepLooking, LOOK_EVERY.trying / 2);
}

export function watchDisk(): void {
  void review().then(keepLooking);
  addEventListener("focus", () => void look());
}
