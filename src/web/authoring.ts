import { Router } from "express";
import * as z from "zod";
import { checked, filledName } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import type { Shelf } from "../table/shelf/shelf.js";
import type { Workshop } from "../table/shelf/workshop.js";
import { bytesOf, jsonBody, rawBody } from "./bodies.js";

const newGameSchema = z.strictObject({ name: filledName, from: z.string().max(100).optional() });
const uploadSchema = z.object({ name: z.string().min(1).max(255) });

/** The API's routes for the adventures themselves. */
export function authoring(shelf: Shelf, workshop: Workshop): Router {
  const router = Router();
  const listed = (id: string): object => {
    const { title, blurb } = shelf.edition(id);
    return {
      id,
      title,
      blurb,
      folder: shelf.shelved.get(id)?.source.folder,
      fault: shelf.faults.get(id) ?? null,
      compiling: false,
    };
  };
  router.get("/games", async (_, response) => {
    await workshop.queue.readyOrSlow();
    const compiling = workshop.queue.compiling.map(({ id, folder }) => ({
      id,
      title: id,
      blurb: "",
      folder,
      fault: null,
      compiling: true,
    }));
    const playable = [...shelf.latest.keys()].filter((id) => !compiling.some((each) => each.id === id));
    response.json([...playable.map(listed), ...compiling]);
  });
  router.post("/games", jsonBody(), async (request, response) => {
    const { name, from } = checked(newGameSchema, request.body, "the request");
    response.status(201).json(listed(await workshop.start(name, from)));
  });
  router.post("/games/upload", rawBody(LIMITS.sourceBytes), async (request, response) => {
    const { name } = checked(uploadSchema, request.query, "the address");
    response.status(201).json(listed(await workshop.upload(name, bytesOf(request.body))));
  });
  return router;
}
