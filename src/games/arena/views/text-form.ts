import { facesOf } from "../../../engine/dice.js";
import { offsetInWords, type TextForm, textForm } from "../../../engine/text-form.js";
import { andList, capitalised, counted, sentences } from "../../../util/english.js";
import { columnOf, distance, rowOf, type Square, span, WIDTH } from "../rules/squares.js";
import type { State } from "../state.js";
import type { BoardView } from "./board.js";

type Piece = BoardView["pieces"][number];

interface Scene {
  board: BoardView;
  heading: string;
  roll: State["roll"];
}

/** Any more would take too long to hear. Every foe that is next to a piece is told, however many there are. */
const NEAREST = 3;

function seenFrom(from: Square, { name, at }: Piece): string {
  const offset = offsetInWords(columnOf(at) - columnOf(from), rowOf(from) - rowOf(at));
  return `${name}, ${counted(distance(from, at), "step")} away (${offset})`;
}

function pieceInWords({ name, at, about, isDone }: Piece, foes: Piece[]): string {
  const nearest = foes
    .toSorted((one, other) => distance(at, one.at) - distance(at, other.at) || span(at, one.at) - span(at, other.at))
    .filter((foe, place) => place < NEAREST || distance(at, foe.at) === 1);
  return sentences(
    `${name} on ${at}: ${about}.`,
    isDone && "Done for this turn.",
    nearest.length > 0 && `Nearest foes: ${nearest.map((foe) => seenFrom(at, foe)).join("; ")}.`,
  );
}

function rowsOf({ pieces, marks }: BoardView): string[] {
  const things = [...pieces, ...marks.map(({ kind, at }) => ({ name: `a ${capitalised(kind)}`, at }))];
  const inRow = (row: number): string[] =>
    things
      .filter(({ at }) => rowOf(at) === row)
      .sort((one, other) => columnOf(one.at) - columnOf(other.at))
      .map(({ name, at }) => `${name} on ${at}`);
  return facesOf(WIDTH)
    .toReversed()
    .map((row) => `Row ${row}: ${andList(inRow(row)) || "empty"}.`);
}

/** Made from the board that everyone sees, as it looks to whoever plays this side. */
export function textFormOf({ board, heading, roll }: Scene, side: string): TextForm {
  const own = board.pieces.filter((piece) => piece.side === side);
  const theirs = board.pieces.filter((piece) => piece.side !== side);
  const rolls = roll.map(({ who, dice, sum }) => `${who} rolled ${dice.join(" + ")} ${sum}`);
  return textForm("The board in words", rolls, {
    "Your side": own.map((piece) => pieceInWords(piece, theirs)),
    "The other side": theirs.map((piece) => pieceInWords(piece, own)),
    "On the sand": board.marks.map(
      ({ kind, at, rounds }) =>
        `A ${capitalised(kind)} on ${at}${kind === "hex" ? `, for ${counted(rounds, "more round")}` : ""}.`,
    ),
    "Row by row": [
      `${heading}. Columns run from a in the west to h in the east, and row 8 is north. A diagonal is one step.`,
      ...rowsOf(board),
    ],
  });
}
