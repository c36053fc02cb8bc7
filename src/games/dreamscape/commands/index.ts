import { isDeepStrictEqual } from "node:util";
import { type Handlers, handle } from "../../../engine/commands.js";
import type { Rules } from "../../../engine/game.js";
import { defineRules } from "../../../engine/turn.js";
import type { World } from "../../../engine/world.js";
import { refuse } from "../../../util/refusal.js";
import { isInScene, isUp, Query } from "../query.js";
import type { State } from "../state.js";
import { stateSchema } from "../state.js";
import type { Turn } from "../turn.js";
import { statusOf } from "../views/status.js";
import { ACTING, cancelOptionalTask } from "./acting.js";
import { advance } from "./advance.js";
import { begin, restartLost } from "./begin.js";
import { dealJobs } from "./dealing.js";
import { refuseEnded } from "./ending.js";
import { GATHERING } from "./gathering.js";
import { leaveBy } from "./journey.js";
import { movesOf, sceneMoves } from "./moves.js";
import { ACTION_OVERRIDES } from "./overrides/actions.js";
import { CARD_OVERRIDES } from "./overrides/cards.js";
import { CREATURE_OVERRIDES } from "./overrides/creatures.js";
import { EVENING } from "./overrides/evening.js";
import { HERO_OVERRIDES } from "./overrides/heroes.js";
import { SHAPE_OVERRIDES } from "./overrides/shapes.js";
import { promptOf } from "./prompt.js";
import { remindOfRealCards } from "./real-cards.js";
import { CommandTurn, overrule } from "./retake.js";
import type { Command, CommandOf, Setup } from "./schema.js";
import { commandSchema, setupSchema } from "./schema.js";
import { seatMovesOf } from "./seat-moves.js";
import { playCard, settle } from "./settle.js";
import { laptopsMovesOf, meantBy, playersMovesOf } from "./unnarrated/moves.js";
import { keepPace } from "./unnarrated/pacing.js";
import { redrawAfterKnock, WAITING } from "./waiting.js";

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
  "make-hero",
  "dismiss",
  "sit-out",
  "secret-card",
  "cards",
  "shuffle",
  "reshape",
  "narrator",
  ...(Object.keys(WAITING) as (keyof typeof WAITING)[]),
]);
/** What can still be done with a hero whose night is over. */
const AFTERWARDS: Types = new Set([...HOUSEKEEPING, "begin", "cut", "goto", "end", "dawn"]);
/** What a hero of a party must be on their feet for. */
const NEED_A_HAND: Types = new Set(["play", "pay", "cast", "call", "strike"]);
const IMPROVISING: Types = new Set(["say", "call", "summon"]);
/** A payment can be any cards, a spell any spell, and a gift anything. All other deeds must be on offer. */
const TYPED_IN: Types = new Set(["pay", "cast", "hand"]);

function mustBeOnOffer(turn: Turn, { hero: _hero, ...command }: Command): void {
  const isOffered = (): boolean => sceneMoves(turn).some((move) => isDeepStrictEqual(move.command, command));
  if (isOffered()) return;
  // Picking another thing to do is as good as saying "never mind" first.
  cancelOptionalTask(turn);
  if (!isOffered())
    refuse(`That is not among ${turn.hero.name}'s moves just now. Pick one that is, or use an override.`);
}

function startTurn(state: State, sent: Command, world: World): CommandTurn {
  const command = state.dream.narrator ? sent : meantBy(new Query(state.dream, world.library, sent.hero), sent);
  const turn = new CommandTurn(state, command, world);
  const { dream, hero } = turn;
  if (command.type === "overrule") return turn;
  if (hero.ending && !AFTERWARDS.has(command.type)) refuseEnded(turn);
  if (dream.together && !isUp(hero) && NEED_A_HAND.has(command.type)) {
    refuse(`${hero.name} is ${hero.sittingOut ? "sitting out" : "down"}. Pick another hero to act.`);
  }
  if (!HOUSEKEEPING.has(command.type)) {
    Object.assign(dream, { stage: "dream", interlude: null });
    if (command.type !== "begin") Object.assign(turn.scene, { justArrived: false, cliffhanger: false });
  }
  if (IMPROVISING.has(command.type) && !dream.interlude) turn.scene.isImprovised = true;
  // A waiting player's move changes nothing that their own hero's story could ask about.
  if (command.type in WAITING) turn.choicesAreFresh = true;
  if (command.type in ACTING && !TYPED_IN.has(command.type)) mustBeOnOffer(turn, command);
  return turn;
}

function play(turn: CommandTurn, { card }: CommandOf<"play">): void {
  const { task } = turn;
  if (task?.kind === "leave") leaveBy(turn, card, task.shift);
  else if (task?.kind === "wound") ACTING.pay(turn, { type: "pay", cards: [card] });
  else {
    const { outcome, sum } = playCard(turn, card);
    turn.keepForRetake(outcome, sum);
    turn.sum(sum);
    settle(turn, outcome);
  }
}

function finishTurn(turn: CommandTurn): void {
  const { dream, before, command } = turn;
  // An overrule is made of other commands, and each of those has been finished.
  if (command.type === "overrule") return;
  advance(turn);
  // A command for another hero may be what takes the briefing down, and so puts this scene on the TV.
  if (dream.stage === "dream" && !turn.isOnStage) turn.for(dream.spotlight).catchUp();
  if (!dream.narrator) keepPace(turn, command);
  if (isInScene(dream)) {
    const stage = turn.for(dream.spotlight);
    stage.hero.lastOnStage = ++dream.moves;
    redrawAfterKnock(stage);
    dealJobs(stage);
  }
  if (dream.cards === "real" && before.dream.cards === "real") {
    remindOfRealCards(turn, before.dream, command.type !== "shuffle");
  }
  turn.noteLaterStep();
}

/** Plays the command that a seat's own stands for. */
function playMeant(turn: CommandTurn): void {
  if (turn.dream.narrator) refuse("That move is for a game with no Narrator. Pick one that is on offer.");
  handle(COMMANDS, turn, turn.command);
}

const COMMANDS: Handlers<CommandTurn, Command> = {
  ...ACTING,
  ...EVENING,
  ...ACTION_OVERRIDES,
  ...CARD_OVERRIDES,
  ...HERO_OVERRIDES,
  ...GATHERING,
  ...CREATURE_OVERRIDES,
  ...SHAPE_OVERRIDES,
  ...WAITING,
  play,
  overrule: (turn, command) => overrule(turn, command, rules.play),
  pick: playMeant,
  "build-spell": playMeant,
  "go-on": playMeant,
  halt: playMeant,
};

export const rules: Rules<Setup, State, Command> = defineRules<Setup, State, Command, CommandTurn>({
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  readyMade: setupSchema.parse({}),
  begin: (setup, world, earlier) => begin(setup, world, earlier?.dream.memory),
  startTurn,
  commands: COMMANDS,
  advance: finishTurn,
  restartLost,
  moves({ dream }, audience, library) {
    if (audience === "narrator") return (dream.narrator ? movesOf : laptopsMovesOf)(new Query(dream, library));
    const isSeated = dream.heroes.some(({ id }) => id === audience.seat);
    if (!isSeated) return [];
    const query = new Query(dream, library, audience.seat);
    return dream.narrator ? seatMovesOf(query) : playersMovesOf(query, audience.host);
  },
  promptOf,
  status: ({ dream }, library) => statusOf(new Query(dream, library)),
});
