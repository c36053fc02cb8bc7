import { Router } from "express";
import * as z from "zod";
import type { Audience } from "../core/game.js";
import { checked, filledName } from "../core/input.js";
import { Refusal } from "../core/refusal.js";
import { arrange } from "../table/arranging.js";
import { arrangementSchema } from "../table/desk.js";
import { revisionOf } from "../table/revisions.js";
import { audienceAt, claim } from "../table/seating.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { commandRequest, jsonBody, revisionRequest } from "./bodies.js";
import { tvPictureRoute } from "./file-routes.js";
import { follow, pathTo } from "./links.js";
import type { LiveScreens } from "./live.js";
import { render } from "./render.js";

const joinRequest = z.union([z.strictObject({ seat: z.string().max(100) }), z.strictObject({ name: filledName })], {
  error: "needs a seat, or a name of up to 80 characters",
});

function mustBeHost(table: Table, by: Audience): void {
  if (by === "narrator" || !by.host || table.live.held) {
    throw new Refusal("forbidden", "Only the host's seat can do that. Ask the host, or the Narrator.");
  }
}

/** A fault in a story or a save is worded for the Narrator, and may give the game away. */
function withoutSpoilers(error: unknown): never {
  if (!(error instanceof Refusal) || !["story", "damaged"].includes(error.code)) throw error;
  throw new Refusal(error.code, "That did not go through. Ask the Narrator to make the move for you.");
}

/** All that a link alone opens. It ignores the Narrator's cookie, since the TV is usually in the same browser. */
export function playersRoutes(tables: Tables, screens: LiveScreens): Router {
  const router = Router();
  for (const [screen, template] of [
    ["tv", "handout"],
    ["join", "phone"],
    ["seat", "phone"],
  ] as const) {
    router.get(`/${screen}/:link`, async (request, response) => {
      const { table, viewer } = await follow(tables, screen, String(request.params.link));
      const path = pathTo(screen, table, viewer.secret);
      response.send(
        render(template, { game: table.game.screens, id: table.id, path, screen: screens.draw(table, viewer) }),
      );
    });
  }

  router.post("/join/:link/seats", jsonBody(), async (request, response) => {
    const { table } = await follow(tables, "join", String(request.params.link));
    const wish = checked(joinRequest, request.body, "the request");
    const secret = await ("seat" in wish ? claim(table, wish.seat) : table.welcome(wish.name)).catch(withoutSpoilers);
    response.status(201).json({ link: pathTo("seat", table, secret) });
  });

  const fromSeat = (route: string, act: (table: Table, by: Audience, body: unknown) => Promise<void>): void => {
    router.post(`/seat/:link/${route}`, jsonBody(), async (request, response) => {
      const { table, viewer } = await follow(tables, "seat", String(request.params.link));
      const by = audienceAt(table.live, viewer.seat);
      await act(table, by, request.body).catch(withoutSpoilers);
      response.json({ revision: revisionOf(table.live, by) });
    });
  };
  fromSeat("commands", (table, by, body) => {
    const { revision, command } = checked(commandRequest, body, "the request");
    return table.act(revision, command, by);
  });
  for (const route of ["undo", "redo"] as const) {
    fromSeat(route, (table, by, body) => {
      mustBeHost(table, by);
      return table[route](checked(revisionRequest, body, "the request").revision, by);
    });
  }
  fromSeat("desk", (table, by, body) => {
    mustBeHost(table, by);
    return arrange(table, checked(arrangementSchema.pick({ page: true }), body, "the request"));
  });
  return router.use(tvPictureRoute(tables));
}
