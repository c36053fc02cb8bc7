import type { World } from "../../../engine/game.js";
import type { Step } from "../../../engine/log.js";
import { allOf, counted } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { enemyOption, inMarchingOrder } from "../bots/tactics.js";
import { Programme } from "../content/content.js";
import { castings, type Option, optionsFor, placings } from "../rules/options.js";
import { piecesOf, pieceWith, sideOf } from "../rules/position.js";
import { spellLimit } from "../rules/spells.js";
import type { State } from "../state.js";
import { Turn } from "../turn.js";
import { perform } from "./acting.js";
import { askMercy, settle } from "./ending.js";
import { mayChooseSpells } from "./moves.js";
import { muster } from "./muster.js";
import { giveSpell, override, takeSpell } from "./overrides.js";
import { beginTurn, endTurn } from "./rounds.js";
import { type Action, type Command, isOverride, type Setup } from "./schema.js";

const MOST_NAMED = 3;

export function begin(setup: Setup, world: World): Step<State> {
  const edition = world.library.latest();
  const { position, hand } = muster(setup, Programme.of(edition), world.chance);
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
  return turn.finish();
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

function follow(turn: Turn, command: Command): void {
  const { state, position } = turn;
  if (isOverride(command)) {
    override(turn, command);
    settle(turn);
    return;
  }
  if (state.stage === "over") refuse("This bout is over. Undo the last move first.");
  switch (command.type) {
    case "ready":
      ready(turn);
      break;
    case "hold":
    case "drop":
      if (!mayChooseSpells(turn)) refuse("Only a typed-in character chooses spells, and only before the fight.");
      if (command.type === "drop") takeSpell(turn, command.spell);
      else if (state.hand.length < spellLimit(turn.character.craft ?? 0)) giveSpell(turn, command.spell);
      else refuse("That is more spells than this Craft holds. Put one back first.");
      break;
    case "mercy":
      mustBeFighting(turn);
      askMercy(turn);
      break;
    case "end-turn":
      mustBeFighting(turn);
      state.order = command.preserve ?? state.order;
      state.reading = [];
      turn.log.public(`${turn.nameOf(position.side)} ends ${position.warp ? "a Warp" : "the"} turn`);
      endTurn(turn);
      break;
    default:
      perform(turn, optionFor(turn, command));
  }
}

/** It is all one step with the command before it, so one Undo takes back both. */
function botsTurn(turn: Turn): void {
  const { state, position, house } = turn;
  const movers: string[] = [];
  for (const piece of inMarchingOrder(position)) {
    const option = state.stage === "fighting" && enemyOption(position, house, piece);
    if (option) perform(turn, option);
    if (option && !option.target) movers.push(piece.name);
  }
  if (state.stage !== "fighting") return;
  const who = movers.length > MOST_NAMED ? counted(movers.length, "enemy", "enemies") : allOf(movers);
  if (movers.length > 0) turn.show(`${who} ${movers.length > 1 ? "advance" : "advances"}`);
  else if (position.active === null) turn.announce("The enemy stands still");
  endTurn(turn);
}

export function play(before: State, command: Command, world: World): Step<State> {
  const turn = new Turn(before, world);
  follow(turn, command);
  const { state, position } = turn;
  if (state.enemy === "bot" && position.side === "enemy") {
    if (state.stage === "placing") ready(turn);
    else if (state.stage === "fighting") botsTurn(turn);
  }
  return turn.finish();
}

/** A fight keeps no place in its story, so it carries on where it stands. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  return isLost(state.edition) ? { ...state, edition: world.library.latest().hash } : undefined;
}
