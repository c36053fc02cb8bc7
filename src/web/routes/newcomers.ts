import { Router } from "express";
import * as z from "zod";
import type { Tables } from "../../table/tables.js";
import { checked, filledName } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { deviceOf, markDevice } from "../device.js";
import type { Gate } from "../gate/gate.js";
import { follow } from "../links.js";
import { render } from "../render/templates.js";
import { jsonBody } from "./bodies.js";

const knockSchema = z.strictObject({ name: filledName });
const answerSchema = z.strictObject({ id: z.string().max(100), letIn: z.boolean() });

/** Stands in front of the join page, for those who come by the public URL. */
export function waitingRoomPages(tables: Tables, gate: Gate): Router {
  const router = Router();
  router.use((request, _, next) => next(gate.isOutside(request) ? undefined : "router"));
  router.get("/join/:link", async (request, response, next) => {
    const { table } = await follow(tables, "join", request.params.link);
    const standing = gate.waitingRoom.standingOf(table, deviceOf(request));
    if (standing === "let-in") return next();
    markDevice(request, response, true);
    // The page watches this header, to learn of the Narrator's answer with no socket.
    response.set("Waiting-Room", standing).send(render("waiting-room", { standing }));
  });
  router.post("/join/:link/knock", jsonBody(), async (request, response) => {
    const { table } = await follow(tables, "join", String(request.params.link));
    const { name } = checked(knockSchema, request.body, "the request");
    const device = deviceOf(request);
    if (!device) throw new Refusal("invalid", "This browser sent no cookie. Allow cookies here, and reload the page.");
    gate.waitingRoom.knock(table, { name, device, address: gate.visitorOf(request).address });
    response.json({ standing: gate.waitingRoom.standingOf(table, device) });
  });
  return router;
}

export function waitingRoomApi(tables: Tables, { waitingRoom }: Gate): Router {
  return Router()
    .get("/tables/:id/newcomers", async (request, response) => {
      response.json(waitingRoom.waitingAt(await tables.get(request.params.id)));
    })
    .post("/tables/:id/newcomers", jsonBody(), async (request, response) => {
      const table = await tables.get(String(request.params.id));
      const { id, letIn } = checked(answerSchema, request.body, "the request");
      waitingRoom.answer(table, id, letIn);
      response.json(waitingRoom.waitingAt(table));
    });
}
