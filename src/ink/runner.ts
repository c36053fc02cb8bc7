import type { Line } from "../engine/story-lines.js";
import { withStop } from "../util/english.js";
import { LIMITS } from "../util/limits.js";
import { messageOf, Refusal } from "../util/refusal.js";
import { AloudTracker } from "./aloud-tracker.js";
import { BoundedStory, knotOf, runaway } from "./bounded.js";
import { RunCache } from "./run-cache.js";

export type InkValue = string | number | boolean;

export interface InkChoice {
  label: string;
  tags: string[];
  /** Which of the story's `choicesIn` it is, whatever its label says now. */
  path: string;
}

export interface Externals<Host> {
  /** These may run twice, and may be used in a choice. */
  queries: Record<string, (host: Host, ...args: unknown[]) => InkValue>;
  /** These run exactly once, in their turn. */
  effects: Record<string, (host: Host, ...args: unknown[]) => unknown>;
  /** Those that were meant for another engine. Each call is passed to `onMissing`, exactly once. */
  missing?: readonly string[];
}

export interface MissingCall {
  /** As it would be written: roll(2, "red"). */
  call: string;
  usesResult: boolean;
}

export interface RunOptions {
  /** Where an earlier run stopped, or the seed for a fresh one. */
  from: { saved: string } | { seed: number };
  set?: Record<string, InkValue>;
  /** Without one, a fresh story starts at its top. */
  go?: { choice: number } | { knot: string; args?: InkValue[] };
  /** The variables to read back. */
  read?: readonly string[];
  /** Takes each line as it comes, so that lines and effects stay in order. */
  onLine(line: string): void;
  /** Takes each line's tags, even where it has no words, and its words split by whether they are read aloud. */
  onParts?(whole: string, parts: Line[], tags: string[]): void;
  /** Needs `onParts`. */
  onMissing?(call: MissingCall): InkValue | undefined;
  /** Asked after each line. True stops the run early, such as when an effect has ended the scene. */
  stopped?(): boolean;
}

export interface RunResult {
  choices: InkChoice[];
  variables: Record<string, unknown>;
  /** The knots that it passed through, in order. */
  knots: string[];
  /** The knot that it stopped in; "" at the top of the file. */
  knot: string;
  /** Whether it ran out of content, with no choice, -> DONE or -> END. */
  ranOut: boolean;
  saved: string;
}

export const HIGHEST_SEED = 0x7fffff;
const ERROR = 2;

/** What a running story asks of its caller: to answer an external function, or to take a line and say whether to stop. */
type Request = { knot: string } & ({ external: string; args: unknown[] } | { line: string });

/** How RANDOM, LIST_RANDOM and shuffles look in compiled ink. */
const USES_CHANCE = /"(?:rnd|lrnd|seq)"/;

/** Runs one compiled story to its next choice. Its results depend on no earlier run, so all tables can share it. */
export class Runner<Host> {
  #story: BoundedStory | undefined;
  #ask: ((request: Request) => unknown) | undefined;
  #onMissing: RunOptions["onMissing"];
  readonly #cache = new RunCache<Request, RunResult>();
  readonly #usesChance: boolean;

  constructor(
    private readonly file: string,
    private readonly json: string,
    private readonly externals: Externals<Host> = { queries: {}, effects: {} },
  ) {
    this.#usesChance = USES_CHANCE.test(json);
  }

  hasKnot(name: string): boolean {
    return this.#guarded(() => this.#loaded.KnotContainerWithName(name) !== null);
  }

