import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { click, consoleOf, describeInBrowser, faultsOn, keys, open, shows, TV } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";
import { FARM, openStudio, PIXEL } from "../support/studio.js";

const patiently = (read) => expect.poll(read, { timeout: 20_000 });
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

async function typeAtEndOf(page, words, typed) {
  await page.locator("#editor .cm-line", { hasText: words }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(typed);
}

describeInBrowser("the studio", (device) => {
  async function farmIn(context) {
    const studio = await openStudio();
    const page = await open(context, studio.server.link);
    await press(page, "Edit The Farm");
    await shows(page, "#heard", "The gate hangs open.");
    return { ...studio, page };
  }

  it("makes three sites, a fight and a picture, and plays them on the TV", async () => {
    const [server, context] = [await serve({ catalog: new Catalog(GAMES) }), await device()];
    const page = await open(context, server.link);
    const scripts = [];
    context.on("request", (request) => request.url().endsWith("/studio.js") && scripts.push(request.frame().url()));
    await page.getByLabel("A new adventure's name").fill("Salt Road");
    await press(page, "New adventure");
    for (const [name, words] of [
      ["Ford", "The river is up."],
      ["Inn", "A fire, at last."],
    ]) {
      await page.getByLabel("A new site's name").fill(name);
      await page.keyboard.press("Enter");
      await patiently(() => page.evaluate(() => `${getSelection()}`)).toMatch(`${name}: write here`);
      await page.keyboard.type(words);
      await shows(page, "#heard", words);
    }
    await press(page, "Insert ▾");
    await press(page, "A fight");
    await page.keyboard.type("innkeeper\n");
    await shows(page, ".branches", "Skip to winning");
    await press(page, "Picture");
    await page.locator("#own-picture").setInputFiles({ name: "Inn.png", mimeType: "image/png", buffer: PIXEL });
    const backdrop = page.frameLocator("#tv iframe").locator(".backdrop");
    await patiently(() => backdrop.evaluate(({ naturalWidth }) => naturalWidth)).toBe(1);

    const [setup] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Play" }).click()]);
    await press(setup, "Start the game");
    await setup.waitForURL(/tables/);
    const tv = await open(
      context,
      await setup
        .locator("a[target=tv]")
        .first()
        .evaluate(({ href }) => href),
      TV,
    );
    for (const words of ["The river is up.", "An innkeeper attacks."]) {
      await click(setup, "Move on");
      await keys(setup, "1");
      await shows(tv, ".aloud", words);
    }
    expect(scripts).toEqual([expect.stringContaining("/games/Salt%20Road/studio")]);
  });

  it("completes, marks and mends as one types, and replays to where one was", async () => {
    const { page, read } = await farmIn(await device());
    await press(page, "Climb it: failure");
    await typeAtEndOf(page, "drops you", '\n~ give("r');
    await shows(page, ".cm-tooltip-autocomplete", /^rope/);
    await page.keyboard.type('oep")');
    await shows(page, ".cm-lintRange-error", /^roep$/);
    await press(page, "Change to rope");
    await typeAtEndOf(page, "drops you", " Twice.");
    await shows(page, "#heard", /Climb it: failure\s+It swings, and drops you. Twice./);
    expect(read("gate.ink")).toContain('Twice.\n        ~ give("rope")\n');

    await press(page, "Walk to the yard");
    await press(page, "A wolf looks up.");
    await shows(page, ".toolbar h2", "Yard");
    await patiently(() =>
      page.evaluate(() => getSelection().anchorNode.parentElement.closest(".cm-line")?.textContent),
    ).toMatch("looks up");
    await page.locator("#editor .ink-code", { hasText: 'an("wolf")' }).click({ modifiers: ["ControlOrMeta"] });
    await page.getByLabel("Physique").fill("8");
    await patiently(() => read("adventure.yaml")).toContain("ph: 8 # was 8");
    await shows(page, "#appraisal", /Mira, the caravan guard, wins \d+ of 20/);
  });

  itLong("takes in another editor's change, and shows a clash side by side", async () => {
    const { page, read, folder } = await farmIn(await device());
    const file = join(folder, "gate.ink");
    writeFileSync(file, FARM["gate.ink"].replace("never shut", "never oiled"));
    await shows(page, "#editor", "never oiled");

    // The other editor's save lands between this one's keystroke and its own.
    const theirs = (route) => {
      writeFileSync(file, readFileSync(file, "utf8").replace("hangs open.", "is gone."));
      return route.continue();
    };
    await page.route("**/save", theirs, { times: 1 });
    await typeAtEndOf(page, "hangs open", "!");
    await shows(page, "#compared", /The gate is gone\.[\s\S]*The gate hangs open\.!/);
    expect(read("gate.ink")).toContain("is gone.");
    await press(page, "Keep the right side");
    await patiently(() => read("gate.ink")).toContain("hangs open.!\nIt is never oiled.");
    await press(page, "History");
    await page.locator("[data-version]").first().click();
    await press(page, "Bring back the left side");
    await patiently(() => read("gate.ink")).toContain("is gone.");
  });

  itLong("loses no letter to a rename, a switch of files or a completion, and undoes only its own typing", async () => {
    const { page, read, folder } = await farmIn(await device());
    await typeAtEndOf(page, "never shut", "\n-> hu");
    await shows(page, ".cm-tooltip-autocomplete", "hub");
    await page.keyboard.press("Enter");
    await patiently(() => read("gate.ink")).toContain("-> hu\n\n-> hub");
    writeFileSync(join(folder, "gate.ink"), `${read("gate.ink")}// Theirs.\n`);
    await shows(page, "#editor", "Theirs.");
    await press(page, "Well");
    await page.keyboard.type(" Very.");
    await patiently(() => read("well.ink")).toContain("> The well is dry. Very.\n");
    await page.goBack();
    await shows(page, "#editor", "Theirs.");
    for (let count = 0; count < 4; count++) await page.keyboard.press("ControlOrMeta+z");
    await patiently(() => read("gate.ink")).toBe(`${FARM["gate.ink"]}// Theirs.\n`);

    await press(page, "Creatures");
    await page.getByLabel("Name", { exact: true }).fill("hound");
    await page
      .getByLabel(/^Known/)
      .first()
      .click();
    await page.keyboard.type("grey one");
    await page.keyboard.press("Tab");
    await patiently(() => read("adventure.yaml")).toMatch(/hound: # grey\n.*known: grey one/s);
  });

  itLong("keeps what was typed while the server was out of reach, through a reload", async () => {
    const { page, read } = await farmIn(await device());
    page.on("dialog", (dialog) => dialog.accept());
    await page.route("**/save", (route) => route.abort());
    await typeAtEndOf(page, "hangs open", " Wide.");
    await shows(page, "#toast", "cannot be reached");
    await page.goto("about:blank");
    await page.unroute("**/save");
    expect(read("gate.ink")).toBe(FARM["gate.ink"]);
    await page.goBack();
    await patiently(() => read("gate.ink")).toContain("hangs open. Wide.");
  });

  itLong("draws a way on the chart, searches every file, and has nothing for axe to fault", async () => {
    const { page, read } = await farmIn(await device());
    expect(await faultsOn(page)).toEqual([]);
    await press(page, "Chart");
    await page.locator("[data-site=well]").dragTo(page.locator("[data-site=gate]"));
    await patiently(() => read("adventure.yaml")).toContain("  well: { 1-10: gate }");
    await shows(page, ".leads", "To move on");
    expect(await faultsOn(page)).toEqual([]);
    await page.keyboard.press("ControlOrMeta+f");
    await page.keyboard.type("mud settles");
    await press(page, /yard.ink:12.*The mud settles/);
    await shows(page, ".toolbar h2", "Yard");
  });

  it("keeps an improvised scene at one press", async () => {
    const { server, read } = await openStudio();
    const table = await server.create({ game: "farm" });
    const page = await consoleOf(await device(), server, table);
    expect(await page.locator("#keep").count()).toBe(0);
    await server.act(table, { type: "say", text: "A pedlar waves." });
    await click(page, "Keep this");
    await shows(page, "#toast", 'Kept as "Near Gate", a draft site in farm.');
    expect(read("near-gate.ink")).toContain("> A pedlar waves.");
  });
});
