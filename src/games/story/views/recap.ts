import { type Beat, type Episode, previously, type Recap } from "../../../engine/recap.js";
import { notesIn } from "../../../engine/story-lines.js";
import { andList, quotedLast, sentences } from "../../../util/english.js";
import { lastWordsOf } from "../queries/last-words.js";
import { isOver, type State } from "../state.js";
import { knotInWords } from "./book.js";

export function summaryOf(state: State): string {
  const last = state.trail.at(-1);
  const place = state.knot ? knotInWords(state.knot) : "";
  if (isOver(state)) return place ? `The story has ended, at “${place}”.` : "The story has ended.";
  return sentences(
    place && `At “${place}”.`,
    last ? `The last choice was “${last.label}”.` : "No choice has been made yet.",
  );
}

/** A plain story says nothing of what matters in it, nor of its tense, so its latest turns are told in its own words. */
function episodesOf({ trail }: State): Episode[] {
  return trail.flatMap(({ label, seen, picture, after }, place): Episode[] => {
    const heard = after !== trail[place - 1]?.after && after;
    if (!heard && !seen) return [];
    const tell: Episode["tell"] = (vary) =>
      sentences(
        heard && `${vary("heard", "You had come to this:", "Then:", "Further on:")} ${quotedLast(heard)}`,
        seen && `${vary("chose", "You chose", "You went with", "You settled on")} ${quotedLast(label)}`,
      );
    return [{ title: "", picture, weight: 1, tell }];
  });
}

function leftOffOf(state: State): Beat {
  const words = lastWordsOf(state);
  const lead = isOver(state) ? "And so it ended" : "And this is where we stopped";
  const text = sentences(words ? `${lead}: ${quotedLast(words)}` : `${lead}.`, !isOver(state) && "What now?");
  return { title: "", picture: state.picture ?? state.background, text };
}

export function recapOf(state: State): Recap {
  const inOrder = (trail: State["trail"]): string => trail.map(({ label }) => `“${label}”`).join(", then ");
  const names = state.voters.map(({ name }) => name);
  return {
    narrator: [
      summaryOf(state),
      ...(state.trail.length > 1 ? [`Lately: ${inOrder(state.trail)}.`] : []),
      ...(names.length > 0 ? [`On phones: ${andList(names)}.`] : []),
      ...notesIn(state.passage),
    ],
    players: previously(episodesOf(state), leftOffOf(state)),
  };
}
