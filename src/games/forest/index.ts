import { COVERAGE, type CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Game, Seat, Status } from "../../engine/game.js";
import { rejoin } from "../../engine/rejoin.js";
import { defineRules } from "../../engine/turn.js";
import { slipsAmong } from "../../ink/slips.js";
import { andList, capitalised } from "../../util/english.js";
import { Captain } from "./bots/captain.js";
import { WalkGauge } from "./bots/gauge.js";
import { GUESSER, Party, readingRightly } from "./bots/party.js";
import { advance } from "./commands/advance.js";
import { isReadyMade } from "./commands/gathering.js";
import { begin, COMMANDS, restartLost, startTurn } from "./commands/index.js";
import { asMove, hostsOffers, narratorsOffers, playersMoves } from "./commands/moves.js";
import { promptOf } from "./commands/prompt.js";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands/schema.js";
import { compileBook } from "./content/compile.js";
import { Content } from "./content/content.js";
import { LARGEST_PARTY } from "./content/house.js";
import { packSchema } from "./content/manifest.js";
import { unlistedIn } from "./content/warnings.js";
import { type Query, queryAt } from "./query.js";
import { HOMECOMINGS } from "./rules/score.js";
import { type State, stateSchema } from "./state.js";
import { authoring } from "./studio/index.js";
import type { Turn } from "./turn.js";
import { bookOf, lookUp } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { handoutOf, pulseOf } from "./views/handout.js";
import { journalCoverOf } from "./views/journal.js";
import { printedOf } from "./views/printed.js";
import { recapOf, summaryOf } from "./views/recap.js";
import { seatOf } from "./views/seat.js";
import { setupOf } from "./views/setup.js";

// An encounter has only seventeen ways through from one side, so ink runs them all when it is first read, and no ink state
// is saved. Each chapter in commands/ holds its offers and their handlers. An offer says who may make it, and the
// console's moves, each phone's and the bots' all come from that one list.

function statusOf(query: Query): Status {
  const summary = summaryOf(query);
  if (!query.isOver) return { over: false, summary };
  return { over: true, outcome: `${query.state.ending?.homecoming ?? "nobody"} home`, summary };
}

/** Before the quest is chosen, ready-made players are placeholders and have no seat. */
function seatsOf({ players, party, stage }: State): Seat[] {
  const callingsOf = (id: string): string[] =>
    party.flatMap((each) => (each.player === id ? [capitalised(each.id)] : []));
  return players
    .filter((player) => stage !== "gathering" || !isReadyMade(player))
    .map(({ id, name, fate }) => ({
      id,
      name: name || andList(callingsOf(id)),
      ...(fate === "gone" && { hasLeft: true }),
    }));
}

function coverageOf(edition: Edition): CoveragePoint[] {
  const { encounters, endings } = Content.of(edition).manifest;
  return [
    ...Object.keys(encounters).map((id): CoveragePoint => [COVERAGE.scene, id]),
    ...endings.flatMap((row) => HOMECOMINGS.map((who): CoveragePoint => ["endings", `${row[who]}`])),
  ];
}

const rules = defineRules<Setup, State, Command, Turn>({
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  readyMade: setupSchema.parse({}),
  begin,
  startTurn,
  commands: COMMANDS,
  advance,
  restartLost,
  moves(state, audience, library) {
    const query = queryAt(state, library);
    if (audience === "narrator") return narratorsOffers(query).map(asMove);
    if (!seatsOf(state).some(({ id }) => id === audience.seat)) return [];
    return [...playersMoves(query, audience.seat), ...(audience.host ? hostsOffers(query).map(asMove) : [])];
  },
  promptOf,
  status: (state, library) => statusOf(queryAt(state, library)),
});

/** A journey home through a Story Book of numbered paragraphs. */
export const forest = {
  id: "forest-of-fate",
  content: {
    supplies: ["stories/forest-of-fate/rules.ink", "stories/forest-of-fate/house.yaml"],
    compile: compileBook,
    warnings: (folder) => [...unlistedIn(folder), ...slipsAmong(folder)],
    starters: {
      forest: { about: "A pack of encounters for Forest of Fate", folder: "starters/forest", manifest: packSchema },
    },
  },
  rules,
  seating: {
    seats: seatsOf,
    welcome: (state, name) =>
      state.stage === "gathering" && seatsOf(state).length < LARGEST_PARTY ? { type: "join", name } : undefined,
    readmit(earlier, { players }, seat, world) {
      const name = players.find(({ id }) => id === seat)?.name;
      return name ? rejoin(earlier, seat, (state) => rules.play(state, { type: "join", name }, world)) : undefined;
    },
    isUnnarrated: ({ narrator }) => !narrator,
  },
  views: {
    folder: "forest",
    console: (state, library) => consoleOf(queryAt(state, library)),
    handout: (state, library) => handoutOf(queryAt(state, library)),
    pulse: pulseOf,
    seat: (state, id, library) => seatOf(queryAt(state, library), id),
    journal: (state, id, library) => journalCoverOf(queryAt(state, library), id),
    recap: (state, library) => recapOf(queryAt(state, library)),
    print: (state, library) => ({ sheets: printedOf(queryAt(state, library).content).sheets() }),
    printouts: (edition) => ({ ...printedOf(Content.of(edition)) }),
    setup: (edition, state) => setupOf(Content.of(edition), state),
    book: (edition) => bookOf(Content.of(edition)),
    lookUp: (edition, asked) => lookUp(Content.of(edition), asked),
  },
  simulation: {
    bots: {
      reader: (chance) => new Party(chance, readingRightly(60)),
      guesser: (chance) => new Party(chance, GUESSER),
      scholar: (chance) => new Party(chance, readingRightly(90)),
      captain: (chance) => new Captain(chance, readingRightly(90)),
    },
    gauge: (library) => new WalkGauge(library),
    coverage: coverageOf,
  },
  authoring,
} satisfies Game<Setup, State, Command>;
