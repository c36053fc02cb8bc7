import { Router } from "express";
import * as z from "zod";
import { seatOf } from "../../storage/format/attendance.js";
import type { ShownEntry } from "../../table/log.js";
import { soloSeatOf } from "../../table/seating.js";
import type { Tables } from "../../table/tables.js";
import { checked, entryOf } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { linksOf, pathTo } from "../links.js";
import type { LiveScreens } from "../live/sockets.js";
import { consoleLog, recapFor } from "../render/screens.js";
import { render } from "../render/templates.js";

function logLineOf({ text, story, heading, gap, withdrawn = false, public: told }: ShownEntry): object {
  return { text, withdrawn, kind: gap ? "warning" : story && told && !heading ? "aloud" : "" };
}

/** The Narrator's pages of one table. */
export function tablePages(tables: Tables, screens: LiveScreens): Router {
  const router = Router();
  router.get("/tables/:id", async (request, response) => {
    const table = await tables.get(request.params.id);
    const seat = "console" in request.query ? undefined : soloSeatOf(table);
    if (seat) {
      const secret = seatOf(table.save, seat).secret ?? (await table.claim(seat));
      response.redirect(pathTo("seat", table, secret));
      return;
    }
    screens.network.lookAround();
    const screen = screens.draw(table, { screen: "console" });
    response.send(render("console", { id: table.id, game: table.game.views.folder, screen, recap: recapFor(table) }));
  });
  router.get("/tables/:id/recap", async (request, response) => {
    response.send(recapFor(await tables.get(request.params.id)));
  });
  router.get("/tables/:id/book", async (request, response) => {
    const table = await tables.get(request.params.id);
    const view = table.game.views.book(table.library.latest(), table.state);
    const back = { path: linksOf(table).console, name: "Back to the console" };
    response.send(render("book", { game: table.game.views.folder, view, back, adventure: table.save.adventure }));
  });
  router.get("/tables/:id/look-up", async (request, response) => {
    const { game, library } = await tables.get(request.params.id);
    const { asked } = checked(z.object({ asked: z.string().max(100).default("") }), request.query, "the address");
    const view = game.views.lookUp?.(library.latest(), asked);
    if (!view)
      throw new Refusal("not-found", "This game has nothing to look up. Read the whole adventure, under Table.");
    response.send(render("look-up", { game: game.views.folder, view }));
  });
  router.get("/tables/:id/log", async (request, response) => {
    const table = await tables.get(request.params.id);
    response.send(
      render("log", { links: linksOf(table), steps: consoleLog(table).map((step) => step.map(logLineOf)) }),
    );
  });
  router.get("/tables/:id/print/:what", async (request, response) => {
    const table = await tables.get(request.params.id);
    // What is printed is handed to the players, so it keeps back whatever their screens do.
    const { game, shownState, library } = table;
    const { what } = request.params;
    const handout = table.handoutView();
    const view = entryOf({ ...game.views.print(shownState, library), scene: handout }, what);
    if (!view) throw new Refusal("not-found", "There is no such page to print. Pick one under Table, on the console.");
    const back = { path: linksOf(table).console, name: "Back to the console" };
    response.send(render("print", { game: game.views.folder, what, view, title: handout.title, back }));
  });
  return router;
}
