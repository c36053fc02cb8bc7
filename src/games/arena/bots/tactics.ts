import type { House } from "../content/house.js";
import { type Option, optionsFor } from "../rules/options.js";
import { foesOf, isMarked, type Piece, type Position, piecesOf } from "../rules/position.js";
import { type Square, span } from "../rules/squares.js";
import { best, chanceOf, priceOf } from "./judging.js";

/** A feint that comes off is worth about this much of a hit. */
const FEINT = 0.2;
/** The crowd's favour is worth a small risk. */
const SAFE_TO_SHOW_OFF = 0.8;
const SHOWING_OFF = 1.25;

function worthOf(option: Option): number {
  const { action, target } = option;
  if (!target) return 0;
  const chance = chanceOf(option);
  if (action.type === "feint") return target.effects.feinted ? 0 : chance * priceOf(target) * FEINT;
  if (action.type === "spectacular") return chance >= SAFE_TO_SHOW_OFF ? chance * priceOf(target) * SHOWING_OFF : 0;
  return chance * priceOf(target);
}

export function bestStrike(options: readonly Option[]): Option | undefined {
  return best(options, worthOf);
}

export function safeMoves(position: Position, options: readonly Option[]): (Option & { to: Square })[] {
  return options.flatMap(({ to, ...option }) =>
    option.action.type === "move" && to && !isMarked(position, to, "hex") ? [{ ...option, to }] : [],
  );
}

export function gapTo(foes: readonly Piece[], square: Square): number {
  return Math.min(...foes.map(({ at }) => span(at, square)));
}

/** Those in front go first, and so make room for those behind. */
export function inMarchingOrder(position: Position): Piece[] {
  const company = piecesOf(position, "arena");
  return piecesOf(position, "enemy").sort((one, other) => gapTo(company, one.at) - gapTo(company, other.at));
}

/** The enemy attacks if it can, and otherwise closes in. It is not given the spells, so it cannot cheat. */
export function enemyOption(position: Position, house: House, piece: Piece): Option | undefined {
  const options = optionsFor(position, house, piece);
  const foes = foesOf(position, piece);
  return bestStrike(options) ?? best(safeMoves(position, options), ({ to }) => gapTo(foes, piece.at) - gapTo(foes, to));
}
