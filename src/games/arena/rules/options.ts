import type { Action } from "../commands/schema.js";
import type { House } from "../content/house.js";
import { attackOf, type Contest, feintOf } from "./combat.js";
import { placesFor } from "./placing.js";
import {
  characterOf,
  emptySquares,
  foesOf,
  isMarked,
  type Piece,
  type Position,
  piecesOf,
  sideOf,
} from "./position.js";
import type { Spell } from "./spells.js";
import { distance, SQUARES, type Square, span } from "./squares.js";
import { isBarred, reachOf, stepsLeft } from "./walking.js";

/** Something that may be done now. The moves, the board's lights and the bots all come from these. */
export interface Option {
  action: Action;
  /** The piece that acts, and the one that it acts on. */
  piece: Piece;
  target?: Piece;
  /** Where someone or something ends up, and the steps that this takes from the piece's move. */
  to?: Square;
  steps?: number;
  contest?: Contest;
}

export function placings(position: Position, piece: Piece): Option[] {
  return placesFor(position, piece).map((to) => ({ action: { type: "place", piece: piece.id, to }, piece, to }));
}

function mayAct({ side, warp }: Position, piece: Piece): boolean {
  return sideOf(piece) === side && !piece.isDone && (!warp || piece.role === "character");
}

function mayStrike({ hasStruck, effects }: Piece): boolean {
  return !hasStruck && !effects.winded && !effects.stunned && !effects.immobile;
}

/** The square that a piece would attack from: its own, or else the nearest one beside the foe. */
function approach(
  position: Position,
  piece: Piece,
  foe: Piece,
  reach: ReadonlyMap<Square, number>,
): Pick<Option, "to" | "steps"> | undefined {
  if (distance(piece.at, foe.at) === 1) return {};
  const [nearest] = [...reach]
    .filter(([square]) => distance(square, foe.at) === 1 && !isMarked(position, square, "hex"))
    .sort(([one, near], [other, far]) => near - far || span(one, piece.at) - span(other, piece.at));
  return nearest && { to: nearest[0], steps: nearest[1] };
}

function strikes(position: Position, house: House, piece: Piece, reach: ReadonlyMap<Square, number>): Option[] {
  return foesOf(position, piece).flatMap((target): Option[] => {
    const way = !target.effects.invisible && approach(position, piece, target, reach);
    if (!way) return [];
    const by = (type: "attack" | "spectacular" | "feint", contest: Contest): Option => ({
      action: { type, piece: piece.id, target: target.id },
      piece,
      target,
      contest,
      ...way,
    });
    return [
      by("attack", attackOf(position, house, piece, target)),
      ...(piece.role === "character" ? [by("spectacular", attackOf(position, house, piece, target, true))] : []),
      by("feint", feintOf(house, piece, target)),
    ];
  });
}

/** A piece's attacks and feints, and then its moves. */
export function optionsFor(position: Position, house: House, piece: Piece): Option[] {
  if (!mayAct(position, piece)) return [];
  const reach = reachOf(position, piece, stepsLeft(piece));
  return [
    ...(mayStrike(piece) ? strikes(position, house, piece, reach) : []),
    ...[...reach].map(([to, steps]): Option => ({ action: { type: "move", piece: piece.id, to }, piece, to, steps })),
  ];
}

export function mayCast(position: Position): boolean {
  return !position.hasCast && !characterOf(position).effects.toad;
}

/** Each way that the spell could be cast now, were it held. */
export function castings(position: Position, house: House, spell: Spell): Option[] {
  if (position.side !== "arena" || !mayCast(position)) return [];
  const piece = characterOf(position);
  const enemies = piecesOf(position, "enemy");
  const cast = (target?: Piece, to?: Square): Option => ({
    action: { type: "cast", spell, ...(target && { target: target.id }), ...(to && { to }) },
    piece,
    ...(target && { target }),
    ...(to && { to }),
  });
  const on = (targets: Piece[]): Option[] => targets.map((target) => cast(target));
  const onto = (squares: readonly Square[], target?: Piece): Option[] => squares.map((to) => cast(target, to));

  switch (spell) {
    case "preservation":
      return [];
    case "healing":
    case "invisibility":
    case "psionic-blast":
    case "random":
    case "temporal-warp":
      return [cast()];
    case "destruction":
    case "immobility":
    case "lightning-bolt":
    case "slow-motion":
    case "weakness":
      return on(enemies);
    case "finger-of-death":
      return on(enemies.filter(({ at }) => distance(at, piece.at) === 1));
    case "fireball":
      return enemies.map((target) => ({ ...cast(target), contest: attackOf(position, house, piece, target) }));
    case "speed":
      return on(piecesOf(position, "arena"));
    case "teleport":
      return onto(emptySquares(position));
    case "barrier":
    case "hex":
      return onto(SQUARES);
    case "misdirection":
      return enemies.flatMap((target) => onto([...reachOf(position, target, target.pace).keys()], target));
    case "displacement": {
      const empty = emptySquares(position);
      const openTo = (target: Piece): Square[] => empty.filter((square) => !isBarred(position, target, square));
      return position.pieces.flatMap((target) => (target === piece ? [] : onto(openTo(target), target)));
    }
  }
}
