import { expect, it } from "vitest";
import { AMBIENCES, EFFECTS, EVENTS, type SoundName } from "../../src/engine/sounds.js";
import { describeInBrowser, open } from "../support/browser.js";
import { serve } from "../support/server.js";

const CUES = [...EVENTS, ...EFFECTS];
const isLoop = (name: SoundName): boolean => AMBIENCES.some((each) => each === name);

/** In LUFS: a loop as a whole, and a cue at its loudest. */
const LOUDNESS = { loop: -33, cue: -26, leeway: 3 };
/** Three loops and a cue, all at their peaks, stay under 1. */
const CEILING = { loop: 0.185, cue: 0.44 };

interface Measures {
  seconds: number;
  peak: number;
  integrated: number;
  momentary: number;
  /** How sharply the wave turns where its end meets its start, against how it turns on either side. */
  kink: number;
  /** How far the level at the seam is from the level around it, in decibels. */
  dip: number;
  /** The largest sample in the first and last millisecond. */
  edge: number;
}

/** Loudness is by ITU-R BS.1770, with the browser's own filters. Run it in the page. */
async function measure(sound: AudioBuffer): Promise<Measures> {
  const { length, sampleRate, numberOfChannels } = sound;
  const sidesOf = (buffer: AudioBuffer): Float32Array[] =>
    Array.from({ length: numberOfChannels }, (_, side) => buffer.getChannelData(side));
  const context = new OfflineAudioContext(numberOfChannels, length, sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer: sound });
  source
    .connect(new BiquadFilterNode(context, { type: "highshelf", frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: 38, Q: -6 }))
    .connect(context.destination);
  source.start();
  const [sides, weighted] = [sidesOf(sound), sidesOf(await context.startRendering())];

  const power = (channels: Float32Array[], from: number, seconds: number): number => {
    const [start, size] = [Math.round(from * sampleRate), Math.round(seconds * sampleRate)];
    let sum = 0;
    for (const side of channels) for (let i = start; i < Math.min(start + size, length); i++) sum += side[i] ** 2;
    return sum / size;
  };
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const lufs = (value: number): number => 10 * Math.log10(value) - 0.691;
  const blocks = Array.from({ length: Math.ceil(sound.duration * 10) }, (_, i) => power(weighted, i / 10, 0.4));
  const audible = blocks.filter((block) => lufs(block) > -70);

  let peak = 0;
  for (const side of sides) for (let i = 0; i < length; i++) peak = Math.max(peak, Math.abs(side[i]));

  const kinks = sides.map((side) => {
    const turn = (i: number): number => Math.abs(side.at(i - 1) - 2 * side.at(i) + side.at(i + 1));
    const around = Array.from({ length: 200 }, (_, i) => Math.max(turn(i + 1), turn(-i - 2)));
    return Math.max(turn(-1), turn(0)) / Math.max(...around, 1e-5);
  });
  const level = (from: number, seconds: number): number => 10 * Math.log10(power(sides, from, seconds) + 1e-6);
  const [before, after] = [level(sound.duration - 0.15, 0.15), level(0, 0.15)];
  const nearby = (level(sound.duration - 1, 1) + level(0, 1)) / 2;
  const millisecond = sampleRate / 1000;
  const ends = sides.flatMap((side) => [...side.subarray(0, millisecond), ...side.subarray(-millisecond)]);
  return {
    seconds: sound.duration,
    peak,
    integrated: lufs(mean(audible.filter((block) => block > mean(audible) / 10))),
    momentary: lufs(Math.max(...blocks)),
    kink: Math.max(...kinks),
    dip: Math.max(Math.abs(before - nearby), Math.abs(after - nearby)),
    edge: Math.max(...ends.map(Math.abs)),
  };
}

/** Each check says what must be true, so that a NaN fails it. */
function faultsOf(name: SoundName, { seconds, peak, integrated, momentary, kink, dip, edge }: Measures): string[] {
  const checks = isLoop(name)
    ? {
        length: seconds >= 10 && seconds <= 24,
        clipping: peak <= CEILING.loop,
        click: kink < 1.5,
        gap: dip < 6,
        loudness: Math.abs(integrated - LOUDNESS.loop) <= LOUDNESS.leeway,
      }
    : {
        length: seconds >= 0.1 && seconds <= 4,
        clipping: peak <= CEILING.cue,
        click: edge < 0.0005,
        loudness: Math.abs(momentary - LOUDNESS.cue) <= LOUDNESS.leeway,
      };
  return Object.entries({ silence: peak > 0.01, ...checks }).flatMap(([fault, passes]) => (passes ? [] : [fault]));
}

