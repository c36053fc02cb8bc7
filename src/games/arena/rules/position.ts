import * as z from "zod";
import { refuse } from "../../../util/refusal.js";
import { SQUARES, type Square, squareSchema } from "./squares.js";

export const SIDES = ["arena", "enemy"] as const;
export type Side = (typeof SIDES)[number];

export const PROTECTIONS = ["none", "helmet", "shield", "armour"] as const;
export type Protection = (typeof PROTECTIONS)[number];

/** Four rows. */
export const LARGEST_SIDE = 32;

export const EFFECTS = [
  "feinted",
  "winded",
  "awesome",
  "immobile",
  "stunned",
  "slowed",
  "hasted",
  "invisible",
  "blasting",
  "toad",
] as const;
export type Effect = (typeof EFFECTS)[number];

const count = z.number().int();

const pieceSchema = z.strictObject({
  id: z.string(),
  /** Its card, which picks its picture. One that was typed in has none. */
  card: z.string().nullable(),
  name: z.string(),
  role: z.enum(["character", "follower", "enemy"]),
  at: squareSchema,
  /** A Craft enemy has no Strength, and a Strength enemy no Craft. */
  strength: count.nullable(),
  craft: count.nullable(),
  lives: count,
  pace: count,
  /** Special abilities, as modifiers. */
  attack: count,
  defence: count,
  /** A follower who came with the character, and so leaves with them. */
  isOwn: z.boolean(),
  /** Each with the number of turns that it has left. */
  effects: z.partialRecord(z.enum(EFFECTS), count),

  moved: count,
  hasStruck: z.boolean(),
  isDone: z.boolean(),
});
export type Piece = z.infer<typeof pieceSchema>;

const markSchema = z.strictObject({ kind: z.enum(["barrier", "hex"]), at: squareSchema, rounds: count });
export type Mark = z.infer<typeof markSchema>;

/** All that everyone can see. The character's spells are no part of it, so nothing that reads it can give them away. */
export const positionSchema = z.strictObject({
  pieces: z.array(pieceSchema),
  marks: z.array(markSchema),
  sheet: z.strictObject({
    startingStrength: count,
    startingCraft: count,
    gold: count,
    isArmed: z.boolean(),
    protection: z.enum(PROTECTIONS),
    setAside: z.string(),
  }),
  tally: z.strictObject({
    livesLost: count,
    followersLost: count,
    destroyed: count,
    /** Spectacular attacks that killed, which count for gold and mercy, and the rest, which count only for mercy. */
    spectacular: count,
    spectacularInVain: count.default(0),
    trophies: z.array(pieceSchema.pick({ name: true, strength: true, craft: true })),
    /** By name: the dead among the followers who came with the character, and the spells that have been cast. */
    fallen: z.array(z.string()).default([]),
    spent: z.array(z.string()).default([]),
  }),
  isEmperorMad: z.boolean(),
  hasAskedMercy: z.boolean(),

  round: count,
  /** The last round in which anyone attacked. */
  lastAttack: count,
  side: z.enum(SIDES),
  /** The piece that is in the middle of acting. */
  active: z.string().nullable(),
  hasCast: z.boolean(),
  hasAttacked: z.boolean(),
  /** The Temporal Warp turns that are left, and how the character stood in the turn that they broke into. */
  warp: z
    .strictObject({
      turns: count,
      active: z.string().nullable(),
      character: pieceSchema.pick({ moved: true, hasStruck: true, isDone: true }),
    })
    .nullable(),
});
export type Position = z.infer<typeof positionSchema>;

export const CHARACTER = "character";
export const FRESH = { moved: 0, hasStruck: false, isDone: false } as const;

export function sideOf({ role }: Piece): Side {
  return role === "enemy" ? "enemy" : "arena";
}

export function piecesOf({ pieces }: Position, side: Side): Piece[] {
  return pieces.filter((piece) => sideOf(piece) === side);
}

export function foesOf(position: Position, piece: Piece): Piece[] {
  return piecesOf(position, sideOf(piece) === "arena" ? "enemy" : "arena");
}

export function pieceWith({ pieces }: Position, id: string): Piece {
  return pieces.find((piece) => piece.id === id) ?? refuse("That piece is not on the board. Pick one that is.");
}

/** A dead character stays on the board, with no Lives. */
export function characterOf(position: Position): Piece {
  return pieceWith(position, CHARACTER);
}

export function pieceAt({ pieces }: Position, square: Square): Piece | undefined {
  return pieces.find(({ at }) => at === square);
}

export function isMarked({ marks }: Position, square: Square, kind: Mark["kind"]): boolean {
  return marks.some((mark) => mark.at === square && mark.kind === kind);
}

export function emptySquares({ pieces }: Position): Square[] {
  const taken = new Set(pieces.map(({ at }) => at));
  return SQUARES.filter((square) => !taken.has(square));
}

/** Whole rounds since anyone attacked. */
export function quietRounds({ round, lastAttack }: Position): number {
  return Math.max(0, round - 1 - lastAttack);
}
