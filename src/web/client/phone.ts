import "./polyfills.js";
import { stayAwake } from "./awake.js";
import { watchBuzz } from "./buzz.js";
import { watchCommands } from "./commands.js";
import { applyAccent, on, one } from "./dom.js";
import { followTable } from "./feed.js";
import { watchFocus } from "./focus.js";
import { read, watchForms } from "./forms.js";
import { watchTextSize } from "./memory.js";
import { watchPads } from "./pad.js";
import { watchPicks } from "./picks.js";
import { watchScene } from "./scene.js";
import { post, showToast } from "./send.js";
import { watchSpeech } from "./speech.js";
import { watchStyleFallbacks } from "./style-fallbacks.js";
import { watchTerms } from "./tips.js";

// The page for joining, and the seat.

const { api = "" } = document.body.dataset;
let isJoining = false;

async function join(request: object): Promise<void> {
  if (isJoining) return;
  isJoining = true;
  const answer = await post<{ link: string }>(`${api}/seats`, request);
  isJoining = false;
  showToast(answer.problem?.message);
  if (!answer.problem) location.assign(answer.value.link);
}

/** Questions are at the top of the page, so it scrolls there when a new one comes. */
function scrollToNewQuestions(): void {
  const question = (): string | undefined => one(".ask h2")?.textContent ?? undefined;
  let asked = question();
  document.addEventListener("updated", () => {
    // Hold takes the question away for a while, and it is not new when it comes back.
    if (one("p.held")) return;
    if (question() !== asked && question() && one(".ask.now")) scrollTo(0, 0);
    asked = question();
  });
}

/** A long form that has been taken folds away, and leaves what it made in view. */
function foldSentForms(): void {
  document.addEventListener("sent", ({ detail: source }) => {
    const fold = source instanceof HTMLFormElement && source.closest<HTMLDetailsElement>("details[data-folds]");
    if (!fold) return;
    fold.open = false;
    one("summary", fold)?.focus();
  });
}

/** With no Narrator the words come above the choices, and are read from their top. */
function scrollToNewPassages(): void {
  const passage = (): string | undefined => one("[data-passage]")?.dataset.passage;
  let shown = passage();
  document.addEventListener("updated", () => {
    if (passage() !== shown) scrollTo(0, 0);
    shown = passage();
  });
}

applyAccent();
foldSentForms();
watchStyleFallbacks();
scrollToNewQuestions();
scrollToNewPassages();
watchCommands();
watchForms();
watchPads();
watchPicks();
watchScene();
watchTerms();
watchTextSize();
watchBuzz();
watchSpeech(".own-scene > div > p, .quip");
stayAwake();
watchFocus();
followTable();
on("click", "[data-seat]", ({ dataset }) => void join({ seat: dataset.seat }));
on<"submit", HTMLFormElement>("submit", "form.joins", (form, event) => {
  event.preventDefault();
  void join(read(form));
});
