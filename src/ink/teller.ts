import { Story } from "inkjs/types";
import { LIMITS } from "../core/limits.js";
import { messageOf, Refusal } from "../core/refusal.js";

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

export interface Telling {
  /** Where an earlier telling stopped, or the seed for a fresh one. */
  from: { saved: string } | { seed: number };
  set?: Record<string, InkValue>;
  /** Without one, a fresh story starts at its top. */
  go?: { choice: number } | { knot: string; args?: InkValue[] };
  /** The variables to read back. */
  read?: readonly string[];
  /** Takes each line as it comes, so that lines and effects stay in order. */
  hear(line: string): void;
  /** Whether an effect has made the rest of the telling moot. */
  stopped?(): boolean;
}

export interface Told {
  choices: InkChoice[];
  variables: Record<string, unknown>;
  /** The knots that it passed through, in order. */
  knots: string[];
  saved: string;
}

export const HIGHEST_SEED = 0x7fffff;
const ERROR = 2;

class BoundedStory extends Story {
  steps = 0;
  /** Unset while the constructor runs the story's declarations. */
  knots: Set<string> | undefined;

  override Step(): void {
    if (++this.steps > LIMITS.inkStepsPerMove) {
      throw new Error(`it ran ${LIMITS.inkStepsPerMove} steps without reaching a choice. Look for an endless loop`);
    }
    super.Step();
  }

  override VisitContainer(container: Parameters<Story["VisitContainer"]>[0], atStart: boolean): void {
    if (container.name && container.parent === this.mainContentContainer) this.knots?.add(container.name);
    super.VisitContainer(container, atStart);
  }
}

/** Runs one compiled story to its next choice. It keeps nothing between tellings, so all tables can share it. */
export class Teller<Host> {
  #story: BoundedStory | undefined;
  #host: Host | undefined;

  constructor(
    private readonly file: string,
    private readonly json: string,
    private readonly externals: Externals<Host>,
  ) {}

  hasKnot(name: string): boolean {
    return this.#guarded((story) => story.KnotContainerWithName(name) !== null);
  }

  tell(host: Host, telling: Telling): Told {
    this.#host = host;
    try {
      return this.#guarded((story) => tell(story, telling));
    } finally {
      this.#host = undefined;
    }
  }

  #guarded<Result>(use: (story: BoundedStory) => Result): Result {
    try {
      this.#story ??= this.#load();
      return use(this.#story);
    } catch (error) {
      // A story that has thrown is left in mid-step, and cannot be trusted again.
      this.#story = undefined;
      throw new Refusal("story", `${this.file} stopped: ${messageOf(error).replace(/(?<![.?])$/, ".")}`);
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
    story.onError = (message: string, type: number): void => {
      // A hub with no choice left to offer has not gone wrong.
      if (type === ERROR && !message.includes("ran out of content")) throw new Error(message);
    };
    return story;
  }
}

function tell(story: BoundedStory, { from, set = {}, go, read = [], hear, stopped }: Telling): Told {
  story.steps = 0;
  if ("saved" in from) {
    story.state.LoadJson(from.saved);
  } else {
    story.ResetState();
    story.state.storySeed = from.seed;
  }
  story.knots = new Set();
  for (const [name, value] of Object.entries(set)) story.variablesState.$(name, value);
  if (go && "choice" in go) story.ChooseChoiceIndex(go.choice);
  else if (go) story.ChoosePathString(go.knot, true, go.args);

  for (let lines = 1; story.canContinue; lines++) {
    if (lines > LIMITS.linesPerMove) {
      throw new Error(`it printed ${LIMITS.linesPerMove} lines without reaching a choice. Look for an endless loop`);
    }
    const line = story.Continue()?.trim();
    if (stopped?.()) break;
    if (line) hear(line);
  }
  return {
    choices: story.currentChoices.map(({ text, tags, sourcePath }) => ({
      label: text.trim(),
      tags: tags ?? [],
      path: sourcePath,
    })),
    variables: Object.fromEntries(read.map((name) => [name, story.variablesState.$(name)])),
    knots: [...story.knots],
    saved: story.state.ToJson(),
  };
}
