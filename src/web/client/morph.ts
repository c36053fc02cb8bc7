import { Idiomorph } from "idiomorph";
import { all, one } from "./dom.js";
import { choose, dropDrafts, fillInDrafts, hasDraft } from "./drafts.js";
import { assignIds } from "./identity.js";
import { pickOf } from "./picks.js";
import { preservePlace } from "./place.js";

/** Attributes that only the browser sets, which an update must not remove. */
const CLIENT_ATTRIBUTES = ["open", "style", "data-picked", "data-status", "aria-busy", "aria-invalid"];
const latestHtml = new Map<string, string>();

/** While a dialog inside `data-about="h1"` is open, an update about another hero leaves it alone. */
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
  return !CLIENT_ATTRIBUTES.includes(name);
}

/** Updates a region in place, and keeps its scrolling, caret, unsent text and open dialogs. */
export function morph(id: string, html: string): void {
  const region = document.getElementById(id);
  if (!region) return;
  latestHtml.set(id, html);
  preservePlace();
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  assignIds(content, id);
  // A list in an open dialog keeps its value, even if that was only the default.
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
  for (const [id, html] of latestHtml) morph(id, html);
  document.dispatchEvent(new Event("updated"));
}

/**
 * Brings a dialog that is about to open up to date with whatever it ignored while it was last open. A list with
 * `data-follows="who"` opens on whoever is picked.
 */
export function resetDialog(dialog: Element): void {
  dropDrafts(all("select[data-follows]", dialog));
  for (const list of all<HTMLSelectElement>("select", dialog).filter((each) => !hasDraft(each))) {
    const usual = [...list.options].findIndex((option) => option.defaultSelected);
    list.selectedIndex = Math.max(0, usual);
    if (list.dataset.follows) choose(list, pickOf(list.dataset.follows));
  }
}

/** Clears a sent form, so that updates set its fields again. */
export function resetForm(form: HTMLFormElement): void {
  dropDrafts(form.elements);
  form.reset();
  redraw();
}
