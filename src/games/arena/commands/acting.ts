import type { Option } from "../rules/options.js";
import { pieceAt } from "../rules/position.js";
import type { Turn } from "../turn.js";
import { cast } from "./casting.js";
import { settle } from "./ending.js";
import { attack, feint, spectacular } from "./fighting.js";
import { enter } from "./harm.js";

function place(turn: Turn, { piece, to = piece.at }: Option): void {
  const other = pieceAt(turn.position, to);
  turn.log.public(other ? `${piece.name} changes places with ${other.name}` : `${piece.name} takes ${to}`);
  if (other) other.at = piece.at;
  piece.at = to;
  piece.moved = 1;
}

function act(turn: Turn, { action, piece, target, to, steps = 0, contest }: Option): void {
  const { position } = turn;
  // Pieces act one after another.
  for (const other of position.pieces) if (other.id === position.active && other !== piece) other.isDone = true;
  position.active = piece.id;
  if (action.type === "move") {
    const text = `${piece.name} moves to ${to}`;
    // The bot's moves are told in one line, so that its attacks stand out.
    if (position.side === "enemy" && turn.state.enemy === "bot") turn.log.public(text);
    else turn.announce(text);
  }
  piece.moved += steps;
  if (to) enter(turn, piece, to);
  if (!target || !contest) return;
  piece.hasStruck = true;
  if (action.type === "feint") feint(turn, piece, target, contest);
  else if (action.type === "spectacular") spectacular(turn, piece, target, contest);
  else attack(turn, piece, target, contest, `${piece.name} attacks ${target.name}`);
}

/** The option must have been worked out on this turn's own position. */
export function perform(turn: Turn, option: Option): void {
  const { action } = option;
  if (action.type === "place") place(turn, option);
  else if (action.type === "cast") cast(turn, action.spell, option);
  else act(turn, option);
  settle(turn);
}
