// The short sounds. The tuned ones are all in D, as the drone and the bell are, so that none clashes with a loop.
import type { Effect, GameEvent } from "../../../engine/sounds.js";
import {
  band,
  type Grain,
  grains,
  highpass,
  lowpass,
  noise,
  type Overtone,
  room,
  strike,
  swept,
} from "./instruments.js";
import { type Curve, wander } from "./random.js";
import type { Recipe, Stage } from "./stage.js";
import { Panner } from "./tone.js";

/** So many semitones above the D next to middle C. */
const pitch = (semitones: number): number => 293.66 * 2 ** (semitones / 12);

/** Rises to 1 in `attack` seconds from `at`, and then falls with the time constant `fall`. */
function burst(at: number, attack: number, fall: number): Curve {
  return (time) =>
    time < at + attack ? Math.max(0, (time - at) / attack) ** 2 : Math.exp((at + attack - time) / fall);
}

const GLASS: readonly Overtone[] = [
  [1, 1, 1],
  [2, 0.18, 0.5],
  [4.1, 0.05, 0.2],
];
const FELT: readonly Overtone[] = [
  [1, 1, 1],
  [2, 0.3, 0.7],
  [3, 0.08, 0.45],
];
const METAL_BAR: readonly Overtone[] = [
  [1, 1, 1],
  [1.003, 0.3, 1],
  [2.76, 0.3, 0.45],
  [5.4, 0.08, 0.2],
];
/** The upper ones are all that a TV's small speakers can give of a thud. */
const DRUM: readonly Overtone[] = [
  [1, 1, 1],
  [1.6, 0.55, 0.7],
  [2.3, 0.4, 0.55],
  [3.4, 0.18, 0.35],
];

/** It slides off the pack, flicks over and is laid down. */
function card(stage: Stage): void {
  const softened = lowpass(5500).connect(stage.out);
  const slide = swept(stage, band(1500, 0.9), (time) => 1500 + 12_000 * Math.min(time, 0.2));
  noise(stage, (time) => 0.55 * burst(0.01, 0.13, 0.02)(time)).chain(slide, softened);
  grains(stage, [{ at: 0.15, level: 2, decay: 0.03 }]).chain(band(2800, 0.7), softened);
  grains(stage, [{ at: 0.25, level: 3, decay: 0.08 }]).chain(band(600, 0.8), softened);
}

function trump(stage: Stage): void {
  const hall = room(stage, 0.7, 0.25, 5000);
  for (const [index, semitones] of [12, 19, 24].entries()) {
    strike(hall, GLASS, {
      at: 0.01 + index * 0.075,
      hz: pitch(semitones),
      level: 0.6 + index * 0.2,
      decay: 0.5 + index * 0.2,
    });
  }
}

/** Each bounce is sooner and softer than the last, and rings both the die and the table. */
function dice(stage: Stage): void {
  const { random } = stage;
  const hits: Grain[] = [];
  for (const [start, pan, hz] of [
    [0.02, -0.3, 2300],
    [0.065, 0.3, 2900],
  ] as const) {
    for (
      let at = start, gap = random(0.15, 0.19), level = 1;
      gap > 0.02;
      at += gap, gap *= random(0.66, 0.84), level *= 0.78
    ) {
      hits.push(
        { at, pan, level: level * 0.5, decay: 0.008 },
        { at, pan, level: level * 0.45, decay: 0.025, hz: hz * random(0.9, 1.1) },
        { at, pan, level: level * 0.45, decay: 0.045, hz: random(950, 1150) },
        { at, level: level * 0.45, decay: 0.07, hz: random(490, 540) },
        { at, level: level * 0.35, decay: 0.09, hz: 240 },
      );
    }
  }
  grains(stage, hits).chain(lowpass(6000), room(stage, 0.25, 0.25, 4000));
}

function blow(stage: Stage): void {
  const near = room(stage, 0.25, 0.2, 1500);
  strike(near, DRUM, { at: 0.01, hz: 115, level: 0.6, decay: 0.26, bend: 1.8 });
  noise(stage, burst(0.008, 0.004, 0.035)).chain(lowpass(1300), near);
}

function wound(stage: Stage): void {
  strike(stage.out, DRUM, { at: 0.01, hz: 62, level: 0.6, decay: 0.95, attack: 0.01, bend: 1.9 });
  noise(stage, burst(0.01, 0.01, 0.09)).chain(lowpass(320), stage.out);
}

