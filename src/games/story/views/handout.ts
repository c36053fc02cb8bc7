import type { HandoutView } from "../../../engine/game.js";
import type { Markup } from "../../../engine/markup.js";
import type { Query } from "../query.js";
import { isVoting, tiedChoices, votersFor, yetToVote } from "../rules/votes.js";
import { isOver, isPickable, type State } from "../state.js";

export interface Ballot {
  voters: number;
  waitingFor: string[];
  isTied: boolean;
}

export interface Label {
  label: string;
  markup: Markup | null;
  isPickable: boolean;
}

export interface StoryHandout extends HandoutView {
  author: string;
  picture: string | null;
  background: string | null;
  over: boolean;
  clip: State["clip"];
  choices: (Label & { votes: number; isTied: boolean })[];
  ballot: Ballot | null;
}

export function labelOf(query: Query, choice: State["choices"][number]): Label {
  const { text, markup = null } = query.styledLabel(choice);
  return { label: text, markup, isPickable: isPickable(choice) };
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
    markup: state.said ? [] : state.shownMarkup,
    picture: state.picture,
    background: state.background,
    ...(state.loop && { sound: [state.loop] }),
    clip: state.clip,
    over: isOver(state),
    choices: (query.showsChoices ? state.choices : []).map((each, choice) => ({
      ...labelOf(query, each),
      votes: votersFor(state, choice).length,
      isTied: tied.includes(choice),
    })),
    ballot: ballotOf(state),
  };
}
