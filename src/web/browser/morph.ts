import { all, type Field, isField } from "./dom.js";

declare const Idiomorph: { morph(element: Element, html: string, options: object): void };

/** Fields that a person has changed, and has yet to send. */
const touched = new WeakSet<Element>();
/** Attributes that belong to this page, and that the server knows nothing of. */
const KEPT = ["open", "style", "data-picked", "data-status", "aria-busy", "aria-invalid"];
const latest = new Map<string, string>();

document.addEventListener("input", ({ target }) => {
  if (isField(target)) touched.add(target);
});

function isTouched(node: Node): boolean {
  if (node instanceof HTMLInputElement && node.type === "radio") {
    return all<Field>("input", node.form ?? document).some((each) => each.name === node.name && touched.has(each));
  }
  return isField(node) && touched.has(node);
}

function isProblem(node: Node): boolean {
  return node instanceof HTMLElement && node.matches("form .problem");
}

export function untouch(field: Element): void {
  touched.delete(field);
}

/** Changes only what differs, and never focus, half-typed text, or what has been opened. */
export function morph(id: string, html: string): void {
  const region = document.getElementById(id);
  if (!region) return;
  latest.set(id, html);
  // What an open dialog shows as chosen is what the Narrator means, whether they have touched it or not.
  const chosen = all<HTMLSelectElement>("select", region)
    .filter((select) => isTouched(select) || select.closest("dialog[open]"))
    .map((select) => [select, select.value] as const);
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node: Node): boolean =>
        !isProblem(node) && (node instanceof HTMLSelectElement || !isTouched(node)),
      beforeAttributeUpdated: (name: string): boolean => !KEPT.includes(name),
    },
  });
  for (const [select, value] of chosen) {
    if ([...select.options].some((option) => option.value === value)) select.value = value;
  }
}

/** Brings a dialog that is about to open up to date with whatever it ignored while it was last open. */
export function freshen(dialog: Element): void {
  for (const select of all<HTMLSelectElement>("select", dialog).filter((each) => !isTouched(each))) {
    select.selectedIndex = Math.max(
      0,
      [...select.options].findIndex((option) => option.defaultSelected),
    );
  }
}

/** Lets a form that has been sent follow the table again. */
export function release(form: HTMLFormElement): void {
  for (const field of form.elements) untouch(field);
  form.reset();
  for (const [id, html] of latest) morph(id, html);
}
