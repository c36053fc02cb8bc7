import { sumInWords } from "../queries/words.js";
import { type Contest, wins } from "../rules/combat.js";
import type { Piece } from "../rules/position.js";
import { sideOf } from "../rules/position.js";
import type { Turn } from "../turn.js";
import { harm } from "./harm.js";

/** What a feint gives, or a spectacular miss, lasts through the rest of this turn and all of the side's next. */
const THIS_TURN_AND_NEXT = 2;

/** Rolls a die each, and leaves the sums for the screens. */
function contend(turn: Turn, piece: Piece, target: Piece, contest: Contest, deed: string): boolean {
  const mine = turn.die(sideOf(piece), `${deed}. Roll for ${piece.name}`);
  const theirs = turn.die(sideOf(target), `${deed}. Roll for ${target.name}`, [mine]);
  const isWon = wins(contest, mine, theirs);
  turn.trail({ from: piece.at, to: target.at, kind: isWon ? "hit" : "miss" });
  turn.state.roll = [
    { who: piece.name, dice: [mine], sum: sumInWords(mine, contest.attacker) },
    { who: target.name, dice: [theirs], sum: sumInWords(theirs, contest.defender) },
  ];
  return isWon;
}

function report(turn: Turn, text: string): void {
  const sums = turn.state.roll.map(({ who, dice, sum }) => `${who}: ${dice.join(" + ")} ${sum}`);
  turn.announce(text, `${text} (${sums.join("; ")})`);
}

function isSaved(turn: Turn, target: Piece, { savesOn }: Contest): boolean {
  if (savesOn === null) return false;
  const { protection } = turn.position.sheet;
  const die = turn.die("arena", `${target.name} is hit. Roll for the ${protection}, which saves on ${savesOn} or more`);
  turn.state.roll.push({ who: `The ${protection}`, dice: [die], sum: `needing ${savesOn}` });
  return die >= savesOn;
}

/** `deed` is such as "Wolf attacks Squire". Gives whether it hit. */
export function attack(turn: Turn, piece: Piece, target: Piece, contest: Contest, deed: string): boolean {
  const { position } = turn;
  position.hasAttacked = true;
  position.lastAttack = position.round;
  const isHit = contend(turn, piece, target, contest, deed);
  if (!isHit) {
    turn.cue("miss");
    report(turn, `${deed}, and misses`);
  } else if (isSaved(turn, target, contest)) {
    turn.cue("saved");
    report(turn, `${deed}, but the ${position.sheet.protection} holds`);
  } else {
    report(turn, `${deed}: ${harm(turn, target, piece.role === "character")}`);
    if (target.role === "enemy" && target.lives === 0)
      turn.cue(piece.role === "character" ? "character_kills" : "follower_kills");
  }
  return isHit;
}

export function spectacular(turn: Turn, piece: Piece, target: Piece, contest: Contest): void {
  if (!attack(turn, piece, target, contest, `${piece.name} makes a spectacular attack on ${target.name}`)) {
    piece.effects.winded = THIS_TURN_AND_NEXT;
    turn.cue("spectacular_miss");
  } else if (target.lives === 0) {
    piece.effects.awesome = 1;
    turn.cue("spectacular_kill");
  }
  turn.position.tally[target.lives === 0 ? "spectacular" : "spectacularInVain"]++;
}

export function feint(turn: Turn, piece: Piece, target: Piece, contest: Contest): void {
  const deed = `${piece.name} feints at ${target.name}`;
  if (!contend(turn, piece, target, contest, deed)) {
    report(turn, `${deed}, who is not fooled`);
    return;
  }
  target.effects.feinted = THIS_TURN_AND_NEXT;
  turn.cue("feint");
  report(turn, `${deed}, who is now at -${turn.house.feint.penalty} in defence`);
}
