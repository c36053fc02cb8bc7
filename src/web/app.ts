import type { IncomingMessage } from "node:http";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import helmet from "helmet";
import type { CatalogWatcher } from "../catalog/watcher.js";
import type { Studio } from "../studio/studio.js";
import type { PartyRecorder } from "../table/party/recorder.js";
import type { Tables } from "../table/tables.js";
import { Refusal } from "../util/refusal.js";
import type { NarratorAuth } from "./access.js";
import { isOutside, mustBeInside } from "./gate/visitors.js";
import type { LiveScreens } from "./live/sockets.js";
import type { Network } from "./network.js";
import { WATCHDOG_SOURCE } from "./render/watchdog.js";
import { api } from "./routes/api.js";
import { assets } from "./routes/assets.js";
import { authoring } from "./routes/authoring.js";
import { homePages } from "./routes/home.js";
import { waitingRoomApi, waitingRoomPages } from "./routes/newcomers.js";
import { tablePages } from "./routes/pages.js";
import { playersRoutes } from "./routes/players.js";
import { answerProblem } from "./routes/problems.js";
import { studioApi, studioPages } from "./routes/studio.js";
import { tvCodeApi, tvCodePage } from "./routes/tv-codes.js";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Safari before 15.4 does not count a site's own sockets as 'self'. */
function ownSocket(request: IncomingMessage, network: Network): string {
  if (isOutside(request, network)) return `wss://${network.publicUrl?.host}`;
  const { host = "" } = request.headers;
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host}` : "";
}

function safetyHeaders(network: Network): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      // helmet's defaults would upgrade requests to HTTPS, and leave phones on plain HTTP with no script.
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        scriptSrc: [...SELF, WATCHDOG_SOURCE],
        connectSrc: [...SELF, (request) => ownSocket(request, network)],
        // The tiny video that keeps a screen awake over plain HTTP.
        mediaSrc: [...SELF, "data:"],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: SELF,
      },
    },
    // With no referrer at all, our own pages would send "Origin: null".
    referrerPolicy: { policy: "same-origin" },
    strictTransportSecurity: false,
  });
}

const uncached: RequestHandler = (_, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};

export function createApp(
  tables: Tables,
  auth: NarratorAuth,
  screens: LiveScreens,
  watcher: CatalogWatcher,
  studio: Studio,
  recorder: PartyRecorder,
): Express {
  const { gate } = screens;
  const app = express();
  // Otherwise a refused /API/… would be answered as a page, which retries with the cookie whoever linked to it.
  app.enable("case sensitive routing");
  app.use(safetyHeaders(screens.network), (request, _, next) => {
    // This refuses other sites and unknown proxies.
    gate.visitorOf(request);
    next();
  });
  const insideOnly: RequestHandler = (request, _, next) => {
    mustBeInside(gate.visitorOf(request));
    next();
  };
  const countGuesses: ErrorRequestHandler = async (error, request, _, next) => next(await gate.counted(request, error));
  const narratorOnly: RequestHandler = (request, _, next) => {
    auth.mustBeNarrator(request);
    next();
  };
  // Just after a start, a table would otherwise take its adventure for gone, and play on without the latest edits.
  const adventureReady = express.Router().use("/tables/:id", async (request, _, next) => {
    if (watcher.queue.compiling.length === 0) return next();
    const table = await tables.get(request.params.id).catch(() => undefined);
    if (table) await watcher.queue.readyOrSlow(table.save.adventure);
    return next();
  });
  // First, since most requests are commands.
  app.use(
    "/api",
    uncached,
    insideOnly,
    narratorOnly,
    adventureReady,
    api(tables, screens, watcher, recorder),
    tvCodeApi(tables, gate),
    waitingRoomApi(tables, gate),
    authoring(tables.catalog, watcher),
    studioApi(studio, tables),
  );
  app.use(assets(tables.catalog.editions), uncached, waitingRoomPages(tables, gate), playersRoutes(tables, screens));
  // Nothing from here on answers under the public URL.
  app.use(insideOnly, tvCodePage(gate));
  app.get("/", (request, response, next) => {
    if (!auth.isKey(request.query.key)) return next();
    auth.admit(response);
    return response.redirect(303, "/");
  });
  app.use(
    narratorOnly,
    studioPages(studio),
    homePages(tables, watcher, recorder),
    adventureReady,
    tablePages(tables, screens),
  );
  app.use((request) => {
    throw new Refusal("not-found", `There is no ${request.method} route at this address. Start from the home page.`);
  });
  app.use(countGuesses, answerProblem);
  return app;
}
