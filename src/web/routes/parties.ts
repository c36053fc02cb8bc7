import { Router } from "express";
import * as z from "zod";
import type { PartyListing } from "../../table/party/parties.js";
import type { Party } from "../../table/party/party.js";
import type { PartyRecorder } from "../../table/party/recorder.js";
import type { Tables } from "../../table/tables.js";
import { checked, filledName } from "../../util/input.js";
import { sendStream } from "./assets.js";
import { jsonBody } from "./bodies.js";
import { exportNameOf, uploadIn } from "./files.js";
import { sendJournalFile } from "./journal.js";

const nameSchema = z.strictObject({ name: filledName });

/** A party as the API and Home give it to the Narrator. */
function partyJson({ id, name, game, members, games }: Party): object {
  return {
    id,
    name,
    rules: game.id,
    heroes: members,
    games: games.map(({ table, title, summary, playedAt, stage, journals }) => ({
      table,
      title,
      summary,
      playedAt,
      over: stage === "ended",
      journals: journals.map(({ name, seat }) => ({ name, link: `/api/parties/${id}/journal/${table}/${seat}` })),
    })),
  };
}

export function listingJson(listing: PartyListing): object {
  return "party" in listing ? partyJson(listing.party) : listing;
}

export function partyApi(tables: Tables, recorder: PartyRecorder): Router {
  const { parties } = recorder;
  const router = Router();
  router.get("/parties", async (_, response) => {
    response.json((await parties.list()).map(listingJson));
  });
  router.post("/tables/:id/party", async (request, response) => {
    response.json(partyJson(await recorder.keep(await tables.get(request.params.id))));
  });
  router.post("/parties/import", async (request, response) => {
    response.status(201).json(partyJson(await uploadIn(request, (bytes) => parties.import(bytes))));
  });
  router.get("/parties/:id", async (request, response) => {
    response.json(partyJson(await parties.get(request.params.id)));
  });
  router.post("/parties/:id/rename", jsonBody(), async (request, response) => {
    const id = String(request.params.id);
    await parties.rename(id, checked(nameSchema, request.body, "the request").name);
    response.json(partyJson(await parties.get(id)));
  });
  for (const action of ["delete", "restore"] as const) {
    router.post(`/parties/:id/${action}`, async (request, response) => {
      const id = String(request.params.id);
      await parties[action](id);
      response.json({ id });
    });
  }
  router.get("/parties/:id/export", async (request, response) => {
    await parties.export(request.params.id, ({ name, isWhole, text }) =>
      sendStream(response.attachment(exportNameOf(name, "party", isWhole)), text),
    );
  });
  router.get("/parties/:id/journal/:table/:seat", async (request, response) => {
    const { id, table, seat } = request.params;
    await sendJournalFile(response, await parties.journal(id, table, seat));
  });
  return router;
}
