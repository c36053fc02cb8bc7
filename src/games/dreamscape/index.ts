import type { Game, Status } from "../../engine/game.js";
import { phrases } from "../../util/english.js";
import { Adventure } from "./adventure/adventure.js";
import { compileAdventure, warningsAbout } from "./adventure/compile.js";
import { isLoneAdventure } from "./adventure/lone.js";
import { manifestSchema } from "./adventure/manifest.js";
import { chartOf, coverageOf } from "./bot/atlas.js";
import { BOTS } from "./bot/bots.js";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands.js";
import { Here, isOver } from "./here.js";
import { movesOf } from "./moves.js";
import { begin, play, restartLost } from "./play.js";
import { promptOf } from "./prompt.js";
import { readmit } from "./readmit.js";
import { seatMovesOf } from "./seats.js";
import { type State, stateSchema } from "./state.js";
import { bookOf } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { handoutOf } from "./views/handout.js";
import { pendingFor, whereIs } from "./views/heroes.js";
import { recapOf } from "./views/recap.js";
import { ownSheetOf, seatOf } from "./views/seat.js";
import { setupOf } from "./views/setup.js";

function statusOf({ dream, everyone }: Here): Status {
  const standings = everyone.map((each) => `${each.hero.name}: ${phrases(whereIs(each), pendingFor(each))}`);
  if (!isOver(dream)) return { over: false, summary: standings.join(" · ") };
  const endings = [...new Set(dream.heroes.flatMap(({ ending }) => (ending ? [ending.id] : [])))].sort();
  const outcome = endings.length === 1 ? `all ${endings[0]}` : endings.map((id) => `some ${id}`).join(", ");
  return { over: true, outcome, summary: standings.join(" · ") };
}

/** Adventures on the Fate cards, of which the dreamscape is the first. */
export const dreamscape = {
  id: "dreamscape",
  content: {
    supplies: ["stories/dreamscape/rules.ink", "data/heroes.yaml"],
    compile: compileAdventure,
    warnings: warningsAbout,
    adopts: isLoneAdventure,
    starters: {
      adventure: { about: "A small adventure", folder: "starters/adventure", manifest: manifestSchema },
      dreamscape: { about: "A copy of the dreamscape", folder: "stories/dreamscape", manifest: manifestSchema },
    },
  },
  rules: {
    schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
    readyMade: setupSchema.parse({}),
    begin,
    play,
    restartLost,
    moves({ dream }, audience, library) {
      if (audience === "narrator") return movesOf(new Here(dream, library));
      return dream.heroes.some(({ id }) => id === audience.seat)
        ? seatMovesOf(new Here(dream, library, audience.seat))
        : [];
    },
    promptOf,
    status: ({ dream }, library) => statusOf(new Here(dream, library)),
  },
  seating: {
    seats: ({ dream }) => dream.heroes.map(({ id, name }) => ({ id, name })),
    readmit,
  },
  views: {
    folder: "dreamscape",
    console: (state, library) => consoleOf(new Here(state.dream, library), state),
    handout: ({ dream }, library, onPhones) => ({
      ...handoutOf(new Here(dream, library), onPhones),
      hasHands: dream.cards === "tv",
      scene: dream.together ? "" : dream.spotlight,
    }),
    seat: ({ dream }, id, library) => seatOf(new Here(dream, library, id)),
    recap: ({ dream }, library) => recapOf(new Here(dream, library)),
    print({ dream }, library) {
      const { adventure, everyone } = new Here(dream, library);
      return { sheets: everyone.map(ownSheetOf), chart: bookOf({ adventure, dream }).sites };
    },
    setup: (edition, state) => setupOf(Adventure.of(edition), state?.dream),
    book: (edition, state) => bookOf({ adventure: Adventure.of(edition), dream: state?.dream }),
  },
  simulation: {
    bots: BOTS,
    coverage: (edition) => coverageOf(Adventure.of(edition)),
    chart: (edition) => chartOf(Adventure.of(edition)),
  },
} satisfies Game<Setup, State, Command>;
