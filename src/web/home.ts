import { Router } from "express";
import * as z from "zod";
import { faultInWords } from "../core/faults.js";
import { checked } from "../core/input.js";
import type { CompileQueue } from "../table/shelf/compile-queue.js";
import { OWN_STORIES, type Shelf } from "../table/shelf/shelf.js";
import type { Source } from "../table/shelf/sources.js";
import { startersOf } from "../table/shelf/starting.js";
import type { Workshop } from "../table/shelf/workshop.js";
import type { Tables } from "../table/tables.js";
import { render } from "./render.js";

/** Only the Narrator's own adventures show where they are kept. */
function placeOf({ folder, files, stories }: Source): string | undefined {
  if (folder.startsWith(OWN_STORIES)) return undefined;
  return stories?.length === 1 ? files[stories[0] ?? ""] : folder;
}

/** Every adventure for Home, whether it can be played or not: ours in the catalogue's order, the rest by name. */
function gamesOn({ games, shelved, latest, faults }: Shelf, queue: CompileQueue): object[] {
  const compiling = queue.compiling.map((source) => ({
    id: source.id,
    title: source.id,
    where: placeOf(source),
    compiling: true,
    doubts: [],
  }));
  const compiled = [...shelved]
    .filter(([id]) => !compiling.some((each) => each.id === id))
    .map(([id, { source, doubts }]) => {
      const { title = id, blurb = "", cover = null } = latest.get(id) ?? {};
      return {
        id,
        title,
        blurb,
        cover,
        where: placeOf(source),
        plays: latest.has(id),
        fault: faults.get(id),
        unfinished: queue.isUnfinished(id),
        doubts: doubts.map(faultInWords),
      };
    });
  const rank = ({ id, where }: { id: string; where: string | undefined }): number =>
    where ? games.length : games.findIndex((game) => game.id === latest.get(id)?.game);
  return [...compiled, ...compiling].sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, "en"));
}

/** The Narrator's pages that belong to no table: Home, set-up and the book. */
export function homePages(tables: Tables, workshop: Workshop): Router {
  const { shelf } = tables;
  const router = Router();
  router.get("/", async (_, response) => {
    const games = gamesOn(shelf, workshop.queue);
    const starters = Object.entries(startersOf(shelf.games)).map(([name, { about }]) => [name, about]);
    const [listings, binned] = [await tables.list(), tables.binned()];
    response.send(render("home", { games, listings, binned, starters, folder: workshop.folder }));
  });
  router.use("/games/:id", async (request, _, next) => {
    await workshop.ready(request.params.id);
    next();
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
