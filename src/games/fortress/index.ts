import type { CoveragePoint } from "../../engine/coverage.js";
import type { Edition } from "../../engine/editions.js";
import type { Game, Status } from "../../engine/game.js";
import { planner } from "./bots/planner.js";
import { begin, play, restartLost } from "./commands/index.js";
import { HERO_SEAT, movesOf } from "./commands/moves.js";
import { type Command, commandSchema, isOverride, type Setup, setupSchema } from "./commands/schema.js";
import { compileCampaign, isMapFile } from "./content/compile.js";
import { Atlas, packSchema } from "./content/content.js";
import { DRAWN_CHAPTERS } from "./content/maps/map.js";
import { LOSS_WORDS } from "./queries/words.js";
import { Campaign } from "./query.js";
import { type State, stateSchema } from "./state.js";
import { bookOf, setupOf } from "./views/book.js";
import { consoleOf, handoutOf, recapOf, seatOf, summaryOf } from "./views/screens.js";

function statusOf(campaign: Campaign): Status {
  const summary = summaryOf(campaign);
  const { fate } = campaign.position;
  if (campaign.state.stage !== "over" || !fate) return { over: false, summary };
  return { over: true, summary, outcome: fate === "won" ? (campaign.title ?? "map won") : LOSS_WORDS[fate].outcome };
}

function promptOf({ stage, position }: State, command: Command): unknown {
  // The die that is turned is one of this round's, and the chapter that is skipped is this one.
  const answersNothing = isOverride(command) && command.type !== "correct" && command.type !== "skip";
  return answersNothing ? undefined : { stage, position };
}

function coverageOf(edition: Edition): CoveragePoint[] {
  const atlas = Atlas.of(edition);
  const maps = DRAWN_CHAPTERS.flatMap((chapter) => atlas.usualMaps(chapter)).map((id) => atlas.terrain(id));
  return [...maps, atlas.chamber].map(({ map }): CoveragePoint => ["won", map.name]);
}

/** A solo roll-and-write in four chapters. */
export const fortress = {
  id: "fortress-of-terror",
  content: {
    supplies: ["stories/fortress-of-terror/house.yaml"],
    compile: compileCampaign,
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
  rules: {
    schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
    readyMade: setupSchema.parse({}),
    begin,
    play,
    restartLost,
    moves: (state, audience, library) => movesOf(new Campaign(state, library), audience),
    promptOf,
    status: (state, library) => statusOf(new Campaign(state, library)),
  },
  seating: {
    seats: ({ hero }) => [{ id: HERO_SEAT, name: hero }],
  },
  views: {
    folder: "fortress",
    console: (state, library) => consoleOf(new Campaign(state, library)),
    handout: (state, library) => handoutOf(new Campaign(state, library)),
    seat: (state, _, library) => seatOf(new Campaign(state, library)),
    recap: (state, library) => recapOf(new Campaign(state, library)),
    print: (state, library) => ({ maps: bookOf(new Campaign(state, library).atlas) }),
    setup: (edition, state) => setupOf(Atlas.of(edition), state),
    book: (edition) => bookOf(Atlas.of(edition)),
  },
  simulation: {
    bots: { planner },
    coverage: coverageOf,
  },
} satisfies Game<Setup, State, Command>;
