import { Router } from "express";
import type { Tables } from "../table/tables.js";
import { linksOf, tableBehind } from "./links.js";
import { render } from "./render.js";
import { consoleScreen, handoutScreen } from "./screens.js";

/** Pages that a link alone opens. They ignore the Narrator's cookie, since the TV is usually in the same browser. */
export function playersPages(tables: Tables): Router {
  const router = Router();
  router.get("/tv/:link", async (request, response) => {
    const table = await tableBehind(tables, request.params.link, "handout");
    response.send(render("handout", { game: table.game.id, screen: handoutScreen(table) }));
  });
  return router;
}

export function narratorsPages(tables: Tables): Router {
  const { shelf } = tables;
  const router = Router();
  router.get("/", async (_, response) => {
    const games = [...shelf.latest].map(([id, { title, blurb, cover }]) => ({ id, title, blurb, cover }));
    const listings = await tables.list();
    const hasPicture = (id: string | null): boolean => id !== null && shelf.editions.picture(id) !== undefined;
    response.send(render("home", { games, listings, hasPicture, faults: [...shelf.faults] }));
  });
  router.get("/games/:id", (request, response) => {
    const { id } = request.params;
    const edition = shelf.edition(id);
    const { game, title, blurb, cover } = edition;
    response.send(render("setup", { id, game, title, blurb, cover, view: shelf.game(game).views.setup(edition) }));
  });
  router.get("/games/:id/book", (request, response) => {
    const { id } = request.params;
    const edition = shelf.edition(id);
    const view = shelf.game(edition.game).views.book(edition);
    response.send(
      render("book", {
        game: edition.game,
        view,
        back: { path: `/games/${encodeURIComponent(id)}`, name: "Set up a game" },
      }),
    );
  });
  router.get("/tables/:id", async (request, response) => {
    const table = await tables.get(request.params.id);
    response.send(render("console", { id: table.id, game: table.game.id, screen: consoleScreen(table) }));
  });
  router.get("/tables/:id/book", async (request, response) => {
    const table = await tables.get(request.params.id);
    const view = table.game.views.book(table.library.latest(), table.state);
    response.send(
      render("book", {
        game: table.game.id,
        view,
        back: { path: linksOf(table).console, name: "Back to the console" },
      }),
    );
  });
  router.get("/tables/:id/log", async (request, response) => {
    const table = await tables.get(request.params.id);
    response.send(render("log", { links: linksOf(table), steps: table.log() }));
  });
  return router;
}
