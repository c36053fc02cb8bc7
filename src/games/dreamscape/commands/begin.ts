import { klona } from "klona/json";
import type { Step } from "../../../engine/log.js";
import { Log } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { named } from "../../../util/input.js";
import { Content } from "../content/content.js";
import { memoryAfter } from "../queries/memory.js";
import { newDeck, realDeck } from "../rules/deck.js";
import type { Dream, Memory, State } from "../state.js";
import { Turn } from "../turn.js";
import { advance } from "./advance.js";
import { dealJobs } from "./dealing.js";
import { restartScene } from "./journey.js";
import { enlist } from "./party.js";
import { dealOf, mustHaveNoRealDeck } from "./real-cards.js";
import type { Setup } from "./schema.js";
import { frameLines } from "./story/frame.js";

export function begin(setup: Setup, world: World, memory?: Memory): Step<State> {
  const { frame } = Content.of(world.library.latest()).manifest;
  return beginWith(setup, world, frame || setup.briefing ? "briefing" : "dream", undefined, memory);
}

/** `start` puts a hero, or the party, at a site other than the first. */
export function beginWith(
  setup: Setup,
  world: World,
  stage: Dream["stage"],
  start?: (turn: Turn) => void,
  memory?: Memory,
): Step<State> {
  const { manifest } = Content.of(world.library.latest());
  if (setup.length) named(manifest.lengths, setup.length, "a length");
  if (!setup.narrator) mustHaveNoRealDeck(setup.cards);
  const dream: Dream = {
    stage,
    together: manifest.party === "together",
    narrator: setup.narrator,
    sinceCut: 0,
    length: setup.length || (Object.keys(manifest.lengths)[0] ?? null),
    lossesFade: setup.lossesFade,
    handSize: setup.handSize ?? null,
    cards: setup.cards,
    revealed: false,
    pronouns: {},
    names: { site: {}, creature: {} },
    interlude: null,
    deck: setup.cards === "real" ? realDeck() : newDeck(world.chance),
    heroes: [],
    dismissed: [],
    scenes: [],
    spotlight: "h1",
    tellings: {},
    passage: [],
    asides: [],
    loggedHero: null,
    results: 0,
    memory: memoryAfter(memory),
    traces: [],
    scenesOpened: 0,
    moves: 0,
    jobsOff: [],
  };
  const log = new Log();
  log.private("The table is set");
  enlist(dream, world, log, setup.heroes, start);
  const turn = new Turn(dream, world, log);
  if (stage === "briefing") dream.interlude = { aloud: frameLines(turn, "prologue"), hero: null, closing: false };
  else if (setup.cards === "real") turn.aside(`Shuffle the real deck, and deal ${dealOf(dream)}.`);
  if (dream.stage === "dream") dealJobs(turn);
  return log.stepTo({ dream, retake: null });
}

export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  const lost = state.dream.scenes.filter(({ edition }) => isLost(edition));
  if (lost.length === 0) return undefined;
  const dream: Dream = klona({ ...state.dream, passage: [], asides: [] });
  const log = new Log();
  const turns = lost.map(({ heroes }) => {
    const hero = heroes.includes(dream.spotlight) ? dream.spotlight : heroes[0];
    return new Turn(dream, world, log, hero);
  });
  // One scene's story may look at the others, so all are moved before any is told.
  for (const turn of turns) restartScene(turn);
  for (const turn of turns) advance(turn);
  return { dream, retake: null };
}
