import type { Game } from "../../engine/game.js";
import { refuse } from "../../util/refusal.js";
import { BOTS } from "./bots/bots.js";
import { chartOf, coverageOf } from "./bots/coverage.js";
import { NightGauge } from "./bots/gauge.js";
import { welcome } from "./commands/gathering.js";
import { rules } from "./commands/index.js";
import { parties } from "./commands/party-rules.js";
import { readmit } from "./commands/readmit.js";
import type { Command, Setup } from "./commands/schema.js";
import { allows } from "./commands/seat-moves.js";
import { compileAdventure, warningsAbout } from "./content/compile.js";
import { Content } from "./content/content.js";
import { manifestSchema } from "./content/manifest.js";
import { isLoneAdventure } from "./content/single-file.js";
import { keepsSecrets, Query } from "./query.js";
import type { State } from "./state.js";
import { authoring } from "./studio/index.js";
import { bookOf } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { handoutOf, pulseOf } from "./views/handout.js";
import { journalCoverOf } from "./views/journal.js";
import { recapOf } from "./views/recap.js";
import { ownSheetOf, seatOf } from "./views/seat.js";
import { setupOf } from "./views/setup.js";
import { openConsoleOf } from "./views/unnarrated.js";
import { cueCardView } from "./views/waiting.js";

// Each site is a small ink story, started afresh on arrival, and stories/dreamscape/rules.ink is its whole interface.
// ink cannot wait inside a function, so whatever needs a card stops at a choice tagged `# rules:`. The rules put a task
// on the scene's agenda, and answer the choice when it is done; a fight is more such tasks. A site's `hub` only offers
// choices, and is entered again after any change. ink cannot resume an edited story, so a scene ends on its own edition.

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
      blank: { about: "One empty site", folder: "starters/blank", manifest: manifestSchema },
      dreamscape: { about: "A copy of the dreamscape", folder: "stories/dreamscape", manifest: manifestSchema },
    },
  },
  rules,
  seating: {
    seats: ({ dream }) => dream.heroes.map(({ id, name }) => ({ id, name })),
    welcome,
    readmit,
    forms: ["make-hero"],
    allows,
    isUnnarrated: ({ dream }) => !dream.narrator,
    solo: {
      setup: { narrator: false, heroes: 1, cards: "phones" },
      seat: ({ dream }) => (dream.narrator || dream.heroes.length > 1 ? undefined : dream.heroes[0]?.id),
    },
  },
  views: {
    folder: "dreamscape",
    console(state, library) {
      const query = new Query(state.dream, library);
      return state.dream.narrator ? consoleOf(query, state) : openConsoleOf(query, handoutOf(query));
    },
    handout: ({ dream }, library, onPhones) => ({
      ...handoutOf(new Query(dream, library), onPhones),
      hasHands: dream.cards === "tv",
      scene: dream.together ? "" : dream.spotlight,
    }),
    pulse: pulseOf,
    seat: ({ dream }, id, library) => seatOf(new Query(dream, library, id)),
    journal: ({ dream }, id, library) =>
      dream.heroes.some((hero) => hero.id === id) ? journalCoverOf(new Query(dream, library, id)) : undefined,
    recap: ({ dream }, library) => recapOf(new Query(dream, library)),
    print({ dream }, library): Record<string, object> {
      const { content, everyone } = new Query(dream, library);
      const sheets = everyone.map(ownSheetOf);
      if (keepsSecrets(dream)) return { sheets };
      const cues = content.cueCards.map((card) => cueCardView({ content }, card));
      return { cues, sheets, chart: bookOf({ content, dream }).sites };
    },
    setup: (edition) => setupOf(Content.of(edition)),
    book(edition, state) {
      if (state && keepsSecrets(state.dream)) refuse("With no Narrator, the book opens when the game is over.");
      return bookOf({ content: Content.of(edition), dream: state?.dream });
    },
  },
  simulation: {
    bots: BOTS,
    gauge: () => new NightGauge(),
    coverage: (edition) => coverageOf(Content.of(edition)),
    chart: (edition) => chartOf(Content.of(edition)),
  },
  parties,
  authoring,
} satisfies Game<Setup, State, Command>;
