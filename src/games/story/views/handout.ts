import type { HandoutView } from "../../../engine/game.js";
import type { Query } from "../query.js";
import { isVoting, tiedChoices, votersFor, yetToVote } from "../rules/votes.js";
import { isOver, type State } from "../state.js";

export interface Ballot {
  voters: number;
  waitingFor: string[];
  isTied: boolean;
}

export interface StoryHandout extends HandoutView {
  author: string;
  picture: string | null;
  over: boolean;
  choices: { label: string; votes: number; isTied: boolean }[];
  ballot: Ballot | null;
}

export function ballotOf(state: State): Ballot | null {
  if (!isVoting(state)) return null;
  const waitingFor = yetToVote(state).map(({ name }) => name);
  return { voters: state.voters.length, waitingFor, isTied: tiedChoices(state).length > 0 };
}

export function handoutOf(query: Query): StoryHandout {
  const { state, content } = query;
  const tied = tiedChoices(state);
  return {
    title: content.title,
    author: content.data.author,
    aloud: state.said ?? state.shown,
    picture: state.picture,
    over: isOver(state),
    choices: (query.showsChoices ? state.choices : []).map(({ label }, choice) => ({
      label: query.worded(label),
      votes: votersFor(state, choice).length,
      isTied: tied.includes(choice),
    })),
    ballot: ballotOf(state),
  };
}
