import type { Recap } from "../../../engine/game.js";
import { notesIn } from "../../../engine/story-lines.js";
import { andList, sentences } from "../../../util/english.js";
import { isOver, type State } from "../state.js";
import { knotInWords } from "./book.js";

/** The players' recap ends on the last lines that they heard. */
const LINES_IN_A_RECAP = 3;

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
      ...(names.length > 0 ? [`On phones: ${andList(names)}.`] : []),
      ...notesIn(state.passage),
    ],
    players: [...(seen.length > 0 ? [`You chose ${inOrder(seen)}.`] : []), ...state.shown.slice(-LINES_IN_A_RECAP)],
  };
}
