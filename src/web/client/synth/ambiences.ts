// The loops. No two lengths are alike, so that a mix takes minutes to repeat.
import type { Ambience } from "../../../engine/sounds.js";
import { birds } from "./birds.js";
import {
  band,
  bed,
  type Grain,
  grains,
  highpass,
  lowpass,
  OVERLAP,
  type Overtone,
  room,
  strike,
  swept,
} from "./instruments.js";
import { type Curve, scatter, through, wander } from "./random.js";
import type { Recipe, Stage } from "./stage.js";
import { Gain, Panner, ToneOscillatorNode } from "./tone.js";

function wind(stage: Stage): void {
  const { random, seconds, out } = stage;
  const swell = through([0.2, 0.35, 1, 0.5, 0.1, 0.25, 0.7, 0.55, 0.8, 0.3], seconds);
  const flurry = wander(random, seconds, 1.5);
  const gust: Curve = (time) => swell(time) * (0.8 + 0.2 * flurry(time));
  const rush = swept(stage, band(300, 1.3), (time) => 170 + 380 * gust(time));
  bed(stage, (time) => 0.3 + 0.7 * gust(time)).chain(rush, lowpass(900), out);
  const whistle = swept(stage, band(600, 35), (time) => 430 + 420 * gust(time));
  bed(stage, (time) => 2.3 * gust(time) ** 1.5).chain(whistle, lowpass(1400), out);
}

function rain(stage: Stage): void {
  const { random, seconds, out } = stage;
  const shower = wander(random, seconds, 0.4);
  // Little hiss, which would mask the consonants of speech.
  const softened = lowpass(4500).connect(out);
  bed(stage, (time) => 0.03 + 0.015 * shower(time)).chain(band(2600, 0.4), softened);
  bed(stage, () => 0.13).chain(band(320, 0.5), out);
  const patter = scatter(random, seconds, 110).map(
    (at): Grain => ({ at, level: 0.36 * random(0.3, 1) ** 3, decay: random(0.004, 0.014), pan: random(-1, 1) }),
  );
  grains(stage, patter).chain(band(3000, 0.6), softened);
  const drops = scatter(random, seconds, 4).map(
    (at): Grain => ({
      at,
      level: random(0.04, 0.13),
      decay: random(0.02, 0.06),
      hz: random(900, 2800),
      rise: 0.4,
      pan: random(-0.9, 0.9),
    }),
  );
  grains(stage, drops).connect(softened);
}

/** A stream is the sum of its bubbles, of which the larger are lower and ring for longer. */
function water(stage: Stage): void {
  const { random, seconds, out } = stage;
  const [flow, eddy] = [wander(random, seconds, 0.6), wander(random, seconds, 6)];
  const bubbles = scatter(random, seconds, 170).map((at): Grain => {
    const hz = 360 * 2 ** random(0, 3.1);
    const level = random(0.2, 1) ** 2 * (0.6 + 0.4 * eddy(at)) * (0.75 + 0.25 * flow(at)) * (300 / hz) ** 0.5;
    return {
      at,
      hz,
      level,
      decay: random(0.7, 1.3) * 0.1 * (300 / hz) ** 0.7,
      rise: random(0.3, 1),
      pan: random(-0.8, 0.8),
    };
  });
  grains(stage, bubbles).chain(highpass(250), lowpass(3500), room(stage, 0.4, 0.35, 3500));
  bed(stage, (time) => 0.2 + 0.1 * flow(time)).chain(band(350, 0.7), out);
  bed(stage, (time) => 0.015 + 0.02 * eddy(time)).chain(band(3500, 0.8), out);
}

function fire(stage: Stage): void {
  const { random, seconds, out } = stage;
  const [draught, flicker] = [wander(random, seconds, 0.5), wander(random, seconds, 9)];
  bed(stage, (time) => 0.4 + 0.25 * draught(time) + 0.4 * flicker(time)).chain(lowpass(190), highpass(60), out);
  bed(stage, (time) => 0.004 + 0.012 * draught(time) * flicker(time)).chain(band(4000, 0.7), out);
  // Wood crackles in runs, each from one place.
  const crackles = scatter(random, seconds, 4).flatMap((start) => {
    const [size, pan] = [random(0.5, 1) ** 2, random(-0.6, 0.6)];
    return scatter(random, 0.16, random(6, 30)).map(
      (after): Grain => ({ at: start + after, level: 1.25 * size * random(0.3, 1), decay: random(0.002, 0.012), pan }),
    );
  });
  grains(stage, crackles).chain(band(3000, 0.5), lowpass(7000), out);
  const pops = scatter(random, seconds, 0.6).map(
    (at): Grain => ({ at, level: random(0.7, 1.4), decay: random(0.02, 0.04), pan: random(-0.5, 0.5) }),
  );
  grains(stage, pops).chain(band(1000, 1.5), out);
}

