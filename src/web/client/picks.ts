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
/** The picks in force: the user's, where still on offer, and otherwise the defaults. */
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

function isPicked(text: string | undefined): boolean {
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
  for (const button of all("button[data-pick]")) button.ariaPressed = String(isPicked(button.dataset.pick));
  for (const part of all("[data-shown]")) part.toggleAttribute("hidden", !isPicked(part.dataset.shown));
}

function pick({ dataset }: HTMLElement): void {
  const isUndoing = "toggles" in dataset && isPicked(dataset.pick);
  for (const [name, value] of pairsIn(dataset.pick)) {
    if (isUndoing || !value) picks.delete(name);
    else picks.set(name, { value, isLasting: "lasting" in dataset });
  }
  draw();
}

/** Recorded at the press, since the command's update may change or remove the button. */
function recordUsedPicks(button: HTMLElement): void {
  if (button.id === "anyway") return;
  const names = button.closest<HTMLElement>("[data-uses]")?.dataset.uses?.split(" ") ?? [];
  // A command with a warning is sent by the warning's own button.
  const sender = (button.dataset.warning && one("#anyway")) || button;
  usedBy.set(
    sender,
    names.map((name) => [name, picks.get(name)]),
  );
}

function clearUsedPicks({ detail: sender }: CustomEvent<Element>): void {
  // Whatever was picked while the command was on its way is for the next one.
  for (const [name, used] of usedBy.get(sender) ?? []) if (picks.get(name) === used) picks.delete(name);
  draw();
}

/** A mark on a board has a matching button, for keyboards and screen readers. Both are highlighted together. */
function highlight(id: string | undefined): void {
  for (const mark of all("[data-presses]")) mark.classList.toggle("lit", mark.dataset.presses === id);
  for (const button of all("button.lit")) button.classList.remove("lit");
  if (id && one(`[data-presses="${CSS.escape(id)}"]`)) document.getElementById(id)?.classList.add("lit");
}

export function watchPicks(): void {
  on("click", "[data-pick]", pick);
  on("click", "button[data-command]", recordUsedPicks);
  document.addEventListener("sent", clearUsedPicks);
  on("click", "[data-presses]", ({ dataset }, { detail }) => {
    document.getElementById(dataset.presses ?? "")?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
  });
  for (const name of ["mouseover", "focusin"] as const)
    on(name, "body", (_, { target }) => {
      const found = target instanceof Element ? target.closest<HTMLElement>("[data-presses], button[id]") : null;
      highlight(found?.dataset.presses ?? found?.id);
    });
  document.addEventListener("updated", draw);
  draw();
}
