import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, keys, open, PHONE, shows } from "../support/browser.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { itLong } from "../support/long.js";
import { askToJoin, narrate, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";
import { fillEverything, unsentWork } from "../support/unsent.js";

const PAIR = { setup: { heroes: [{ name: "Ada" }, { name: "Bram" }] } };

const holds = (page, field, text) => expect.poll(() => page.inputValue(field), { timeout: 20_000 }).toBe(text);
const saved = (page) => page.locator('[data-status="Saved"]:visible').waitFor();

async function fieldsOn(page) {
  return Object.entries(await page.evaluate(unsentWork)).filter(([name]) => name.startsWith("field"));
}

describeInBrowser("what is being typed", (device) => {
  async function begun() {
    const server = await serve();
    const table = await server.act(await server.create(PAIR), { type: "begin" });
    return { server, table, laptop: await consoleOf(await device(), server, table) };
  }

  itLong("goes on into a hero's note when the spotlight moves, comes back, or the game ends", async () => {
    const { server, table, laptop } = await begun();
    await keys(laptop, "m");
    await laptop.keyboard.type("Owes ");
    await narrate(server, table, { type: "cut", hero: "h2" });
    await shows(laptop, "#sheet-title", "Bram");
    await laptop.keyboard.type("but ");
    await narrate(server, table, { type: "cut", hero: "h1" });
    await shows(laptop, "#sheet-title", "Ada");
    await laptop.keyboard.type("rubs ");
    const ending = table.view.stock.endings[0].id;
    const over = await narrate(server, table, { type: "end", hero: "h1", ending }, { type: "end", hero: "h2", ending });
    await shows(laptop, ".scene-head", "is over");
    await laptop.keyboard.type("lamps");
    await keys(laptop, "Escape", "t", "c");
    await laptop.locator('#recap [data-status="Saved"]').waitFor();
    await laptop.reload();
    await holds(laptop, "#note-h1-too", "Owes but rubs lamps");
    expect((await server.table(table)).revision).toBe(over.revision);
  });

  itLong("presses no key once its field has gone, until Esc, and is there when the field comes back", async () => {
    const server = await serve();
    const table = await server.create({ game: "dwarven-tomb" });
    const laptop = await consoleOf(await device(), server, table);
    await laptop.fill("#join-form [name=name]", "Ro");
    const inside = await server.act(table, { type: "begin" });
    await laptop.locator("#join-form").waitFor({ state: "detached" });
    await laptop.keyboard.type("bus");
    await shows(laptop, "#toast", "Press Esc");
    expect(await laptop.locator("#blackout[aria-pressed=true], dialog[open]").count()).toBe(0);
    expect((await server.table(table)).revision).toBe(inside.revision);
    await keys(laptop, "Escape", "u");
    await holds(laptop, "#join-form [name=name]", "Ro");
  });

  itLong("stays about the hero whose dialog was opened, wherever the spotlight goes", async () => {
    const { server, table, laptop } = await begun();
    await keys(laptop, "e");
    await laptop.fill("#edit-sheet [name='sheet.name']", "Ade");
    await narrate(server, table, { type: "cut", hero: "h2" });
    await shows(laptop, "#sheet-title", "Bram");
    await laptop.keyboard.type("la");
    await keys(laptop, "Enter");
    await shows(laptop, ".tabs", /Adela.*Bram/s);
    await keys(laptop, "e");
    await holds(laptop, "#edit-sheet [name='sheet.name']", "Bram");
  });

  itLong("wounds, and brings a creature to, the hero whose dialog was opened", async () => {
    const { server, table, laptop } = await begun();
    for (const [key, field, text, told] of [
      ["n", "#summon-form [name=name]", "Old Tom", ({ creatures }) => creatures.some(({ name }) => name === "Old Tom")],
      ["w", "#wound-form [name=damage]", "3", ({ prompt }) => Boolean(prompt.cheapest)],
    ]) {
      await keys(laptop, "s", key);
      await laptop.fill(field, text);
      await narrate(server, table, { type: "cut", hero: "h2" });
      await shows(laptop, "#sheet-title", "Bram");
      await keys(laptop, "Enter");
      await laptop.locator("dialog[open]").waitFor({ state: "detached" });
      const { view } = await server.table(table);
      const ada = view.hero.id === "h1" ? view : (await narrate(server, table, { type: "cut", hero: "h1" })).view;
      expect(told(ada)).toBe(true);
      await shows(laptop, "#sheet-title", "Ada");
    }
  });

  itLong("is merged with another console's, with the caret where it was", async () => {
    const { server, table, laptop: first } = await begun();
    const second = await consoleOf(await device(), server, table);
    await first.locator("#note-table").pressSequentially("one");
    await holds(second, "#note-table", "one");
    await second.focus("#note-table");
    await keys(second, "End");
    await second.keyboard.type(" two");
    await holds(first, "#note-table", "one two");
    await first.keyboard.type(" three");
    await holds(second, "#note-table", "one three two");

    // The second console's save gets through, but its reply is lost.
    let answered = 0;
    await second.route("**/desk", async (route) => {
      const response = await route.fetch();
      await (answered++ === 0 ? route.abort() : route.fulfill({ response }));
    });
    await second.keyboard.type(" four");
    await first.keyboard.type(" five");
    for (const page of [first, second]) await holds(page, "#note-table", "one three five two four");
    await saved(second);
    await setDesk(server, table, { note: { text: "\nnone one three five two four six" } });
    await holds(first, "#note-table", "\nnone one three five two four six");
    await first.keyboard.type("!");
    await holds(second, "#note-table", "\nnone one three five! two four six");
  });

  itLong("into the prologue outlasts a reload, Home, a hero's tab, Undo and another device", async () => {
    const server = await serve();
    const table = await server.create(PAIR);
    const laptop = await consoleOf(await device(), server, table);
    const words = "You were arrested at lunch.";
    await laptop.route("**/desk", (route) => route.abort());
    await laptop.fill("#prologue-text", words);
    laptop.on("dialog", (question) => question.accept());
    await laptop.reload();
    await laptop.unroute("**/desk");
    await holds(laptop, "#prologue-text", words);
    await saved(laptop);
    await laptop.click(".top h1 a");
    await laptop.waitForURL(`${server.origin}/`);
    await laptop.goto(server.origin + table.links.console);
    await holds(laptop, "#prologue-text", words);

    await laptop.click("#tab-h2");
    await laptop.getByRole("button", { name: "Skip it. Begin with Bram" }).waitFor();
    expect((await server.table(table)).revision).toBe(table.revision);
    await click(laptop, "Put the prologue on the TV");
    await shows(laptop, ".read-aloud", words);
    await keys(laptop, "u");
    await holds(laptop, "#prologue-text", words);
    await holds(await consoleOf(await device(), server, table), "#prologue-text", words);
    await keys(laptop, "r", "1");
    await shows(laptop, ".tabs [aria-current=true]", "Bram");
  });

  itLong("into any game's set-up outlasts a reload, until it is put back to the defaults", async () => {
    const server = await serve({ catalog: fullCatalog });
    const laptop = await open(await device(), server.link);
    for (const game of ADVENTURES) {
      await laptop.goto(`${server.origin}/games/${game}`);
      const defaults = await fieldsOn(laptop);
      await laptop.evaluate(fillEverything);
      const filled = await fieldsOn(laptop);
      expect(filled).not.toEqual(defaults);
      await laptop.reload();
      expect(await fieldsOn(laptop)).toEqual(filled);
      await click(laptop, "Back to the defaults");
      expect(await fieldsOn(laptop)).toEqual(defaults);
      await laptop.reload();
      expect(await fieldsOn(laptop)).toEqual(defaults);
    }
  });

  itLong("into set-up starts the game after a reload, and is then forgotten", async () => {
    const server = await serve();
    const laptop = await open(await device(), server.link);
    await laptop.goto(`${server.origin}/games/dreamscape`);
    const field = (name) => laptop.locator(`[name="setup.heroes.#.${name}"]`).first();
    await laptop.locator("summary").first().click();
    await click(laptop, "Clear the fields");
    await field("name").fill("Ada");
    await laptop.reload();
    expect([await field("name").isVisible(), await field("role").inputValue()]).toEqual([true, ""]);
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, ".tabs", "Ada");
    await laptop.goto(`${server.origin}/games/dreamscape`);
    expect(await field("name").inputValue()).toBe("Mira");
  });

  it("into a phone's form outlasts a reload", async () => {
    const server = await serve();
    const table = await server.create({ game: "dwarven-tomb" });
    const { link } = (await askToJoin(server, table, { name: "Ida" })).body;
    const phone = await open(await device(PHONE), server.origin + link);
    await phone.getByLabel("Name", { exact: true }).fill("Brunna");
    await phone.getByRole("radio", { name: /^Rascal/ }).check();
    await phone.getByLabel("Rascal ability").selectOption("ninja");
    await phone.getByLabel("Or invent a good one").fill("Yodel");
    await phone.reload();
    await click(phone, "Make this character");
    await shows(phone, "#sheet", /Brunna.*Yodel.*Be a ninja/s);
  });
});
