import { command } from "./commands.js";
import { all, on, one } from "./dom.js";

// Typing in a real card or die: one key or tap for each part of it. What has been picked so far lives in the pad's
// data-picked, which an update clears only if it brings another question.

function pickedOn(pad: HTMLElement): string[] {
  return pad.dataset.picked?.split("-").filter(Boolean) ?? [];
}

function draw(pad: HTMLElement, picked: readonly string[]): void {
  const { answers = "", doubtful = "" } = pad.dataset;
  pad.dataset.picked = picked.join("-");
  for (const button of all<HTMLButtonElement>("[data-part]", pad)) {
    const part = Number(button.dataset.part);
    const answer = [...picked.slice(0, part), button.value].join("-");
    button.disabled = part > picked.length || !answers.split(" ").some((each) => `${each}-`.startsWith(`${answer}-`));
    button.ariaPressed = String(picked[part] === button.value);
    button.classList.toggle("doubtful", doubtful.split(" ").includes(answer));
  }
}

function pick(button: HTMLButtonElement): void {
  const pad = button.closest<HTMLElement>("[data-pad]");
  if (!pad) return;
  const picked = [...pickedOn(pad).slice(0, Number(button.dataset.part)), button.value];
  const isWhole = pad.dataset.answers?.split(" ").includes(picked.join("-"));
  draw(pad, isWhole ? [] : picked);
  if (isWhole) void command(JSON.parse((pad.dataset.pad ?? "").replace("$", picked.join("-"))));
}

/** A half-typed pad gets every key, so that a suit's letter does not trigger a shortcut such as Blackout. */
export function padInUse(): HTMLElement | undefined {
  const pad = one("[data-pad]");
  return pad && pickedOn(pad).length > 0 ? pad : undefined;
}

export function clearPad(pad: HTMLElement): void {
  draw(pad, []);
}

export function watchPads(): void {
  const redraw = (): void => {
    for (const pad of all("[data-pad]")) draw(pad, pickedOn(pad));
  };
  on<"click", HTMLButtonElement>("click", "[data-pad] [data-part]", pick);
  document.addEventListener("updated", redraw);
  redraw();
}
