import { all, type Field, isField, on } from "./dom.js";
import { assignIds, FORM_FIELD } from "./identity.js";
import { forget, recall, remember } from "./memory.js";

// What has been entered in a form and not yet sent, by the field's id. It is kept apart from the page, and on the
// device, so it outlasts both a reload and an update that takes the form away for a while.

const KEY = `drafts ${location.pathname}${location.search}`;
const drafts = new Map<string, string>();

function isCheckable(field: Field): field is HTMLInputElement {
  return field.type === "checkbox" || field.type === "radio";
}

function store(): void {
  if (drafts.size > 0) remember(KEY, `${new URLSearchParams([...drafts])}`);
  else forget(KEY);
}

function saveDrafts(fields: readonly Field[]): void {
  for (const field of fields) drafts.set(field.id, isCheckable(field) ? String(field.checked) : field.value);
  store();
}

export function hasDraft(element: Element): boolean {
  return isField(element) && drafts.has(element.id);
}

export function dropDrafts(fields: Iterable<Element>): void {
  for (const { id } of fields) drafts.delete(id);
  store();
}

/** A list that no longer has this option is left as it is. */
export function choose(select: HTMLSelectElement, value: string): void {
  if (select.value !== value && [...select.options].some((option) => option.value === value)) select.value = value;
}

export function fillInDrafts(): void {
  for (const [id, draft] of drafts) {
    const field = document.getElementById(id);
    if (!isField(field)) continue;
    if (field instanceof HTMLSelectElement) choose(field, draft);
    else if (isCheckable(field)) field.checked = draft === "true";
    else if (field.value !== draft) field.value = draft;
  }
}

export function watchDrafts(): void {
  assignIds(document);
  for (const [id, draft] of new URLSearchParams(recall(KEY) ?? "")) drafts.set(id, draft);
  fillInDrafts();
  for (const field of all(FORM_FIELD).filter(hasDraft)) field.closest("details")?.toggleAttribute("open", true);

  on<"input", Field>("input", FORM_FIELD, (field) => {
    // Choosing one radio button clears the others, with no event of their own.
    const group = field.type === "radio" ? all<Field>("[type=radio]", field.form ?? document) : [field];
    saveDrafts(group.filter(({ name }) => name === field.name));
  });
  // "Clear the fields" empties them with no event either. The window hears of a click after the button has acted.
  addEventListener("click", ({ target }) => {
    const entry = target instanceof Element && target.closest("[data-blank]")?.closest("[data-entry]");
    if (entry) saveDrafts(all<Field>(FORM_FIELD, entry));
  });
  on<"reset", HTMLFormElement>("reset", "form", (form) => dropDrafts(form.elements));
  document.addEventListener("sent", ({ detail: source }) => {
    if (source instanceof HTMLFormElement) dropDrafts(source.elements);
  });
}
