// Decides whether this screen plays. All that makes a noise is loaded only once it does.
import { on, one } from "./dom.js";
import { tellTable } from "./feed.js";
import { COPY_OF, moodNow } from "./mood.js";
import type { Mixer } from "./synth/mixer.js";

const SYNTH = "/scripts/synth.js";

let mixer: Mixer | undefined;
let isWanted = false;
/** Of several TVs, the server picks one. A seat may be in the same room, and so is quiet until its player asks. */
let isSpeaker = COPY_OF !== "seat";
/** The server has been told that this TV can play. */
let hasClaimed = false;

/** A seat's is outside its frame, where it covers nothing. */
const seatSwitch = COPY_OF === "seat" ? parent.document.getElementById("scene-sound") : null;

function mayPlay(): boolean {
  const { isOn, screen } = moodNow();
  return isOn && (COPY_OF === "seat" || screen === COPY_OF);
}

function plays(): boolean {
  return isSpeaker && mayPlay();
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

function claim(): void {
  hasClaimed = true;
  tellTable("sound");
}

function follow(): void {
  const { mix, volume } = moodNow();
  if (plays() && !isWanted) void load();
  mixer?.set(plays() ? mix : [], plays() ? volume : 0);
  if (COPY_OF === "tv") {
    if (plays() && mixer && !mixer.needsPress && !hasClaimed) claim();
    one("#allow-sound")?.toggleAttribute("hidden", !plays() || !mixer?.needsPress);
    one("#take-sound")?.toggleAttribute("hidden", isSpeaker || !mayPlay());
  }
  seatSwitch?.toggleAttribute("hidden", !mayPlay());
  seatSwitch?.setAttribute("aria-pressed", `${isSpeaker}`);
}

export function playCues(cues: readonly string[]): void {
  if (plays()) mixer?.cue(cues);
}

export function watchSound(): void {
  seatSwitch?.addEventListener("click", () => {
    isSpeaker = !isSpeaker;
    follow();
  });
  for (const page of COPY_OF === "tv" ? [document] : [document, parent.document])
    for (const press of ["click", "keydown"]) page.addEventListener(press, () => plays() && mixer?.resume());
  on("click", "#take-sound", claim);
  document.addEventListener("updated", follow);
  document.addEventListener("connected", () => {
    if (COPY_OF !== "tv") return;
    if (hasClaimed && isSpeaker) claim();
    // Each connection starts as the speaker, until it is told otherwise.
    isSpeaker = true;
  });
  document.addEventListener("speaker", ({ detail }) => {
    isSpeaker = detail;
    follow();
  });
  follow();
}
