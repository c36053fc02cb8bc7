import { type Handlers, handle, handlerFor } from "../../../engine/commands.js";
import type { Step } from "../../../engine/log.js";
import { stepOf } from "../../../engine/turn.js";
import type { World } from "../../../engine/world.js";
import { andList, counted } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { enemyOption, inMarchingOrder } from "../bots/tactics.js";
import { Content } from "../content/content.js";
import { castings, type Option, optionsFor, placings } from "../rules/options.js";
import { piecesOf, pieceWith, sideOf } from "../rules/position.js";
import { spellLimit } from "../rules/spells.js";
import type { State } from "../state.js";
import { Turn } from "../turn.js";
import { perform } from "./acting.js";
import { askMercy, settle } from "./ending.js";
import { mayChooseSpells } from "./moves.js";
import { muster } from "./muster.js";
import { giveSpell, OVERRIDES, takeSpell } from "./overrides.js";
import { beginTurn, endTurn } from "./rounds.js";
import { type Action, actionSchemas, type Command, type Override, overrideSchemas, type Setup } from "./schema.js";

const MOST_NAMED = 3;

export function begin(setup: Setup, world: World): Step<State> {
  const edition = world.library.latest();
  const { position, hand } = muster(setup, Content.of(edition), world.chance);
  const turn = new Turn(
    {
      edition: edition.hash,
      enemy: setup.enemy,
      dice: setup.dice,
      stage: "placing",
      position,
      made: position.pieces.length,
      ending: null,
      hand,
      order: "life",
      isOpenHanded: false,
      news: { side: "arena", round: 1, lines: [], trails: [] },
      roll: [],
      heard: {},
      reading: [],
      passage: [],
      said: null,
    },
    world,
  );
  const [followers, enemies] = [piecesOf(position, "arena").length - 1, piecesOf(position, "enemy").length];
  turn.log.public(
    `${turn.character.name} enters with ${counted(followers, "follower")}, against ${counted(enemies, "enemy", "enemies")}`,
  );
  turn.cue(setup.isEmperorMad ? "welcome_mad" : "welcome");
  turn.hearCrowd();
  return stepOf(turn);
}

function ready(turn: Turn): void {
  const { state, position } = turn;
  if (state.stage !== "placing") refuse("The pieces are placed already. Move one, or end the turn.");
  turn.log.public(`${turn.nameOf(position.side)} is ready`);
  if (position.side === "arena") {
    position.side = "enemy";
    return;
  }
  state.stage = "fighting";
  beginTurn(turn, "arena");
  turn.log.heading("Round 1");
  turn.cue("begin");
}

function mustBeFighting({ state }: Turn): void {
  if (state.stage === "placing") refuse("The pieces are still being placed. Say that the side is ready first.");
}

function optionsLike(turn: Turn, action: Action): Option[] {
  const { state, position, house } = turn;
  if (action.type !== "place") mustBeFighting(turn);
  if (action.type === "cast") return state.hand.includes(action.spell) ? castings(position, house, action.spell) : [];
  const piece = pieceWith(position, action.piece);
  if (sideOf(piece) !== position.side) refuse(`It is not the turn of ${piece.name}'s side. End this one first.`);
  if (action.type !== "place") return optionsFor(position, house, piece);
  return state.stage === "placing" ? placings(position, piece) : [];
}

function optionFor(turn: Turn, action: Action): Option {
  const keyOf = (each: Action): string =>
    [each.type, "target" in each ? each.target : "", "to" in each ? each.to : ""].join();
  return (
    optionsLike(turn, action).find((option) => keyOf(option.action) === keyOf(action)) ??
    refuse("The rules do not allow that just now. Pick one of the moves on offer, or use Something else.")
  );
}

export function startTurn(state: State, { type }: Command, world: World): Turn {
  if (state.stage === "over" && type !== "say" && type !== "settings") {
    refuse("This bout is over. Undo the last move first.");
  }
  return new Turn(state, world);
}

function mustChooseSpells(turn: Turn): void {
  if (!mayChooseSpells(turn)) refuse("Only a typed-in character chooses spells, and only before the fight.");
}

export const COMMANDS: Handlers<Turn, Command> = {
  ...handlerFor(overrideSchemas, (turn: Turn, command: Override) => {
    handle(OVERRIDES, turn, command);
    settle(turn);
  }),
  ...handlerFor(actionSchemas, (turn: Turn, action: Action) => perform(turn, optionFor(turn, action))),
  ready,
  hold(turn, { spell }) {
    mustChooseSpells(turn);
    const isFull = turn.state.hand.length >= spellLimit(turn.character.craft ?? 0);
    if (isFull) refuse("That is more spells than this Craft holds. Put one back first.");
    giveSpell(turn, spell);
  },
  drop(turn, { spell }) {
    mustChooseSpells(turn);
    takeSpell(turn, spell);
  },
  mercy(turn) {
    mustBeFighting(turn);
    askMercy(turn);
  },
  "end-turn"(turn, { preserve }) {
    const { state, position } = turn;
    mustBeFighting(turn);
    state.order = preserve ?? state.order;
    state.reading = [];
    turn.log.public(`${turn.nameOf(position.side)} ends ${position.warp ? "a Warp" : "the"} turn`);
    endTurn(turn);
  },
};

/** Plays the enemy's turn as part of the player's command, so that one Undo takes back both. */
function botsTurn(turn: Turn): void {
  const { state, position, house } = turn;
  const movers: string[] = [];
  for (const piece of inMarchingOrder(position)) {
    const option = state.stage === "fighting" && enemyOption(position, house, piece);
    if (option) perform(turn, option);
    if (option && !option.target) movers.push(piece.name);
  }
  if (state.stage !== "fighting") return;
  const who = movers.length > MOST_NAMED ? counted(movers.length, "enemy", "enemies") : andList(movers);
  if (movers.length > 0) turn.show(`${who} ${movers.length > 1 ? "advance" : "advances"}`);
  else if (position.active === null) turn.announce("The enemy stands still");
  endTurn(turn);
}

export function advance(turn: Turn): void {
  const { state, position } = turn;
  if (state.enemy === "bot" && position.side === "enemy") {
    if (state.stage === "placing") ready(turn);
    else if (state.stage === "fighting") botsTurn(turn);
  }
  turn.hearCrowd();
}

/** A fight saves no ink state, so it can simply go on with the latest edition. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  return isLost(state.edition) ? { ...state, edition: world.library.latest().hash } : undefined;
}
