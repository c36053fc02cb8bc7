import { expect, it } from "vitest";
import {
  click,
  clippedText,
  consoleOf,
  describeInBrowser,
  faultsOn,
  keys,
  open,
  PHONE,
  settled,
  shows,
  TV,
} from "../support/browser.js";
import { fullCatalog } from "../support/every-game.js";
import { itLong } from "../support/long.js";
import { callFor, narrate, seatedPair, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const ON = { type: "continue" };

/** The server gets the first such request, and the phone never gets the reply. */
function loseReply(page, path) {
  return page.route(path, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

describeInBrowser("a press", (device) => {
  itLong("that is doubled on Whisper whispers once, and on Copy copies once", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    const page = await consoleOf(await device(), server, table);
    await keys(page, "j");
    await page.getByLabel("Whisper to Ada").fill("Duck.");
    await page.locator("#whisper-h1 button").dblclick({ delay: 60 });
    await shows(page, "#seat-h1", /Not yet read: Duck\./);
    await page.getByLabel("Whisper to Ada").press("Enter");
    await settled(page);
    expect((await ada.look()).html.match(/>Duck\.</g)).toHaveLength(1);

    await page.goto(server.origin);
    await page.getByText("Rename, copy").click();
    await page.getByRole("button", { name: "Copy", exact: true }).dblclick();
    await shows(page, ".tables", /copy\)/);
    expect((await server.get("/api/tables")).body).toHaveLength(2);
  });

  itLong("of 1, doubled, moves on once, and keys work on a Cyrillic layout", async () => {
    const server = await serve();
    const table = await narrate(server, await server.create({ game: "forest-of-fate" }), ON);
    const page = await consoleOf(await device(), server, table);
    const type = (key, code) =>
      page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", init)), {
        key,
        code,
        bubbles: true,
      });
    await page.evaluate(() => {
      for (const key of "11") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    // Keys are taken in order, so both have been dealt with once this one has.
    await type("и", "KeyB");
    await page.locator("#blackout[aria-pressed=true]").waitFor();
    expect((await server.table(table)).revision).toBe(table.revision + 1);
  });

  itLong("on another button counts, however soon it follows, and a second on the same one does not", async () => {
    const server = await serve();
    const table = await server.create({ game: "forest-of-fate" });
    const ada = await sit(server, table, { name: "Ada" });
    await ada.tap(await ada.look());
    const phone = await open(await device(PHONE), server.origin + ada.link);
    const { revision } = await server.table(table);
    // The first is still on its way when the others land.
    let release = () => undefined;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await phone.route("**/commands", (route) => held.then(() => route.continue()));
    const quests = phone.locator("button[data-command*=quest]");
    const boxes = [await quests.nth(0).boundingBox(), await quests.nth(1).boundingBox()];
    const touch = await phone.context().newCDPSession(phone);
    const start = Date.now() / 1000;
    for (const [turn, { x, y }] of [boxes[0], boxes[0], boxes[1]].entries()) {
      const timestamp = start + turn / 10;
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + 9, y: y + 9 }],
        timestamp,
      });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
    }
    release();
    await expect.poll(async () => (await server.table(table)).revision).toBe(revision + 2);
    await settled(phone);
    expect((await server.table(table)).revision).toBe(revision + 2);
    expect(await phone.locator("#toast").innerText()).toBe("");
  });

  itLong("in a dialog that was opened for one action does not decide the next", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    await narrate(server, table, callFor("h1"));
    const page = await consoleOf(await device(), server, table);
    await keys(page, "d");
    await ada.tap(await ada.look());
    const asked = await narrate(server, table, callFor("h1"));
    await page.locator(`[data-revision="${asked.revision}"]`).waitFor();
    await page.locator("dialog[open]").getByRole("button", { name: "Success" }).first().click();
    await shows(page, "#toast", /had just moved on/);
    expect((await server.table(table)).revision).toBe(asked.revision);
  });
});

