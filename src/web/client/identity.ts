import { all, type Field } from "./dom.js";

/** The fields whose unsent contents are kept. Notes save themselves, and a script cannot fill in a file. */
export const FORM_FIELD: string = ["input", "select", "textarea"]
  .map((tag) => `form[id] ${tag}:not([type=hidden]):not([type=file]):not([data-note])`)
  .join();

/** A field named "id" hides its form's own property of that name. */
export function idOf(element: Element | null | undefined): string {
  return element?.getAttribute("id") ?? "";
}

/**
 * Gives each field and <details> an id that is the same in every rendering. Without one, an update that adds
 * or removes something above it would match it to a neighbour, or make it anew.
 */
export function assignIds(root: ParentNode, rootId = ""): void {
  const counts = new Map<string, number>();
  const assign = (element: Element, name: string): void => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    element.id ||= encodeURI(`${name}:${count}`);
  };
  for (const field of all<Field>(FORM_FIELD, root)) {
    const choice = field.matches("[type=radio], [type=checkbox]") ? field.getAttribute("value") : "";
    assign(field, `${idOf(field.closest("form"))}:${field.name}:${choice ?? ""}`);
  }
  for (const fold of all("details", root)) assign(fold, `${idOf(fold.parentElement?.closest("[id]")) || rootId}:fold`);
}
