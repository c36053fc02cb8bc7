import type { Game, Sight, Status } from "../../core/game.js";
import type { Edition } from "../../core/library.js";
import { Adventure } from "./adventure/adventure.js";
import { compileAdventure } from "./adventure/compile.js";
import { Player } from "./bot/player.js";
import { sightOf } from "./bot/sight.js";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands.js";
import { Here, isOver } from "./here.js";
import { meetingsOf } from "./journey.js";
import { movesOf } from "./moves.js";
import { begin, play } from "./play.js";
import { type State, stateSchema } from "./state.js";
import { bookOf } from "./views/book.js";
import { consoleOf } from "./views/console.js";
import { handoutOf } from "./views/handout.js";
import { pendingFor, whereIs } from "./views/heroes.js";
import { setupOf } from "./views/setup.js";

function statusOf({ dream, library }: Here): Status {
  const standings = dream.heroes.map(({ id, name }) => {
    const here = new Here(dream, library, id);
    return `${name}: ${[whereIs(here), pendingFor(here)].filter(Boolean).join(", ")}`;
  });
  if (!isOver(dream)) return { over: false, summary: standings.join(" · ") };
  const endings = [...new Set(dream.heroes.flatMap(({ ending }) => (ending ? [ending.id] : [])))].sort();
  const outcome = endings.length === 1 ? `all ${endings[0]}` : endings.map((id) => `some ${id}`).join(", ");
  return { over: true, outcome, summary: standings.join(" · ") };
}

function sightsOf(edition: Edition): Sight[] {
  const adventure = Adventure.of(edition);
  return Object.keys(adventure.manifest.sites).flatMap((site): Sight[] => [
    ["scenes", site],
    ...meetingsOf(adventure, site).map((meeting): Sight => ["meetings", meeting]),
  ]);
}

/** Adventures on the Fate cards, of which the dreamscape is the first. */
export const dreamscape = {
  id: "dreamscape",
  supplies: ["stories/dreamscape/rules.ink", "data/heroes.yaml"],
  compile: compileAdventure,

  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  readyMade: setupSchema.parse({}),
  begin,
  play,
  moves: ({ dream }, library) => movesOf(new Here(dream, library)),
  status: ({ dream }, library) => statusOf(new Here(dream, library)),

  views: {
    console: (state, library) => consoleOf(new Here(state.dream, library), state),
    handout: ({ dream }, library) => handoutOf(new Here(dream, library)),
    setup: (edition) => setupOf(Adventure.of(edition)),
    book: (edition, state) => bookOf({ adventure: Adventure.of(edition), dream: state?.dream }),
  },

  bot(chance) {
    const player = new Player(chance);
    return { choose: ({ dream }, library) => player.choose(sightOf(new Here(dream, library))) };
  },
  sights: sightsOf,
} satisfies Game<Setup, State, Command>;