function leaves(stage: Stage): void {
  const { random, seconds, out } = stage;
  const swell = through([0.2, 0.75, 0.45, 0.15, 0.35, 1, 0.6, 0.15, 0.5, 0.3], seconds);
  const flutter = wander(random, seconds, 13);
  const stir: Curve = (time) => swell(time) * (0.55 + 0.45 * flutter(time));
  const softened = lowpass(6500).connect(out);
  bed(stage, (time) => 0.12 * stir(time)).chain(band(3600, 0.7), softened);
  bed(stage, (time) => 0.09 * swell(time)).chain(band(500, 0.6), out);
  const brushes = scatter(random, seconds, 220)
    .filter((at) => random(0, 1) < swell(at))
    .map(
      (at): Grain => ({
        at,
        level: 0.5 * stir(at) * random(0.2, 1) ** 2,
        decay: random(0.01, 0.07),
        pan: random(-1, 1),
      }),
    );
  grains(stage, brushes).chain(band(4400, 0.9), softened);
}

function cave(stage: Stage): void {
  const { random, seconds, out } = stage;
  const breath = wander(random, seconds, 0.35);
  const air = bed(stage, (time) => 0.25 + 0.4 * breath(time));
  const dark = lowpass(280).connect(out);
  for (const hz of [94, 151, 233, 367]) air.chain(band(hz, 13), dark);
  const drips = [1.3, 4.9, 6.1, 10.4, 14.2, 17.3, 18.1].flatMap((start) => {
    const [hz, level, pan] = [random(750, 1700), random(0.22, 0.3), random(-0.6, 0.6)];
    // The drip, then its echoes from one wall and the other.
    return [0, 0.29, 0.61, 0.9].map(
      (after, echo): Grain => ({
        at: start + after,
        hz,
        level: level * 0.42 ** echo,
        decay: 0.11,
        rise: 0.9,
        pan: pan * (-1) ** echo,
      }),
    );
  });
  grains(stage, drips).chain(lowpass(3500), room(stage, 2.4, 0.45, 3000));
}

/** Hum, prime, minor third, fifth, octave and above. The close pairs beat, as no bell is quite round. */
const CHURCH_BELL: readonly Overtone[] = [
  [0.5, 0.45, 1],
  [0.503, 0.15, 1],
  [1, 0.6, 0.75],
  [1.005, 0.25, 0.75],
  [1.19, 0.6, 0.6],
  [1.5, 0.2, 0.4],
  [2, 0.9, 0.45],
  [2.51, 0.2, 0.22],
  [3.01, 0.35, 0.2],
  [4.14, 0.15, 0.12],
];

function bell(stage: Stage): void {
  // Distance takes away the clang of the clapper.
  const far = lowpass(1100).connect(room(stage, 2, 0.45, 1500));
  strike(far, CHURCH_BELL, { at: 3, hz: 293.7, level: 1, decay: 16, attack: 0.03 });
}

/** D and A, with an E above: neither major nor minor. Each has a twin that gains `beats` cycles on it in a loop. */
const CHORD = [
  { hz: 73.4, level: 0.6, beats: 1 },
  { hz: 110, level: 0.8, beats: 2 },
  { hz: 146.8, level: 1, beats: 3 },
  { hz: 220, level: 0.6, beats: 5 },
  { hz: 329.6, level: 0.22, beats: 4 },
];

function drone({ random, seconds, out }: Stage): void {
  // Whole cycles fit the loop, so the two ends are in phase, and straight fades add up to a steady level.
  const fade = new Gain(0).connect(out);
  const settled = 0.1;
  fade.gain
    .setValueAtTime(0, settled)
    .linearRampToValueAtTime(1, settled + OVERLAP)
    .setValueAtTime(1, settled + seconds)
    .linearRampToValueAtTime(0, settled + seconds + OVERLAP);
  const [left, right] = [new Panner(-0.4).connect(fade), new Panner(0.4).connect(fade)];
  for (const [index, { hz, level, beats }] of CHORD.entries()) {
    const cycles = Math.round(hz * seconds);
    const [near, far] = index % 2 ? [left, right] : [right, left];
    new ToneOscillatorNode(cycles / seconds, "sine").start(0).chain(new Gain(level), near);
    // Twins start out of step, or the whole chord would swell at once.
    new ToneOscillatorNode((cycles + beats) / seconds, "sine")
      .start(random(0, settled))
      .chain(new Gain(level * 0.45), far);
  }
}

export const AMBIENCE_RECIPES: Record<Ambience, Recipe> = {
  wind: { seconds: 19, play: wind },
  rain: { seconds: 13, play: rain },
  water: { seconds: 14, play: water },
  fire: { seconds: 15, play: fire },
  leaves: { seconds: 17, play: leaves },
  cave: { seconds: 21, play: cave },
  birds: { seconds: 23, play: birds },
  bell: { seconds: 24, play: bell },
  drone: { seconds: 16, play: drone },
};
