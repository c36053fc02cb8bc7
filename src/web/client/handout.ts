import "./polyfills.js";
import { stayAwake } from "./awake.js";
import { afterFrameOf, all, applyAccent, on } from "./dom.js";
import { apply, followTable, type Update } from "./feed.js";
import { watchFit } from "./fit.js";
import { COPY_OF, wantsLessMotion } from "./mood.js";
import { showCues } from "./motion/events.js";
import { watchScenery } from "./motion/scenery.js";
import { watchPictures } from "./paper.js";
import { playCues, watchSound } from "./sound.js";
import { watchSpeech } from "./speech.js";
import { watchStyleFallbacks } from "./style-fallbacks.js";

const WORDS_FADE = 250;
const LONGEST_WAIT_FOR_PICTURES = 400;

function picturesIn(html: string): string[] {
  return [...new Set(html.match(/ src="[^"]+/g))].map((attribute) => attribute.slice(' src="'.length));
}

async function preload(pictures: readonly string[]): Promise<void> {
  const loads = pictures.map((src) =>
    Object.assign(new Image(), { src })
      .decode()
      .catch(() => undefined),
  );
  await Promise.race([Promise.all(loads), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_PICTURES))]);
}

async function crossFade(update: Update, pictures: readonly string[]): Promise<void> {
  await preload(pictures);
  const transition = document.startViewTransition(() => apply(update));
  // The next update cuts this fade short, which is no fault.
  transition.ready.catch(() => undefined);
  await transition.updateCallbackDone;
}

function fadeInWords(update: Update): void {
  const before = all(".aloud p").map(({ textContent }) => textContent);
  apply(update);
  for (const words of all(".aloud p"))
    if (!before.includes(words.textContent)) words.animate({ opacity: [0.4, 1] }, WORDS_FADE);
}

/** A cross-fade must first capture the old screen, which takes several frames. So only a large change gets one. */
async function show(update: Update): Promise<void> {
  const skipsFades = document.hidden || window !== top || wantsLessMotion();
  if (skipsFades || !("startViewTransition" in document)) return apply(update);
  const { screen, invitation } = update.regions;
  const showing = [...new Set(all("#screen [src]").map((picture) => picture.getAttribute("src") ?? ""))];
  const pictures = screen === undefined ? showing : picturesIn(screen);
  const isLarge = invitation !== undefined || String(pictures) !== String(showing);
  return isLarge ? crossFade(update, pictures) : fadeInWords(update);
}

let shown = Promise.resolve();
/** Updates that arrive during a fade are merged into one, so that the TV never falls behind. */
let waiting: Update | undefined;

async function showWaiting(): Promise<void> {
  // The console's small copy shares a thread with the real TV, which goes first.
  if (window !== top) await afterFrameOf(window);
  const update = waiting;
  waiting = undefined;
  if (!update) return;
  await show(update).catch(() => apply(update));
  showCues(update.cues ?? []);
}

followTable(({ title, regions, cues = [] }) => {
  playCues(cues);
  waiting = { title, regions: { ...waiting?.regions, ...regions }, cues };
  shown = shown.then(showWaiting);
});

applyAccent();
watchStyleFallbacks();
watchPictures();
watchFit();
watchSound();
if (COPY_OF !== "console") watchScenery();
if (COPY_OF === "tv") {
  watchSpeech(".aloud p, .quip");
  stayAwake();
}
on("click", "#full-screen", () => void document.documentElement.requestFullscreen());
document.documentElement.classList.toggle("framed", window !== top);
document.documentElement.classList.toggle("no-full-screen", !document.fullscreenEnabled);
