import { AMBIENCES, CUE_GAP, EFFECTS, EVENTS, LEVELS, type SoundName } from "../../../engine/sounds.js";

/** In seconds. */
const CROSS_FADE = 2.5;
/** A cue that has taken longer than this to make or fetch would come too late to mean anything. */
const LATEST_CUE = 1.5;
/** By the console's volume, from 0. Each is about 5 dB above the last. */
const GAINS = [0, 0.18, 0.32, 0.56, 1, 1.6];
const OURS: readonly string[] = [...AMBIENCES, ...EVENTS, ...EFFECTS];

interface Playing {
  gain: GainNode;
  stop(): void;
}

/** Plays loops, which cross-fade, and cues over them. A source is one of our sounds, or the id of an adventure's file. */
export class Mixer {
  readonly #context = new (
    window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext
  )();
  readonly #master = this.#context.createGain();
  readonly #rendered = new Map<string, Promise<AudioBuffer>>();
  readonly #loops = new Map<string, Playing & { level: number }>();
  #clip: Playing | undefined;
  #volume = 0;

  constructor(
    private readonly render: (name: SoundName) => Promise<AudioBuffer>,
    onChange: () => void,
  ) {
    // An adventure's own files may be of any loudness.
    this.#master.connect(this.#context.createDynamicsCompressor()).connect(this.#context.destination);
    this.#master.gain.value = 0;
    this.#context.onstatechange = onChange;
    for (const name of [...EVENTS, ...EFFECTS]) setTimeout(() => this.#bufferOf(name));
  }

  get needsPress(): boolean {
    return this.#context.state !== "running";
  }

  resume(): void {
    void this.#context.resume();
  }

  set(mix: readonly string[], volume: number): void {
    if (volume !== this.#volume) this.#fade(this.#master, GAINS[volume] ?? 0, 0.3);
    this.#volume = volume;
    // Nothing is started while the browser forbids it, or a file would be refused and stay silent.
    const wanted = new Map(
      (this.needsPress ? [] : mix).map((layer) => {
        const [source = "", level = ""] = layer.split(" ").reverse();
        return [source, LEVELS[level as keyof typeof LEVELS] ?? 1];
      }),
    );
    for (const [source, loop] of this.#loops) {
      if (wanted.has(source)) continue;
      this.#loops.delete(source);
      this.#end(loop, CROSS_FADE);
    }
    for (const [source, level] of wanted) {
      const loop = this.#loops.get(source) ?? { ...this.#start(source, true, 0), level: 0 };
      if (loop.level !== level) this.#fade(loop.gain, level, CROSS_FADE);
      this.#loops.set(source, { ...loop, level });
    }
    if (volume === 0 && this.#clip) this.#end(this.#clip, 0.3);
  }

  /** One after another. Each link of a trump chain is a tone higher than the last. */
  cue(cues: readonly string[]): void {
    if (this.needsPress) return;
    for (const [place, source] of cues.entries()) {
      const links = cues.slice(0, place).filter((each) => each === "trump" && source === each).length;
      // As in Inky's web export, a story's own sound cuts its last one off.
      if (!OURS.includes(source) && this.#clip) this.#end(this.#clip, 0.1);
      const playing = this.#start(source, false, 1, place * CUE_GAP, 2 ** (Math.min(links, 6) / 6));
      if (!OURS.includes(source)) this.#clip = playing;
    }
  }

  #bufferOf(name: string): Promise<AudioBuffer> {
    const buffer = this.#rendered.get(name) ?? this.render(name as SoundName);
    this.#rendered.set(name, buffer);
    return buffer;
  }

  #start(source: string, loop: boolean, level: number, delay = 0, rate = 1): Playing {
    const context = this.#context;
    const gain = context.createGain();
    gain.gain.value = level;
    gain.connect(this.#master);
    if (!OURS.includes(source)) {
      // An element plays a file as it arrives, where decoding it whole would take a TV's memory.
      const audio = Object.assign(new Audio(`/pictures/${source}`), { loop });
      context.createMediaElementSource(audio).connect(gain);
      audio.play().catch(() => undefined);
      return { gain, stop: () => audio.pause() };
    }
    const [node, at] = [context.createBufferSource(), context.currentTime + delay];
    let isStopped = false;
    node.connect(gain);
    node.onended = () => gain.disconnect();
    void this.#bufferOf(source).then((buffer) => {
      if (isStopped || (!loop && context.currentTime > at + LATEST_CUE)) return;
      Object.assign(node, { buffer, loop }).playbackRate.value = rate;
      node.start(at);
    });
    function stop(): void {
      if (node.buffer) node.stop();
      isStopped = true;
    }
    return { gain, stop };
  }

  #fade({ gain }: GainNode, to: number, seconds: number): void {
    // It is all but there after four time constants.
    gain.setTargetAtTime(to, this.#context.currentTime, seconds / 4);
  }

  #end(playing: Playing, seconds: number): void {
    if (playing === this.#clip) this.#clip = undefined;
    this.#fade(playing.gain, 0, seconds);
    setTimeout(() => {
      playing.stop();
      playing.gain.disconnect();
    }, 1500 * seconds);
  }
}
