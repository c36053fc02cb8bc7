import { expect, it } from "vitest";
import { clippedText, describeInBrowser, open, PHONE, settled, shows, TV } from "../support/browser.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { itLong, sliceOf } from "../support/long.js";
import { aged } from "../support/old-browser.js";
import { callFor, narrate, seatedPair, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

describeInBrowser("an old browser", (device) => {
  it.each(sliceOf(ADVENTURES))("follows %s on the TV, with nothing cut off", async (game) => {
    const server = await serve({ catalog: fullCatalog });
    let table = await server.create({ game });
    const tv = await open(await aged(await device()), server.origin + table.links.handout, TV);
    for (let move = 0; move < 2; move++) table = await server.act(table, table.moves[0].command);
    await server.act(table, { type: "say", text: "The kettle is on." });
    await shows(tv, "#screen", "The kettle is on.");
    expect(await tv.evaluate(clippedText)).toEqual([]);
  });

  itLong("lays out gaps, ratios and :has() as a new one does", async () => {
    const server = await serve({ catalog: fullCatalog });
    const { links } = await server.create({ game: "forest-of-fate" });
    const layoutIn = async (context) => {
      const tv = await open(context, server.origin + links.handout, TV);
      await tv.evaluate(() => document.fonts.ready.then(() => dispatchEvent(new Event("resize"))));
      const boxes = await boxesOf(tv, ".thumb, .quests h2, .party .sheet");
      return boxes.flatMap(({ x, width, height }) => [x, width, height]);
    };
    const wanted = await layoutIn(await device());
    expect(wanted.length).toBeGreaterThan(30);
    expect(await layoutIn(await aged(await device()))).toEqual(wanted.map((pixels) => expect.closeTo(pixels, -0.5)));
  });

  itLong("joins, and plays a card", async () => {
    const server = await serve();
    const table = await server.create();
    const phone = await open(await aged(await device(PHONE)), server.origin + table.links.join);
    await phone.locator("[data-seat=h1]").click();
    await phone.waitForURL("**/seat/**");
    const { revision } = await narrate(server, table, { type: "begin" }, callFor("h1"));
    await phone.locator(".own-hand button:enabled").first().click();
    await settled(phone);
    expect((await server.table(table)).revision).toBe(revision + 1);
  });

  it("shows a warning with no <dialog>, and puts it away", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    await narrate(server, table, callFor("h1"));
    const phone = await open(await aged(await device(PHONE)), server.origin + ada.link);
    const card = phone.locator(".own-hand button:enabled").first();
    await card.evaluate(({ dataset }) => Object.assign(dataset, { warning: "It may bite." }));
    await card.click();
    await shows(phone, "#warning:visible", "It may bite.");
    await phone.getByRole("button", { name: "Think again" }).click();
    expect(await phone.locator("#warning").isVisible()).toBe(false);
  });

  it("opens one socket in place of one that has stopped answering", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    const context = await aged(await device(PHONE));
    await context.addInitScript(() => {
      window.sockets = [];
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
          sockets.push(this);
        }
        send(message) {
          if (this !== sockets[0]) super.send(message);
        }
      };
    });
    await context.clock.install();
    const phone = await open(context, server.origin + ada.link);
    await setDesk(server, table, { whisper: { seat: "h1", text: "Duck." } });
    await shows(phone, "#whispers", /Duck/);
    await phone.evaluate(() => dispatchEvent(new Event("offline")));
    await context.clock.runFor(4000);
    await phone.waitForFunction(() => sockets[0].readyState === WebSocket.CLOSED && sockets[1]?.readyState === 1);
    await context.clock.runFor(2000);
    expect(await phone.evaluate(() => sockets.length)).toBe(2);
  });

  it.each(["handout", "join"])("that is too old for the %s page says so, and opens no socket", async (screen) => {
    const server = await serve();
    const { links } = await server.create();
    const context = await device();
    await context.addInitScript(() => delete window.PointerEvent);
    const page = await context.newPage();
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket));
    await page.goto(server.origin + links[screen]);
    await shows(page, "body", /^This browser is too old.*Chrome 69, Safari 13/);
    expect(sockets).toEqual([]);
  });
});
