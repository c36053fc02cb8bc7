import type { Game } from "../../engine/game.js";
import { rejoin } from "../../engine/rejoin.js";
import { defineRules } from "../../engine/turn.js";
import { Explorer } from "./bots/explorer.js";
import { movesOf } from "./commands/moves.js";
import { begin, READING, restartLost } from "./commands/reading.js";
import { type Command, commandSchema, isOverride, type Setup, setupSchema } from "./commands/schema.js";
import { VOTING } from "./commands/voting.js";
import { compileStory } from "./content/compile.js";
import { Content, endingIn } from "./content/content.js";
import { warningsOf } from "./content/warnings.js";
import { Query } from "./query.js";
import { MOST_VOTERS } from "./rules/votes.js";
import { isOver, type State, stateSchema } from "./state.js";
import { authoring } from "./studio/index.js";
import { Turn } from "./turn.js";
import { bookOf, setupOf } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { handoutOf, type StoryHandout } from "./views/handout.js";
import { recapOf, summaryOf } from "./views/recap.js";
import { seatOf } from "./views/seat.js";

const rules = defineRules<Setup, State, Command, Turn>({
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  readyMade: setupSchema.parse({}),
  begin,
  startTurn: (state, _command, world) => new Turn(state, world),
  commands: { ...READING, ...VOTING },
  restartLost,
  moves: movesOf,
  promptOf: ({ turn }, command) => (isOverride(command) ? undefined : turn),
  status: (state) => ({
    over: isOver(state),
    summary: summaryOf(state),
    ...(isOver(state) && { outcome: endingIn(state.knot) }),
  }),
});

/** Any ink story at all, with none of our conventions. The Narrator picks, or the phones vote. */
export const story = {
  id: "story",
  content: { supplies: [], compile: compileStory, warnings: warningsOf, adopts: () => true },
  rules,
  seating: {
    waitsForLastPage: true,
    seats: ({ voters }) => voters.map(({ id, name }) => ({ id, name })),
    welcome: ({ voters }, name) => (voters.length < MOST_VOTERS ? { type: "join", name } : undefined),
    readmit(earlier, { voters }, seat, world) {
      const name = voters.find(({ id }) => id === seat)?.name;
      return name ? rejoin(earlier, seat, (state) => rules.play(state, { type: "join", name }, world)) : undefined;
    },
  },
  views: {
    folder: "story",
    console: (state, library) => consoleOf(new Query(state, library)),
    handout: (state, library) => handoutOf(new Query(state, library)),
    pulse: ({ clip }: StoryHandout) => ({ clip }),
    seat: (state, id, library) => seatOf(new Query(state, library), id),
    recap: recapOf,
    print: (state, library) => ({ book: bookOf(new Query(state, library).content) }),
    setup: setupOf,
    book: (edition) => bookOf(Content.of(edition)),
  },
  simulation: {
    bots: { explorer: (chance) => new Explorer(chance) },
    coverage: (edition) => Content.of(edition).coverage,
  },
  authoring,
} satisfies Game<Setup, State, Command>;
