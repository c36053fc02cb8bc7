import { COVERAGE } from "../../../engine/coverage.js";
import type { World } from "../../../engine/game.js";
import type { Step } from "../../../engine/log.js";
import { stepOf } from "../../../engine/turn.js";
import { migrateVariables } from "../../../ink/migrate-variables.js";
import { HIGHEST_SEED } from "../../../ink/runner.js";
import { paragraphsOf, unknownWord } from "../../../util/english.js";
import { Refusal, refuse } from "../../../util/refusal.js";
import { isOver, type State } from "../state.js";
import { type HandlersFor, Turn } from "../turn.js";
import type { Setup } from "./schema.js";

const LONGEST_TRAIL = 5;
/** A story may have hundreds of knots, which no message should list. */
const MOST_KNOTS_LISTED = 12;
const UNREAD = { saved: "", knot: "", ranOut: false, passage: [], choices: [], trail: [] };
const BLANK_TV = { shown: [], said: null, picture: null };

function startFromTheTop(turn: Turn): void {
  const seed = turn.chance.between(0, HIGHEST_SEED);
  Object.assign(turn.state, UNREAD, BLANK_TV, { edition: turn.library.latest().hash, seed });
  turn.log.heading(turn.content.title, true);
  turn.run({ from: { seed } });
}

export function begin(setup: Setup, world: World): Step<State> {
  const table = { ...setup, voters: [], joined: 0, turn: 0, edition: "", seed: 0 };
  const turn = new Turn({ ...table, ...UNREAD, ...BLANK_TV }, world);
  turn.log.public("The story begins.");
  startFromTheTop(turn);
  return stepOf(turn);
}

export function choiceAt(state: State, index: number): State["choices"][number] {
  if (isOver(state)) refuse("The story is over. Undo the last choice, or start again.");
  const last = state.choices.length - 1;
  return state.choices[index] ?? refuse(`There is no choice ${index} here. They are numbered from 0 to ${last}.`);
}

export function choose(turn: Turn, choice: number, verb: string): void {
  const { state, log, showsChoices: seen } = turn;
  const { label: written, path } = choiceAt(state, choice);
  const label = turn.worded(written);
  state.trail = [...state.trail, { label, seen }].slice(-LONGEST_TRAIL);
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
  turn.run({ from: { saved: turn.state.saved }, go: { knot } });
}

export const READING: HandlersFor<"choose" | "goto" | "restart" | "say" | "unsay"> = {
  choose: (turn, { choice }) => choose(turn, choice, "Chose"),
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
