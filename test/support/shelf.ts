import { GAMES } from "../../src/games/catalogue.js";
import { OWN_STORIES, Shelf } from "../../src/table/shelf/shelf.js";

export const shelf = new Shelf(GAMES).stock(OWN_STORIES);
