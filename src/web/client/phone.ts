import "./polyfills.js";
import { watchCommands } from "./commands.js";
import { applyAccent, on, one } from "./dom.js";
import { follow } from "./feed.js";
import { read, watchForms } from "./forms.js";
import { watchTextSize } from "./memory.js";
import { watchPads } from "./pad.js";
import { watchPicks } from "./picks.js";
import { announce, post } from "./send.js";
import { watchStyleFallbacks } from "./style-fallbacks.js";
import { watchTerms } from "./tips.js";

// The page for joining, and the seat.

const { api = "" } = document.body.dataset;
let isJoining = false;

async function join(wish: object): Promise<void> {
  if (isJoining) return;
  isJoining = true;
  const answer = await post<{ link: string }>(`${api}/seats`, wish);
  isJoining = false;
  announce(answer.problem?.message);
  if (!answer.problem) location.assign(answer.value.link);
}

/** A new question is at the top of the page, wherever the last one left it scrolled to. */
function watchWhatIsAsked(): void {
  const question = (): string | undefined => one(".ask h2")?.textContent ?? undefined;
  let asked = question();
  document.addEventListener("updated", () => {
    // Hold takes the question away for a while, and it is not new when it comes back.
    if (one("p.held")) return;
    if (question() !== asked && question() && one(".ask.now")) scrollTo(0, 0);
    asked = question();
  });
}

applyAccent();
watchStyleFallbacks();
watchWhatIsAsked();
watchCommands();
watchForms();
watchPads();
watchPicks();
watchTerms();
watchTextSize();
follow();
on("click", "[data-seat]", ({ dataset }) => void join({ seat: dataset.seat }));
on<"submit", HTMLFormElement>("submit", "form.joins", (form, event) => {
  event.preventDefault();
  void join(read(form));
});
