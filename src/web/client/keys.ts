import { recordDialogOpened, whenIdle } from "./commands.js";
import { all, isField, on, one } from "./dom.js";
import { isDoubledKey } from "./double-press.js";
import { showProblem } from "./forms.js";
import { resetDialog } from "./morph.js";
import { clearPad, padInUse } from "./pad.js";

/** A key that has waited longer than this for the server is dropped. */
const LONGEST_TYPE_AHEAD = 3000;

function openDialog(): HTMLDialogElement | null {
  return one<HTMLDialogElement>("dialog[open]");
}

function isTyping(target: EventTarget | null): target is HTMLElement {
  // A field in a dialog that has just closed keeps the focus for a moment.
  return (
    isField(target) && !["checkbox", "radio", "file"].includes(target.type) && !target.closest("dialog:not([open])")
  );
}

function elementForKey(key: string, within: ParentNode = document): HTMLElement | undefined {
  return all(`[data-key~="${CSS.escape(key)}"]`, within).find(
    (each) =>
      each.closest("dialog") === openDialog() && !each.matches(":disabled") && !each.closest("[data-shown][hidden]"),
  );
}

/** On a layout with no Latin letters, a key stands for the letter that has its place on a QWERTY keyboard. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const isOtherScript = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  const name = (isOtherScript && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || key;
  if (name.length > 1) return name;
  const shifted = `shift+${name.toLowerCase()}`;
  return shiftKey && elementForKey(shifted) ? shifted : name.toLowerCase();
}

function press(key: string, at: number): void {
  if (performance.now() - at > LONGEST_TYPE_AHEAD || isDoubledKey(key, at)) return;
  const dialog = openDialog();
  const pad = dialog ? undefined : padInUse();
  if (pad && ["Escape", "Backspace", "u"].includes(key)) {
    clearPad(pad);
    return;
  }
  elementForKey(key, pad)?.click();
}

/** A key clicks the element with that `data-key`. A key typed ahead waits for the last command to be shown. */
export function watchKeys(): void {
  let typed = Promise.resolve();
  document.addEventListener("keydown", (event) => {
    const { target, repeat, ctrlKey, metaKey, altKey, timeStamp } = event;
    const key = nameOf(event);
    if (isTyping(target) && key === "Escape" && !openDialog()) target.blur();
    if (isTyping(target) && key === "Enter" && (ctrlKey || metaKey)) target.closest("form")?.requestSubmit();
    if (repeat || ctrlKey || metaKey || altKey || isTyping(target)) return;
    if (key === "Escape" ? openDialog() : key.length > 1 && !/^(Arrow\w+|Page\w+|Backspace|shift\+.)$/.test(key))
      return;
    // Up and down scroll, unless there is a board to move on.
    if (/^Arrow(Up|Down)$/.test(key) && (openDialog() || !one("[data-first-pick]"))) return;
    if (key.startsWith("Page") && !one(".pager")) return;
    if (key === " " || (key.startsWith("Arrow") && isField(target))) return;
    // Otherwise the letter would be typed into the form that it opens.
    event.preventDefault();
    if (!document.dispatchEvent(new CustomEvent("shortcut", { cancelable: true, detail: key }))) return;
    typed = typed.then(whenIdle).then(() => press(key, timeStamp));
  });
}

export function showDialog(id: string): void {
  recordDialogOpened();
  openDialog()?.close();
  const dialog = one<HTMLDialogElement>(`dialog#${CSS.escape(id)}`);
  if (!dialog) return;
  resetDialog(dialog);
  for (const form of all<HTMLFormElement>("form", dialog)) showProblem(form);
  dialog.showModal();
  document.dispatchEvent(new Event("updated"));
  // Focusing a field would turn off a menu's shortcut keys.
  if (!one(".menu", dialog)) one("form :is(input:not([type=hidden]), select, textarea):enabled", dialog)?.focus();
}

/** Keys that are pressed inside a frame never reach the dialog around it. */
function closeOnEscapeInFrame({ target: frame }: Event): void {
  if (!(frame instanceof HTMLIFrameElement)) return;
  frame.contentDocument?.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    // Otherwise the hidden frame would keep the keyboard.
    window.focus();
    frame.closest("dialog")?.close();
  });
}

export function watchDialogs(): void {
  document.addEventListener("load", closeOnEscapeInFrame, true);
  on("click", "[data-open]", ({ dataset }) => showDialog(dataset.open ?? ""));
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
  // A look-up stays open with its answer, and the next thing typed is a new question.
  on("submit", "form[target]", (form) => one<HTMLInputElement>("input", form)?.select());
  on("click", "[data-focus]", ({ dataset }) => one(`#${dataset.focus}`)?.focus());
}
