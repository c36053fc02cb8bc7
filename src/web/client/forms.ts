import { all, type Field, isField, on, one } from "./dom.js";
import { watchDrafts } from "./drafts.js";
import { refreshEchoes } from "./echoes.js";
import { watchPlace } from "./place.js";
import type { Problem } from "./send.js";

// A field named "heroes.#.name" goes to that path in the JSON. "#" stands for the place in a list of the enclosing
// data-entry, among those that are switched on. Blank fields are left out. Fields named "good[]" make a list, of
// what is typed and of the values of the boxes that are ticked. Within data-hinted, a blank field sends its hint.

type Tree = Record<string, unknown>;

function pathOf(field: Field, form: HTMLFormElement): string {
  const entry = field.closest<HTMLElement>("[data-entry]");
  return entry ? field.name.replace("#", String(all("[data-entry]:enabled", form).indexOf(entry))) : field.name;
}

function fieldsOf(form: HTMLFormElement): Field[] {
  // Names that start with "_" only steer the form itself.
  return [...form.elements].filter(isField).filter((field) => /^[^_]/.test(field.name) && !field.matches(":disabled"));
}

function contentOf(field: Field): unknown {
  if (field instanceof HTMLInputElement) {
    if (field.type === "checkbox" && !field.name.endsWith("[]")) return field.checked;
    if (["checkbox", "radio"].includes(field.type) && !field.checked) return undefined;
    if (field.validity.badInput) return "not a number";
    if (!field.value.trim() && field.closest("[data-hinted]")) return field.placeholder || undefined;
  }
  if (field.value === "") return undefined;
  return field.type === "number" || "number" in field.dataset ? Number(field.value) : field.value;
}

export function read(form: HTMLFormElement): Tree {
  const tree: Tree = {};
  for (const field of fieldsOf(form)) {
    const path = pathOf(field, form).split(".");
    const content = contentOf(field);
    if (content === undefined) continue;
    let branch = tree;
    for (const [index, key] of path.slice(0, -1).entries()) {
      branch[key] ??= /^\d+$/.test(path[index + 1] ?? "") ? [] : {};
      branch = branch[key] as Tree;
    }
    const [key = "", isList] = (path[path.length - 1] ?? "").split(/(\[\])$/);
    branch[key] = isList ? [...((branch[key] as unknown[] | undefined) ?? []), content] : content;
  }
  return tree;
}

function labelOf(field: Field): string | undefined {
  const words = field.closest("label")?.firstChild?.textContent?.trim();
  const whose = one<HTMLInputElement>(
    "[name$='.name']",
    field.closest("[data-entry]") ?? new DocumentFragment(),
  )?.value;
  return words && whose && !field.name.endsWith(".name") ? `${whose}: ${words}` : words;
}

/** Shows a problem in the form, and keeps what was typed. With no problem, clears the last one. */
export function showProblem(form: HTMLFormElement, problem?: Problem): void {
  const output = one(".problem", form);
  const atFault = fieldsOf(form).find((field) =>
    [problem?.field, `setup.${problem?.field}`].includes(pathOf(field, form)),
  );
  const [message, label] = [problem?.message ?? "", atFault && labelOf(atFault)];
  // The server names a field by its path, and the form has a better name for it.
  if (output) output.textContent = label ? message.replace(/^In .*? (?=must|may|is |needs)/, `${label} `) : message;
  for (const field of fieldsOf(form)) field.ariaInvalid = field === atFault ? "true" : null;
  const folded = atFault?.closest("details");
  if (folded) folded.open = true;
  atFault?.focus();
}

function currentValue(form: HTMLFormElement, name: string): string {
  const control = form.elements.namedItem(name);
  if (control instanceof HTMLInputElement && control.type === "checkbox") return String(control.checked);
  return control && "value" in control ? String(control.value) : "";
}

/**
 * `data-when="name=value"` switches part of a form on; `data-total` adds up the points of what is chosen; and
 * `data-count="good[]"` counts a list.
 */
export function refreshForms(): void {
  refreshEchoes();
  for (const part of all<HTMLFieldSetElement>("fieldset[data-when]")) {
    const [name = "", values = ""] = (part.dataset.when ?? "").split("=");
    part.disabled = !part.form || !values.split("|").includes(currentValue(part.form, name));
  }
  for (const output of all<HTMLOutputElement>("output[data-total]")) {
    const chosen = all("select:enabled option:checked[data-points]", output.form ?? document);
    output.value = String(chosen.reduce((total, option) => total + Number(option.dataset.points), 0));
  }
  for (const output of all<HTMLOutputElement>("output[data-count]")) {
    const fields = output.form ? fieldsOf(output.form) : [];
    output.value = String(fields.filter((field) => field.name === output.dataset.count && contentOf(field)).length);
  }
}

export function watchForms(): void {
  watchDrafts();
  watchPlace();
  // The fields are reset only after the event.
  on("reset", "form", () => setTimeout(refreshForms));
  on("change", "form", refreshForms);
  on("input", "form", refreshForms);
  document.addEventListener("updated", refreshForms);
  refreshForms();
}
