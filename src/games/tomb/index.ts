import { COVERAGE, type CoveragePoint } from "../../engine/coverage.js";
import type { Game, Status } from "../../engine/game.js";
import { rejoin } from "../../engine/rejoin.js";
import { defineRules } from "../../engine/turn.js";
import { slipsAmong } from "../../ink/slips.js";
import { delver } from "./bots/delver.js";
import { advance } from "./commands/exploring.js";
import { begin, COMMANDS, restartLost, startTurn } from "./commands/index.js";
import { allows, movesOf } from "./commands/moves.js";
import { hasRoom, seatsOf } from "./commands/party.js";
import { promptOf } from "./commands/prompt.js";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands/schema.js";
import { compileDungeon, warningsIn } from "./content/compile.js";
import { Content } from "./content/content.js";
import { manifestSchema } from "./content/manifest.js";
import { Query } from "./query.js";
import { type State, stateSchema } from "./state.js";
import { authoring } from "./studio/index.js";
import type { Turn } from "./turn.js";
import { bookOf, setupOf } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { recapOf } from "./views/recap.js";
import { pulseOf, sceneOf, summaryOf } from "./views/scene.js";
import { seatOf } from "./views/seat.js";

// adventure.yaml holds the map and the perils, and each room is ink with no choices, whose knots the rules recite.
// commands/offers.ts lists what each character may do, for the console, the phones and the bot alike.

function statusOf(query: Query): Status {
  return { over: query.isOver, summary: summaryOf(query), ...(query.isOver && { outcome: query.state.stage }) };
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

/** A quick, comic dungeon crawl with one die. */
export const tomb = {
  id: "dwarven-tomb",
  content: {
    supplies: ["stories/dwarven-tomb/names.yaml"],
    compile: compileDungeon,
    warnings: (folder) => [...warningsIn(folder), ...slipsAmong(folder)],
    starters: {
      tomb: { about: "A dungeon of your own for the Dwarven Tomb", folder: "starters/tomb", manifest: manifestSchema },
    },
  },
  rules,
  seating: {
    seats: seatsOf,
    welcome: (state, name) => (state.stage === "gathering" && hasRoom(state) ? { type: "join", name } : undefined),
    readmit(earlier, { players }, seat, world) {
      const name = players.find(({ id }) => id === seat)?.name;
      return name ? rejoin(earlier, seat, (state) => rules.play(state, { type: "join", name }, world)) : undefined;
    },
    allows,
  },
  views: {
    folder: "tomb",
    console: (state, library) => consoleOf(new Query(state, library)),
    handout: (state, library) => sceneOf(new Query(state, library)),
    pulse: pulseOf,
    seat: (state, id, library) => seatOf(new Query(state, library), id),
    recap: (state, library) => recapOf(new Query(state, library)),
    print: (state, library) => ({ sheets: sceneOf(new Query(state, library)) }),
    setup: (_, state) => setupOf(state),
    book: (edition) => bookOf(Content.of(edition)),
  },
  simulation: {
    bots: { delver },
    coverage: (edition) =>
      Object.keys(Content.of(edition).manifest.rooms).map((id): CoveragePoint => [COVERAGE.scene, id]),
  },
  authoring,
} satisfies Game<Setup, State, Command>;
