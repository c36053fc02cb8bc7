import { Router } from "express";
import * as z from "zod";
import type { CatalogWatcher } from "../../catalog/watcher.js";
import { EFFECTS } from "../../engine/sounds.js";
import { deskChangesSchema } from "../../table/desk-changes.js";
import type { PartyRecorder } from "../../table/party/recorder.js";
import type { Tables } from "../../table/tables.js";
import { updateDesk } from "../../table/update-desk.js";
import { checked } from "../../util/input.js";
import type { LiveScreens } from "../live/sockets.js";
import { choiceSchema } from "../network.js";
import { jsonBody } from "./bodies.js";
import { fileRoutes } from "./files.js";
import { partyApi } from "./parties.js";
import { keyOf, replayingReplies } from "./retries.js";
import { STEP_ROUTES, type TableChange } from "./table-changes.js";
import { sendTable, tableJson } from "./table-json.js";

const newTableSchema = z.strictObject({
  game: z.string().max(200),
  seed: z.string().max(200).optional(),
  setup: z.unknown().optional(),
  /** A finished table, whose open screens move on to this one. */
  follows: z.string().max(100).optional(),
  /** A party, or a table whose party is to be taken as it stands. */
  party: z.string().max(100).optional(),
  /** One of that party's tables, if it is to be taken as that game left it. */
  after: z.string().max(100).optional(),
});

const effectSchema = z.strictObject({ name: z.enum(EFFECTS) });

const changeDesk: TableChange = (table, body, sent) =>
  updateDesk(table, checked(deskChangesSchema, body, "the request"), sent);

export function api(tables: Tables, screens: LiveScreens, watcher: CatalogWatcher, recorder: PartyRecorder): Router {
  const router = Router();
  for (const [route, change] of Object.entries({ ...STEP_ROUTES, desk: changeDesk })) {
    router.post(`/tables/:id/${route}`, jsonBody(), async (request, response) => {
      const table = await tables.get(String(request.params.id));
      await change(table, request.body, { key: keyOf(request) });
      sendTable(request, response, table);
    });
  }

  // Every route from here on, and those of the routers that follow this one.
  router.use(replayingReplies());
  router.get("/tables", async (_, response) => {
    const listings = (await tables.list()).map((listing) => {
      if ("problem" in listing) return listing;
      const { adventure, title, summary, over, playedAt } = listing.header;
      return { id: listing.id, game: adventure, title, summary, over, playedAt };
    });
    response.json(listings);
  });
  router.post("/tables", jsonBody(), async (request, response) => {
    const { game, seed, setup, follows, party, after } = checked(newTableSchema, request.body, "the request");
    const earlier = follows === undefined ? undefined : await tables.get(follows);
    const handover = party === undefined ? undefined : await recorder.handover(party, after);
    await watcher.ready(game);
    const table = await tables.create(game, seed, setup, earlier, handover);
    if (earlier) await screens.carryOver(earlier, table);
    response.status(201).json(tableJson(table));
  });
  router.get("/tables/:id", async (request, response) => {
    response.json(tableJson(await tables.get(request.params.id)));
  });
  router.post("/tables/:id/copy", async (request, response) => {
    response.status(201).json(tableJson(await tables.copy(request.params.id)));
  });
  router.post("/tables/:id/delete", async (request, response) => {
    await recorder.catchUp(request.params.id);
    await tables.delete(request.params.id);
    response.json({ id: request.params.id });
  });
  router.post("/tables/:id/restore", async (request, response) => {
    await tables.restore(request.params.id);
    response.json({ id: request.params.id });
  });
  router.post("/tables/:id/effect", jsonBody(), async (request, response) => {
    const { name } = checked(effectSchema, request.body, "the request");
    screens.cue(await tables.get(String(request.params.id)), name);
    response.json({});
  });
  router.post("/network", jsonBody(), async (request, response) => {
    const { network } = screens;
    await network.choose(checked(choiceSchema, request.body, "the request")).finally(() => screens.refreshAll());
    response.json({ lan: network.lan, origin: network.origin, addresses: network.addresses });
  });

  return router.use(fileRoutes(tables), partyApi(tables, recorder));
}
