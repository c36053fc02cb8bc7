import type { CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Game, Status } from "../../engine/game.js";
import { gladiator } from "./bots/gladiator.js";
import { begin, play, restartLost } from "./commands/index.js";
import { movesOf } from "./commands/moves.js";
import { type Command, commandSchema, isOverride, type Setup, setupSchema } from "./commands/schema.js";
import { compileArena } from "./content/compile.js";
import { Programme } from "./content/content.js";
import { Bout } from "./query.js";
import { characterOf } from "./rules/position.js";
import { type State, stateSchema } from "./state.js";
import { bookOf, setupOf } from "./views/book.js";
import { consoleOf, handoutOf, recapOf, seatOf, summaryOf } from "./views/screens.js";

function statusOf(bout: Bout): Status {
  const { ending } = bout.state;
  return { over: ending !== null, summary: summaryOf(bout), ...(ending && { outcome: ending.kind.replace("-", " ") }) };
}

/** An override names the piece that it is for, and so answers no prompt. */
function promptOf({ stage, position }: State, command: Command): unknown {
  return isOverride(command) ? undefined : { stage, position };
}

function coverageOf(edition: Edition): CoveragePoint[] {
  return Object.values(Programme.of(edition).cards.spells).map(({ name }): CoveragePoint => ["spells", name]);
}

/** A skirmish on an 8 x 8 board, for a character from a board game in progress. */
export const arena = {
  id: "arena",
  content: {
    supplies: ["stories/arena/house.yaml", "stories/arena/cards.yaml"],
    compile: compileArena,
  },
  rules: {
    schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
    readyMade: setupSchema.parse({}),
    begin,
    play,
    restartLost,
    moves: (state, audience, library) => movesOf(new Bout(state, library), audience),
    promptOf,
    status: (state, library) => statusOf(new Bout(state, library)),
  },
  seating: {
    seats: ({ position, enemy }) => [
      { id: "arena", name: characterOf(position).name },
      ...(enemy === "person" ? [{ id: "enemy", name: "The enemy" }] : []),
    ],
  },
  views: {
    folder: "arena",
    console: (state, library) => consoleOf(new Bout(state, library)),
    handout: (state, library) => handoutOf(new Bout(state, library)),
    seat: (state, id, library) => seatOf(new Bout(state, library), id),
    recap: (state, library) => recapOf(new Bout(state, library)),
    print: (state, library) => ({ cards: bookOf(new Bout(state, library).programme) }),
    setup: (edition, state) => setupOf(Programme.of(edition), state),
    book: (edition) => bookOf(Programme.of(edition)),
  },
  simulation: {
    bots: { gladiator },
    coverage: coverageOf,
  },
} satisfies Game<Setup, State, Command>;
