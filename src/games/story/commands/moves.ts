import type { Audience, Move } from "../../../engine/game.js";
import { isVoting } from "../rules/votes.js";
import type { State } from "../state.js";
import type { Command } from "./schema.js";

export function movesOf(state: State, audience: Audience): Move<Command>[] {
  const { choices, turn, voters } = state;
  if (audience === "narrator") {
    return choices.map(({ label }, choice) => ({ label, command: { type: "choose", choice, turn } }));
  }
  const { seat: voter } = audience;
  if (!isVoting(state) || !voters.some(({ id }) => id === voter)) return [];
  return choices.map(({ label }, choice) => ({ label, command: { type: "vote", voter, choice, turn } }));
}
