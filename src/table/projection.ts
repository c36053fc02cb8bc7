import { type Page, pageShowing } from "./paging.js";
import type { Table } from "./table.js";

/** The words for the TV: the game's own, or the players' recap. */
export function aloudOn(table: Table): string[] {
  const { game, library, live, shownState } = table;
  return live.desk.recap ? game.views.recap(shownState, library).players : table.handoutView().aloud;
}

export function pageOn(table: Table): Page {
  return pageShowing(aloudOn(table), table.live.desk);
}
