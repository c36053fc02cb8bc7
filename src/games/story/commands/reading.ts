import { COVERAGE } from "../../../engine/coverage.js";
import type { Step } from "../../../engine/log.js";
import { stepOf } from "../../../engine/turn.js";
import type { World } from "../../../engine/world.js";
import { migrateVariables } from "../../../ink/migrate-variables.js";
import { paragraphsOf, unknownWord } from "../../../util/english.js";
import { Refusal, refuse } from "../../../util/refusal.js";
import { lastWordsOf } from "../queries/last-words.js";
import { isOver, isPickable, type State } from "../state.js";
import { type HandlersFor, Turn } from "../turn.js";
import type { Setup } from "./schema.js";

const LONGEST_TRAIL = 5;
/** A story may have hundreds of knots, which no message should list. */
const MOST_KNOTS_LISTED = 12;

function startFromTheTop(turn: Turn): void {
  turn.state.edition = turn.library.latest().hash;
  turn.start();
}

export function begin(setup: Setup, world: World): Step<State> {
  const turn = new Turn(
    {
      ...{ ...setup, voters: [], joined: 0, turn: 0, edition: "", seed: 0 },
      ...{ saved: "", knot: "", ranOut: false, asking: null, passage: [], choices: [], trail: [] },
      ...{ shown: [], shownMarkup: [], said: null, picture: null, background: null, loop: null, clip: null },
    },
    world,
  );
  turn.log.public("The story begins.");
  startFromTheTop(turn);
  return stepOf(turn);
}

export function choiceAt(state: State, index: number): State["choices"][number] {
  if (isOver(state)) refuse("The story is over. Undo the last choice, or start again.");
  if (state.asking) refuse(`The story is waiting for the result of ${state.asking.call}. Give that first.`);
  const last = state.choices.length - 1;
  const choice =
    state.choices[index] ?? refuse(`There is no choice ${index} here. They are numbered from 0 to ${last}.`);
  return isPickable(choice)
    ? choice
    : refuse("The story shows that choice, but does not let it be picked. Pick another.");
}

export function choose(turn: Turn, choice: number, verb: string): void {
  const { state, log, showsChoices: seen } = turn;
  const { label: written, path } = choiceAt(state, choice);
  const label = turn.worded(written);
  const made = { label, seen, picture: state.picture ?? state.background, after: lastWordsOf(state) };
  state.trail = [...state.trail, made].slice(-LONGEST_TRAIL);
  log[seen ? "public" : "private"](`${verb}: ${label}`);
  log.reached(COVERAGE.choice, turn.content.choiceInWords(path));
  turn.run({ from: { saved: state.saved }, go: { choice } });
}

function jumpTo(turn: Turn, wanted: string): void {
  const { entrances } = turn.content.data;
  const knot = entrances.includes(wanted)
    ? wanted
    : entrances.find((each) => each.toLowerCase() === wanted.toLowerCase());
  if (knot === undefined) {
    const offered = entrances.length > MOST_KNOTS_LISTED ? [] : entrances;
    throw new Refusal("invalid", unknownWord(wanted, "a knot that can be jumped to", offered), "knot");
  }
  turn.log.private(`Jumped to ${knot}`);
  const { saved, seed } = turn.state;
  turn.run({ from: saved ? { saved } : { seed }, go: { knot } });
}

export const READING: HandlersFor<"choose" | "return" | "goto" | "restart" | "say" | "unsay"> = {
  choose: (turn, { choice }) => choose(turn, choice, "Chose"),
  return(turn, { value }) {
    const asking = turn.state.asking ?? refuse("The story is not waiting for a result. Pick a choice.");
    turn.log.private(`${asking.call} gave ${JSON.stringify(value)}`);
    turn.run({ ...asking, results: [...asking.results, value] });
  },
  goto: (turn, { knot }) => jumpTo(turn, knot),
  restart(turn) {
    turn.log.public("The story starts again.");
    startFromTheTop(turn);
  },
  say({ state, log }, { text }) {
    state.said = paragraphsOf(text);
    log.private("Put your own words on the TV");
    log.story(state.said.map((line) => ({ text: line, aloud: true })));
  },
  unsay({ state, log }) {
    state.said = null;
    log.private("Put the story back on the TV");
  },
};

/** It picks up at the top of the same knot, if there still is one, with the variables that still fit. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  if (!isLost(state.edition)) return undefined;
  const fresh = new Turn(state, world);
  startFromTheTop(fresh);
  const { json, entrances } = fresh.content.data;
  const saved = migrateVariables(state.saved, fresh.state.saved, json);
  if (isOver(state)) return { ...state, edition: fresh.state.edition, saved };
  if (!entrances.includes(state.knot)) return fresh.state;

  const resumed = new Turn({ ...fresh.state, saved }, world);
  jumpTo(resumed, state.knot);
  // A knot may note that it has been entered, and end the story when it is entered again.
  if (!isOver(resumed.state)) return resumed.state;
  jumpTo(fresh, state.knot);
  return fresh.state;
}
