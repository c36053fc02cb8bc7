import { COVERAGE, type CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Audience, Game, Move } from "../../engine/game.js";
import { rejoin } from "../../engine/rejoin.js";
import { choiceInWords } from "../../ink/choices.js";
import { Explorer } from "./bot.js";
import { type Command, commandSchema, isOverride, type Setup, setupSchema } from "./commands.js";
import { compileStory } from "./compile.js";
import { warningsOf } from "./doubts.js";
import { begin, play, restartLost } from "./play.js";
import { isOver, type State, stateSchema } from "./state.js";
import { endingIn, Tale } from "./tale.js";
import { bookOf, consoleOf, handoutOf, recapOf, seatOf, setupOf, summaryOf, taleAt } from "./views.js";
import { isVoting, MOST_VOTERS } from "./votes.js";

function movesOf(state: State, audience: Audience): Move<Command>[] {
  const { choices, turn, voters } = state;
  if (audience === "narrator") {
    return choices.map(({ label }, choice) => ({ label, command: { type: "choose", choice, turn } }));
  }
  const { seat: voter } = audience;
  if (!isVoting(state) || !voters.some(({ id }) => id === voter)) return [];
  return choices.map(({ label }, choice) => ({ label, command: { type: "vote", voter, choice, turn } }));
}

function coverageOf(edition: Edition): CoveragePoint[] {
  const { choices, content } = Tale.of(edition);
  return [
    ...content.endings.map((knot): CoveragePoint => ["endings", endingIn(knot)]),
    ...[...choices.values()].map((choice): CoveragePoint => [COVERAGE.choice, choiceInWords(choice)]),
  ];
}

/** Any ink story at all, with none of our conventions. The Narrator picks, or the phones vote. */
export const story = {
  id: "story",
  content: {
    supplies: [],
    compile: compileStory,
    warnings: warningsOf,
    adopts: () => true,
  },
  rules: {
    schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
    readyMade: setupSchema.parse({}),
    begin,
    play,
    restartLost,
    moves: movesOf,
    promptOf: ({ turn }, command) => (isOverride(command) ? undefined : turn),
    status: (state) => ({
      over: isOver(state),
      summary: summaryOf(state),
      ...(isOver(state) && { outcome: endingIn(state.knot) }),
    }),
  },
  seating: {
    seats: ({ voters }) => voters.map(({ id, name }) => ({ id, name })),
    welcome: ({ voters }, name) => (voters.length < MOST_VOTERS ? { type: "join", name } : undefined),
    readmit(earlier, { voters }, seat, world) {
      const name = voters.find(({ id }) => id === seat)?.name;
      return name ? rejoin(earlier, seat, (state) => play(state, { type: "join", name }, world)) : undefined;
    },
  },
  views: {
    folder: "story",
    console: consoleOf,
    handout: (state, library) => handoutOf(state, taleAt(state, library)),
    seat: (state, id, library) => seatOf(state, taleAt(state, library), id),
    recap: recapOf,
    print: (state, library) => ({ book: bookOf(taleAt(state, library)) }),
    setup: setupOf,
    book: (edition) => bookOf(Tale.of(edition)),
  },
  simulation: {
    bots: { explorer: (chance) => new Explorer(chance) },
    coverage: coverageOf,
  },
} satisfies Game<Setup, State, Command>;
