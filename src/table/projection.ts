import type { HandoutView } from "../core/game.js";
import type { OwnPicture } from "./desk.js";
import type { Live } from "./format.js";
import { hashOf } from "./packing.js";
import { type Page, pageShowing } from "./paging.js";
import type { Standing } from "./standing.js";

// What the TV shows. While the screens are held, that is what it showed when they were.

/** The Narrator's own picture, if the TV is showing it. */
export function pictureOnTv({ desk, held }: Live): OwnPicture | null {
  const { picture } = held ?? desk;
  return picture?.place === "away" || desk.blackout ? null : picture;
}

export function showsRecap({ desk, held }: Live): boolean {
  return (held ?? desk).recap;
}

/** What keeps the players from reading a recap that has been put on the TV, if anything. */
export function recapCover(live: Live): "blackout" | "hold" | "picture" | null {
  if (live.desk.blackout) return "blackout";
  if (!showsRecap(live)) return "hold";
  return pictureOnTv(live)?.place === "alone" ? "picture" : null;
}

function keyOf({ aloud, scene = "" }: HandoutView): string {
  return hashOf(scene, aloud.join("\n"));
}

/** The page of the handout's words, or of the players' recap. Each keeps its own place. */
export function pageOn({ game, library, live, shownState }: Standing, handout: HandoutView): Page {
  const { page, recapPage, textSize } = live.desk;
  if (!showsRecap(live)) return pageShowing(handout.aloud, keyOf(handout), page, textSize);
  // A phone's move may change a word of the recap while it is being read.
  return pageShowing(game.views.recap(shownState, library).players, "recap", recapPage, textSize);
}

/** Words that leave the TV lose their place, so that they open at the top if they are ever shown again. */
export function forgetOldPage(table: Standing): Live {
  const { live } = table;
  const { page } = live.desk;
  return page && page.of !== keyOf(table.handoutView()) ? { ...live, desk: { ...live.desk, page: null } } : live;
}
