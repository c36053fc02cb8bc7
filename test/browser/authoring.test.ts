import { join } from "node:path";
import { expect, it } from "vitest";
import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { clippedText, describeInBrowser, open, shows, TV } from "../support/browser.js";
import { cryptCatalog } from "../support/crypt.js";
import { folderWith } from "../support/folders.js";
import { heldCompiler, serveCompiling } from "../support/held-compiler.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

const SLOW = { timeout: 180_000 };
const ink = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function expectInSight(page, id) {
  const isInSight = (id) => {
    const box = document.getElementById(id)?.getBoundingClientRect();
    return box && box.top >= 0 && box.bottom <= innerHeight;
  };
  await expect.poll(() => page.evaluate(isInSight, id).catch(() => false), { timeout: 30_000 }).toBe(true);
  // A browser may put the old scroll position back as the load ends.
  await page.waitForLoadState();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await page.evaluate(isInSight, id)).toBe(true);
}

describeInBrowser("an author", (device) => {
  itLong("makes an adventure and uploads a story on Home, and is shown each", SLOW, async () => {
    const server = await serve({ catalog: new Catalog(GAMES).load(join(import.meta.dirname, "../fixtures/crypt")) });
    // Enough tables to push the list off the screen.
    for (let count = 0; count < 6; count++) await server.create({ game: "crypt" });
    const home = await open(await device(), server.link);
    const create = () => home.getByRole("button", { name: "New adventure" }).click();
    await create();
    await shows(home, "#new-adventure .problem", "A new adventure's name is missing");
    await home.getByLabel("A new adventure's name").fill("mill");
    await create();
    await home.waitForURL(/\/mill\/studio/);
    await home.goto(server.origin);
    await shows(home, "#game-mill", server.dataFolder);
    expect((await home.locator("h2").allInnerTexts()).slice(1, 3)).toEqual(["Your own adventures", "Start a game"]);

    await home.waitForLoadState();
    await home.setInputFiles("#story", ink("tide.ink", "It turns.\n-> nowhere\n"));
    await shows(home, "#story-form .problem", /tide\.ink:2: .*nowhere/);
    await home.setInputFiles("#story", ink("tide.ink", "It turns.\n-> END\n"));
    await expectInSight(home, "game-tide");
    await home.getByRole("link", { name: "Play tide" }).click();
    await home.getByRole("button", { name: "Start the game" }).click();
    await shows(home, "#centre", /It turns[\s\S]*The end/);
  });

  itLong("is shown a first adventure, though its list moves up the page", SLOW, async () => {
    const server = await serve({ catalog: new Catalog(GAMES).load(OWN_STORIES) });
    for (let count = 0; count < 6; count++) await server.create();
    const home = await open(await device(), server.link, { width: 800, height: 500 });
    await home.setInputFiles("#story", ink("Salt Mill.ink", "It turns.\n-> END\n"));
    await expectInSight(home, "game-Salt%20Mill");
  });

  itLong("sees an adventure on Home while it compiles, and then its Play, with nothing typed lost", SLOW, async () => {
    const { compiler, release } = heldCompiler();
    const server = await serveCompiling({ stories: folderWith({ "tide.ink": "It turns.\n-> END\n" }), compiler });
    const home = await open(await device(), server.link);
    await shows(home, "#game-tide", "Compiling");
    await home.getByLabel("A new adventure's name").fill("Salt");
    release();
    await home.getByRole("link", { name: "Play tide" }).waitFor();
    await home.keyboard.type(" Mill");
    expect(await home.getByLabel("A new adventure's name").inputValue()).toBe("Salt Mill");
  });

  it("has a lit TV at a site with no picture", SLOW, async () => {
    const server = await serve({ catalog: cryptCatalog });
    const { links } = await server.create({ game: "crypt" });
    const tv = await open(await device(), server.origin + links.handout, TV);
    expect(await tv.locator(".scene").evaluate((scene) => getComputedStyle(scene).backgroundImage)).toMatch("gradient");
  });

  itLong("has a long ballot that can be read under a picture", SLOW, async () => {
    const choice = "* [Follow the tide out across the long grey flats, to where the boats lean like tired horses]\n";
    const folder = folderWith({
      "flats.ink": `# IMAGE: bay.svg\nWhich way?\n${choice.repeat(7)}- -> END\n`,
      "bay.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"/>',
    });
    const server = await serve({ catalog: new Catalog(GAMES), stories: folder });
    const [{ id }] = (await server.get("/api/games")).body;
    const { links } = await server.create({ game: id, setup: { voting: "open" } });
    const tv = await open(await device(), server.origin + links.handout, TV);
    await tv.evaluate(() => document.fonts.ready);
    expect(await tv.locator(".plate").count()).toBe(1);
    expect(await tv.evaluate(clippedText)).toEqual([]);
    const size = await tv
      .locator(".ballot li")
      .first()
      .evaluate((item) => getComputedStyle(item).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(14);
  });
});