function heal(stage: Stage): void {
  const hall = room(stage, 1.2, 0.45, 6000);
  const shimmer: readonly Overtone[] = [
    [1, 1, 1],
    [1.006, 0.6, 1],
  ];
  for (const [index, semitones] of [12, 16, 19, 24, 26, 28, 31, 36].entries()) {
    const side = new Panner(index % 2 ? 0.4 : -0.4).connect(hall);
    strike(side, shimmer, {
      at: 0.01 + index * 0.09,
      hz: pitch(semitones),
      level: 0.85 ** index,
      decay: 1.5,
      attack: 0.16,
    });
  }
  noise(stage, (time) => 0.12 * burst(0, 0.6, 0.25)(time)).chain(band(6000, 2), hall);
}

/** Falls from the fourth to a bare fifth on D. With no third, it is neither glad nor sad. */
function ending(stage: Stage): void {
  const hall = room(stage, 1.4, 0.3, 2500);
  const chords = [
    { at: 0.02, notes: [-7, 0, 7], decay: 2 },
    { at: 0.7, notes: [-5, 2], decay: 1.8 },
    { at: 1.4, notes: [-12, -5, 0], decay: 3 },
  ];
  for (const { at, notes, decay } of chords) {
    for (const [index, semitones] of notes.entries()) {
      strike(hall, FELT, {
        at: at + index * 0.04,
        hz: pitch(semitones),
        level: 0.7 + index * 0.15,
        decay,
        attack: 0.03,
      });
    }
  }
}

function thunder(stage: Stage): void {
  const { random, seconds, out } = stage;
  const [crack, roll, echo] = [burst(0.01, 0.1, 0.4), burst(0.3, 0.5, 0.75), burst(1.5, 0.5, 0.55)];
  const tumble = wander(random, seconds, 14);
  const level: Curve = (time) => (0.8 * crack(time) + roll(time) + 0.55 * echo(time)) * (0.3 + 0.7 * tumble(time));
  const darkening = swept(stage, lowpass(900), (time) => 140 + 900 * Math.exp(-time / 0.55));
  noise(stage, level).chain(darkening, highpass(35), out);
  noise(stage, (time) => 1.6 * level(time)).chain(band(85, 1.2), lowpass(300), out);
}

function knock(stage: Stage): void {
  const door = [
    [118, 0.8, 0.17],
    [196, 1, 0.13],
    [325, 0.8, 0.1],
    [540, 0.55, 0.06],
    [890, 0.35, 0.04],
  ] as const;
  const raps = (
    [
      [0.02, 1],
      [0.3, 0.85],
      [0.57, 1],
    ] as const
  ).flatMap(([at, force]): Grain[] => [
    { at, level: force * 1.4, decay: 0.02 },
    ...door.map(([hz, level, decay]) => ({ at, hz: hz * stage.random(0.97, 1.03), level: level * force, decay })),
  ]);
  grains(stage, raps).chain(lowpass(2200), room(stage, 0.4, 0.3, 1800));
}

function chime(stage: Stage): void {
  strike(room(stage, 1.2, 0.25, 5000), METAL_BAR, { at: 0.01, hz: pitch(19), level: 1, decay: 3 });
}

function heartbeat({ out }: Stage): void {
  const chest = lowpass(260).connect(out);
  for (const at of [0.02, 0.92, 1.82]) {
    strike(chest, DRUM, { at, hz: 58, level: 1, decay: 0.26, attack: 0.015, bend: 1.4 });
    strike(chest, DRUM, { at: at + 0.28, hz: 72, level: 0.65, decay: 0.18, attack: 0.012, bend: 1.3 });
  }
}

export const CUE_RECIPES: Record<GameEvent | Effect, Recipe> = {
  card: { seconds: 0.4, play: card },
  trump: { seconds: 1.1, play: trump },
  dice: { seconds: 0.9, play: dice },
  blow: { seconds: 0.4, play: blow },
  wound: { seconds: 1, play: wound },
  heal: { seconds: 2.4, play: heal },
  ending: { seconds: 4, play: ending },
  thunder: { seconds: 4, play: thunder },
  knock: { seconds: 1, play: knock },
  chime: { seconds: 3, play: chime },
  heartbeat: { seconds: 2.4, play: heartbeat },
};
