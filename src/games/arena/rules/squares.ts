import * as z from "zod";

export const WIDTH = 8;
const FILES = "abcdefgh";

/** Named as in chess. Row 1 is the arena player's back row, and row 8 the enemy's. */
export type Square = string;

export const squareSchema = z
  .string()
  .overwrite((text) => text.trim().toLowerCase())
  .regex(/^[a-h][1-8]$/, "must be a square from a1 to h8");

export function squareAt(column: number, row: number): Square {
  return `${FILES.charAt(column - 1)}${row}`;
}

export function columnOf(square: Square): number {
  return FILES.indexOf(square.charAt(0)) + 1;
}

export function rowOf(square: Square): number {
  return Number(square.charAt(1));
}

export const SQUARES: readonly Square[] = Array.from({ length: WIDTH * WIDTH }, (_, place) =>
  squareAt((place % WIDTH) + 1, Math.floor(place / WIDTH) + 1),
);

/** The number of steps between two squares, where a diagonal is one step. */
export function distance(one: Square, other: Square): number {
  return Math.max(Math.abs(columnOf(one) - columnOf(other)), Math.abs(rowOf(one) - rowOf(other)));
}

/** As the crow flies, which tells apart squares that are the same number of steps away. */
export function span(one: Square, other: Square): number {
  return Math.hypot(columnOf(one) - columnOf(other), rowOf(one) - rowOf(other));
}

const AROUND = new Map(SQUARES.map((square) => [square, SQUARES.filter((other) => distance(square, other) === 1)]));

export function around(square: Square): readonly Square[] {
  return AROUND.get(square) ?? [];
}
