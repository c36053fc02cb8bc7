import type { HandoutView } from "../core/game.js";
import type { OwnPicture } from "./desk.js";
import type { Live } from "./format.js";
import { type Page, pageShowing } from "./paging.js";
import type { Standing } from "./standing.js";

/** The Narrator's own picture, if the TV is showing it. */
export function pictureOnTv({ desk, held }: Live): OwnPicture | null {
  const { picture } = held ?? desk;
  return picture?.place === "away" || desk.blackout ? null : picture;
}

/** The words for the TV: the handout's own, or the players' recap. */
export function aloudOn({ game, library, live, shownState }: Standing, handout: HandoutView): string[] {
  return live.desk.recap ? game.views.recap(shownState, library).players : handout.aloud;
}

export function pageOn(table: Standing, handout: HandoutView): Page {
  return pageShowing(aloudOn(table, handout), table.live.desk);
}
