import { Router } from "express";
import * as z from "zod";
import type { Tables } from "../../table/tables.js";
import { hexSchema } from "../../util/hash.js";
import { checked } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import type { Gate } from "../gate/gate.js";
import { linksOf } from "../links.js";
import { render } from "../render/templates.js";
import { jsonBody } from "./bodies.js";

const askSchema = z.strictObject({ ticket: hexSchema.optional() });
const approvalSchema = z.strictObject({
  code: z
    .string()
    .transform((typed) => typed.replace(/[\s-]/g, ""))
    .pipe(z.string().regex(/^\d{6}$/, "must be the six digits that the TV shows")),
});

/** The short address for a TV, which has no camera to scan with. */
export function tvCodePage(gate: Gate): Router {
  return Router()
    .get("/tv", (_, response) => void response.send(render("tv-code")))
    .post("/tv", jsonBody(), (request, response) => {
      const { ticket } = checked(askSchema, request.body, "the request");
      response.json(gate.tvCodes.ask(gate.visitorOf(request).address, ticket));
    });
}

export function tvCodeApi(tables: Tables, gate: Gate): Router {
  return Router().post("/tables/:id/tv", jsonBody(), async (request, response) => {
    const table = await tables.get(String(request.params.id));
    const { code } = checked(approvalSchema, request.body, "the request");
    if (!gate.tvCodes.approve(code, linksOf(table).handout)) {
      const wrong = new Refusal("not-found", "No TV is showing that code. Type the one that it shows now.", "code");
      throw await gate.guesses.refusalFor(gate.visitorOf(request).address, code, wrong);
    }
    response.json({ code });
  });
}
