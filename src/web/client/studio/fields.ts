// The forms. Each field is saved by itself, at a pause or as it is left.
import type { Edit } from "../../../studio/requests.js";
import { all, type Field, on, one } from "../dom.js";
import { ask, part } from "./api.js";
import { edit, isEditing } from "./edits.js";
import { drawn } from "./state.js";

type Setting = Extract<Edit, { type: "set" }>;

const PAUSE = 500;
const pauses = new WeakMap<Element, number>();
let appraised = "";

export function fieldOf(element: HTMLElement): Pick<Setting, "path" | "kept"> {
  return JSON.parse(element.closest<HTMLElement>("[data-field]")?.dataset.field ?? "");
}

/** Undefined for a field that has been emptied. */
function valueIn(control: Field): Setting["value"] {
  const group = control.closest("fieldset[data-field]");
  const several = group
    ? all<HTMLInputElement>(":checked", group).map(({ value }) => value)
    : "lines" in control.dataset && control.value.split("\n").filter((line) => line.trim());
  if (several) return several.length > 0 ? several : undefined;
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked || undefined;
  return control.value.trim() || undefined;
}

function saveField(control: Field): void {
  clearTimeout(pauses.get(control));
  // A defence is written negative, but nobody is made to.
  if (control.getAttribute("max") === "0" && Number(control.value) > 0) control.value = `-${control.value}`;
  const value = valueIn(control);
  if (!control.checkValidity()) return;
  void edit(() => ({ type: "set", ...fieldOf(control), ...(value !== undefined && { value }) })).then((isSaved) => {
    if (isSaved && String(valueIn(control)) === String(value)) delete control.dataset.typed;
  });
}

/** Working it out takes a moment, so it is asked for once the form is showing. */
async function appraise(): Promise<void> {
  const box = one("#appraisal");
  const entry = box?.parentElement?.dataset.entryOf;
  const asked = entry ? `${entry} ${drawn.version}` : "";
  if (!box || !entry || (asked === appraised && box.textContent)) return;
  if (!appraised.startsWith(entry)) box.textContent = "";
  appraised = asked;
  box.ariaBusy = "true";
  box.textContent ||= "The heroes are fighting it…";
  const lines = await ask<string[]>("appraise", JSON.parse(entry));
  if (asked !== appraised) return;
  box.ariaBusy = null;
  box.textContent = lines?.join("\n") || "Mend the faults in adventure.yaml to see how heroes fare against it.";
}

export function watchFields(): void {
  const CONTROLS = ":is(input, select, textarea)[data-field], fieldset[data-field] input";
  on<"input", Field>("input", CONTROLS, (control) => {
    control.dataset.typed = "";
    part("saving").textContent = "saving";
    clearTimeout(pauses.get(control));
    // A field that is emptied to be typed again is no news until it is left.
    if (control.value) pauses.set(control, setTimeout(saveField, PAUSE, control));
  });
  on<"change", Field>("change", CONTROLS, (control) => {
    saveField(control);
    control.reportValidity();
  });
  on<"change", HTMLInputElement>("change", "[data-rename]", (input) => {
    if (input.reportValidity())
      void edit({ type: "rename", ...JSON.parse(input.dataset.rename ?? ""), name: input.value });
  });
  on<"submit", HTMLFormElement>("submit", "form[data-field]", (form, event) => {
    event.preventDefault();
    const path = [...fieldOf(form).path, String(new FormData(form).get("key")).trim()];
    const isThere = all("[data-field]").some(
      (each) => String(fieldOf(each).path.slice(0, path.length)) === String(path),
    );
    if (!isThere) void edit({ type: "set", path, value: JSON.parse(form.dataset.usual ?? "") });
    form.reset();
  });
  addEventListener("beforeunload", (event) => (isEditing() || one("[data-typed]")) && event.preventDefault());
  document.addEventListener("updated", () => void appraise());
}