  run(host: Host, options: RunOptions): RunResult {
    const { queries, effects } = this.externals;
    const { set, go, read, onLine, onParts, stopped } = options;
    // A seed that is never used would only keep equal runs apart.
    const from = "seed" in options.from && !this.#usesChance ? { seed: 0 } : options.from;
    let knot: string | undefined;
    const answer = (request: Request): unknown => {
      ({ knot } = request);
      if ("external" in request)
        return (queries[request.external] ?? effects[request.external])?.(host, ...request.args);
      if (stopped?.()) return true;
      if (request.line) onLine(request.line);
      return false;
    };
    const run = (ask: typeof answer): RunResult => {
      this.#ask = ask;
      this.#onMissing = options.onMissing;
      try {
        return runToChoice(this.#loaded, { ...options, from }, ask);
      } finally {
        this.#ask = undefined;
      }
    };
    const start = ("saved" in from ? from.saved : from.seed) + JSON.stringify([set, go, read]);
    // A line's parts and tags are not recorded, so a caller that wants them gets a real run.
    return this.#guarded(
      () => (onParts ? run(answer) : this.#cache.run(start, answer, run)),
      () => knot,
    );
  }

  #guarded<Result>(use: () => Result, knotAsking?: () => string | undefined): Result {
    if (this.#story) this.#story.last = undefined;
    try {
      return use();
    } catch (error) {
      // A story that has thrown is left in mid-step, and cannot be trusted again.
      const knot = this.#story?.last ? knotOf(this.#story.last) : (knotAsking?.() ?? "");
      this.#story = undefined;
      const cause = messageOf(error).replace(/^RUNTIME ERROR: (\(.*?\): )?/, "");
      throw new Refusal("story", `${this.file} stopped${knot && ` in ${knot}`}: ${withStop(cause)}`);
    }
  }

  get #loaded(): BoundedStory {
    this.#story ??= this.#load();
    return this.#story;
  }

  #load(): BoundedStory {
    const story = new BoundedStory(this.json);
    const { queries, effects } = this.externals;
    for (const external of Object.keys({ ...queries, ...effects })) {
      const call = (args: unknown[]): unknown => this.#ask?.({ knot: knotOf(story.last), external, args });
      story.BindExternalFunctionGeneral(external, call, external in queries);
    }
    for (const name of this.externals.missing ?? []) {
      const call = (args: unknown[]): unknown => {
        if (story.stopLookingAhead()) return 1;
        const written = args.map((each) => (typeof each === "string" ? `"${each}"` : String(each)));
        return this.#onMissing?.({ call: `${name}(${written.join(", ")})`, usesResult: story.usesResult });
      };
      story.BindExternalFunctionGeneral(name, call, true);
    }
    story.allowExternalFunctionFallbacks = true;
    return story;
  }
}

function runToChoice(
  story: BoundedStory,
  { from, set = {}, go, read = [], onParts }: RunOptions,
  ask: (request: Request) => unknown,
): RunResult {
  let ranOut = false;
  story.onError = (message: string, type: number): void => {
    if (type !== ERROR) return;
    // A hub with no choice left to offer has not gone wrong.
    ranOut = /ran out of content|reached end of content/.test(message);
    if (!ranOut) throw new Error(message);
  };
  story.steps = 0;
  story.printed = 0;
  story.aloudTracker = undefined;
  if ("saved" in from) {
    story.state.LoadJson(from.saved);
  } else {
    story.ResetState();
    story.state.storySeed = from.seed;
  }
  story.knots = new Set();
  story.last = undefined;
  story.aloudTracker = onParts && new AloudTracker();
  for (const [name, value] of Object.entries(set)) story.variablesState.$(name, value);
  if (go && "choice" in go) story.ChooseChoiceIndex(go.choice);
  else if (go) story.ChoosePathString(go.knot, true, go.args);

  for (let lines = 1; story.canContinue; lines++) {
    if (lines > LIMITS.linesPerMove) throw runaway(`printed ${LIMITS.linesPerMove} lines`);
    const line = story.Continue()?.trim() ?? "";
    if (ask({ knot: knotOf(story.last), line })) break;
    onParts?.(line, story.aloudTracker?.linesIn(story.state.outputStream) ?? [], story.currentTags ?? []);
  }
  return {
    choices: story.currentChoices.map(({ text, tags, sourcePath }) => ({
      label: text.trim(),
      tags: tags ?? [],
      path: sourcePath,
    })),
    variables: Object.fromEntries(read.map((name) => [name, story.variablesState.$(name)])),
    knots: [...story.knots],
    knot: knotOf(story.last),
    ranOut,
    saved: story.state.ToJson(),
  };
}
