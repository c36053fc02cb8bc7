import { COVERAGE } from "../../engine/coverage.js";
import type { Step, World } from "../../engine/game.js";
import type { LogEntry } from "../../engine/log-entry.js";
import { migrateVariables } from "../../ink/migrate-variables.js";
import { HIGHEST_SEED } from "../../ink/runner.js";
import { counted, isNameTaken, paragraphsOf, unknownWord } from "../../util/english.js";
import { withId } from "../../util/input.js";
import { Refusal, refuse } from "../../util/refusal.js";
import type { Command, Setup } from "./commands.js";
import { isOver, type State } from "./state.js";
import { Tale } from "./tale.js";
import { showsChoices, told, worded } from "./telling.js";
import { isVoting, MOST_VOTERS, votersFor, winnersOf, withoutVotes } from "./votes.js";

const LONGEST_TRAIL = 5;
/** A story may have hundreds of knots, which no message should list. */
const MOST_KNOTS_LISTED = 12;

function known(text: string): LogEntry {
  return { text, public: text };
}

function after(entry: LogEntry, step: Step<State>): Step<State> {
  return { ...step, log: [entry, ...step.log] };
}

function fromTheTop(table: Pick<State, keyof Setup | "voters" | "joined" | "turn">, world: World): Step<State> {
  const tale = Tale.of(world.library.latest());
  const seed = world.chance.between(0, HIGHEST_SEED);
  const blank = { saved: "", knot: "", ranOut: false, passage: [], choices: [], trail: [] };
  const state = { ...table, ...blank, edition: tale.hash, seed, shown: [], said: null, picture: null };
  return after({ ...known(tale.title), heading: true, story: true }, told(state, tale, { from: { seed } }));
}

export function begin(setup: Setup, world: World): Step<State> {
  return after(known("The story begins."), fromTheTop({ ...setup, voters: [], joined: 0, turn: 0 }, world));
}

function choiceAt(state: State, index: number): State["choices"][number] {
  if (isOver(state)) refuse("The story is over. Undo the last choice, or start again.");
  const last = state.choices.length - 1;
  return state.choices[index] ?? refuse(`There is no choice ${index} here. They are numbered from 0 to ${last}.`);
}

function choose(state: State, tale: Tale, choice: number, verb: string): Step<State> {
  const { label: written, path } = choiceAt(state, choice);
  const [label, seen] = [worded(written, state, tale), showsChoices(state, tale)];
  const trail = [...state.trail, { label, seen }].slice(-LONGEST_TRAIL);
  const step = told({ ...state, trail }, tale, { from: { saved: state.saved }, go: { choice } });
  const text = `${verb}: ${label}`;
  const sights = [[COVERAGE.choice, tale.choiceInWords(path)] as const, ...(step.coverage ?? [])];
  return after(seen ? known(text) : { text }, { ...step, coverage: sights });
}

/** The vote closes once everyone has voted, unless it is tied or others may still be joining. */
function counting(entry: LogEntry, state: State, tale: Tale, { isInviting }: World): Step<State> {
  const [winner, ...rivals] = winnersOf(state);
  if (winner === undefined || rivals.length > 0 || isInviting) return { state, log: [entry] };
  const verb = `Won with ${counted(votersFor(state, winner).length, "vote")}`;
  return after(entry, choose(state, tale, winner, verb));
}

function vote(state: State, tale: Tale, id: string, choice: number, world: World): Step<State> {
  const [{ name }, { label }] = [withId(state.voters, id, "a voter"), choiceAt(state, choice)];
  if (!isVoting(state)) refuse("Voting is closed. Open it first, under Something else.");
  const voters = state.voters.map((voter) => (voter.id === id ? { ...voter, vote: choice } : voter));
  const entry = { text: `${name} voted for: ${worded(label, state, tale)}`, public: `${name} voted.` };
  return counting(entry, { ...state, voters }, tale, world);
}

function join(state: State, name: string): Step<State> {
  if (state.voters.length >= MOST_VOTERS) refuse(`A table has at most ${MOST_VOTERS} voters. Remove one first.`);
  if (isNameTaken(state.voters, name)) {
    refuse(`${name} has joined already. Add an initial, or ask the Narrator to free that seat.`);
  }
  const joined = state.joined + 1;
  const voters = [...state.voters, { id: `v${joined}`, name, vote: null }];
  const voting = state.voting === "closed" ? "closed" : "open";
  return { state: { ...state, joined, voters, voting }, log: [known(`${name} joined.`)] };
}

function goto(state: State, tale: Tale, wanted: string): Step<State> {
  const { entrances } = tale.content;
  const knot = [wanted, ...entrances.filter((each) => each.toLowerCase() === wanted.toLowerCase())].find((each) =>
    entrances.includes(each),
  );
  if (knot === undefined) {
    const offered = entrances.length > MOST_KNOTS_LISTED ? [] : entrances;
    throw new Refusal("invalid", unknownWord(wanted, "a knot that can be jumped to", offered), "knot");
  }
  return after({ text: `Jumped to ${knot}` }, told(state, tale, { from: { saved: state.saved }, go: { knot } }));
}

export function play(state: State, command: Command, world: World): Step<State> {
  const tale = Tale.of(world.library.edition(state.edition));
  switch (command.type) {
    case "choose":
      return choose(state, tale, command.choice, "Chose");
    case "vote":
      return vote(state, tale, command.voter, command.choice, world);
    case "join":
      return join(state, command.name);
    case "dismiss": {
      const gone = withId(state.voters, command.voter, "a voter");
      const voters = state.voters.filter((voter) => voter !== gone);
      return counting(known(`${gone.name} left.`), { ...state, voters }, tale, world);
    }
    case "voting": {
      const voters = command.open ? state.voters : withoutVotes(state.voters);
      const log = [known(command.open ? "Voting opened." : "Voting closed.")];
      return { state: { ...state, voters, voting: command.open ? "open" : "closed" }, log };
    }
    case "say": {
      const said = paragraphsOf(command.text);
      const words = said.map((line) => ({ ...known(line), story: true }));
      return { state: { ...state, said }, log: [{ text: "Put your own words on the TV" }, ...words] };
    }
    case "unsay":
      return { state: { ...state, said: null }, log: [{ text: "Put the story back on the TV" }] };
    case "goto":
      return goto(state, tale, command.knot);
    case "restart":
      return after(known("The story starts again."), fromTheTop(state, world));
  }
}

/** It picks up at the top of the same knot, if there still is one, with the variables that still fit. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  if (!isLost(state.edition)) return undefined;
  const tale = Tale.of(world.library.latest());
  const fresh = fromTheTop(state, world).state;
  const saved = migrateVariables(state.saved, fresh.saved, tale.content.json);
  if (isOver(state)) return { ...state, edition: tale.hash, saved };
  if (!tale.content.entrances.includes(state.knot)) return fresh;

  // A knot may note that it has been entered, and end the story when it is entered again.
  const resumed = goto({ ...fresh, saved }, tale, state.knot).state;
  return isOver(resumed) ? goto(fresh, tale, state.knot).state : resumed;
}
