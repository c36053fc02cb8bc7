import { type Request, type Response, Router } from "express";
import { z } from "zod";
import { checked } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import { arrangementSchema } from "../table/desk.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { exportOf } from "../table/transfer.js";
import { jsonBody } from "./bodies.js";
import { linksOf } from "./links.js";

const newTableSchema = z.strictObject({
  game: z.string().max(200),
  seed: z.string().max(200).optional(),
  setup: z.unknown().optional(),
});
const revisionSchema = z.object({ revision: z.number().int() });
const commandSchema = revisionSchema.extend({ command: z.unknown() });

/** A table as the Narrator sees it. */
function shown(table: Table): object {
  const { revision, over, adventure, seed, summary } = table.live;
  const moves = table.moves().map(({ label, command }) => ({ label, command }));
  const view = table.consoleView();
  return {
    id: table.id,
    game: adventure,
    seed,
    revision,
    over,
    summary,
    ...table.labels(),
    moves,
    view,
    links: linksOf(table),
  };
}

/** The console is sent its screen anyway, and asks for no more than the revision. */
function answer(request: Request, response: Response, table: Table): void {
  response.json(request.get("Prefer") === "return=minimal" ? { revision: table.live.revision } : shown(table));
}

export function api(tables: Tables): Router {
  const router = Router();
  const change = (route: string, make: (table: Table, body: unknown) => Promise<void>): void => {
    router.post(`/tables/:id/${route}`, jsonBody(), async (request, response) => {
      const table = await tables.get(String(request.params.id));
      await make(table, request.body);
      answer(request, response, table);
    });
  };

  router.get("/games", (_, response) => {
    response.json([...tables.shelf.latest].map(([id, { title, blurb }]) => ({ id, title, blurb })));
  });
  router.get("/tables", async (_, response) => {
    const listings = (await tables.list()).map((listing) => {
      if ("problem" in listing) return listing;
      const { adventure, title, summary, over, playedAt } = listing.header;
      return { id: listing.id, game: adventure, title, summary, over, playedAt };
    });
    response.json(listings);
  });
  router.post("/tables", jsonBody(), async (request, response) => {
    const { game, seed, setup } = checked(newTableSchema, request.body, "the request");
    response.status(201).json(shown(await tables.create(game, seed, setup)));
  });
  router.post("/tables/import", jsonBody(LIMITS.importBytes), async (request, response) => {
    response.status(201).json(shown(await tables.import(request.body)));
  });
  router.get("/tables/:id", async (request, response) => {
    response.json(shown(await tables.get(request.params.id)));
  });
  router.get("/tables/:id/export", async (request, response) => {
    const table = await tables.get(request.params.id);
    response.attachment(`table-${table.live.playedAt.slice(0, 10)}-${table.id}.json`).json(exportOf(table));
  });

  change("commands", (table, body) => {
    const { revision, command } = checked(commandSchema, body, "the request");
    return table.act(revision, command);
  });
  change("undo", (table, body) => table.undo(checked(revisionSchema, body, "the request").revision));
  change("redo", (table, body) => table.redo(checked(revisionSchema, body, "the request").revision));
  change("desk", (table, body) => table.arrange(checked(arrangementSchema, body, "the request")));
  return router;
}
