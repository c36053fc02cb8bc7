import type { Line } from "../engine/story-lines.js";
import { withStop } from "../util/english.js";
import { LIMITS } from "../util/limits.js";
import { messageOf, Refusal } from "../util/refusal.js";
import { AloudTracker } from "./aloud-tracker.js";
import { BoundedStory, knotOf, runaway } from "./bounded.js";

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

/** Runs one compiled story to its next choice. It keeps nothing between runs, so all tables can share it. */
export class Runner<Host> {
  #story: BoundedStory | undefined;
  #host: Host | undefined;

  constructor(
    private readonly file: string,
    private readonly json: string,
    private readonly externals: Externals<Host> = { queries: {}, effects: {} },
  ) {}

  hasKnot(name: string): boolean {
    return this.#withStory((story) => story.KnotContainerWithName(name) !== null);
  }

  run(host: Host, options: RunOptions): RunResult {
    this.#host = host;
    try {
      return this.#withStory((story) => runToChoice(story, options));
    } finally {
      this.#host = undefined;
    }
  }

  #withStory<Result>(use: (story: BoundedStory) => Result): Result {
    try {
      this.#story ??= this.#load();
      return use(this.#story);
    } catch (error) {
      // A story that has thrown is left in mid-step, and cannot be trusted again.
      const knot = knotOf(this.#story?.last);
      this.#story = undefined;
      const cause = messageOf(error).replace(/^RUNTIME ERROR: (\(.*?\): )?/, "");
      throw new Refusal("story", `${this.file} stopped${knot && ` in ${knot}`}: ${withStop(cause)}`);
    }
  }

  #load(): BoundedStory {
    const story = new BoundedStory(this.json);
    const { queries, effects } = this.externals;
    for (const [name, external] of Object.entries({ ...queries, ...effects })) {
      const call = (args: unknown[]): unknown => external(this.#host as Host, ...args);
      story.BindExternalFunctionGeneral(name, call, name in queries);
    }
    story.allowExternalFunctionFallbacks = true;
    return story;
  }
}

function runToChoice(
  story: BoundedStory,
  { from, set = {}, go, read = [], onLine, onParts, stopped }: RunOptions,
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
    const line = story.Continue()?.trim();
    if (stopped?.()) break;
    if (line) onLine(line);
    onParts?.(line ?? "", story.aloudTracker?.linesIn(story.state.outputStream) ?? [], story.currentTags ?? []);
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
