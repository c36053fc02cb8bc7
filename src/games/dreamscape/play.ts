import { isDeepStrictEqual } from "node:util";
import { klona } from "klona/json";
import { handle } from "../../engine/commands.js";
import type { World } from "../../engine/game.js";
import type { Step } from "../../engine/log.js";
import { Log } from "../../engine/log.js";
import { named } from "../../util/input.js";
import { refuse } from "../../util/refusal.js";
import { advance } from "./advance.js";
import { Adventure } from "./adventure/adventure.js";
import type { Command, CommandOf, Setup } from "./commands.js";
import { DEEDS, putDownOptional } from "./deeds.js";
import { refuseEnded } from "./ending.js";
import { newDeck, realDeck } from "./fate/deck.js";
import { Here, isUp } from "./here.js";
import { leaveBy, restartScene } from "./journey.js";
import { sceneMoves } from "./moves.js";
import { ACTION_OVERRIDES } from "./overrides/actions.js";
import { CARD_OVERRIDES } from "./overrides/cards.js";
import { CREATURE_OVERRIDES } from "./overrides/creatures.js";
import { EVENING } from "./overrides/evening.js";
import { HERO_OVERRIDES } from "./overrides/heroes.js";
import { enlist } from "./party.js";
import { dealOf, mindRealCards } from "./real-cards.js";
import { overrule, withSequel } from "./retake.js";
import { playCard, settle } from "./settle.js";
import type { Dream, State } from "./state.js";
import { frameLines } from "./story/frame.js";
import { type HandlersFor, Turn } from "./turn.js";

type Plain = Exclude<Command["type"], "play" | "overrule">;
const HANDLERS: HandlersFor<Plain> = {
  ...DEEDS,
  ...EVENING,
  ...ACTION_OVERRIDES,
  ...CARD_OVERRIDES,
  ...HERO_OVERRIDES,
  ...CREATURE_OVERRIDES,
};

type Types = ReadonlySet<Command["type"]>;
/** These leave the briefing, the prologue or an epilogue where it is. */
const HOUSEKEEPING: Types = new Set([
  "prologue",
  "say",
  "reveal",
  "epilogue",
  "rename",
  "sheet",
  "add-hero",
  "sit-out",
  "secret-card",
  "cards",
  "shuffle",
]);
/** What can still be done with a hero whose night is over. */
const AFTERWARDS: Types = new Set([...HOUSEKEEPING, "begin", "cut", "goto", "end", "dawn"]);
/** What a hero of a party must be on their feet for. */
const NEED_A_HAND: Types = new Set(["play", "pay", "cast", "call", "strike"]);
/** A payment can be any cards, a spell any spell, and a gift anything. All other deeds must be on offer. */
const TYPED_IN: Types = new Set(["pay", "cast", "hand"]);

export function begin(setup: Setup, world: World): Step<State> {
  const { manifest } = Adventure.of(world.library.latest());
  if (setup.length) named(manifest.lengths, setup.length, "a length");
  const dream: Dream = {
    stage: manifest.frame ? "briefing" : "dream",
    together: manifest.party === "together",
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
    scenes: [],
    spotlight: "h1",
    tellings: {},
    passage: [],
    asides: [],
    loggedHero: null,
    results: 0,
  };
  const log = new Log();
  log.private("The table is set");
  enlist(dream, world, log, setup.heroes);
  const turn = new Turn(dream, world, log);
  if (manifest.frame) dream.interlude = { aloud: frameLines(turn, "prologue"), hero: null, closing: false };
  else if (setup.cards === "real") turn.aside(`Shuffle the real deck, and deal ${dealOf(dream)}.`);
  return log.stepTo({ dream, retake: null });
}

function mustBeOnOffer(turn: Turn, { hero: _hero, ...command }: Command): void {
  const isOffered = (): boolean => sceneMoves(turn).some((move) => isDeepStrictEqual(move.command, command));
  if (isOffered()) return;
  // Picking another thing to do is as good as saying "never mind" first.
  putDownOptional(turn);
  if (!isOffered())
    refuse(`That is not among ${turn.hero.name}'s moves just now. Pick one that is, or use an override.`);
}

function playOn(turn: Turn, { card }: CommandOf<"play">): State["retake"] {
  if (turn.task?.kind === "leave") {
    leaveBy(turn, card, turn.task.shift);
    return null;
  }
  if (turn.task?.kind === "wound") {
    HANDLERS.pay(turn, { type: "pay", cards: [card] });
    return null;
  }
  const { outcome, sum } = playCard(turn, card);
  turn.scene.played = turn.played;
  turn.dream.results += 1;
  const retake = { dream: klona(turn.dream), hero: turn.hero.id, outcome, sum, since: [] };
  turn.log.beginResult(`${turn.dream.results}`);
  turn.sum(sum);
  settle(turn, outcome);
  return retake;
}

export function play(state: State, command: Command, world: World): Step<State> {
  if (command.type === "overrule") return overrule(state, command, world, play);
  const log = new Log();
  const chance = world.chance.state;
  // Until the next card, all that happens is filed under the last one's result, and is withdrawn if that is changed.
  const open = command.type === "play" || command.type === "pay" ? null : state.retake;
  if (open) log.beginResult(`${open.dream.results}`);
  const dream: Dream = klona({ ...state.dream, passage: [], asides: [] });
  const turn = new Turn(dream, world, log, command.hero);

  if (turn.hero.ending && !AFTERWARDS.has(command.type)) refuseEnded(turn);
  if (dream.together && !isUp(turn.hero) && NEED_A_HAND.has(command.type)) {
    refuse(`${turn.hero.name} is ${turn.hero.sittingOut ? "sitting out" : "down"}. Pick another hero to act.`);
  }
  if (!HOUSEKEEPING.has(command.type)) {
    Object.assign(dream, { stage: "dream", interlude: null });
    turn.scene.justArrived = false;
  }
  if (command.type in DEEDS && !TYPED_IN.has(command.type)) mustBeOnOffer(turn, command);

  let retake: State["retake"] = null;
  if (command.type === "play") retake = playOn(turn, command);
  else handle(HANDLERS, turn, command);
  advance(turn);
  // A command for another hero may be what takes the briefing down, and so puts this scene on the TV.
  if (dream.stage === "dream" && !turn.isOnStage) turn.for(dream.spotlight).catchUp();
  if (dream.cards === "real" && state.dream.cards === "real")
    mindRealCards(turn, state.dream, command.type !== "shuffle");
  const step = log.stepTo({ dream, retake });
  if (!open) return step;
  const before = new Here(state.dream, world.library, command.hero);
  return { ...step, state: { dream, retake: withSequel(open, before, command, chance, step.log) } };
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
