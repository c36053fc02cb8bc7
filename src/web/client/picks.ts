import { all, on, one } from "./dom.js";

// Picking a die or a piece, to see what it can do. Every choice is in the page already, so nothing waits for the server.
// `data-pick="die=2"` picks, and `data-shown="die=2 luck="` shows only while that die is picked, and no Luck.
// Until something is picked, `data-first-pick` says what is. A pick lasts until it is no longer on offer, or until this
// screen sends a command from inside `data-uses="die luck"`. One made with `data-lasting` waits to be on offer again.

interface Pick {
  value: string;
  isLasting: boolean;
}

/** What the person at this screen has picked. */
const picks = new Map<string, Pick>();
/** Those of them that are on offer, and the first picks for the rest. */
let picked = new Map<string, string>();
/** The picks that each pressed button uses up, if its command is accepted. */
const usedBy = new WeakMap<Element, [string, Pick | undefined][]>();

function pairsIn(text = ""): [string, string][] {
  return text
    .split(" ")
    .filter(Boolean)
    .map((pair) => {
      const [name = "", value = ""] = pair.split("=");
      return [name, value];
    });
}

export function pickOf(name: string): string {
  return picked.get(name) ?? "";
}

function holds(text: string | undefined): boolean {
  return pairsIn(text).every(([name, value]) => pickOf(name) === value);
}

function draw(): void {
  const first = one("[data-first-pick]");
  const offered = new Set(all("[data-pick]").flatMap(({ dataset }) => dataset.pick?.split(" ") ?? []));
  picked = new Map(pairsIn(first?.dataset.firstPick));
  for (const [name, { value, isLasting }] of picks) {
    if (offered.has(`${name}=${value}`)) picked.set(name, value);
    // While the table is held, or waits for a real die, nothing at all is on offer.
    else if (first && !isLasting) picks.delete(name);
  }
  for (const button of all("button[data-pick]")) button.ariaPressed = String(holds(button.dataset.pick));
  for (const part of all("[data-shown]")) part.toggleAttribute("hidden", !holds(part.dataset.shown));
}

function pick({ dataset }: HTMLElement): void {
  const isUndoing = "toggles" in dataset && holds(dataset.pick);
  for (const [name, value] of pairsIn(dataset.pick)) {
    if (isUndoing || !value) picks.delete(name);
    else picks.set(name, { value, isLasting: "lasting" in dataset });
  }
  draw();
}

/** It is noted at the press, since the command's own update may change the button or take it away. */
function noteUse(button: HTMLElement): void {
  if (button.id === "anyway") return;
  const names = button.closest<HTMLElement>("[data-uses]")?.dataset.uses?.split(" ") ?? [];
  // A command with a warning is sent by the warning's own button.
  const sender = (button.dataset.warning && one("#anyway")) || button;
  usedBy.set(
    sender,
    names.map((name) => [name, picks.get(name)]),
  );
}

function useUp({ detail: sender }: CustomEvent<Element>): void {
  // Whatever was picked while the command was on its way is for the next one.
  for (const [name, used] of usedBy.get(sender) ?? []) if (picks.get(name) === used) picks.delete(name);
  draw();
}

/** A mark on a board stands for a button, which is what a keyboard or a screen reader uses. The two light up together. */
function light(id: string | undefined): void {
  for (const mark of all("[data-presses]")) mark.classList.toggle("lit", mark.dataset.presses === id);
  for (const button of all("button.lit")) button.classList.remove("lit");
  if (id && one(`[data-presses="${CSS.escape(id)}"]`)) document.getElementById(id)?.classList.add("lit");
}

export function watchPicks(): void {
  on("click", "[data-pick]", pick);
  on("click", "button[data-command]", noteUse);
  document.addEventListener("sent", useUp);
  on("click", "[data-presses]", ({ dataset }, { detail }) => {
    document.getElementById(dataset.presses ?? "")?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
  });
  for (const name of ["mouseover", "focusin"] as const)
    on(name, "body", (_, { target }) => {
      const found = target instanceof Element ? target.closest<HTMLElement>("[data-presses], button[id]") : null;
      light(found?.dataset.presses ?? found?.id);
    });
  document.addEventListener("updated", draw);
  draw();
}
