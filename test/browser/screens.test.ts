import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import { clippedText, consoleOf, describeInBrowser, keys, open, PHONE, shows, TV } from "../support/browser.js";
import { itLong, sliceOf } from "../support/long.js";
import { serve } from "../support/server.js";

async function tableAfter(server, setup, ...commands) {
  let table = await server.create({ setup });
  for (const command of commands) table = await server.act(table, command);
  return table;
}

const IN_A_FIGHT = [
  { type: "goto", site: "prisoner", value: 8 },
  { type: "give", item: "fruit" },
  { type: "attack", creature: 0 },
  { type: "decree", outcome: "success" },
];

describeInBrowser("every screen", (device) => {
  itLong("passes axe", { timeout: 240_000 }, async () => {
    const server = await serve();
    const violations = [];
    const audit = async (page, name) => {
      const found = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
      violations.push(...found.violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`));
    };
    const briefing = await tableAfter(server, {});
    const scene = await tableAfter(server, { cards: "phones" }, { type: "goto", site: "forest", value: 2 });
    const fight = await tableAfter(server, {}, ...IN_A_FIGHT);
    const real = await tableAfter(
      server,
      { cards: "real" },
      { type: "choose", choice: 0 },
      { type: "play", card: "4-swords" },
    );
    const ending = await tableAfter(server, { heroes: 1 }, { type: "end", ending: "free" });

    const laptop = await open(await device(), server.link);
    const at = scene.links.console;
    const paths = [
      ...["/", "/games/dreamscape", `${at}/book`, `${at}/log`, "/nowhere"],
      ...["sheets", "chart", "scene"].map((what) => `${at}/print/${what}`),
      ...[briefing, fight].map(({ links }) => links.handout),
      ...[briefing, scene, real, ending, fight].map(({ links }) => links.console),
    ];
    for (const path of paths) {
      await laptop.goto(server.origin + path);
      await laptop.evaluate(() => document.querySelector("details")?.setAttribute("open", ""));
      await audit(laptop, path);
    }

    const phone = await open(await device(PHONE), server.origin + fight.links.join);
    await audit(phone, "joining");
    await phone.getByRole("button", { name: "Mira" }).tap();
    await server.post(`/api/tables/${fight.id}/desk`, {
      host: "h1",
      whisper: { seat: "h1", text: "Run." },
      inviting: true,
    });
    await shows(phone, "main", /Run\.[\s\S]*You are the host/);
    await audit(phone, "a seat");
    await audit(await open(laptop.context(), server.origin + fight.links.handout, TV), "the code on the TV");

    for (const id of await laptop.$$eval("dialog", (dialogs) => dialogs.map((dialog) => dialog.id))) {
      await laptop.evaluate((each) => document.getElementById(each).showModal(), id);
      const found = await new AxeBuilder({ page: laptop }).setLegacyMode().include(`#${id}`).analyze();
      violations.push(...found.violations.map((each) => `${id}: ${each.id} at ${each.nodes[0].target}`));
      await keys(laptop, "Escape");
    }
    expect(violations).toEqual([]);
  });

  itLong("of the console has what to say and what to do in view at 1366 x 768, at every meeting", async () => {
    const server = await serve();
    let table = await server.create({ setup: { heroes: 6 } });
    const laptop = await consoleOf(await device(), server, table);
    const hidden = [];
    for (const { id: site } of table.view.stock.names.site) {
      for (const value of [2, 5, 8]) {
        table = await server.act(table, { type: "goto", site, value });
        await laptop.locator(`[data-revision="${table.revision}"]`).waitFor();
        const isInView = await laptop.evaluate(() => {
          const bottomOf = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
          return (
            bottomOf(".story .read-aloud") <= bottomOf(".story") &&
            bottomOf(".always") <= innerHeight &&
            document.documentElement.scrollWidth <= innerWidth
          );
        });
        if (!isInView) hidden.push(`${site} ${value}`);
      }
    }
    expect(hidden).toEqual([]);
  });
});

describeInBrowser("the TV", (device) => {
  const SIZES = {
    "720p": TV,
    "1080p": { width: 1920, height: 1080 },
    "4K": { width: 3840, height: 2160 },
    "a phone": PHONE.viewport,
    "a phone on its side": { width: 740, height: 360 },
  };
  const TEXTS = ["It goes on. ".repeat(400), "W".repeat(3000), "No.\n".repeat(200), "長い廊下が続く。".repeat(200)];
  const long = (letter) => `${letter.repeat(30)} of ${letter.repeat(45)}`;

  it.each(sliceOf(Object.entries(SIZES)))(
    "is never blank, scrolled or clipped at %s, whatever the text",
    async (_, viewport) => {
      const server = await serve();
      const heroes = [..."MWBHKQ"].map((letter) => ({ name: long(letter), handSize: 9, past: { place: long("N") } }));
      let table = await tableAfter(
        server,
        { heroes },
        { type: "goto", site: "friend", value: 1 },
        ...[..."ABCDE"].flatMap((letter) => [
          { type: "summon", name: long(letter) },
          { type: "give", name: long(letter) },
        ]),
        { type: "call", ability: "strength", difficulty: "easy" },
      );
      const tv = await open(await device({ viewport }), server.origin + table.links.handout);
      await tv.evaluate(() => document.fonts.ready);
      expect(await tv.innerText(".aloud")).toContain("NNN");

      for (const [place, text] of TEXTS.entries()) {
        table = await server.act(table, { type: "say", text });
        const textSize = ["small", "medium", "huge", "large"][place];
        await server.post(`/api/tables/${table.id}/desk`, { textSize, inviting: place === 3 }).expect(200);
        await tv.locator(`.aloud.${textSize}`, { hasText: text.slice(0, 3) }).waitFor();
        await expect.poll(() => tv.evaluate(clippedText), { timeout: 10_000 }).toEqual([]);
      }
      const code = await tv.locator(".invitation .qr").boundingBox();
      expect((await tv.locator(".invitation ul").boundingBox()).y).toBeGreaterThan(code.y + code.height);
    },
  );
});
