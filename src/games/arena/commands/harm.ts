import { SLAVE } from "../content/house.js";
import { livesInWords } from "../queries/words.js";
import { mayCast } from "../rules/options.js";
import { isMarked, type Piece, piecesOf } from "../rules/position.js";
import type { Order, Spell } from "../rules/spells.js";
import type { Square } from "../rules/squares.js";
import type { Turn } from "../turn.js";
import { EMPEROR } from "./muster.js";

const COVERS: Record<Order, (piece: Piece) => boolean> = {
  "last-life": ({ role, lives }) => role === "character" && lives === 1,
  life: ({ role }) => role === "character",
  company: ({ card }) => card !== SLAVE,
  anyone: () => true,
};

export function spend({ state, position, log, cards }: Turn, spell: Spell): void {
  state.hand.splice(state.hand.indexOf(spell), 1);
  position.hasCast = true;
  position.tally.spent.push(cards.spells[spell].name);
  log.reached("spells", cards.spells[spell].name);
}

function isPreserved({ state, position }: Turn, piece: Piece): boolean {
  const isHeld = state.hand.includes("preservation") && mayCast(position);
  return isHeld && piece.role !== "enemy" && COVERS[state.order](piece);
}

export function kill(turn: Turn, piece: Piece, isTrophy: boolean): void {
  const { position } = turn;
  const { name, strength, craft, role, card } = piece;
  position.pieces = position.pieces.filter((each) => each !== piece);
  if (role === "follower") {
    position.tally.followersLost++;
    if (piece.isOwn) position.tally.fallen.push(name);
    turn.cue("follower_falls");
    return;
  }
  position.tally.destroyed++;
  if (isTrophy) position.tally.trophies.push({ name, strength, craft });
  if (card === EMPEROR) turn.cue("emperor_falls");
  if (piecesOf(position, "enemy").length === 1) turn.cue("last_enemy");
}

/** Takes one Life, which is all that most pieces have. Gives what came of it, in words. */
export function harm(turn: Turn, piece: Piece, isTrophy = false): string {
  if (isPreserved(turn, piece)) {
    spend(turn, "preservation");
    turn.cue("preserved");
    return `${turn.cards.spells.preservation.name} saves ${piece.name}`;
  }
  piece.lives--;
  if (piece.role === "character") {
    turn.position.tally.livesLost++;
    turn.cue(piece.lives === 1 ? "last_life" : "wounded");
  } else if (piece.lives === 0) kill(turn, piece, isTrophy);
  else if (piece.card === EMPEROR) turn.cue("emperor_wounded");
  return piece.lives > 0 ? `${piece.name} has ${livesInWords(piece.lives)} left` : `${piece.name} dies`;
}

/** Puts a piece on a square. A Hex there acts on it, whether it walked or was moved. */
export function enter(turn: Turn, piece: Piece, to: Square): void {
  turn.trail({ from: piece.at, to, kind: "walk" });
  piece.at = to;
  if (!isMarked(turn.position, to, "hex")) return;
  turn.cue("hexed");
  turn.announce(`The Hex on ${to} strikes: ${harm(turn, piece)}`);
}
