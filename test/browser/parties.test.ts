import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, faultsOn, open, PHONE, shows } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { narrate } from "../support/seats.js";
import { serve } from "../support/server.js";

describeInBrowser("a company of heroes", (device) => {
  itLong("is made on a phone, while the Narrator watches", async () => {
    const server = await serve();
    const table = await server.create();
    const narrator = await consoleOf(await device(), server, table);
    const phone = await open(await device(PHONE), server.origin + table.links.join);
    await phone.getByLabel("a new hero's name").fill("Zed");
    await click(phone, "Join");
    await shows(narrator, "#gathered-h4", /Zed\s+being made on a phone/);

    await phone.getByLabel("A keepsake").fill("my mother's <odd> spoon");
    await shows(phone, "[data-echo=keepsake]", /\w.*my mother's <odd> spoon/i);
    await click(narrator, /Skip it/);
    await shows(narrator, "#warning", /still being made on a phone: Zed/);
    await narrator.keyboard.press("Escape");
    await click(phone, "Hedge sorcerer");
    await expect.poll(() => phone.getByLabel("Calling").inputValue()).toBe("hedge sorcerer");
    await phone.getByLabel("Agility").fill("11");
    await narrate(server, table, { type: "make-hero", hero: "h1", sheet: { role: "cook" } });
    await click(phone, "Save my hero");
    await shows(phone, "#own-hero .problem", /Agility must be a whole number from 1 to 10/);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(await faultsOn(phone)).toEqual([]);
    await phone.getByLabel("Agility").fill("9");
    await click(phone, "Save my hero");
    await shows(phone, ".own-past", /my mother's <odd> spoon/);
    await expect.poll(() => phone.getByLabel("A keepsake").isVisible()).toBe(false);

    expect(await faultsOn(narrator)).toEqual([]);
    await click(narrator, "Edit Zed");
    const dialog = narrator.locator("#make-h4");
    expect(await dialog.getByLabel("A keepsake").inputValue()).toBe("my mother's <odd> spoon");
    await dialog.getByLabel("A keepsake").fill("a fork");
    await dialog.getByRole("button", { name: "Save the sheet" }).click();
    await shows(phone, ".own-past", /a fork/);
    await click(narrator, "Remove the 3 who are on no phone");
    await shows(narrator, "#gathering li b", /^Zed$/);
    const { body: party } = await server.post(`/api/tables/${table.id}/party`);
    expect(party.heroes[0].carries.join()).toMatch(/staff.*knife/);
  });

  it("goes from the dream into the town in two clicks, and through a file", async () => {
    const server = await serve();
    const lose = { type: "lose", hero: "h1", ability: "strength" };
    const endings = ["h1", "h2", "h3"].map((hero) => ({ type: "end", hero, ending: hero === "h3" ? "dead" : "free" }));
    await narrate(server, await server.create(), { type: "begin" }, lose, ...endings);
    const page = await open(await device(), server.link);
    expect(await faultsOn(page)).toEqual([]);
    await page.getByRole("link", { name: /Play The Town That Overslept with/ }).click();
    await click(page, "Start the game");
    await shows(page, "#gathering li b", /^Mira\nTobin$/);
    const { view } = await server.table({ id: page.url().split("/").at(-1) });
    expect(view.hero.abilities.find(({ id }) => id === "strength").score).toBe(6);
    expect(view.hero.gear[0].text).toBe("sword (+4)");
    expect(view.hero.past.place).toBe("the ferry inn at Sallow");

    await page.goto(server.origin);
    await page.getByText("Rename, export or delete the party").click();
    const downloading = page.waitForEvent("download");
    await page.locator(".parties").getByRole("link", { name: "Export" }).click();
    await page.locator("#import").setInputFiles(await (await downloading).path());
    await shows(page, ".parties h3", /\(imported\)/);
  });
});
