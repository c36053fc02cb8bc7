import type { HandoutView } from "../engine/game.js";
import type { OwnPicture } from "../storage/format/desk.js";
import type { SaveFile } from "../storage/format/save-file.js";
import { keyOf, type Page, pageOfHandout } from "./paging.js";
import { recapPageOf } from "./recap.js";
import type { Snapshot } from "./snapshot.js";

// What the TV shows. While the screens are held, that is what it showed when they were.

/** The Narrator's own picture, if the TV is showing it. */
export function pictureOnTv({ desk, held }: SaveFile): OwnPicture | null {
  const { picture } = held ?? desk;
  return picture?.place === "away" || desk.blackout ? null : picture;
}

export function showsRecap({ desk, held }: SaveFile): boolean {
  return (held ?? desk).recap;
}

/** What keeps the players from reading a recap that has been put on the TV, if anything. */
export function recapCover(save: SaveFile): "blackout" | "hold" | "picture" | null {
  if (save.desk.blackout) return "blackout";
  if (!showsRecap(save)) return "hold";
  return pictureOnTv(save)?.place === "alone" ? "picture" : null;
}

/** The page of the handout's words, or of the players' recap. Each keeps its own place. */
export function pageOn(table: Snapshot, handout: HandoutView): Page {
  return showsRecap(table.save) ? recapPageOf(table) : pageOfHandout(handout, table.save.desk);
}

/** The handout, for what goes with its pictures. A beat of the recap brings its own, if it has one. */
export function picturedOnTv(table: Snapshot, handout: HandoutView): HandoutView {
  if (!showsRecap(table.save)) return handout;
  const { title, aloud } = handout;
  return { title, aloud, picture: recapPageOf(table).picture ?? handout.picture };
}

/** Words that leave the TV lose their place, so that they open at the top if they are ever shown again. */
export function forgetOldPage(table: Snapshot): SaveFile {
  const { save } = table;
  const { page } = save.desk;
  return page && page.of !== keyOf(table.handoutView()) ? { ...save, desk: { ...save.desk, page: null } } : save;
}
