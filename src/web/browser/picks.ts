import { all, on, one } from "./dom.js";

// Picking a die or a piece, to see what it can do. Every choice is in the page already, so nothing waits for the server.
// `data-pick="die=2"` picks, and `data-shown="die=2 luck="` shows only while that die is picked, and no Luck.

let picked = new Map<string, string>();
let revision: string | undefined;

function pairsIn(text = ""): [string, string][] {
  return text
    .split(" ")
    .filter(Boolean)
    .map((pair) => {
      const [name = "", value = ""] = pair.split("=");
      return [name, value];
    });
}

function holds(text: string | undefined): boolean {
  return pairsIn(text).every(([name, value]) => (picked.get(name) ?? "") === value);
}

function draw(): void {
  const now = one("[data-revision]")?.dataset.revision;
  if (now !== revision) picked = new Map(pairsIn(one("[data-first-pick]")?.dataset.firstPick));
  revision = now;
  for (const button of all("button[data-pick]")) button.ariaPressed = String(holds(button.dataset.pick));
  for (const part of all("[data-shown]")) part.toggleAttribute("hidden", !holds(part.dataset.shown));
}

function pick({ dataset }: HTMLElement): void {
  const isUndoing = "toggles" in dataset && holds(dataset.pick);
  for (const [name, value] of pairsIn(dataset.pick)) picked.set(name, isUndoing ? "" : value);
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