/** A copy of the stretch between two times, with another gain, and faded in if asked. Run it in the page. */
function spoil(sound: AudioBuffer, { from = 0, to = sound.duration, gain = 1, fadeIn = 0 }): AudioBuffer {
  const { sampleRate, numberOfChannels } = sound;
  const [start, length] = [Math.round(from * sampleRate), Math.round((to - from) * sampleRate)];
  const copy = new AudioBuffer({ length, sampleRate, numberOfChannels });
  for (let side = 0; side < numberOfChannels; side++) {
    const samples = sound.getChannelData(side).subarray(start, start + length);
    copy.copyToChannel(
      samples.map((sample, i) => sample * gain * Math.min(1, (i + 1) / sampleRate / fadeIn)),
      side,
    );
  }
  return copy;
}

/** Makes it a fault of the page to start what the synth must do without. Run it in the page. */
function forbidRealTime(): void {
  for (const name of ["AudioContext", "Worker", "AudioWorkletNode"]) {
    const construct = (target: new () => object, args: unknown[], newTarget: new () => object): object => {
      reportError(new Error(`${name} was started.`));
      return Reflect.construct(target, args, newTarget);
    };
    Reflect.set(self, name, new Proxy(Reflect.get(self, name), { construct }));
  }
}

describeInBrowser("the sounds", (device) => {
  async function synth() {
    const server = await serve();
    const page = await open(await device(), server.link);
    const logged: string[] = [];
    page.on("console", (message) => logged.push(message.text()));
    await page.evaluate(forbidRealTime);
    // As text, since vitest would rewrite an import in a function.
    const script = await page.evaluateHandle('import("/scripts/synth.js")');
    const render = (name: SoundName) => script.evaluateHandle(({ renderSound }, each) => renderSound(each), name);
    return { page, render, logged };
  }

  it("are heard, leave headroom, have no clicks and are about as loud as each other", async () => {
    const { render, logged } = await synth();
    const measured = await Promise.all(
      [...AMBIENCES, ...CUES].map(async (name) => ({ name, ...(await (await render(name)).evaluate(measure)) })),
    );
    expect(
      measured
        .map((each) => ({ ...each, faults: faultsOf(each.name, each) }))
        .filter(({ faults }) => faults.length > 0),
    ).toEqual([]);
    const lengths = measured.filter(({ name }) => isLoop(name)).map(({ seconds }) => seconds);
    expect(new Set(lengths).size).toBe(AMBIENCES.length);
    expect(logged).toEqual([]);
  });

  it("come out the same every time", async () => {
    const { page, render } = await synth();
    const difference = await page.evaluate(
      (takes: AudioBuffer[]) => {
        const [first, second] = takes.map((take) => take.getChannelData(0));
        return first.reduce((most, sample, i) => Math.max(most, Math.abs(sample - second[i])), 0);
      },
      [await render("dice"), await render("dice")],
    );
    // The browser adds up a node's inputs in no fixed order, which changes the rounding.
    expect(difference).toBeLessThan(1e-5);
  });

  it("would fail each check if they were spoilt", async () => {
    const { render } = await synth();
    const sounds = { drone: await render("drone"), chime: await render("chime") };
    const planted = [
      ["drone", { gain: 0 }, "silence"],
      ["drone", { gain: 20 }, "clipping"],
      ["drone", { gain: 0.5 }, "loudness"],
      ["drone", { to: 12.345 }, "click"],
      ["drone", { fadeIn: 0.5 }, "gap"],
      ["drone", { to: 5 }, "length"],
      ["chime", { gain: Number.NaN }, "silence"],
      ["chime", { gain: 20 }, "clipping"],
      ["chime", { gain: 2 }, "loudness"],
      ["chime", { from: 0.1 }, "click"],
      ["chime", { to: 1 }, "click"],
    ] as const;
    for (const [name, change, fault] of planted) {
      const spoilt = await sounds[name].evaluateHandle(spoil, change);
      expect(faultsOf(name, await spoilt.evaluate(measure)), `${name} ${JSON.stringify(change)}`).toContain(fault);
    }
  });
});
