// Makes each sound from nothing, so that there are no recordings to ship.
import type { Ambience, SoundName } from "../../engine/sounds.js";
import { AMBIENCE_RECIPES } from "./synth/ambiences.js";
import { CUE_RECIPES } from "./synth/cues.js";
import { finishCue, finishLoop, LOOP_TAIL } from "./synth/finishing.js";
import { record } from "./synth/stage.js";

export { Mixer } from "./synth/mixer.js";

const isAmbience = (name: SoundName): name is Ambience => name in AMBIENCE_RECIPES;

async function render(name: SoundName): Promise<AudioBuffer> {
  if (!isAmbience(name)) return finishCue(await record(name, CUE_RECIPES[name], 0));
  const recipe = AMBIENCE_RECIPES[name];
  return finishLoop(await record(name, recipe, LOOP_TAIL), recipe.seconds);
}

let queue: Promise<unknown> = Promise.resolve();

/** An ambience comes as a seamless loop. Calls take turns, since Tone has one current context and a TV little memory. */
export function renderSound(name: SoundName): Promise<AudioBuffer> {
  const sound = queue.then(() => render(name));
  queue = sound.catch(() => undefined);
  return sound;
}
