import { refuse } from "../../../util/refusal.js";
import { verdictOf } from "../queries/words.js";
import { mayAskMercy, mercyNumber, rewardFor } from "../rules/combat.js";
import { piecesOf } from "../rules/position.js";
import type { Turn } from "../turn.js";
import type { Ending } from "./schema.js";

export function end(turn: Turn, kind: Ending): void {
  const { state, position } = turn;
  const isRewarded = kind === "victory" && !position.isEmperorMad;
  const roll = isRewarded ? turn.die("arena", "Victory! Roll for the gold") : 0;
  const reward = isRewarded ? rewardFor(roll, position) : 0;
  state.stage = "over";
  state.ending = { kind, reward };
  turn.log.public(verdictOf(position, kind) + (isRewarded ? `, and wins ${reward} gold on a roll of ${roll}` : ""));
  if (kind === "victory") turn.cue(isRewarded ? "victory" : "victory_mad");
  else turn.cue(kind === "called-off" ? "called_off" : kind);
}

/** Ends the bout if either side is finished. */
export function settle(turn: Turn): void {
  if (turn.state.stage === "over") return;
  if (turn.character.lives === 0) end(turn, "death");
  else if (piecesOf(turn.position, "enemy").length === 0) end(turn, "victory");
}

export function askMercy(turn: Turn): void {
  const { position, character } = turn;
  if (position.isEmperorMad) refuse("The Mad Emperor gives no mercy. To allow it, end the bout under Something else.");
  if (!mayAskMercy(position))
    refuse("Mercy is asked once, on exactly 1 Life, on the character's turn before anyone attacks.");
  const number = mercyNumber(position);
  const dice: number[] = [];
  while (dice.length < 3) dice.push(turn.die("arena", `Mercy needs a total under ${number}. Roll three dice`, dice));
  const total = dice.reduce((sum, die) => sum + die);
  position.hasAskedMercy = true;
  turn.announce(
    `${character.name} asks for mercy, ${number} against a roll of ${total}: ${number > total ? "granted" : "refused"}`,
  );
  turn.state.roll = [{ who: "The Emperor", dice, sum: `= ${total}` }];
  if (number > total) end(turn, "mercy");
  else turn.cue("mercy_refused");
}
