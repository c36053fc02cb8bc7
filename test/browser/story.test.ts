import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { story } from "../../src/games/story/index.js";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";
import { click, clippedText, describeInBrowser, keys, open, PHONE, shows, TV } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

async function audit(page) {
  const { violations } = await new AxeBuilder({ page }).exclude("#copy").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

describeInBrowser("an ink story", (device) => {
  itLong("is set up, voted through on two phones, and ends", { timeout: 180_000 }, async () => {
    const server = await serve({ catalog: new Catalog([story]).load(join(PACKAGE_ROOT, "test/fixtures/ferry")) });
    const laptop = await device();
    const narrator = await open(laptop, server.link);
    await narrator.goto(`${server.origin}/games/ferry`);
    await audit(narrator);
    await narrator.getByRole("button", { name: "Start the game" }).click();
    await shows(narrator, "#passage", "The ferry is already untied");
    const { links } = await server.table((await server.get("/api/tables")).body[0]);
    const tv = await open(laptop, server.origin + links.handout, TV);

    const phones = [];
    for (const name of ["Ada", "Bram"]) {
      const phone = await open(await device(PHONE), server.origin + links.join);
      await phone.getByLabel("Your name").fill(name);
      await phone.getByRole("button", { name: "Join" }).tap();
      await shows(phone, ".ask", "Cast your vote");
      phones.push(phone);
    }
    const [ada, bram] = phones;
    await Promise.all([click(ada, "Offer her a song"), click(bram, "Offer to row")]);
    await shows(tv, ".ballot", /song\s+Tied, 1 vote[\s\S]*row\s+Tied, 1 vote[\s\S]*A tie/);
    await shows(narrator, "#prompt", "A tie: you decide");
    expect(await tv.evaluate(clippedText)).toEqual([]);
    for (const page of [narrator, tv, ada]) await audit(page);

    await keys(narrator, "2");
    await shows(tv, ".aloud", "She hands you the oars");
    expect(await tv.locator(".plate img").evaluate((image) => image.decode().then(() => true))).toBe(true);
    for (const phone of phones) await click(phone, "Hail it");
    await shows(tv, ".scene", /It dips politely[\s\S]*The end/);
    await shows(ada, ".ask", "The end");
    await audit(await open(laptop, `${server.origin}${links.console}/book`));
  });
});
