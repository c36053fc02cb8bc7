import { COVERAGE, type CoveragePoint } from "../../engine/coverage.js";
import type { Step } from "../../engine/game.js";
import { entriesFor } from "../../engine/log.js";
import type { Line } from "../../engine/story-lines.js";
import { aloudIn, tagValue } from "../../ink/marks.js";
import type { RunOptions } from "../../ink/runner.js";
import { isOver, type State } from "./state.js";
import { endingIn, pictureNamed, type Tale } from "./tale.js";
import { isVoting, withoutVotes } from "./votes.js";

export function keepsNotes(state: State, tale: Tale): boolean {
  return state.privateNotes && tale.content.hasMarks;
}

/** In a story with notes, a label may give the game away, so players see it only to vote on it. */
export function showsChoices(state: State, tale: Tale): boolean {
  return isVoting(state) || !keepsNotes(state, tale);
}

/** A choice's label, for a screen. */
export function worded(label: string, state: State, tale: Tale): string {
  return ((keepsNotes(state, tale) ? aloudIn(label) : undefined) ?? label) || "Go on";
}

/** Runs the story to its next choice. */
export function told(state: State, tale: Tale, telling: Pick<RunOptions, "from" | "go">): Step<State> {
  const passage: Line[] = [];
  let { picture } = state;
  // It stays unset if nothing touches the TV, which then keeps what it has.
  let shown: string[] | undefined;
  function overhear(whole: string, parts: Line[], tags: string[]): void {
    if (tagValue(tags, "clear") !== undefined) [shown, picture] = [[], null];
    const image = tagValue(tags.toReversed(), "image");
    if (image !== undefined) picture = pictureNamed(image, tale.content.pictures);
    for (const line of keepsNotes(state, tale) ? parts : whole ? [{ text: whole, aloud: true }] : []) {
      passage.push(line);
      if (!line.aloud) continue;
      shown ??= [];
      shown.push(line.text);
    }
  }

  const { saved, choices, knot, ranOut } = tale.runner.run(null, {
    ...telling,
    onLine: () => undefined,
    onParts: overhear,
  });
  const next: State = {
    ...state,
    ...{ saved, choices, knot, ranOut, passage, picture },
    ...(shown && { shown, said: null }),
    turn: state.turn + 1,
    voters: withoutVotes(state.voters),
  };
  const log = entriesFor(passage);
  const sights = choices.map(({ path }): CoveragePoint => [COVERAGE.offer, tale.choiceInWords(path)]);
  if (!isOver(next)) return { state: next, log, coverage: sights };
  return {
    state: next,
    log: [...log, { text: "The end.", public: "The end." }],
    coverage: [["endings", endingIn(knot)]],
  };
}
