// How loud a sound seems, in decibels. It is close to LUFS, but counts deep bass for less, as small speakers do.

const STEP = 0.1;
const STEPS_IN_A_MOMENT = 4;

/** The energy in each step, with the bass cut and the treble raised by 4 dB. */
function energies(samples: Float32Array, rate: number): Float64Array {
  const size = Math.round(rate * STEP);
  const steps = new Float64Array(Math.ceil(samples.length / size));
  const bassRate = 1 - Math.exp((-2 * Math.PI * 90) / rate);
  const middleRate = 1 - Math.exp((-2 * Math.PI * 1800) / rate);
  let bass = 0;
  let middle = 0;
  for (let step = 0; step < steps.length; step++) {
    let sum = 0;
    for (let i = step * size, end = Math.min(i + size, samples.length); i < end; i++) {
      const sample = samples[i] ?? 0;
      bass += bassRate * (sample - bass);
      middle += middleRate * (sample - middle);
      const heard = sample - bass + 0.6 * (sample - middle);
      sum += heard * heard;
    }
    steps[step] = sum / size;
  }
  return steps;
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The power of each 400 ms, over all channels. */
function moments(channels: readonly Float32Array[], rate: number): number[] {
  const sides = channels.map((samples) => Array.from(energies(samples, rate)));
  return (sides[0] ?? []).map(
    (_, step) => total(sides.map((side) => total(side.slice(step, step + STEPS_IN_A_MOMENT)))) / STEPS_IN_A_MOMENT,
  );
}

export interface Loudness {
  /** It leaves out the lulls, or one stroke of a bell would have to weigh as much as a whole loop of rain. */
  readonly usual: number;
  readonly loudest: number;
}

export function loudnessOf(channels: readonly Float32Array[], rate: number): Loudness {
  const all = moments(channels, rate);
  const lull = total(all) / all.length / 10;
  const heard = all.filter((power) => power >= lull);
  return { usual: 10 * Math.log10(total(heard) / heard.length), loudest: 10 * Math.log10(Math.max(...all)) };
}
