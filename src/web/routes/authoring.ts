import { Router } from "express";
import * as z from "zod";
import type { Catalog } from "../../catalog/catalog.js";
import type { CatalogWatcher } from "../../catalog/watcher.js";
import { checked, filledName } from "../../util/input.js";
import { LIMITS } from "../../util/limits.js";
import { bytesOf, jsonBody, rawBody } from "./bodies.js";

const newGameSchema = z.strictObject({ name: filledName, from: z.string().max(100).optional() });
const uploadSchema = z.object({ name: z.string().min(1).max(255), replaces: z.string().max(255).optional() });

/** The API's routes for the adventures themselves. */
export function authoring(catalog: Catalog, watcher: CatalogWatcher): Router {
  const router = Router();
  const listed = (id: string): object => {
    const { title, blurb } = catalog.edition(id);
    return {
      id,
      title,
      blurb,
      folder: catalog.entries.get(id)?.source.folder,
      fault: catalog.faults.get(id) ?? null,
      compiling: false,
    };
  };
  router.get("/games", async (_, response) => {
    await watcher.queue.readyOrSlow();
    const compiling = watcher.queue.compiling.map(({ id, folder }) => ({
      id,
      title: id,
      blurb: "",
      folder,
      fault: null,
      compiling: true,
    }));
    const playable = [...catalog.latest.keys()].filter((id) => !compiling.some((each) => each.id === id));
    response.json([...playable.map(listed), ...compiling]);
  });
  router.post("/games", jsonBody(), async (request, response) => {
    const { name, from } = checked(newGameSchema, request.body, "the request");
    const id = watcher.own.start(name, from);
    await watcher.ready(id);
    response.status(201).json(listed(id));
  });
  router.post("/games/upload", rawBody(LIMITS.uploadBytes), async (request, response) => {
    const { name, replaces } = checked(uploadSchema, request.query, "the address");
    response.status(201).json(listed(await watcher.own.upload(name, bytesOf(request.body), replaces)));
  });
  router.post("/games/:id/delete", async (request, response) => {
    await watcher.own.bin(request.params.id);
    response.json({ id: request.params.id });
  });
  router.get("/games/bin", (_, response) => {
    response.json(watcher.own.binned);
  });
  router.post("/games/bin/:id/restore", async (request, response) => {
    const id = watcher.own.restore(request.params.id);
    await watcher.ready(id);
    response.json({ id });
  });
  return router;
}
