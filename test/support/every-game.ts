import { join } from "node:path";
import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";

/** None of our own adventures is a plain story. */
const PLAIN_STORY = join(import.meta.dirname, "../fixtures/ferry/ferry.ink");

export const fullCatalog = new Catalog(GAMES).load(OWN_STORIES).load(PLAIN_STORY);

/** An adventure for each game in the catalogue. */
export const ADVENTURES = GAMES.map((game) =>
  [...fullCatalog.latest.keys()].find((id) => fullCatalog.edition(id).game === game.id),
);
