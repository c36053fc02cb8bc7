// Turns a take into a sound that can be mixed: clean at its ends, and as loud as the others.
import { loudnessOf } from "./loudness.js";
import { getContext } from "./tone.js";

/** How long a loop is recorded past its end. Everything in it must have died away by then. */
export const LOOP_TAIL = 1.5;

/** A cue stands a little above the loops. The peaks of three loops and a cue add up to less than 1. */
const LOOP = { usual: -33, loudest: -27, peak: 0.18 };
const CUE = { loudest: -26, peak: 0.42 };

const channelsOf = (buffer: AudioBuffer): Float32Array[] =>
  Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));

function fadeOut(samples: Float32Array, length: number): void {
  for (let i = 0; i < length; i++) {
    const index = samples.length - 1 - i;
    samples[index] = (samples[index] ?? 0) * Math.sin(((Math.PI / 2) * i) / length) ** 2;
  }
}

/** Changes the level by `decibels`, or by less if that would take it over `ceiling`. */
function amplify(channels: readonly Float32Array[], decibels: number, ceiling: number): void {
  let peak = 0;
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] ?? 0));
  }
  const gain = Math.min(10 ** (decibels / 20), ceiling / peak);
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * gain;
  }
}

/** Adds what rang on past the end to the start, where it would have been heard on the next time round. */
export function finishLoop(take: AudioBuffer, seconds: number): AudioBuffer {
  const { numberOfChannels, sampleRate } = take;
  const length = Math.round(seconds * sampleRate);
  const loop = getContext().createBuffer(numberOfChannels, length, sampleRate);
  for (const [channel, recorded] of channelsOf(take).entries()) {
    const [samples, tail] = [loop.getChannelData(channel), recorded.subarray(length)];
    fadeOut(tail, Math.round(sampleRate * 0.2));
    samples.set(recorded.subarray(0, length));
    for (let i = 0; i < tail.length; i++) samples[i] = (samples[i] ?? 0) + (tail[i] ?? 0);
  }
  const channels = channelsOf(loop);
  const { usual, loudest } = loudnessOf(channels, sampleRate);
  amplify(channels, Math.min(LOOP.usual - usual, LOOP.loudest - loudest), LOOP.peak);
  return loop;
}

/** Every recipe starts in silence, so only the end needs a fade. */
export function finishCue(take: AudioBuffer): AudioBuffer {
  const channels = channelsOf(take);
  for (const samples of channels) fadeOut(samples, Math.round(take.length * 0.15));
  amplify(channels, CUE.loudest - loudnessOf(channels, take.sampleRate).loudest, CUE.peak);
  return take;
}
