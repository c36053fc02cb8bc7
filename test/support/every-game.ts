import { join } from "node:path";
import { GAMES } from "../../src/games/catalogue.js";
import { OWN_STORIES, Shelf } from "../../src/table/shelf/shelf.js";

/** None of our own adventures is a plain story. */
export const PLAIN_STORY = join(import.meta.dirname, "../fixtures/ferry/ferry.ink");

export const fullShelf = new Shelf(GAMES).stock(OWN_STORIES).stock(PLAIN_STORY);

/** An adventure for each game in the catalogue. */
export const ADVENTURES = GAMES.map((game) =>
  [...fullShelf.latest.keys()].find((id) => fullShelf.edition(id).game === game.id),
);
