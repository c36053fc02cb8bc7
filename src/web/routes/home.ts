import { Router } from "express";
import { type Catalog, OWN_STORIES } from "../../catalog/catalog.js";
import type { Source } from "../../catalog/sources.js";
import { startersOf } from "../../catalog/starters.js";
import type { CatalogWatcher } from "../../catalog/watcher.js";
import type { PartyRecorder } from "../../table/party/recorder.js";
import type { Tables } from "../../table/tables.js";
import { faultInWords } from "../../util/faults.js";
import { entryOf } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { render } from "../render/templates.js";
import { listingJson } from "./parties.js";
import { setupStart } from "./setup-start.js";

/** Only the Narrator's own adventures show where they are kept. */
function placeOf({ folder, files, stories }: Source): string | undefined {
  if (folder.startsWith(OWN_STORIES)) return undefined;
  return stories?.length === 1 ? files[stories[0] ?? ""] : folder;
}

/** Every adventure for Home, whether it can be played or not: ours in the games' own order, the rest by name. */
function gamesOn({ games, entries, latest, faults }: Catalog, { queue, own }: CatalogWatcher): object[] {
  const compiling = queue.compiling.map((source) => ({
    id: source.id,
    title: source.id,
    where: placeOf(source),
    ...{ blurb: "", cover: null, plays: false, fault: undefined, unfinished: false, warnings: [], isKept: false },
    solo: null,
    compiling: true,
  }));
  const compiled = [...entries]
    .filter(([id]) => !compiling.some((each) => each.id === id))
    .map(([id, { source, warnings }]) => {
      const { title = id, blurb = "", cover = null } = latest.get(id) ?? {};
      return {
        id,
        title,
        blurb,
        cover,
        where: placeOf(source),
        plays: latest.has(id),
        solo: games.find((game) => game.id === latest.get(id)?.game)?.seating.solo?.setup ?? null,
        compiling: false,
        isKept: own.entryOf(id) !== undefined,
        fault: faults.get(id),
        unfinished: queue.isUnfinished(id),
        warnings: warnings.map(faultInWords),
      };
    });
  const rank = ({ id, where }: { id: string; where: string | undefined }): number =>
    where ? games.length : games.findIndex((game) => game.id === latest.get(id)?.game);
  return [...compiled, ...compiling].sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, "en"));
}

/** The parties, those in the bin, and the adventures that a party could go into. */
async function partiesOn(catalog: Catalog, { parties: all }: PartyRecorder): Promise<object> {
  const [parties, binnedParties] = [await all.list(), await all.binned()].map((list) =>
    list.map((listing) => ({ name: null, problem: null, ...listingJson(listing) })),
  );
  const partyAdventures = [...catalog.latest].flatMap(([id, { title, game }]) =>
    catalog.game(game).parties ? [{ id, title, rules: game }] : [],
  );
  return { parties, binnedParties, partyAdventures };
}

/** The Narrator's pages that belong to no table: Home, set-up and the book. */
export function homePages(tables: Tables, watcher: CatalogWatcher, recorder: PartyRecorder): Router {
  const { catalog } = tables;
  const router = Router();
  router.get("/", async (_, response) => {
    const games = gamesOn(catalog, watcher);
    const starters = Object.entries(startersOf(catalog.games)).map(([name, { about }]) => [name, about]);
    const listed = await tables.list();
    // A crash can have come between a table's save and its party's only for the table that was played last.
    if (listed[0]) await recorder.catchUp(listed[0].id);
    const [listings, binned] = [listed, tables.binned()].map((list) =>
      list.map((listing) => ({ header: null, problem: null, ...listing })),
    );
    const { path: folder, binned: binnedGames } = watcher.own;
    const parties = await partiesOn(catalog, recorder);
    response.send(render("home", { games, listings, binned, binnedGames, starters, folder, ...parties }));
  });
  router.use("/games/:id", async (request, _, next) => {
    await watcher.ready(request.params.id);
    next();
  });
  router.get("/games/:id", async (request, response) => {
    const { id } = request.params;
    const edition = catalog.edition(id);
    const game = catalog.game(edition.game);
    const start = await setupStart(tables, recorder, edition, request.query);
    const { title, blurb, cover } = edition;
    response.send(render("setup", { id, game: game.views.folder, title, blurb, cover, ...start }));
  });
  router.get("/games/:id/book", (request, response) => {
    const { id } = request.params;
    const edition = catalog.edition(id);
    const game = catalog.game(edition.game);
    const back = { path: `/games/${encodeURIComponent(id)}`, name: "Set up a game" };
    response.send(render("book", { game: game.views.folder, view: game.views.book(edition), back, adventure: id }));
  });
  router.get("/games/:id/print/:what", (request, response) => {
    const { id, what } = request.params;
    const edition = catalog.edition(id);
    const { folder: game, printouts } = catalog.game(edition.game).views;
    const view = entryOf(printouts?.(edition) ?? {}, what)?.();
    if (!view) throw new Refusal("not-found", "There is no such page to print. Pick one from the game's book.");
    const back = { path: `/games/${encodeURIComponent(id)}/book`, name: "Back to the book" };
    response.send(render("print", { game, what, view, title: edition.title, back }));
  });

  return router;
}
