import { COVERAGE, type CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Game, Seat, Status } from "../../engine/game.js";
import { rejoin } from "../../engine/rejoin.js";
import { allOf, capitalised } from "../../util/english.js";
import { GUESSER, Party, readingRightly } from "./bots/party.js";
import { isReadyMade } from "./commands/gathering.js";
import { begin, play, restartLost } from "./commands/index.js";
import { asMove, hostsOffers, narratorsOffers, playersMoves } from "./commands/moves.js";
import { promptOf } from "./commands/prompt.js";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands/schema.js";
import { compileBook } from "./content/compile.js";
import { Book } from "./content/content.js";
import { LARGEST_PARTY } from "./content/house.js";
import { packSchema } from "./content/manifest.js";
import { unlistedIn } from "./content/warnings.js";
import { type Journey, journeyAt } from "./query.js";
import { HOMECOMINGS } from "./rules/score.js";
import { type State, stateSchema } from "./state.js";
import { bookOf, lookUp } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { handoutOf } from "./views/handout.js";
import { callingOf } from "./views/party.js";
import { recapOf, whereTheyStand } from "./views/recap.js";
import { seatOf } from "./views/seat.js";
import { setupOf } from "./views/setup.js";

function statusOf(journey: Journey): Status {
  const summary = whereTheyStand(journey);
  if (!journey.isOver) return { over: false, summary };
  return { over: true, outcome: `${journey.state.ending?.homecoming ?? "nobody"} home`, summary };
}

/** Until the quest is chosen, ready-made players only keep places warm, and nobody can sit down as one. */
function seatsOf({ players, party, stage }: State): Seat[] {
  const callingsOf = (id: string): string[] =>
    party.flatMap((each) => (each.player === id ? [capitalised(each.id)] : []));
  return players
    .filter((player) => stage !== "gathering" || !isReadyMade(player))
    .map(({ id, name, fate }) => ({
      id,
      name: name || allOf(callingsOf(id)),
      ...(fate === "gone" && { hasLeft: true }),
    }));
}

function coverageOf(edition: Edition): CoveragePoint[] {
  const { encounters, endings } = Book.of(edition).manifest;
  return [
    ...Object.keys(encounters).map((id): CoveragePoint => [COVERAGE.scene, id]),
    ...endings.flatMap((row) => HOMECOMINGS.map((who): CoveragePoint => ["endings", `${row[who]}`])),
  ];
}

/** A journey home through a Story Book of numbered paragraphs. */
export const forest = {
  id: "forest-of-fate",
  content: {
    supplies: ["stories/forest-of-fate/rules.ink", "stories/forest-of-fate/house.yaml"],
    compile: compileBook,
    warnings: unlistedIn,
    starters: {
      forest: { about: "A pack of encounters for Forest of Fate", folder: "starters/forest", manifest: packSchema },
    },
  },
  rules: {
    schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
    readyMade: setupSchema.parse({}),
    begin,
    play,
    restartLost,
    moves(state, audience, library) {
      const journey = journeyAt(state, library);
      if (audience === "narrator") return narratorsOffers(journey).map(asMove);
      if (!seatsOf(state).some(({ id }) => id === audience.seat)) return [];
      return [...playersMoves(journey, audience.seat), ...(audience.host ? hostsOffers(journey).map(asMove) : [])];
    },
    promptOf,
    status: (state, library) => statusOf(journeyAt(state, library)),
  },
  seating: {
    seats: seatsOf,
    welcome: (state, name) =>
      state.stage === "gathering" && seatsOf(state).length < LARGEST_PARTY ? { type: "join", name } : undefined,
    readmit(earlier, { players }, seat, world) {
      const name = players.find(({ id }) => id === seat)?.name;
      return name ? rejoin(earlier, seat, (state) => play(state, { type: "join", name }, world)) : undefined;
    },
    isUnnarrated: ({ narrator }) => !narrator,
  },
  views: {
    folder: "forest",
    console: (state, library) => consoleOf(journeyAt(state, library)),
    handout: (state, library) => handoutOf(journeyAt(state, library)),
    seat: (state, id, library) => seatOf(journeyAt(state, library), id),
    recap: (state, library) => recapOf(journeyAt(state, library)),
    print(state, library) {
      const { book, house } = journeyAt(state, library);
      return { sheets: { life: house.life, callings: Object.keys(house.characters).map((id) => callingOf(book, id)) } };
    },
    setup: (edition, state) => setupOf(Book.of(edition), state),
    book: (edition) => bookOf(Book.of(edition)),
    lookUp: (edition, asked) => lookUp(Book.of(edition), asked),
  },
  simulation: {
    bots: {
      reader: (chance) => new Party(chance, readingRightly(60)),
      guesser: (chance) => new Party(chance, GUESSER),
      scholar: (chance) => new Party(chance, readingRightly(90)),
    },
    coverage: coverageOf,
  },
} satisfies Game<Setup, State, Command>;
