import type { CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Game, Status } from "../../engine/game.js";
import { defineRules } from "../../engine/turn.js";
import { slipsAmong } from "../../ink/slips.js";
import { gladiator } from "./bots/gladiator.js";
import { advance, begin, COMMANDS, restartLost, startTurn } from "./commands/index.js";
import { movesOf } from "./commands/moves.js";
import { type Command, commandSchema, isOverride, type Setup, setupSchema } from "./commands/schema.js";
import { compileArena } from "./content/compile.js";
import { Content } from "./content/content.js";
import { Query } from "./query.js";
import { characterOf } from "./rules/position.js";
import { type State, stateSchema } from "./state.js";
import type { Turn } from "./turn.js";
import { bookOf, setupOf } from "./views/book.js";
import { recapOf } from "./views/recap.js";
import { consoleOf, handoutOf, pulseOf, seatOf, summaryOf } from "./views/screens.js";

// The rules read a position that holds no spells, so neither the board nor the enemy's bot can give one away. That bot
// takes its turn as part of the move before it, which is why one Undo takes back both.

function statusOf(query: Query): Status {
  const { ending } = query.state;
  return {
    over: ending !== null,
    summary: summaryOf(query),
    ...(ending && { outcome: ending.kind.replace("-", " ") }),
  };
}

/** An override names the piece that it is for, and so answers no prompt. */
function promptOf({ stage, position }: State, command: Command): unknown {
  return isOverride(command) ? undefined : { stage, position };
}

function coverageOf(edition: Edition): CoveragePoint[] {
  return Object.values(Content.of(edition).cards.spells).map(({ name }): CoveragePoint => ["spells", name]);
}

const rules = defineRules<Setup, State, Command, Turn>({
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  readyMade: setupSchema.parse({}),
  begin,
  startTurn,
  commands: COMMANDS,
  advance,
  restartLost,
  moves: (state, audience, library) => movesOf(new Query(state, library), audience),
  promptOf,
  status: (state, library) => statusOf(new Query(state, library)),
});

/** A skirmish on an 8 x 8 board, for a character from a board game in progress. */
export const arena = {
  id: "arena",
  content: {
    supplies: ["stories/arena/house.yaml", "stories/arena/cards.yaml"],
    compile: compileArena,
    warnings: (folder) => slipsAmong(folder),
  },
  rules,
  seating: {
    seats: ({ position, enemy }) => [
      { id: "arena", name: characterOf(position).name },
      ...(enemy === "person" ? [{ id: "enemy", name: "The enemy" }] : []),
    ],
  },
  views: {
    folder: "arena",
    console: (state, library) => consoleOf(new Query(state, library)),
    handout: (state, library) => handoutOf(new Query(state, library)),
    pulse: pulseOf,
    seat: (state, id, library) => seatOf(new Query(state, library), id),
    recap: (state, library) => recapOf(new Query(state, library)),
    print: (state, library) => ({ cards: bookOf(new Query(state, library).content) }),
    setup: (edition, state) => setupOf(Content.of(edition), state),
    book: (edition) => bookOf(Content.of(edition)),
  },
  simulation: {
    bots: { gladiator },
    coverage: coverageOf,
  },
} satisfies Game<Setup, State, Command>;
