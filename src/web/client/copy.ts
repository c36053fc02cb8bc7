import { on, one } from "./dom.js";

const SAY_SO_FOR = 2000;

async function copy(button: HTMLElement): Promise<void> {
  const field = one<HTMLInputElement>(button.dataset.copies ?? "");
  if (!field) return;
  field.select();
  // A console that is open over plain HTTP on another device has no clipboard, and is left with the text selected.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  button.textContent = isCopied ? "Copied" : "Press Ctrl-C";
  setTimeout(() => (button.textContent = "Copy"), SAY_SO_FOR);
}

export function watchCopying(): void {
  on("click", "[data-copies]", (button) => void copy(button));
}
