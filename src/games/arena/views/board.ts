import { phrases, signed } from "../../../util/english.js";
import type { Point } from "../../../util/point.js";
import { EFFECT_NAMES, livesInWords } from "../queries/words.js";
import type { Query } from "../query.js";
import { scoresOf, strengthTerms, totalOf } from "../rules/combat.js";
import { EFFECTS, type Mark, type Piece, type Side, sideOf } from "../rules/position.js";
import { columnOf, rowOf, type Square, WIDTH } from "../rules/squares.js";
import { allowanceOf } from "../rules/walking.js";
import type { State } from "../state.js";

const UNIT = 80;

interface PieceView extends Point, Pick<Piece, "id" | "name" | "role" | "at" | "lives"> {
  side: Side;
  figure: string | null;
  /** What it fights by, with any weapon. */
  score: number;
  isByCraft: boolean;
  /** The number that tells it from its namesakes. */
  number: string;
  effects: string[];
  isDone: boolean;
  /** Its scores, move and effects. */
  about: string;
}

export interface BoardView {
  pieces: PieceView[];
  marks: (Mark & Point & { isCovered: boolean })[];
  trails: { kind: State["news"]["trails"][number]["kind"]; from: Point; to: Point }[];
  description: string;
}

/** The middle of a square. Row 1 is at the bottom. */
function pointOf(square: Square): Point {
  return { x: (columnOf(square) - 0.5) * UNIT, y: (WIDTH - rowOf(square) + 0.5) * UNIT };
}

function pieceView({ state, position, content }: Query, piece: Piece): PieceView {
  const { id, name, role, at, lives, attack, defence } = piece;
  const { strength, craft } = scoresOf(piece);
  const score = strength === null ? (craft ?? 0) : totalOf(strengthTerms(position, piece));
  const effects = EFFECTS.flatMap((effect) => (piece.effects[effect] ? [EFFECT_NAMES[effect]] : []));
  const about = phrases(
    strength !== null && `Strength ${score}`,
    craft !== null && `Craft ${craft}`,
    (role === "character" || lives > 1) && livesInWords(lives),
    `moves ${allowanceOf(piece)}`,
    attack !== 0 && `${signed(attack)} in attack`,
    defence !== 0 && `${signed(defence)} in defence`,
    ...effects,
  );
  return {
    ...{ id, name, role, at, lives, score, effects, ...pointOf(at) },
    side: sideOf(piece),
    figure: content.figure(piece.effects.toad ? "toad" : piece.card, role),
    isByCraft: strength === null,
    number: / (\d\d?)$/.exec(name)?.[1] ?? "",
    isDone: state.stage === "fighting" && piece.isDone,
    about,
  };
}

export function boardOf(query: Query): BoardView {
  const { pieces, marks } = query.position;
  const things = [
    ...pieces.map(({ name, at }) => `${name} on ${at}`),
    ...marks.map(({ kind, at }) => `a ${kind} on ${at}`),
  ];
  return {
    pieces: pieces.map((piece) => pieceView(query, piece)),
    marks: marks.map((mark, place) => ({
      ...mark,
      ...pointOf(mark.at),
      isCovered: [...pieces, ...marks.slice(place + 1)].some(({ at }) => at === mark.at),
    })),
    trails: query.state.news.trails.map(({ kind, from, to }) => ({ kind, from: pointOf(from), to: pointOf(to) })),
    description: `The arena: ${things.join(", ")}`,
  };
}
