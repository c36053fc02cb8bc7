// What the recipes are played on.
import type { Curve } from "./random.js";
import type { Stage } from "./stage.js";
import {
  BiquadFilter,
  Convolver,
  Gain,
  ToneAudioBuffer,
  type ToneAudioNode,
  ToneBufferSource,
  ToneOscillatorNode,
} from "./tone.js";

/** How long a steady sound runs on past the end of its loop, fading out over its own fading in. */
export const OVERLAP = 1;

/** A decay is the time taken to fall by 60 dB, which is this many time constants. */
const TIME_CONSTANTS = Math.log(1000);

function stereo({ context }: Stage, seconds: number, fill: (samples: Float32Array, side: number) => void): AudioBuffer {
  const buffer = context.createBuffer(2, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  for (const side of [0, 1]) fill(buffer.getChannelData(side), side);
  return buffer;
}

function noiseBuffer(stage: Stage, seconds: number, level: Curve): AudioBuffer {
  const { random, context } = stage;
  const rate = context.sampleRate;
  // Working out the level for every sample would take longer than all the rest.
  const block = 32;
  return stereo(stage, seconds, (samples) => {
    for (let start = 0; start < samples.length; start += block) {
      const gain = level(start / rate);
      const end = Math.min(start + block, samples.length);
      for (let i = start; i < end; i++) samples[i] = random(-1, 1) * gain;
    }
  });
}

/** White noise, different on each side. */
export function noise(stage: Stage, level: Curve, seconds: number = stage.seconds): ToneAudioNode {
  return new ToneBufferSource(noiseBuffer(stage, seconds, level)).start(0);
}

/** Noise that lasts a whole loop. Its two ends fade so that their power is constant where they overlap. */
export function bed(stage: Stage, level: Curve): ToneAudioNode {
  const end = stage.seconds + OVERLAP;
  const fade: Curve = (time) => Math.sin((Math.PI / 2) * Math.min(1, time / OVERLAP, (end - time) / OVERLAP));
  return noise(stage, (time) => fade(time) * level(time), end);
}

export interface Grain {
  readonly at: number;
  readonly level: number;
  readonly decay: number;
  /** Without a pitch, it is a burst of noise. */
  readonly hz?: number;
  /** The share by which its pitch rises as it decays, as a bubble's does. */
  readonly rise?: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan?: number;
}

/** Drops, crackles and clicks. They are written into one buffer, since a node for each of hundreds is too slow. */
export function grains(stage: Stage, all: readonly Grain[]): ToneAudioNode {
  const rate = stage.context.sampleRate;
  const seconds = all.reduce((last, { at, decay }) => Math.max(last, at + decay), 0);
  const buffer = stereo(stage, seconds, () => undefined);
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  for (const { at, level, decay, hz, rise = 0, pan = 0 } of all) {
    const [start, length] = [Math.floor(at * rate), Math.floor(decay * rate)];
    const [toLeft, toRight] = [Math.sqrt((1 - pan) / 2), Math.sqrt((1 + pan) / 2)];
    const fall = Math.exp(-TIME_CONSTANTS / length);
    for (let i = 0, gain = level; i < length; i++, gain *= fall) {
      const cycles = hz ? ((hz * i) / rate) * (1 + (rise * i) / length / 2) : 0;
      const sample = gain * (hz ? Math.sin(2 * Math.PI * cycles) : stage.random(-1, 1));
      left[start + i] = (left[start + i] ?? 0) + sample * toLeft;
      right[start + i] = (right[start + i] ?? 0) + sample * toRight;
    }
  }
  return new ToneBufferSource(buffer).start(0);
}

export const lowpass = (frequency: number): BiquadFilter => new BiquadFilter({ type: "lowpass", frequency, Q: 0 });
export const highpass = (frequency: number): BiquadFilter => new BiquadFilter({ type: "highpass", frequency, Q: 0 });
export const band = (frequency: number, Q: number): BiquadFilter =>
  new BiquadFilter({ type: "bandpass", frequency, Q });

/** The filter, with its frequency following a curve. */
export function swept({ seconds }: Stage, filter: BiquadFilter, hz: Curve): BiquadFilter {
  const step = Math.min(0.1, seconds / 40);
  filter.frequency.setValueAtTime(hz(0), 0);
  for (let time = step; time < seconds + OVERLAP; time += step)
    filter.frequency.linearRampToValueAtTime(hz(time), time);
  return filter;
}

/** A multiple of the note's pitch, with its shares of the note's level and decay. */
export type Overtone = readonly [ratio: number, level: number, decay: number];

export interface Note {
  readonly at: number;
  readonly hz: number;
  readonly level: number;
  readonly decay: number;
  readonly attack?: number;
  /** The multiple of its pitch that it drops from, as a drum does. */
  readonly bend?: number;
}

/** Something struck, which rings and dies away. */
export function strike(into: ToneAudioNode, overtones: readonly Overtone[], note: Note): void {
  const { at, hz, level, decay, attack = 0.004, bend } = note;
  for (const [ratio, loudness, length] of overtones) {
    const end = at + attack + decay * length;
    const envelope = new Gain(0).connect(into);
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level * loudness, at + attack)
      .exponentialRampToValueAtTime((level * loudness) / 1000, end)
      .linearRampToValueAtTime(0, end + 0.05);
    const sine = new ToneOscillatorNode(hz * ratio, "sine").connect(envelope);
    if (bend) sine.frequency.setValueAtTime(hz * ratio * bend, at).exponentialRampToValueAtTime(hz * ratio, at + 0.07);
    sine.start(at).stop(end + 0.05);
  }
}

/** What is played into this is heard in a space. `wet` is the share of it that comes off the walls. */
export function room(stage: Stage, decay: number, wet: number, brightness: number): ToneAudioNode {
  // Of unit energy, so that a longer decay is no louder.
  const scale = Math.sqrt((6 * TIME_CONSTANTS) / (decay * stage.context.sampleRate));
  const response: Curve = (time) => scale * Math.min(1, time / 0.02) * Math.exp((-TIME_CONSTANTS * time) / decay);
  const walls = new Convolver({ normalize: false });
  // A convolver heeds `normalize` only for a buffer that it is given afterwards.
  walls.buffer = new ToneAudioBuffer(noiseBuffer(stage, decay, response));
  const input = new Gain();
  input.chain(new Gain(1 - wet), stage.out);
  input.chain(lowpass(brightness), walls, new Gain(wet), stage.out);
  return input;
}
