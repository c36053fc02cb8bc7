import { Idiomorph } from "idiomorph";
import { all, one } from "./dom.js";
import { choose, dropDrafts, fillInDrafts, hasDraft } from "./drafts.js";
import { identify } from "./identity.js";
import { pickOf } from "./picks.js";
import { keepPlace } from "./place.js";

/** Attributes that belong to this page, and that the server knows nothing of. */
const KEPT = ["open", "style", "data-picked", "data-status", "aria-busy", "aria-invalid"];
const latest = new Map<string, string>();

/** Dialogs inside `data-about="h1"` stay about that hero while one is open, wherever the spotlight goes. */
function isPinned(node: HTMLElement, fresh: HTMLElement): boolean {
  const dialog = node.dataset.about !== fresh.dataset.about && "about" in node.dataset && one("dialog[open]", node);
  if (dialog) dialog.addEventListener("close", redraw, { once: true });
  return Boolean(dialog);
}

function mayMorph(node: Node, fresh: Node): boolean {
  if (!(node instanceof HTMLElement && fresh instanceof HTMLElement)) return true;
  return !(node.classList.contains("problem") && node.closest("form")) && !isPinned(node, fresh);
}

function mayUpdate(name: string, element: Element): boolean {
  if (name === "value" || name === "checked") return !hasDraft(element) && !element.hasAttribute("data-note");
  return !KEPT.includes(name);
}

/** Changes only what differs, and never the reader's place, half-typed text, or what has been opened. */
export function morph(id: string, html: string): void {
  const region = document.getElementById(id);
  if (!region) return;
  latest.set(id, html);
  keepPlace();
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  identify(content, id);
  // What an open dialog shows as chosen is what the Narrator means, whether they have touched it or not.
  const chosen = all<HTMLSelectElement>("dialog[open] select", region).map((list) => [list, list.value] as const);
  Idiomorph.morph(region, content, {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: { beforeNodeMorphed: mayMorph, beforeAttributeUpdated: mayUpdate },
  });
  fillInDrafts();
  for (const [list, value] of chosen) choose(list, value);
}

function redraw(): void {
  for (const [id, html] of latest) morph(id, html);
  document.dispatchEvent(new Event("updated"));
}

/**
 * Brings a dialog that is about to open up to date with whatever it ignored while it was last open. A list with
 * `data-follows="who"` opens on whoever is picked.
 */
export function freshen(dialog: Element): void {
  dropDrafts(all("select[data-follows]", dialog));
  for (const list of all<HTMLSelectElement>("select", dialog).filter((each) => !hasDraft(each))) {
    const usual = [...list.options].findIndex((option) => option.defaultSelected);
    list.selectedIndex = Math.max(0, usual);
    if (list.dataset.follows) choose(list, pickOf(list.dataset.follows));
  }
}

/** Lets a form that has been sent follow the table again. */
export function release(form: HTMLFormElement): void {
  dropDrafts(form.elements);
  form.reset();
  redraw();
}
