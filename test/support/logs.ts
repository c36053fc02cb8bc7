import { playersLogOf } from "../../src/table/log.js";

/** The players' log of a game that has taken these steps, each `{ state, log }`. */
export function playersLogAfter(game, steps) {
  const timeline = { cursor: steps.length - 1, earliest: 0, sealed: 0, recent: steps };
  return playersLogOf({ game, shownState: steps.at(-1).state, save: { timeline, held: null }, store: {} });
}
