// Chance that comes out the same every time. Tone's own noise and reverb use Math.random.

/** A number from `low` up to `high`. */
export type Random = (low: number, high: number) => number;

/** A value for each time in seconds. */
export type Curve = (time: number) => number;

/** Mulberry32, which is quick enough to call for every sample. */
export function seeded(seed: string): Random {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261 | 0);
  return (low, high) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  };
}

/** Glides through these evenly spaced values, and is back at the first after `seconds`. */
export function through(values: readonly number[], seconds: number): Curve {
  return (time) => {
    const place = (time / seconds) * values.length;
    const index = Math.floor(place);
    const from = values[index % values.length] ?? 0;
    const to = values[(index + 1) % values.length] ?? 0;
    return from + ((to - from) * (1 - Math.cos(Math.PI * (place - index)))) / 2;
  };
}

/** Wanders between 0 and 1, turning about `perSecond` times a second, and repeats after `seconds`. */
export function wander(random: Random, seconds: number, perSecond: number): Curve {
  const turns = Array.from({ length: Math.round(seconds * perSecond) }, () => random(0, 1));
  return through(turns, seconds);
}

/** Times with no pattern to them, in order. */
export function scatter(random: Random, seconds: number, perSecond: number): number[] {
  return Array.from({ length: Math.round(seconds * perSecond) }, () => random(0, seconds)).sort((a, b) => a - b);
}
