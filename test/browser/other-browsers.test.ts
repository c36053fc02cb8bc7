import { expect, it } from "vitest";
import { OTHER_BROWSERS, PATIENCE } from "../support/other-browsers.js";
import { callFor, narrate, ownPageAt } from "../support/seats.js";
import { serve } from "../support/server.js";

const soon = (read) => expect.poll(read, { timeout: PATIENCE });

for (const { name, isInstalled, open } of OTHER_BROWSERS) {
  it.skipIf(!isInstalled)(`${name} joins, is asked for a card, and plays it`, { timeout: 3 * PATIENCE }, async () => {
    const server = await serve();
    const table = await narrate(server, await server.create({ setup: { cards: "phones" } }), { type: "begin" });
    const page = await open();
    // A button that moves as the fonts arrive could be missed.
    const isReady = (selector) =>
      soon(() =>
        page.read(`document.readyState === "complete" && document.fonts.status === "loaded" &&
          "started" in document.documentElement.dataset && document.querySelector("${selector}") !== null`),
      ).toBe(true);
    await page.go(server.origin + table.links.join);
    await isReady("[data-seat=h1]");
    await page.click("[data-seat=h1]");
    await soon(() => ownPageAt(server, table.links.console)).toContain("Join 1/3");

    // Only the socket can bring this.
    await narrate(server, table, callFor("h1"));
    await isReady("#card-0[data-command]");
    await page.click("#card-0");
    await soon(async () => (await server.get(`/api/tables/${table.id}/log`).buffer()).text).toMatch(
      /^Mira played the/m,
    );
  });
}
