import type { Chance } from "../../engine/chance.js";
import type { Handlers } from "../../engine/commands.js";
import { COVERAGE } from "../../engine/coverage.js";
import { Log } from "../../engine/log.js";
import type { World } from "../../engine/world.js";
import { HIGHEST_SEED, type InkValue, type MissingCall, type RunResult } from "../../ink/runner.js";
import { Refusal } from "../../util/refusal.js";
import type { Command } from "./commands/schema.js";
import { endingIn } from "./content/content.js";
import { Passage } from "./queries/passage.js";
import { Query } from "./query.js";
import { withoutVotes } from "./rules/votes.js";
import { type Asking, isOver, isPickable, type State, type StyledLine } from "./state.js";

export type HandlersFor<Type extends Command["type"]> = Handlers<Turn, Command, Type>;

type Run = Pick<Asking, "from" | "go"> & Partial<Pick<Asking, "results" | "logged">>;

/** One command being played. The draft is a shallow copy, so handlers replace its fields and never change them. */
export class Turn extends Query {
  readonly chance: Chance;
  readonly log: Log = new Log();
  readonly isInviting: boolean;

  constructor(state: State, { chance, library, isInviting = false }: World) {
    super({ ...state }, library);
    this.chance = chance;
    this.isInviting = isInviting;
  }

  /** Starts the story from its top, with a blank TV. */
  start(): void {
    const seed = this.chance.between(0, HIGHEST_SEED);
    const blank = { shown: [], shownMarkup: [], said: null, picture: null, background: null, loop: null };
    Object.assign(this.state, blank, { saved: "", knot: "", ranOut: false, choices: [], trail: [], seed });
    this.log.heading(this.content.title, true);
    this.run({ from: { seed } });
  }

  /** Gives nothing if the story stopped to ask for a result. */
  #runInk({ from, go, results = [] }: Run, passage: Passage): RunResult | undefined {
    const { state } = this;
    const unused = [...results];
    state.asking = null;
    const onMissing = ({ call, usesResult }: MissingCall): InkValue | undefined => {
      if (!usesResult) return void passage.note(`${call} was called. It is for another engine, and did nothing.`);
      if (unused.length > 0) return unused.shift();
      state.asking = { call, from, ...(go && { go }), results, logged: 0 };
      throw new Error("It waits for a result.");
    };
    try {
      return this.content.runner.run(null, {
        ...{ from, ...(go && { go }), onMissing, onLine: () => undefined, stopped: () => passage.restarts },
        onParts: (...line) => passage.take(...line),
      });
    } catch (error) {
      if (!state.asking) throw error;
      return undefined;
    }
  }

  /** Runs the story to its next choice. */
  run(run: Run): void {
    const { state, content, log } = this;
    const passage = new Passage(this);
    const { saved = state.saved, choices = [], knot = state.knot, ranOut = false } = this.#runInk(run, passage) ?? {};
    passage.end();
    const { lines, shown, tv } = passage;
    Object.assign(state, { saved, choices, knot, ranOut, passage: lines }, tv);
    if (shown) {
      const shownMarkup = shown.some(({ markup }) => markup) ? shown.map(({ markup }) => markup ?? null) : [];
      Object.assign(state, { shown: shown.map(({ text }) => text), shownMarkup, said: null });
    }
    state.turn += 1;
    state.voters = withoutVotes(state.voters);
    log.story(lines.slice(run.logged));
    if (state.asking) state.asking = { ...state.asking, logged: lines.length };
    if (passage.restarts) {
      this.#restartAfter(run, lines);
      return;
    }
    for (const { path } of choices.filter(isPickable)) log.reached(COVERAGE.offer, content.choiceInWords(path));
    if (!isOver(state)) return;
    log.public("The end.");
    log.reached("endings", endingIn(knot));
  }

  #restartAfter({ from }: Run, lines: readonly StyledLine[]): void {
    const { state, content, log } = this;
    if ("seed" in from)
      throw new Refusal("story", `${content.data.file} comes to RESTART before its first choice, and so never begins.`);
    log.public("The story starts again.");
    log.reached("endings", endingIn(state.knot));
    log.reached(COVERAGE.restart, endingIn(state.knot));
    this.start();
    // The TV has been wiped, so what came before is left to the Narrator.
    state.passage = [...lines.map((line) => ({ ...line, aloud: false })), ...state.passage];
  }
}
