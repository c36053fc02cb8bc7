import { on, one } from "./dom.js";

const MARGIN = 8;

function showTip(term: HTMLElement): void {
  const tip = one("#tip");
  const meaning = document.getElementById(term.getAttribute("aria-describedby") ?? "")?.textContent;
  if (!tip || !meaning) return;
  // A modal dialog is drawn over everything else, so the tip must be inside it.
  (term.closest("dialog") ?? document.body).append(tip);
  tip.textContent = meaning;
  tip.hidden = false;
  const { left, top, bottom } = term.getBoundingClientRect();
  const fitsBelow = bottom + tip.offsetHeight + 2 * MARGIN < innerHeight;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - tip.offsetWidth - MARGIN))}px`;
  tip.style.top = `${fitsBelow ? bottom + MARGIN : top - tip.offsetHeight - MARGIN}px`;
}

export function hideTip(): void {
  const tip = one("#tip");
  if (!tip) return;
  tip.hidden = true;
  document.body.append(tip);
}

export function watchTerms(): void {
  for (const name of ["mouseover", "focusin"] as const) on(name, "[aria-describedby^=term-]", showTip);
  for (const name of ["mouseout", "focusout", "click"] as const)
    on(name, "[aria-describedby^=term-]:not(.term), .term:not(:focus)", hideTip);
  on("focusout", ".term", hideTip);
}
