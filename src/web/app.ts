import express, { type Express, type RequestHandler } from "express";
import helmet from "helmet";
import { Refusal } from "../core/refusal.js";
import type { Workshop } from "../table/shelf/workshop.js";
import type { Tables } from "../table/tables.js";
import { type Doorkeeper, mustBeOwnSite } from "./access.js";
import { api } from "./api.js";
import { assets } from "./assets.js";
import { authoring } from "./authoring.js";
import { homePages } from "./home.js";
import type { LiveScreens } from "./live.js";
import { tablePages } from "./pages.js";
import { playersRoutes } from "./players.js";
import { answerProblem } from "./problems.js";
import { WATCHDOG_SOURCE } from "./watchdog.js";

const SELF = ["'self'"];
const NONE = ["'none'"];

const HEADERS = helmet({
  contentSecurityPolicy: {
    // helmet's defaults would upgrade requests to HTTPS, and leave phones on plain HTTP with no script.
    useDefaults: false,
    directives: {
      defaultSrc: SELF,
      scriptSrc: [...SELF, WATCHDOG_SOURCE],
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

const uncached: RequestHandler = (_, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};

export function createApp(tables: Tables, doorkeeper: Doorkeeper, screens: LiveScreens, workshop: Workshop): Express {
  const app = express();
  // Otherwise a refused /API/… would be answered as a page, which retries with the cookie whoever linked to it.
  app.enable("case sensitive routing");
  app.use(HEADERS, (request, _, next) => {
    mustBeOwnSite(request);
    next();
  });
  const narratorOnly: RequestHandler = (request, _, next) => {
    doorkeeper.mustBeNarrator(request);
    next();
  };
  // Just after a start, a table would otherwise take its adventure for gone, and play on without the latest edits.
  const adventureReady = express.Router().use("/tables/:id", async (request, _, next) => {
    if (workshop.queue.compiling.length === 0) return next();
    const table = await tables.get(request.params.id).catch(() => undefined);
    if (table) await workshop.queue.readyOrSlow(table.live.adventure);
    return next();
  });
  // First, since most requests are commands.
  app.use(
    "/api",
    uncached,
    narratorOnly,
    adventureReady,
    api(tables, screens, workshop),
    authoring(tables.shelf, workshop),
  );
  app.use(assets(tables.shelf.editions), uncached, playersRoutes(tables, screens));
  app.get("/", (request, response, next) => {
    if (!doorkeeper.isKey(request.query.key)) return next();
    doorkeeper.admit(response);
    return response.redirect(303, "/");
  });
  app.use(narratorOnly, homePages(tables, workshop), adventureReady, tablePages(tables, screens));
  app.use((request) => {
    throw new Refusal("not-found", `There is no ${request.method} route at this address. Start from the home page.`);
  });
  app.use(answerProblem);
  return app;
}
