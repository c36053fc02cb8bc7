import { caughtUp } from "./commands.js";
import { all, isField, on, one } from "./dom.js";

function openDialog(): HTMLDialogElement | null {
  return one<HTMLDialogElement>("dialog[open]");
}

function isTyping(target: EventTarget | null): boolean {
  return isField(target) && !["checkbox", "radio"].includes(target.type);
}

function press(key: string): void {
  const dialog = openDialog();
  const targets = all(`[data-key="${CSS.escape(key)}"]`).filter((each) => each.closest("dialog") === dialog);
  targets.find((each) => !each.matches(":disabled"))?.click();
}

/** Each key presses whatever carries it as `data-key`. One typed ahead waits for the screen it was meant for. */
export function watchKeys(): void {
  let typed = Promise.resolve();
  document.addEventListener("keydown", (event) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || isTyping(target)) return;
    if (key === "Escape" ? openDialog() : key.length > 1 && !/^Arrow(Left|Right)$/.test(key)) return;
    if (key === " " || (key.startsWith("Arrow") && isField(target))) return;
    // Otherwise the letter would be typed into the form that it opens.
    event.preventDefault();
    typed = typed.then(caughtUp).then(() => press(key.length === 1 ? key.toLowerCase() : key));
  });
}

export function watchDialogs(): void {
  on("click", "[data-open]", ({ dataset }) => {
    openDialog()?.close();
    const dialog = one<HTMLDialogElement>(`dialog#${dataset.open}`);
    dialog?.showModal();
    if (dialog) one("form :is(input:not([type=hidden]), select, textarea):enabled", dialog)?.focus();
  });
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
}
