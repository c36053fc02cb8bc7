// The scene that plays beside the text.
import type { Place } from "../../../engine/words.js";
import { on, one } from "../dom.js";
import { showToast } from "../send.js";
import { ask } from "./api.js";
import { go } from "./navigation.js";
import { review } from "./review.js";
import { drawn, wanted } from "./state.js";

let playedBefore = 0;

/** Steps beyond those that could be replayed are kept until now, in case the edit that broke them is taken back. */
function playedSteps(): typeof wanted.steps {
  return wanted.steps.slice(0, drawn.page?.played);
}

async function goToSource(line: HTMLElement): Promise<void> {
  const found = await ask<{ place: Place | null }>("locate", { words: line.textContent, scene: line.dataset.heard });
  if (found?.place) await go({ view: "text", file: found.place.file }, found.place.line);
  else if (found) showToast("That line comes from the rules, and not from your files.");
}

/** After a pick, what came of it is brought into view. After an edit, the scene stays where the author had it. */
function scrollToNews(): void {
  const [heard, played] = [one("#heard"), drawn.page?.played ?? 0];
  const latest = heard?.querySelectorAll<HTMLElement>(".picked")[played - 1];
  if (heard && played !== playedBefore) heard.scrollTop = latest ? latest.offsetTop - heard.offsetTop : 0;
  playedBefore = played;
}

export function watchStage(): void {
  on("click", "[data-step]", ({ dataset }) => {
    wanted.steps = [...playedSteps(), JSON.parse(dataset.step ?? "")];
    void review();
  });
  on("click", "[data-back]", ({ dataset }) => {
    wanted.steps = playedSteps().slice(0, -Number(dataset.back));
    void review();
  });
  on<"change", HTMLSelectElement>("change", ".dials select", ({ name, value }) => {
    wanted.picks[name] = value;
    void review();
  });
  on("click", "[data-heard]", goToSource);
  document.addEventListener("updated", scrollToNews);
}
