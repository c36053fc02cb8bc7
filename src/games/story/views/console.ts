import type { Move } from "../../../engine/game.js";
import { movesOf } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import type { Query } from "../query.js";
import { tiedChoices, votersFor } from "../rules/votes.js";
import { isOver, type State } from "../state.js";
import { knotInWords } from "./book.js";
import { type Ballot, ballotOf, type Label, labelOf } from "./handout.js";

export interface StoryConsole {
  passage: State["passage"];
  /** The call whose result the story is waiting for, with the usual answers. */
  asking: { call: string; turn: number; moves: Move<Command>[] } | null;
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
  choices: (Label & { tags: string[]; voters: string[]; isTied: boolean; command: Command })[];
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
    asking: state.asking && { call: state.asking.call, turn, moves: movesOf(state, "narrator") },
    place: knotInWords(knot),
    over: isOver(state),
    keepsNotes: query.keepsNotes,
    isOutdated: library.latest().hash !== state.edition,
    choices: state.choices.map((each, choice) => ({
      ...labelOf(query, each),
      tags: each.tags,
      voters: votersFor(state, choice).map(({ name }) => name),
      isTied: tied.includes(choice),
      command: { type: "choose", choice, turn },
    })),
    ballot: ballotOf(state),
    voters: state.voters.map(({ id, name, vote }) => ({ id, name, hasVoted: vote !== null })),
    entrances: content.data.entrances,
  };
}
