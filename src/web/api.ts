import { type Request, type Response, Router } from "express";
import * as z from "zod";
import { checked } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import { arrange } from "../table/arranging.js";
import { arrangementSchema } from "../table/desk.js";
import { labelsOf } from "../table/log.js";
import { markdownOf } from "../table/markdown.js";
import { showPicture } from "../table/picture.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { exportOf } from "../table/transfer.js";
import { bytesOf, commandRequest, jsonBody, rawBody, revisionRequest } from "./bodies.js";
import { linksOf } from "./links.js";
import type { LiveScreens } from "./live.js";
import { choiceSchema } from "./network.js";

const newTableSchema = z.strictObject({
  game: z.string().max(200),
  seed: z.string().max(200).optional(),
  setup: z.unknown().optional(),
  /** A finished table, whose open screens move on to this one. */
  follows: z.string().max(100).optional(),
});
const readerSchema = z.object({ for: z.enum(["narrator", "players"]).default("narrator") });

/** A table as the Narrator sees it. */
function shown(table: Table): object {
  const { revision, over, adventure, seed, summary, title } = table.live;
  const moves = table.moves().map(({ label, command }) => ({ label, command }));
  const view = table.consoleView();
  return {
    id: table.id,
    game: adventure,
    seed,
    revision,
    over,
    summary,
    title,
    ...labelsOf(table),
    question: table.question?.prompt ?? null,
    moves,
    view,
    links: linksOf(table),
  };
}

/** The console is sent its screen anyway, and asks for no more than the revision. */
function answer(request: Request, response: Response, table: Table): void {
  response.json(request.get("Prefer") === "return=minimal" ? { revision: table.live.revision } : shown(table));
}

export function api(tables: Tables, screens: LiveScreens): Router {
  const router = Router();
  const change = (route: string, make: (table: Table, body: unknown) => Promise<void>): void => {
    router.post(`/tables/:id/${route}`, jsonBody(), async (request, response) => {
      const table = await tables.get(String(request.params.id));
      await make(table, request.body);
      answer(request, response, table);
    });
  };

  change("commands", (table, body) => {
    const { revision, command } = checked(commandRequest, body, "the request");
    return table.act(revision, command);
  });
  change("undo", (table, body) => table.undo(checked(revisionRequest, body, "the request").revision));
  change("redo", (table, body) => table.redo(checked(revisionRequest, body, "the request").revision));
  change("desk", (table, body) => arrange(table, checked(arrangementSchema, body, "the request")));

  router.get("/tables", async (_, response) => {
    const listings = (await tables.list()).map((listing) => {
      if ("problem" in listing) return listing;
      const { adventure, title, summary, over, playedAt } = listing.header;
      return { id: listing.id, game: adventure, title, summary, over, playedAt };
    });
    response.json(listings);
  });
  router.post("/tables", jsonBody(), async (request, response) => {
    const { game, seed, setup, follows } = checked(newTableSchema, request.body, "the request");
    const earlier = follows === undefined ? undefined : await tables.get(follows);
    const table = await tables.create(game, seed, setup);
    if (earlier) await screens.carryOver(earlier, table);
    response.status(201).json(shown(table));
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

  router.get("/tables/:id/log", async (request, response) => {
    const table = await tables.get(request.params.id);
    const reader = checked(readerSchema, request.query, "the address").for;
    response.attachment(`log-${table.live.playedAt.slice(0, 10)}-${reader}.md`).send(markdownOf(table, reader));
  });
  router.post("/tables/:id/copy", async (request, response) => {
    response.status(201).json(shown(await tables.copy(request.params.id)));
  });
  router.post("/tables/:id/delete", async (request, response) => {
    await tables.delete(request.params.id);
    response.json({ id: request.params.id });
  });
  router.post("/tables/:id/restore", async (request, response) => {
    await tables.restore(request.params.id);
    response.json({ id: request.params.id });
  });
  router.post("/tables/:id/picture", rawBody(LIMITS.pictureBytes), async (request, response) => {
    const table = await tables.get(String(request.params.id));
    await showPicture(table, bytesOf(request.body));
    answer(request, response, table);
  });
  router.post("/network", jsonBody(), async (request, response) => {
    const { network } = screens;
    await network.choose(checked(choiceSchema, request.body, "the request")).finally(() => screens.refreshAll());
    response.json({ lan: network.lan, origin: network.origin, addresses: network.addresses });
  });

  return router;
}
