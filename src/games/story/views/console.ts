import type { Line } from "../../../engine/story-lines.js";
import type { Command } from "../commands/schema.js";
import type { Query } from "../query.js";
import { tiedChoices, votersFor } from "../rules/votes.js";
import { isOver, type State } from "../state.js";
import { knotInWords } from "./book.js";
import { type Ballot, ballotOf } from "./handout.js";

export interface StoryConsole {
  passage: Line[];
  /** What the TV has, which may be from an earlier move. */
  shown: string[];
  said: string[] | null;
  knot: string;
  place: string;
  over: boolean;
  ranOut: boolean;
  keepsNotes: boolean;
  /** ink's own, so that a run can be repeated in another player. */
  seed: number;
  isOutdated: boolean;
  choices: { label: string; tags: string[]; voters: string[]; isTied: boolean; command: Command }[];
  voting: State["voting"];
  ballot: Ballot | null;
  voters: { id: string; name: string; hasVoted: boolean }[];
  entrances: string[];
}

export function consoleOf(query: Query): StoryConsole {
  const { state, library, content } = query;
  const { passage, shown, said, knot, ranOut, seed, voting, turn } = state;
  const tied = tiedChoices(state);
  return {
    ...{ passage, shown, said, knot, ranOut, seed, voting },
    place: knotInWords(knot),
    over: isOver(state),
    keepsNotes: query.keepsNotes,
    isOutdated: library.latest().hash !== state.edition,
    choices: state.choices.map(({ label, tags }, choice) => ({
      label: query.worded(label),
      tags,
      voters: votersFor(state, choice).map(({ name }) => name),
      isTied: tied.includes(choice),
      command: { type: "choose", choice, turn },
    })),
    ballot: ballotOf(state),
    voters: state.voters.map(({ id, name, vote }) => ({ id, name, hasVoted: vote !== null })),
    entrances: content.data.entrances,
  };
}
