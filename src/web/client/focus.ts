import { isField, one } from "./dom.js";

// An update often removes the button that was pressed, and a browser then drops the focus to the top of the page.
// On a seat it goes to the heading above the moves instead.

interface Held {
  element: HTMLElement;
  name: string | null;
  command: string | undefined;
  pressed: string | null;
}

let held: Held | undefined;

function heldOf(element: HTMLElement): Held {
  return {
    element,
    name: element.getAttribute("aria-label") ?? element.textContent,
    command: element.dataset.command,
    pressed: element.getAttribute("aria-pressed"),
  };
}

function isUsable(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && !element.matches(":disabled");
}

/** An update reuses buttons, and Enter must not make a move that was never read out. A toggle may change both. */
function isAnotherMove({ element, name, command, pressed }: Held): boolean {
  const now = heldOf(element);
  return now.name !== name && now.command !== command && now.pressed === pressed;
}

function land(): void {
  const landing = one("#question h2") ?? one("#landing") ?? one("main h1");
  landing?.setAttribute("tabindex", "-1");
  landing?.focus({ preventScroll: true });
}

function restore(): void {
  if (!held || one("dialog[open]")) return;
  const { element } = held;
  const isPassedOver = element.id === "landing" && one("#question");
  if (!isUsable(element) || isAnotherMove(held) || isPassedOver) land();
  // Moving an element blurs it. A field is left to place.ts, since focusing one brings up a phone's keyboard.
  else if (document.activeElement === document.body && !isField(element)) element.focus({ preventScroll: true });
  else held = heldOf(element);
}

export function watchFocus(): void {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) held = heldOf(target);
  });
  document.addEventListener("pointerdown", () => {
    held = undefined;
  });
  // Picks and pads hide and disable buttons on these same events, so this waits until they have.
  for (const name of ["updated", "sent", "click"])
    document.addEventListener(name, () => void Promise.resolve().then(restore));
}
