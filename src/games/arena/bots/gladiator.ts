import type { Bot } from "../../../engine/game.js";
import { closingMoves } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import { Query } from "../query.js";
import { mayAskMercy, mercyOdds } from "../rules/combat.js";
import { castings, type Option, optionsFor } from "../rules/options.js";
import { foesOf, type Piece, piecesOf, quietRounds } from "../rules/position.js";
import type { Square } from "../rules/squares.js";
import type { State } from "../state.js";
import { best, dangerTo, priceOf } from "./judging.js";
import { bestCasting } from "./spellcraft.js";
import { bestStrike, enemyOption, gapTo, safeMoves } from "./tactics.js";

/** It waits this long for the enemy to come, since whoever steps into reach is struck first. */
const PATIENT_ROUNDS = 3;
/** What a square nearer the foe is worth, beside the risk of standing there. */
const NEARER = 0.05;
const GOOD_ODDS_OF_MERCY = 108;

/** Attacks if the piece can, and then moves it to the safest square that is still near the fight. */
function companyOption({ position, house }: Query, piece: Piece): Option | undefined {
  const options = optionsFor(position, house, piece);
  const strike = bestStrike(options);
  if (strike || options.length === 0) return strike;
  const foes = foesOf(position, piece);
  const isPressing = position.warp !== null || quietRounds(position) >= PATIENT_ROUNDS;
  const costOf = (square: Square): number =>
    gapTo(foes, square) * NEARER + (isPressing ? 0 : dangerTo(position, house, piece, square) * priceOf(piece));
  const here = costOf(piece.at);
  return best(safeMoves(position, options), ({ to }) => here - costOf(to));
}

function wantsMercy({ position, house, character }: Query): boolean {
  if (!mayAskMercy(position)) return false;
  const isNearlyWon = piecesOf(position, "enemy").length === 1 && dangerTo(position, house, character) < 0.2;
  return !isNearlyWon && (mercyOdds(position) >= GOOD_ODDS_OF_MERCY || dangerTo(position, house, character) > 0.3);
}

function choose(query: Query): Command {
  const { state, position, house, character } = query;
  const closing = closingMoves(query, "narrator")[0]?.command ?? { type: "end-turn" };
  if (state.stage === "placing") return closing;
  const spells = state.hand.flatMap((spell) => castings(position, house, spell));
  const casting = bestCasting(position, house, character, spells);
  if (casting) return casting.action;
  if (wantsMercy(query)) return { type: "mercy" };
  // Whoever is in the middle of acting finishes first.
  const isActive = ({ id }: Piece): number => Number(id === position.active);
  for (const piece of piecesOf(position, position.side).sort((one, other) => isActive(other) - isActive(one))) {
    const option = position.side === "arena" ? companyOption(query, piece) : enemyOption(position, house, piece);
    if (option) return option.action;
  }
  return closing;
}

/** The bot for `simulate`. It plays the enemy too, if the set-up gave that side to a person. */
export function gladiator(): Bot<State, Command> {
  return { choose: (state, library) => choose(new Query(state, library)) };
}
