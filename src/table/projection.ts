import { type Page, pageShowing, textKey } from "./paging.js";
import type { Table } from "./table.js";

export function isRecapping(table: Table): boolean {
  const { recapOver } = table.live.desk;
  return recapOver !== null && recapOver === textKey(table.handoutView().aloud);
}

/** The words for the TV: the game's own, or the players' recap. */
export function aloudOn(table: Table): string[] {
  return isRecapping(table)
    ? table.game.views.recap(table.shownState, table.library).players
    : table.handoutView().aloud;
}

export function pageOn(table: Table): Page {
  return pageShowing(aloudOn(table), table.live.desk);
}
