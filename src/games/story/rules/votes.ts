import { isOver, type State, type Voter } from "../state.js";

export const MOST_VOTERS = 40;

export function isVoting(state: State): boolean {
  return state.voting === "open" && !isOver(state) && !state.asking;
}

export function votersFor({ voters }: State, choice: number): Voter[] {
  return voters.filter(({ vote }) => vote === choice);
}

export function yetToVote({ voters }: State): Voter[] {
  return voters.filter(({ vote }) => vote === null);
}

/** The choices with the most votes, once everyone has voted. More than one is a tie. */
export function winnersOf(state: State): number[] {
  if (!isVoting(state) || state.voters.length === 0 || yetToVote(state).length > 0) return [];
  const counts = state.choices.map((_, choice) => votersFor(state, choice).length);
  const most = Math.max(...counts);
  return counts.flatMap((count, choice) => (count === most ? [choice] : []));
}

/** The choices that share the lead. A lone winner, waiting for the vote to close, is tied with nothing. */
export function tiedChoices(state: State): number[] {
  const winners = winnersOf(state);
  return winners.length > 1 ? winners : [];
}

export function withoutVotes(voters: readonly Voter[]): Voter[] {
  return voters.map((voter) => ({ ...voter, vote: null }));
}
