import type { HandoutView } from "../core/game.js";
import { type Page, pageShowing } from "./paging.js";
import type { Standing } from "./standing.js";

/** The words for the TV: the handout's own, or the players' recap. */
export function aloudOn({ game, library, live, shownState }: Standing, handout: HandoutView): string[] {
  return live.desk.recap ? game.views.recap(shownState, library).players : handout.aloud;
}

export function pageOn(table: Standing, handout: HandoutView): Page {
  return pageShowing(aloudOn(table, handout), table.live.desk);
}
