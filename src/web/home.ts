import { Router } from "express";
import * as z from "zod";
import { faultInWords } from "../core/faults.js";
import { checked } from "../core/input.js";
import { OWN_STORIES, type Shelf } from "../table/shelf/shelf.js";
import { startersOf } from "../table/shelf/starting.js";
import type { Workshop } from "../table/shelf/workshop.js";
import type { Tables } from "../table/tables.js";
import { render } from "./render.js";

/** Every adventure for Home, whether it can be played or not. Only the Narrator's own show where they are kept. */
function gamesOn({ shelved, latest, faults }: Shelf): object[] {
  return [...shelved].map(([id, { source, doubts }]) => {
    const { title = id, blurb = "", cover = null } = latest.get(id) ?? {};
    const path = source.stories?.length === 1 ? source.files[source.stories[0] ?? ""] : source.folder;
    const where = source.folder.startsWith(OWN_STORIES) ? null : path;
    return {
      id,
      title,
      blurb,
      cover,
      where,
      plays: latest.has(id),
      fault: faults.get(id),
      doubts: doubts.map(faultInWords),
    };
  });
}

/** The Narrator's pages that belong to no table: Home, set-up and the book. */
export function homePages(tables: Tables, workshop: Workshop): Router {
  const { shelf } = tables;
  const router = Router();
  router.get("/", async (_, response) => {
    const games = gamesOn(shelf);
    const starters = Object.entries(startersOf(shelf.games)).map(([name, { about }]) => [name, about]);
    const [listings, binned] = [await tables.list(), tables.binned()];
    response.send(render("home", { games, listings, binned, starters, folder: workshop.folder }));
  });
  router.get("/games/:id", async (request, response) => {
    const { id } = request.params;
    const edition = shelf.edition(id);
    const game = shelf.game(edition.game);
    const { party } = checked(z.object({ party: z.string().optional() }), request.query, "the address");
    const earlier = party === undefined ? undefined : await tables.get(party);
    const view = game.views.setup(edition, earlier?.game === game ? earlier.state : undefined);
    const { title, blurb, cover } = edition;
    response.send(render("setup", { id, game: game.screens, title, blurb, cover, view, follows: earlier?.id }));
  });
  router.get("/games/:id/book", (request, response) => {
    const { id } = request.params;
    const edition = shelf.edition(id);
    const game = shelf.game(edition.game);
    const back = { path: `/games/${encodeURIComponent(id)}`, name: "Set up a game" };
    response.send(render("book", { game: game.screens, view: game.views.book(edition), back }));
  });

  return router;
}
