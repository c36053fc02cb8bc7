// Ignores the second half of a double click, tap or key, which would press whatever the first half brought up.

/** Taps and keys have no click count, so a second one within this time is taken for an accident. */
const DOUBLE_PRESS = 350;

interface Press {
  at: number;
  /** The key, or where on the screen the button was. */
  on: string | DOMRect;
}

/** Safari does not say which kind of pointer made a click. */
let pointer = "";
let latest: Press | undefined;
let guarded: Press | undefined;

/** Call it when a press has sent something. Only a repeat of that same press is then ignored. */
export function ignoreDouble(): void {
  guarded = latest;
}

export function isDoubledKey(key: string, at: number): boolean {
  const isDouble = guarded?.on === key && at - guarded.at < DOUBLE_PRESS;
  if (!isDouble) [latest, guarded] = [{ at, on: key }, undefined];
  return isDouble;
}

function isDoubledClick({ clientX: x, clientY: y, detail, timeStamp }: MouseEvent): boolean {
  if (!guarded || typeof guarded.on === "string") return false;
  const { left, right, top, bottom } = guarded.on;
  const isSoon = pointer === "touch" ? timeStamp - guarded.at < DOUBLE_PRESS : detail > 1;
  return isSoon && x >= left && x <= right && y >= top && y <= bottom;
}

function filterClick(event: MouseEvent): void {
  const { target, timeStamp, detail, isTrusted } = event;
  // A click that a script passes on belongs to the press that caused it.
  if (!isTrusted || !(target instanceof Element)) return;
  if (detail > 0 && isDoubledClick(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  latest = { at: timeStamp, on: (target.closest("button") ?? target).getBoundingClientRect() };
  guarded = undefined;
}

export function watchDoublePresses(): void {
  document.addEventListener("pointerdown", ({ pointerType }) => {
    pointer = pointerType;
  });
  document.addEventListener("click", filterClick, true);
}
