import { COVERAGE, type CoveragePoint } from "../../engine/coverage.js";
import type { Game, Status } from "../../engine/game.js";
import { rejoin } from "../../engine/rejoin.js";
import { delver } from "./bots/delver.js";
import { begin, play, restartLost } from "./commands/index.js";
import { allows, movesOf } from "./commands/moves.js";
import { hasRoom, seatsOf } from "./commands/party.js";
import { promptOf } from "./commands/prompt.js";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands/schema.js";
import { compileDungeon, warningsIn } from "./content/compile.js";
import { Dungeon } from "./content/content.js";
import { manifestSchema } from "./content/manifest.js";
import { Delve } from "./query.js";
import { type State, stateSchema } from "./state.js";
import { bookOf, setupOf } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { recapOf, sceneOf, summaryOf } from "./views/scene.js";
import { seatOf } from "./views/seat.js";

function statusOf(delve: Delve): Status {
  return { over: delve.isOver, summary: summaryOf(delve), ...(delve.isOver && { outcome: delve.state.stage }) };
}

/** A quick, comic dungeon crawl with one die. */
export const tomb = {
  id: "dwarven-tomb",
  content: {
    supplies: ["stories/dwarven-tomb/names.yaml"],
    compile: compileDungeon,
    warnings: warningsIn,
    starters: {
      tomb: { about: "A dungeon of your own for the Dwarven Tomb", folder: "starters/tomb", manifest: manifestSchema },
    },
  },
  rules: {
    schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
    readyMade: setupSchema.parse({}),
    begin,
    play,
    restartLost,
    moves: (state, audience, library) => movesOf(new Delve(state, library), audience),
    promptOf,
    status: (state, library) => statusOf(new Delve(state, library)),
  },
  seating: {
    seats: seatsOf,
    welcome: (state, name) => (state.stage === "gathering" && hasRoom(state) ? { type: "join", name } : undefined),
    readmit(earlier, { players }, seat, world) {
      const name = players.find(({ id }) => id === seat)?.name;
      return name ? rejoin(earlier, seat, (state) => play(state, { type: "join", name }, world)) : undefined;
    },
    allows,
  },
  views: {
    folder: "tomb",
    console: (state, library) => consoleOf(new Delve(state, library)),
    handout: (state, library) => sceneOf(new Delve(state, library)),
    seat: (state, id, library) => seatOf(new Delve(state, library), id),
    recap: (state, library) => recapOf(new Delve(state, library)),
    print: (state, library) => ({ sheets: sceneOf(new Delve(state, library)) }),
    setup: (_, state) => setupOf(state),
    book: (edition) => bookOf(Dungeon.of(edition)),
  },
  simulation: {
    bots: { delver },
    coverage: (edition) =>
      Object.keys(Dungeon.of(edition).manifest.rooms).map((id): CoveragePoint => [COVERAGE.scene, id]),
  },
} satisfies Game<Setup, State, Command>;
