import { isMarked, type Piece, type Position } from "./position.js";
import { around, type Square } from "./squares.js";

/** How many squares a piece moves, by the Strength that it entered with. A Craft enemy has none. */
export function paceFor(strength: number | null, isSwift = false): number {
  return (isSwift ? 3 : 2) - ((strength ?? 0) >= 6 ? 1 : 0);
}

/** How far it can go in a whole turn. */
export function allowanceOf({ pace, effects }: Piece): number {
  if (effects.immobile) return 0;
  const usual = effects.toad || effects.slowed ? Math.min(1, pace) : pace;
  return effects.hasted ? usual * 2 : usual;
}

export function stepsLeft(piece: Piece): number {
  return Math.max(0, allowanceOf(piece) - piece.moved);
}

export function isBarred(position: Position, piece: Piece, square: Square): boolean {
  return piece.role !== "character" && isMarked(position, square, "barrier");
}

/**
 * Each square that it can walk to, with the steps that it takes, nearest first. No way leads through a Hex: a piece
 * enters one only on purpose, and the character may then go on.
 */
export function reachOf(position: Position, piece: Piece, steps: number): Map<Square, number> {
  const taken = new Set(position.pieces.map(({ at }) => at));
  const reach = new Map([[piece.at, 0]]);
  for (const [from, gone] of reach) {
    if (gone >= steps || (gone > 0 && isMarked(position, from, "hex"))) continue;
    for (const square of around(from))
      if (!reach.has(square) && !taken.has(square) && !isBarred(position, piece, square)) reach.set(square, gone + 1);
  }
  reach.delete(piece.at);
  return reach;
}