describeInBrowser("a phone on a bad line", (device) => {
  itLong("keeps the seat that it took, and spends one card, when a reply is lost or a request stalls", async () => {
    const server = await serve();
    const table = await narrate(server, await server.create({ setup: { cards: "phones" } }), { type: "begin" });
    const phone = await open(await device(PHONE), server.origin + table.links.join);
    await loseReply(phone, "**/seats");
    await phone.locator("[data-seat=h1]").click();
    await phone.waitForURL(/\/seat\//);

    for (const spoil of [loseReply, (page, path) => page.route(path, () => undefined, { times: 1 })]) {
      const { revision } = await narrate(server, table, callFor("h1"));
      await spoil(phone, "**/commands");
      await phone.locator(".own-hand button:enabled").first().click();
      await settled(phone);
      expect((await server.table(table)).revision).toBe(revision + 1);
      expect(await phone.locator("#toast").innerText()).toBe("");
    }
  });

  it.each(["scripts/phone.js", "styles/*.css"])("says so, and loads again, if %s did not arrive", async (file) => {
    const { server, table, ada } = await seatedPair(await serve());
    const context = await device(PHONE);
    await context.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    // The page loads again once its HEAD request is answered, so holding that back keeps the notice up.
    let answer = () => undefined;
    const answered = new Promise((resolve) => (answer = resolve));
    await context.route(`**${ada.link}`, async (route) => {
      if (route.request().method() === "HEAD") await answered;
      await route.continue();
    });
    const phone = await open(context, server.origin + ada.link);
    await shows(phone, "#cut-off:visible", /Trying again/);
    await setDesk(server, table, { whisper: { seat: "h1", text: "Duck." } });
    if (file.endsWith("css")) await shows(phone, "#whispers", /Duck/);
    expect(await phone.locator("#cut-off").isVisible()).toBe(true);

    await Promise.all([phone.waitForEvent("load"), answer()]);
    await setDesk(server, table, { whisper: { seat: "h1", text: "Run." } });
    await shows(phone, "#whispers", /Run/);
    expect(await phone.locator("#cut-off").isVisible()).toBe(false);
  });

  itLong("shows a whisper on a page that is scrolled down, until it is dismissed", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    const phone = await open(
      await device({ ...PHONE, viewport: { width: 360, height: 500 } }),
      server.origin + ada.link,
    );
    await phone.evaluate(() => scrollTo(0, 9999));
    await setDesk(server, table, { whisper: { seat: "h1", text: "Duck." } });
    const { y, height } = await phone.locator("#whispers").boundingBox();
    expect(await phone.evaluate(() => scrollY)).toBeGreaterThan(200);
    expect([y >= 0, y + height <= 500]).toEqual([true, true]);
    expect(await faultsOn(phone)).toEqual([]);
    await click(phone, "Got it");
    await phone.locator("#whispers").waitFor({ state: "detached" });
  });

  it("keeps Got it in view under a long whisper, and gives a problem the width of the screen", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    const phone = await open(
      await device({ ...PHONE, viewport: { width: 360, height: 500 } }),
      server.origin + ada.link,
    );
    await setDesk(server, table, { whisper: { seat: "h1", text: "Duck, and stay down. ".repeat(23) } });
    const box = await phone.locator("#whispers").boundingBox();
    const button = await phone.locator("#dismiss").boundingBox();
    expect(button.y + button.height).toBeLessThanOrEqual(box.y + box.height);

    await phone.route("**/dismiss", (route) => route.abort());
    await phone.tap("#dismiss");
    await shows(phone, "#toast", /Still trying/);
    expect((await phone.locator("#toast").boundingBox()).width).toBeGreaterThan(300);
  });
});

describeInBrowser("the TV", (device) => {
  it.each(["dreamscape", "ferry"])("shows the join code beside the scene of %s, and not over it", async (game) => {
    const server = await serve({ catalog: fullCatalog });
    const table = await server.create({ game });
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    await setDesk(server, table, { inviting: true });
    const code = await tv.locator(".invitation").boundingBox();
    const scene = await tv.locator("#screen").boundingBox();
    expect(scene.x + scene.width).toBeLessThanOrEqual(code.x);
    expect(await tv.evaluate(clippedText)).toEqual([]);
  });

  it("lays dark lines on paper, and leaves light ones on the dark", async () => {
    const server = await serve();
    const table = await server.create();
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    const groundOf = () => tv.locator(".own-picture").evaluate((picture) => getComputedStyle(picture).backgroundColor);
    for (const [stroke, ground] of [
      ["#000", "rgb(244, 236, 216)"],
      ["#fff", "rgb(0, 0, 0)"],
    ]) {
      const sketch = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0 9 9" stroke="${stroke}"/></svg>`;
      await server.post(`/api/tables/${table.id}/picture`, sketch).expect(200);
      await expect.poll(groundOf, { timeout: 20_000 }).toBe(ground);
    }
  });

  itLong("turns the recap's pages from its dialog", async () => {
    const { server, table } = await seatedPair(await serve());
    await setDesk(server, table, { textSize: "huge" });
    const context = await device();
    const [tv, page] = [
      await open(context, server.origin + table.links.handout, TV),
      await consoleOf(context, server, table),
    ];
    await keys(page, "t", "c", "1");
    await shows(page, "#recap", /TV page 1 of/);
    await keys(page, "ArrowRight");
    await shows(tv, ".recap small", /^2 of/);
    await shows(page, "#recap[open]", /TV page 2 of/);
    await shows(page, "#recap [aria-current]", await tv.locator(".recap .aloud p").innerText());
    expect(await tv.evaluate(clippedText)).toEqual([]);
  });
});
