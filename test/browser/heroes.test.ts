import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, open, shows, TV } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

describeInBrowser("a hero of one's own", (device) => {
  itLong("is what the form showed: no magic after clearing, the hints for blanks, and the past as typed", async () => {
    const server = await serve();
    const page = await open(await device(), server.link);
    await page.goto(`${server.origin}/games/dreamscape`);
    // With the first left out, the second hero is dealt other blanks than the form shows, unless it sends them.
    await page.getByRole("checkbox", { name: "Mira" }).uncheck();
    const card = page.locator(".place").nth(1);
    await card.locator("summary").click();
    await card.getByRole("button", { name: "Clear the fields" }).click();
    const friend = await card.getByLabel("A friend").getAttribute("placeholder");

    await card.getByLabel("Name", { exact: true }).fill("Ada");
    expect((await card.locator(".tick").innerText()).trim()).toBe("Ada");
    await card.getByLabel("The charge").fill("a goose.");
    expect(await card.locator('[data-echo="crime"]').innerText()).toMatch(/["”.] ?["“]?A goose\.(?!\.)/);
    expect(await card.locator('[data-echo="friend"]').innerText()).toContain(` ${friend}`);
    expect(await card.locator('[data-echo="foes"]').innerText()).toBe("");

    await click(page, "Start the game");
    await shows(page, "#sheet", /Ada/);
    const { view } = await server.table({ id: /tables\/(\w+)/.exec(page.url())[1] });
    expect(view.hero.magic).toEqual([]);
    expect(view.hero.past).toMatchObject({ friend, crime: "a goose." });
  });

  it.each([
    ["Sir Bartholomew of the Marsh", "travelling apothecary"],
    ["W".repeat(78), "M".repeat(80)],
  ])("fits the console in a party of six, when called %s", async (name, role) => {
    const server = await serve();
    const heroes = [1, 2, 3, 4, 5, 6].map((number) => ({ name: `${name} ${number}`, role, codes: { reason: "A" } }));
    const table = await server.act(await server.create({ setup: { heroes } }), {
      type: "goto",
      site: "cell",
      value: 1,
    });
    const page = await consoleOf(await device(), server, table);
    const box = (selector) => page.locator(selector).last().boundingBox();
    const [sheet, hand, tab] = [await box("#sheet"), await box("#sheet .card"), await box(".tabs button")];
    expect(sheet.x + sheet.width).toBeLessThanOrEqual(1366);
    expect(hand.y + hand.height).toBeLessThanOrEqual(sheet.y + sheet.height);
    expect(tab.x + tab.width).toBeLessThanOrEqual((await box("#undo")).x);
    expect((await box("#cut")).y).toBeCloseTo((await box("#open-else")).y, 0);
  });

  it("has the card that they played shown below the picture's subject", async () => {
    const server = await serve();
    let table = await server.create({ setup: { heroes: 1 } });
    table = await server.act(table, { type: "goto", site: "prisoner", value: 5 });
    table = await server.act(table, { type: "call", ability: "strength", difficulty: "easy" });
    table = await server.act(table, table.moves.find(({ command }) => command.type === "play").command);
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    expect((await tv.locator(".played").boundingBox()).y).toBeGreaterThan(TV.height * 0.75);
  });
});
