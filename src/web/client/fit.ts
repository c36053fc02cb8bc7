import { all, one } from "./dom.js";

const SMALLEST_FIT = 0.2;

/** Shrinks the type in each of the TV's boxes until all of it shows. */
function fit(): void {
  document.body.classList.toggle("inviting", one(".invitation") !== null);
  const boxes = all("[data-fit]");
  // One box may take its room from another, so none is measured beside one that is still shrunk from before.
  for (const box of boxes) box.style.removeProperty("--fit");
  for (const box of boxes) {
    const overflows = (): boolean => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    for (let scale = 0.95; scale > SMALLEST_FIT && overflows(); scale *= 0.94)
      box.style.setProperty("--fit", String(scale));
  }
}

export function watchFit(): void {
  fit();
  document.addEventListener("updated", fit);
  document.fonts.addEventListener("loadingdone", fit);
  addEventListener("resize", fit);
}
