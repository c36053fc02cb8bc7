import type { Edition, Library } from "../../engine/editions.js";
import type { HandoutView, Recap } from "../../engine/game.js";
import type { Line } from "../../engine/story-lines.js";
import { notesIn } from "../../engine/story-lines.js";
import { allOf, capitalised, sentences } from "../../util/english.js";
import type { Command } from "./commands.js";
import { isOver, type State } from "./state.js";
import { type Content, Tale } from "./tale.js";
import { keepsNotes, showsChoices, worded } from "./telling.js";
import { isVoting, tiedChoices, votersFor, yetToVote } from "./votes.js";

/** The players' recap ends on the last lines that they heard. */
const LINES_IN_A_RECAP = 3;

interface Ballot {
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

export interface StorySeat {
  scene: StoryHandout;
  ask: string;
  vote: number | null;
}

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

export function taleAt({ edition }: State, library: Library): Tale {
  return Tale.of(library.edition(edition));
}

function knotInWords(knot: string): string {
  return capitalised(knot.replace(/_+/g, " ").trim()) || "The opening";
}

function ballotOf(state: State): Ballot | null {
  if (!isVoting(state)) return null;
  const waitingFor = yetToVote(state).map(({ name }) => name);
  return { voters: state.voters.length, waitingFor, isTied: tiedChoices(state).length > 0 };
}

export function handoutOf(state: State, tale: Tale): StoryHandout {
  const tied = tiedChoices(state);
  return {
    title: tale.title,
    author: tale.content.author,
    aloud: state.said ?? state.shown,
    picture: state.picture,
    over: isOver(state),
    choices: (showsChoices(state, tale) ? state.choices : []).map(({ label }, choice) => ({
      label: worded(label, state, tale),
      votes: votersFor(state, choice).length,
      isTied: tied.includes(choice),
    })),
    ballot: ballotOf(state),
  };
}

function askOf({ over, ballot }: StoryHandout, vote: number | null): string {
  if (over) return "The end";
  if (!ballot) return "The Narrator is choosing";
  if (ballot.isTied) return "A tie. The Narrator decides, unless a vote changes";
  if (ballot.waitingFor.length === 0) return "Waiting for the Narrator to close the vote";
  return vote === null ? "Cast your vote" : `Waiting for ${allOf(ballot.waitingFor)}`;
}

export function seatOf(state: State, tale: Tale, id: string): StorySeat {
  const scene = handoutOf(state, tale);
  const vote = state.voters.find((voter) => voter.id === id)?.vote ?? null;
  return { scene, vote, ask: askOf(scene, vote) };
}

export function consoleOf(state: State, library: Library): StoryConsole {
  const tale = taleAt(state, library);
  const { passage, shown, said, knot, ranOut, seed, voting, turn } = state;
  const tied = tiedChoices(state);
  return {
    ...{ passage, shown, said, knot, ranOut, seed, voting },
    place: knotInWords(knot),
    over: isOver(state),
    keepsNotes: keepsNotes(state, tale),
    isOutdated: library.latest().hash !== state.edition,
    choices: state.choices.map(({ label, tags }, choice) => ({
      label: worded(label, state, tale),
      tags,
      voters: votersFor(state, choice).map(({ name }) => name),
      isTied: tied.includes(choice),
      command: { type: "choose", choice, turn },
    })),
    ballot: ballotOf(state),
    voters: state.voters.map(({ id, name, vote }) => ({ id, name, hasVoted: vote !== null })),
    entrances: tale.content.entrances,
  };
}

export function summaryOf(state: State): string {
  const last = state.trail.at(-1);
  const place = state.knot ? knotInWords(state.knot) : "";
  if (isOver(state)) return place ? `The story has ended, at “${place}”.` : "The story has ended.";
  return sentences(
    place && `At “${place}”.`,
    last ? `The last choice was “${last.label}”.` : "No choice has been made yet.",
  );
}

export function recapOf(state: State): Recap {
  const inOrder = (trail: State["trail"]): string => trail.map(({ label }) => `“${label}”`).join(", then ");
  const seen = state.trail.filter((choice) => choice.seen);
  const names = state.voters.map(({ name }) => name);
  return {
    narrator: [
      summaryOf(state),
      ...(state.trail.length > 1 ? [`Lately: ${inOrder(state.trail)}.`] : []),
      ...(names.length > 0 ? [`On phones: ${allOf(names)}.`] : []),
      ...notesIn(state.passage),
    ],
    players: [...(seen.length > 0 ? [`You chose ${inOrder(seen)}.`] : []), ...state.shown.slice(-LINES_IN_A_RECAP)],
  };
}

export interface StoryBook {
  title: string;
  author: string;
  hasMarks: boolean;
  chapters: (Content["chapters"][number] & { title: string })[];
}

export function bookOf({ title, content: { author, hasMarks, chapters } }: Tale): StoryBook {
  return { title, author, hasMarks, chapters: chapters.map((each) => ({ ...each, title: knotInWords(each.knot) })) };
}

export function setupOf(
  edition: Edition,
  earlier?: State,
): Pick<State, "voting" | "privateNotes"> & { hasMarks: boolean } {
  const { voting = "on-joining", privateNotes = true } = earlier ?? {};
  return { voting, privateNotes, hasMarks: Tale.of(edition).content.hasMarks };
}
