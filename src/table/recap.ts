import type { Library } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import type { Beat, Recap } from "../engine/recap.js";
import { memoize } from "../util/memoize.js";
import type { Page } from "./paging.js";
import type { Snapshot } from "./snapshot.js";

const NOTHING_YET: Beat = { title: "", picture: null, text: "Nothing has happened yet. The story is about to begin." };

/** While it is showing, every screen asks for the same one. */
const recapAt = memoize((state: object, game: Game, library: Library): Recap => game.views.recap(state, library));

/** The game's recap. Until it has begun, the players get that of the table which it follows. */
export function recapOf({ game, library, save }: Snapshot, state: unknown): Recap {
  const { narrator, players } = recapAt(state as object, game, library);
  const { lastTime } = save.desk;
  const hasBegun = players.length > 0 && (save.held ?? save.timeline).cursor > 0;
  const beats = hasBegun || lastTime.length === 0 ? players : lastTime;
  return { narrator, players: beats.length > 0 ? beats : [NOTHING_YET] };
}

/** The beat that the TV has been turned to, as a page. A phone's move may change its words, but not its number. */
export function recapPageOf(table: Snapshot): Page & Beat {
  const beats = recapOf(table, table.shownState).players;
  const number = Math.min(table.save.desk.recapPage?.number ?? 1, beats.length);
  const beat = beats[number - 1] ?? NOTHING_YET;
  return { ...beat, paragraphs: [beat.text], markup: [null], number, count: beats.length, key: "recap" };
}
