// Decides whether this screen plays. All that makes a noise is loaded only once it does.
import { one } from "./dom.js";
import { COPY_OF, moodNow } from "./mood.js";
import type { Mixer } from "./synth/mixer.js";

const SYNTH = "/scripts/synth.js";

let mixer: Mixer | undefined;
let isWanted = false;
/** Of several TVs, the server picks one. */
let isSpeaker = true;

function plays(): boolean {
  const { isOn, screen } = moodNow();
  // A distant friend hears nothing of the room, so their seat plays too, if they press it.
  return isOn && (COPY_OF === "seat" || (screen === COPY_OF && isSpeaker));
}

async function load(): Promise<void> {
  isWanted = true;
  try {
    const synth = (await import(SYNTH)) as typeof import("./synth.js");
    mixer = new synth.Mixer(synth.renderSound, follow);
    follow();
  } catch {
    // The table may be out of reach just now. The next update tries again.
    isWanted = false;
  }
}

function follow(): void {
  const { mix, volume } = moodNow();
  if (plays() && !isWanted) void load();
  mixer?.set(plays() ? mix : [], plays() ? volume : 0);
  one("#allow-sound")?.toggleAttribute("hidden", !plays() || !mixer?.needsPress);
}

export function playCues(cues: readonly string[]): void {
  if (plays()) mixer?.cue(cues);
}

export function watchSound(): void {
  const pages = COPY_OF === "console" ? [document, parent.document] : [document];
  for (const page of pages)
    for (const press of ["click", "keydown"]) page.addEventListener(press, () => plays() && mixer?.resume());
  document.addEventListener("updated", follow);
  document.addEventListener("speaker", ({ detail }) => {
    isSpeaker = detail;
    follow();
  });
  follow();
}
