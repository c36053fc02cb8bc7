// Four birds, each with its own place and song, which it never sings the same way twice.
import { lowpass, room } from "./instruments.js";
import type { Random } from "./random.js";
import type { Stage } from "./stage.js";
import { Gain, Panner, ToneOscillatorNode } from "./tone.js";

interface Syllable {
  readonly length: number;
  /** The pitches that it slides through. */
  readonly hz: readonly [number, ...number[]];
  readonly level: number;
  readonly rest: number;
}

type Song = (random: Random) => Syllable[];

function times(count: number, syllable: (progress: number) => Syllable): Syllable[] {
  const whole = Math.floor(count);
  return Array.from({ length: whole }, (_, index) => syllable(index / whole));
}

const warble: Song = (random) =>
  times(random(5, 9), () => {
    const hz = random(1900, 3100);
    return {
      length: random(0.07, 0.22),
      hz: [hz * random(0.8, 1.2), hz, hz * random(0.8, 1.3)],
      level: random(0.5, 1),
      rest: random(0.03, 0.1),
    };
  });

const trill: Song = (random) => {
  const top = random(4300, 4900);
  return times(random(10, 17), (progress) => {
    const hz = top - 700 * progress;
    return { length: 0.045, hz: [hz, hz * 0.75], level: 0.3 + 0.7 * Math.sin(Math.PI * progress), rest: 0.03 };
  });
};

const whistle: Song = (random) => {
  const hz = random(3200, 3600);
  return [
    { length: random(0.28, 0.38), hz: [hz * 1.04, hz, hz], level: 1, rest: 0.09 },
    { length: random(0.3, 0.42), hz: [hz * 0.86, hz * 0.83, hz * 0.84], level: 0.8, rest: 0 },
  ];
};

const chirp: Song = (random) =>
  times(random(2, 5), () => ({
    length: 0.07,
    hz: [2900, random(4000, 4500), 3500],
    level: random(0.6, 1),
    rest: random(0.12, 0.25),
  }));

const BIRDS = [
  { song: warble, pan: -0.5, nearness: 1, starts: [1.2, 9.8, 16.9] },
  { song: trill, pan: 0.6, nearness: 0.8, starts: [4.6, 18.3] },
  { song: whistle, pan: 0.2, nearness: 0.45, starts: [7.1, 14.1] },
  { song: chirp, pan: -0.8, nearness: 0.6, starts: [5.5, 13.2, 21.2] },
];

export function birds(stage: Stage): void {
  const wood = lowpass(4500).connect(room(stage, 1.1, 0.42, 4000));
  for (const { song, pan, nearness, starts } of BIRDS) {
    const [voice, breath] = [new ToneOscillatorNode().start(0), new Gain(0)];
    voice.chain(breath, new Panner(pan), wood);
    for (let at of starts) {
      for (const { length, hz, level, rest } of song(stage.random)) {
        const [first, ...others] = hz;
        voice.frequency.setValueAtTime(first, at);
        for (const [index, next] of others.entries()) {
          voice.frequency.exponentialRampToValueAtTime(next, at + (length * (index + 1)) / others.length);
        }
        breath.gain
          .setValueAtTime(0, at)
          .linearRampToValueAtTime(level * nearness, at + length * 0.35)
          .linearRampToValueAtTime(0, at + length);
        at += length + rest;
      }
    }
  }
}
