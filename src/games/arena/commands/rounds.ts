import { EFFECTS, type Effect, FRESH, type Piece, quietRounds, type Side, sideOf } from "../rules/position.js";
import type { Turn } from "../turn.js";
import { end } from "./ending.js";

const WARP_TURNS = 3;
/** Armies take a round or two to meet. After that the crowd notices. */
const ROUNDS_TO_BOREDOM = 3;

/** The side at the end of whose turn an effect runs down. "One turn" lasts until the caster's next. */
function clockOf(effect: Effect, piece: Piece): Side {
  if (effect === "feinted") return sideOf(piece) === "enemy" ? "arena" : "enemy";
  return effect === "winded" ? "arena" : "enemy";
}

function runDown({ position }: Turn): void {
  for (const piece of position.pieces) {
    for (const effect of EFFECTS) {
      const turns = piece.effects[effect];
      if (turns === undefined || clockOf(effect, piece) !== position.side) continue;
      if (turns > 1) piece.effects[effect] = turns - 1;
      else delete piece.effects[effect];
    }
  }
  if (position.side === "enemy")
    position.marks = position.marks.flatMap((mark) => (mark.rounds > 1 ? [{ ...mark, rounds: mark.rounds - 1 }] : []));
}

export function beginTurn({ position }: Turn, side: Side): void {
  Object.assign(position, { side, active: null, hasCast: false, hasAttacked: false });
  for (const piece of position.pieces) Object.assign(piece, FRESH);
}

function beginWarpTurn({ position, character }: Turn): void {
  Object.assign(character, FRESH);
  Object.assign(position, { active: null, hasCast: false });
}

/** A second Warp, cast inside the first, adds its turns to those that are left. */
export function beginWarp(turn: Turn): void {
  const { position } = turn;
  if (position.warp) {
    position.warp.turns += WARP_TURNS;
    return;
  }
  const { moved, hasStruck, isDone } = turn.character;
  position.warp = { turns: WARP_TURNS, active: position.active, character: { moved, hasStruck, isDone } };
  beginWarpTurn(turn);
}

export function endTurn(turn: Turn): void {
  const { position, house } = turn;
  const { warp } = position;
  if (warp) {
    if (--warp.turns > 0) beginWarpTurn(turn);
    else {
      Object.assign(turn.character, warp.character);
      Object.assign(position, { warp: null, active: warp.active, hasCast: true });
    }
    return;
  }
  runDown(turn);
  if (position.side === "arena") {
    beginTurn(turn, "enemy");
    return;
  }
  position.round++;
  beginTurn(turn, "arena");
  if (quietRounds(position) >= house.quietRounds.ends) {
    end(turn, "called-off");
    return;
  }
  turn.log.heading(`Round ${position.round}`);
  if (quietRounds(position) >= ROUNDS_TO_BOREDOM) turn.cue("bored");
}
