import { expect, it } from "vitest";
import { consoleOf, describeInBrowser, keys, open, PHONE, shows, TV } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

const FORCE_THE_GRATE = { type: "choose", choice: 0 };

async function cardsPlayed(server, table) {
  const log = (await server.get(`/api/tables/${table.id}/log`).buffer()).text;
  return [...log.matchAll(/^(\w+) played the/gm)].map(([, name]) => name).sort();
}

describeInBrowser("a table with phones", (device) => {
  itLong(
    "keeps a console, a TV and three phones in step, through a double tap, a lost signal and a restart",
    async () => {
      const server = await serve();
      const table = await server.create({ setup: { cards: "phones" } });
      const act = async (...commands) => {
        for (const command of commands) await server.act(await server.table(table), command);
      };
      const laptop = await consoleOf(await device(), server, table);
      const tv = await open(laptop.context(), server.origin + table.links.handout, TV);

      await keys(laptop, "2", "j");
      await tv.getByRole("img", { name: "A QR code for joining" }).waitFor();
      const joinLink = await tv.innerText(".invitation p");
      const [mira, tobin, kesh] = await Promise.all(
        ["Mira", "Tobin", "Kesh"].map(async (name) => {
          const phone = await open(await device(PHONE), joinLink);
          await phone.getByRole("button", { name }).tap();
          await phone.locator(".own-hand").waitFor();
          return phone;
        }),
      );
      await shows(laptop, "#open-join", "3/3");
      await laptop.getByLabel("Whisper to Kesh").fill("The walls are listening");
      await laptop.keyboard.press("Enter");
      await shows(kesh, ".whispers", "The walls are listening");
      await tv.locator(".invitation").waitFor({ state: "detached" });
      await keys(laptop, "Escape");

      // Half typed, and not sent: it must outlast all that follows.
      await keys(laptop, "s", "t");
      await laptop.keyboard.type("A door opens, and");

      // Two at once.
      await act(FORCE_THE_GRATE, { type: "cut", hero: "h2" }, FORCE_THE_GRATE);
      await Promise.all([mira, tobin].map((phone) => shows(phone, ".ask", /Strength \d, Swords are trump/)));
      await Promise.all([mira, tobin].map((phone) => phone.tap("#card-0")));
      await shows(tobin, ".own-scene", "Your last card was");
      await shows(mira, ".ask", "Your card is down");
      expect(await cardsPlayed(server, table)).toEqual(["Mira", "Tobin"]);

      // A double tap, in a fight, where the next card is asked for at once.
      await act({ type: "cut", hero: "h3" }, { type: "summon", name: "wolf", ph: 90 }, { type: "fight", creature: 0 });
      await shows(kesh, ".ask", "Attack the wolf");
      const { x, y } = await kesh.locator("#card-0").boundingBox();
      await Promise.all([1, 2].map(() => kesh.touchscreen.tap(x + 30, y + 30)));
      await shows(tv, "footer", "Defend against the wolf");
      expect(await cardsPlayed(server, table)).toEqual(["Kesh", "Mira", "Tobin"]);

      // One goes offline, says so, and catches up.
      await mira.context().setOffline(true);
      await mira.locator("#cut-off").waitFor();
      await act({ type: "cut", hero: "h1" }, { type: "wound", damage: 1 });
      await mira.context().setOffline(false);
      await shows(mira, ".ask", "Pay for 1 damage");

      await server.stop();
      await kesh.locator("#cut-off").waitFor();
      await server.restart();
      for (const page of [laptop, tv, mira, tobin, kesh]) await page.locator("#cut-off").waitFor({ state: "hidden" });
      await mira.tap("#cheapest");
      await tv.getByRole("img", { name: "4 of 5 cards" }).waitFor();
      await tobin.reload();
      await shows(tobin, "h1", "Tobin");

      await laptop.keyboard.type(" nobody comes in.");
      await keys(laptop, "Control+Enter");
      await shows(tv, ".aloud", "A door opens, and nobody comes in.");
    },
  );

  it("gives a lost tab its seat back, and tells a freed seat so", async () => {
    const server = await serve();
    const table = await server.create();
    const phone = await open(await device(PHONE), server.origin + table.links.join);
    await phone.getByRole("button", { name: "Tobin" }).tap();
    await shows(phone, "h1", "Tobin");
    // The seat is remembered by the page's script, which runs after its heading shows.
    await phone.waitForLoadState();
    await phone.goto(server.origin + table.links.join);
    await phone.getByRole("link", { name: "Back to your seat" }).tap();
    await shows(phone, "h1", "Tobin");

    await server.post(`/api/tables/${table.id}/desk`, { free: "h2" }).expect(200);
    await phone.getByText("Ask the Narrator for a new one").waitFor();
  });

  itLong("keeps ten tabs of one browser up to date", async () => {
    const server = await serve();
    const table = await server.act(await server.create(), { type: "begin" });
    const laptop = await consoleOf(await device(), server, table);
    const tabs = [laptop];
    while (tabs.length < 10) {
      tabs.push(
        await open(
          laptop.context(),
          server.origin + (tabs.length % 3 === 0 ? table.links.console : table.links.handout),
        ),
      );
    }
    await server.act(table, { type: "say", text: "The candle gutters." });
    for (const tab of tabs) await shows(tab, "main", "The candle gutters.");
  });

  itLong("saves notes as they are typed, even across a restart, and keeps each device's text size", async () => {
    const server = await serve();
    const table = await server.act(await server.create(), { type: "begin" });
    const laptop = await consoleOf(await device(), server, table);
    const other = await consoleOf(await device(), server, table);
    await keys(laptop, "t", "+", "+", "Escape", "m");
    await server.stop();
    await laptop.keyboard.type("Owes the minstrel");
    await laptop.locator('[data-status="Not saved yet"]:visible').waitFor();
    await server.restart();
    await expect.poll(() => other.inputValue("#note-h1"), { timeout: 20_000 }).toBe("Owes the minstrel");

    await laptop.locator('[data-status="Saved"]:visible').waitFor();
    await laptop.reload();
    const sizeOf = (page) =>
      page.evaluate(() => Math.round(Number.parseFloat(getComputedStyle(document.documentElement).fontSize)));
    expect([await sizeOf(laptop), await sizeOf(other)]).toEqual([19, 16]);
  });
});
