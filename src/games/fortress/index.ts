import type { CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Game, Status } from "../../engine/game.js";
import { defineRules } from "../../engine/turn.js";
import { slipsAmong } from "../../ink/slips.js";
import { planner } from "./bots/planner.js";
import { advance } from "./commands/advance.js";
import { begin, COMMANDS, restartLost, startTurn } from "./commands/index.js";
import { HERO_SEAT, movesOf } from "./commands/moves.js";
import { type Command, commandSchema, isOverride, type Setup, setupSchema } from "./commands/schema.js";
import { compileCampaign, isMapFile } from "./content/compile.js";
import { Content, packSchema } from "./content/content.js";
import { DRAWN_CHAPTERS } from "./content/maps/map.js";
import { LOSS_WORDS } from "./queries/words.js";
import { Query } from "./query.js";
import { type State, stateSchema } from "./state.js";
import type { Turn } from "./turn.js";
import { bookOf, setupOf } from "./views/book.js";
import { recapOf } from "./views/recap.js";
import { consoleOf, handoutOf, pulseOf, seatOf, summaryOf } from "./views/screens.js";

// `optionsAt` lists all that the player may do, each with the position that it leads to. The moves, previews, warnings
// and bot all come from that list. Each roll is made from the seed and its occasion, so no choice changes a later one.
// The Necklace allows tens of thousands of paths, so its move is offered a leg at a time.

function statusOf(query: Query): Status {
  const summary = summaryOf(query);
  const { fate } = query.position;
  if (query.state.stage !== "over" || !fate) return { over: false, summary };
  return { over: true, summary, outcome: fate === "won" ? (query.title ?? "map won") : LOSS_WORDS[fate].outcome };
}

function promptOf({ stage, position }: State, command: Command): unknown {
  // The die that is turned is one of this round's, and the chapter that is skipped is this one.
  const answersNothing = isOverride(command) && command.type !== "correct" && command.type !== "skip";
  return answersNothing ? undefined : { stage, position };
}

function coverageOf(edition: Edition): CoveragePoint[] {
  const content = Content.of(edition);
  const maps = DRAWN_CHAPTERS.flatMap((chapter) => content.usualMaps(chapter)).map((id) => content.terrain(id));
  return [...maps, content.chamber].map(({ map }): CoveragePoint => ["won", map.name]);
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

/** A solo roll-and-write in four chapters. */
export const fortress = {
  id: "fortress-of-terror",
  content: {
    supplies: ["stories/fortress-of-terror/house.yaml"],
    compile: compileCampaign,
    warnings: (folder) => slipsAmong(folder),
    adopts: ({ story }) => isMapFile(story),
    adoptsInto: "fortress-of-terror",
    starters: {
      fortress: {
        about: "A map of your own for Fortress of Terror",
        folder: "starters/fortress",
        manifest: packSchema,
      },
    },
  },
  rules,
  seating: {
    seats: ({ hero }) => [{ id: HERO_SEAT, name: hero }],
  },
  views: {
    folder: "fortress",
    console: (state, library) => consoleOf(new Query(state, library)),
    handout: (state, library) => handoutOf(new Query(state, library)),
    pulse: pulseOf,
    seat: (state, _, library) => seatOf(new Query(state, library)),
    recap: (state, library) => recapOf(new Query(state, library)),
    print: (state, library) => ({ maps: bookOf(new Query(state, library).content) }),
    setup: (edition, state) => setupOf(Content.of(edition), state),
    book: (edition) => bookOf(Content.of(edition)),
  },
  simulation: {
    bots: { planner },
    coverage: coverageOf,
  },
} satisfies Game<Setup, State, Command>;
