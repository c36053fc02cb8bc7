// Runs a recipe in an offline context.
import { type Random, seeded } from "./random.js";
import { Gain, OfflineContext, setContext, type ToneAudioNode } from "./tone.js";

export interface Stage {
  readonly context: OfflineContext;
  /** The length of the finished sound. */
  readonly seconds: number;
  readonly random: Random;
  readonly out: ToneAudioNode;
}

export interface Recipe {
  readonly seconds: number;
  play(stage: Stage): void;
}

/** Safari before 14.1 has only a prefixed offline context, which refuses rates below 44,100. */
const SAMPLE_RATE = "OfflineAudioContext" in self ? 32_000 : 44_100;

/** Records for `tail` seconds more than the recipe's length, to catch what is still ringing. */
export async function record(seed: string, { seconds, play }: Recipe, tail: number): Promise<AudioBuffer> {
  const context = new OfflineContext(2, seconds + tail, SAMPLE_RATE);
  // The context that was current is never asked for or put back, since asking makes Tone start a real-time one.
  setContext(context);
  try {
    const out = new Gain().connect(context.rawContext.destination);
    play({ context, seconds, random: seeded(seed), out });
    // Tone's asynchronous clock waits on timers, which a hidden tab slows to one a second.
    const take = (await context.render(false)).get();
    if (!take) throw new Error(`The sound "${seed}" did not render.`);
    return take;
  } finally {
    context.dispose();
  }
}
