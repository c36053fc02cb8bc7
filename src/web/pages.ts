import { Router } from "express";
import * as z from "zod";
import { faultInWords } from "../core/faults.js";
import { checked, entryOf } from "../core/input.js";
import { Refusal } from "../core/refusal.js";
import { logOf } from "../table/log.js";
import { OWN_STORIES, type Shelf } from "../table/shelf/shelf.js";
import { startersOf } from "../table/shelf/starting.js";
import type { Workshop } from "../table/shelf/workshop.js";
import type { Tables } from "../table/tables.js";
import { linksOf } from "./links.js";
import type { LiveScreens } from "./live.js";
import { render } from "./render.js";
import { recapFor } from "./screens.js";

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

export function narratorsPages(tables: Tables, screens: LiveScreens, workshop: Workshop): Router {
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

  router.get("/tables/:id", async (request, response) => {
    const table = await tables.get(request.params.id);
    screens.network.lookAround();
    const screen = screens.draw(table, { screen: "console" });
    response.send(render("console", { id: table.id, game: table.game.screens, screen, recap: recapFor(table) }));
  });
  router.get("/tables/:id/recap", async (request, response) => {
    response.send(recapFor(await tables.get(request.params.id)));
  });
  router.get("/tables/:id/book", async (request, response) => {
    const table = await tables.get(request.params.id);
    const view = table.game.views.book(table.library.latest(), table.state);
    const back = { path: linksOf(table).console, name: "Back to the console" };
    response.send(render("book", { game: table.game.screens, view, back }));
  });
  router.get("/tables/:id/look-up", async (request, response) => {
    const { game, library } = await tables.get(request.params.id);
    const { asked } = checked(z.object({ asked: z.string().max(100).default("") }), request.query, "the address");
    const view = game.views.lookUp?.(library.latest(), asked);
    if (!view)
      throw new Refusal("not-found", "This game has nothing to look up. Read the whole adventure, under Table.");
    response.send(render("look-up", { game: game.screens, view }));
  });
  router.get("/tables/:id/log", async (request, response) => {
    const table = await tables.get(request.params.id);
    response.send(render("log", { links: linksOf(table), steps: logOf(table) }));
  });
  router.get("/tables/:id/print/:what", async (request, response) => {
    const table = await tables.get(request.params.id);
    const { game, state, library } = table;
    const { what } = request.params;
    const handout = game.views.handout(state, library);
    const view = entryOf({ ...game.views.print(state, library), scene: handout }, what);
    if (!view) throw new Refusal("not-found", "There is no such page to print. Pick one under Table, on the console.");
    response.send(render("print", { game: game.screens, what, view, title: handout.title, links: linksOf(table) }));
  });
  return router;
}
