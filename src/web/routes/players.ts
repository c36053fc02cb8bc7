import { type Request, Router } from "express";
import * as z from "zod";
import { seatOf } from "../../storage/format/attendance.js";
import { deskChangesSchema } from "../../table/desk-changes.js";
import { recapOf } from "../../table/recap.js";
import { hasReceipt } from "../../table/receipts.js";
import { audienceAt } from "../../table/revisions.js";
import { claimantOf, seatsOnDevice, soloSeatOf } from "../../table/seating.js";
import type { Table } from "../../table/table.js";
import type { Tables } from "../../table/tables.js";
import { dismissWhispers, updateDesk } from "../../table/update-desk.js";
import { checked, filledName } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { deviceOf, markDevice } from "../device.js";
import { follow, pathTo } from "../links.js";
import type { LiveScreens } from "../live/sockets.js";
import { render } from "../render/templates.js";
import { jsonBody } from "./bodies.js";
import { tvPictureRoute } from "./files.js";
import { sendJournal } from "./journal.js";
import { keyOf } from "./retries.js";
import { STEP_ROUTES, type TableChange } from "./table-changes.js";

const joinRequest = z.union([z.strictObject({ seat: z.string().max(100) }), z.strictObject({ name: filledName })], {
  error: "needs a seat, or a name of up to 80 characters",
});
const pageRequest = deskChangesSchema.pick({ page: true, pageOf: true });
const dismissRequest = z.strictObject({ whisper: z.string() });

function hostOnly(change: TableChange): TableChange {
  return async (table, body, sent) => {
    const { save } = table;
    const { seat = "", key } = sent;
    // It may have been carried out while they still hosted.
    if (hasReceipt(save, audienceAt(save, seat), key)) return;
    if (save.desk.host !== seat || save.held) {
      throw new Refusal("forbidden", "Only the host's seat can do that. Ask the host, or the Narrator.");
    }
    await change(table, body, sent);
  };
}

const SEAT_ROUTES: Record<string, TableChange> = {
  commands: STEP_ROUTES.commands,
  undo: hostOnly(STEP_ROUTES.undo),
  redo: hostOnly(STEP_ROUTES.redo),
  desk: hostOnly((table, body, sent) => updateDesk(table, checked(pageRequest, body, "the request"), sent)),
  dismiss: (table, body, sent) => dismissWhispers(table, checked(dismissRequest, body, "the request").whisper, sent),
};

/** A fault in a story or a save is worded for the Narrator, and may give the game away. */
function withoutSpoilers(error: unknown): never {
  if (!(error instanceof Refusal) || !["story", "damaged"].includes(error.code)) throw error;
  throw new Refusal(error.code, "That did not go through. Ask the Narrator to make the move for you.");
}

/** The seats that this device holds, so that a player who lost the tab can go back to theirs. */
function ownSeats(table: Table, request: Request): { name: string; link: string }[] {
  return seatsOnDevice(table, claimantOf(deviceOf(request)).device).map(({ id, name }) => ({
    name,
    link: pathTo("seat", table, seatOf(table.save, id).secret ?? ""),
  }));
}

/** All that a link alone opens. It ignores the Narrator's cookie, since the TV is usually in the same browser. */
export function playersRoutes(tables: Tables, screens: LiveScreens): Router {
  const { gate } = screens;
  const router = Router();
  for (const [route, change] of Object.entries(SEAT_ROUTES)) {
    router.post(`/seat/:link/${route}`, jsonBody(), async (request, response) => {
      const { table, viewer } = await follow(tables, "seat", String(request.params.link));
      await change(table, request.body, { seat: viewer.seat, key: keyOf(request) }).catch(withoutSpoilers);
      response.json({ revision: seatOf(table.save, viewer.seat).revision });
    });
  }

  for (const screen of ["tv", "join", "seat", "scene"] as const) {
    router.get(screen === "scene" ? "/seat/:link/scene" : `/${screen}/:link`, async (request, response) => {
      const { table, viewer } = await follow(tables, screen, String(request.params.link));
      const isOutside = gate.isOutside(request);
      if (screen === "join") markDevice(request, response, isOutside);
      const page = render(screen === "tv" || screen === "scene" ? "handout" : "phone", {
        game: table.game.views.folder,
        id: table.id,
        path: pathTo(screen, table, viewer.secret),
        screen: screens.draw(table, viewer),
        ownSeats: screen === "join" ? ownSeats(table, request) : [],
        previously: screen === "seat" && soloSeatOf(table) ? recapOf(table, table.shownState).players : [],
        scene: screen === "seat" && {
          src: `${pathTo("scene", table, viewer.secret)}?seat`,
          starts: isOutside ? "on" : "off",
        },
      });
      response.send(page);
    });
  }

  router.get("/seat/:link/journal", async (request, response) => {
    const { table, viewer } = await follow(tables, "seat", request.params.link);
    await sendJournal(response, table, viewer.seat, tables.catalog.editions).catch(withoutSpoilers);
  });
  router.get("/seat/:link/book", async (request, response) => {
    const { table, viewer } = await follow(tables, "seat", request.params.link);
    if (!table.isLaidOpen) throw new Refusal("forbidden", "The book opens only at the end of a game with no Narrator.");
    const { game, library, state } = table;
    const back = { path: pathTo("seat", table, viewer.secret), name: "Back to your seat" };
    const view = game.views.book(library.latest(), state);
    response.send(render("book", { game: game.views.folder, view, back, adventure: table.save.adventure }));
  });
  router.post("/join/:link/seats", jsonBody(), async (request, response) => {
    const { table } = await follow(tables, "join", String(request.params.link));
    gate.mustBeLetIn(request, table);
    const wish = checked(joinRequest, request.body, "the request");
    const [device, key] = [deviceOf(request), keyOf(request)];
    const claimant = claimantOf(device, key && JSON.stringify([device, wish, key]));
    const seating = "seat" in wish ? table.claim(wish.seat, claimant) : table.welcome(wish.name, claimant);
    const link = pathTo("seat", table, await seating.catch(withoutSpoilers));
    gate.waitingRoom.markSeated(table, device);
    response.status(201).json({ link });
  });
  return router.use(tvPictureRoute(tables));
}
