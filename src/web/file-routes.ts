import { Router } from "express";
import * as z from "zod";
import { checked } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import { markdownOf } from "../table/markdown.js";
import { showPicture } from "../table/picture.js";
import { pictureOnTv } from "../table/projection.js";
import type { Tables } from "../table/tables.js";
import { exportOf } from "../table/transfer.js";
import { sendPicture } from "./assets.js";
import { bytesOf, jsonBody, rawBody } from "./bodies.js";
import { deadLink, follow } from "./links.js";
import { sendTable, tableJson } from "./table-json.js";

const readerSchema = z.object({ for: z.enum(["narrator", "players"]).default("narrator") });

/** The API's routes that take or give a file. */
export function fileRoutes(tables: Tables): Router {
  const router = Router();
  router.post("/tables/import", jsonBody(LIMITS.importBytes), async (request, response) => {
    response.status(201).json(tableJson(await tables.import(request.body)));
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
  router.post("/tables/:id/picture", rawBody(LIMITS.pictureBytes), async (request, response) => {
    const table = await tables.get(String(request.params.id));
    await showPicture(table, bytesOf(request.body));
    sendTable(request, response, table);
  });
  return router;
}

/** The Narrator's own picture, which the TV's link opens only while it is showing. */
export function tvPictureRoute(tables: Tables): Router {
  return Router().get("/tv/:link/picture/:id", async (request, response) => {
    const { table } = await follow(tables, "tv", request.params.link);
    const picture = pictureOnTv(table.live);
    if (picture?.id !== request.params.id) throw deadLink();
    sendPicture(response, { type: picture.type, bytes: table.store.readFile("picture", picture.id) });
  });
}
