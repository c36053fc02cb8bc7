import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";

export const catalog = new Catalog(GAMES).load(OWN_STORIES);
