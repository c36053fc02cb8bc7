import { type Piece, type Position, piecesOf, type Side, sideOf } from "./position.js";
import { rowOf, type Square, squareAt, WIDTH } from "./squares.js";

const FROM_THE_MIDDLE = [4, 5, 3, 6, 2, 7, 1, 8];

/** A side's squares, in the order that they are filled: its back row, then the next. */
export function musterSquares(side: Side): Square[] {
  const rows = side === "arena" ? [1, 2, 3, 4, 5, 6, 7, 8] : [8, 7, 6, 5, 4, 3, 2, 1];
  return rows.flatMap((row) => FROM_THE_MIDDLE.map((column) => squareAt(column, row)));
}

/** Where a piece may be placed: swapped with any of its side, or on an empty square that leaves no gap. */
export function placesFor(position: Position, piece: Piece): Square[] {
  const friends = piecesOf(position, sideOf(piece));
  const taken = new Set(position.pieces.map(({ at }) => at));
  const rows = musterSquares(sideOf(piece)).slice(0, Math.ceil(friends.length / WIDTH) * WIDTH);
  return rows.filter((square) =>
    taken.has(square)
      ? square !== piece.at && friends.some(({ at }) => at === square)
      : rowOf(square) === rowOf(piece.at),
  );
}
