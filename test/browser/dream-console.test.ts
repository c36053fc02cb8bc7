import { expect, it } from "vitest";
import { consoleOf, describeInBrowser, keys, open, PHONE, shows } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { askToJoin } from "../support/seats.js";
import { serve } from "../support/server.js";

const FORCE_THE_GRATE = { type: "choose", choice: 0 };

async function dreamWith(cards) {
  const server = await serve();
  const table = await server.create({ setup: { cards } });
  const act = async (...commands) => {
    for (const command of commands) await server.act(await server.table(table), command);
  };
  await act({ type: "begin" });
  return { server, table, act };
}

describeInBrowser("a dream that is played from several screens", (device) => {
  itLong("lets a player type in their own real card, its trump, and a card for a wound", async () => {
    const { server, table, act } = await dreamWith("real");
    const { link } = (await askToJoin(server, table, { seat: "h1" })).body;
    const phone = await open(await device(PHONE), server.origin + link);
    const laptop = await consoleOf(await device(), server, table);
    const type = async (pad, value, suit) => {
      for (const part of [value, suit]) await phone.locator(`#pad-${pad} [value="${part}"]`).tap();
    };
    expect(await phone.locator(".pad").count()).toBe(0);

    await act(FORCE_THE_GRATE);
    await type("own", 4, "swords");
    await phone.locator("#pad-answer").waitFor();
    expect(await phone.innerText("main")).not.toMatch(/\b16\b/);
    await type("answer", 5, "moons");
    await shows(laptop, ".result", /= 16 against 16: success/);

    await act({ type: "wound", damage: 5 });
    await type("own", 3, "orbs");
    await shows(laptop, "#prompt h3", "Mira owes 2 damage");
  });

  itLong("changes a result from the dialog after other steps, and says what became of them", async () => {
    const { server, table, act } = await dreamWith("real");
    await act(FORCE_THE_GRATE, { type: "play", card: "1-orbs" }, FORCE_THE_GRATE, { type: "give", item: "sword" });
    const laptop = await consoleOf(await device(), server, table);
    await keys(laptop, "d");
    await shows(laptop, "#adjust", /2 steps have followed it/);
    await keys(laptop, "7");
    await shows(laptop, ".story .notes", /Kept, .*sword.*Set aside, .*grate/s);
  });

  it("keeps the story's scroll through another hero's move, and shows a new passage from its top", async () => {
    const { server, table, act } = await dreamWith("phones");
    await act({ type: "goto", site: "prisoner", value: 5 });
    const laptop = await consoleOf(await device({ viewport: { width: 1366, height: 420 } }), server, table);
    const story = laptop.locator(".story");
    const scrolled = () => story.evaluate(({ scrollTop }) => scrollTop);
    await story.evaluate((panel) => {
      panel.scrollTop = 40;
      return new Promise((resolve) => panel.addEventListener("scroll", resolve));
    });

    await act({ type: "wound", hero: "h2", damage: 1 });
    await shows(laptop, "#tab-h2 em", /\w/);
    expect(await scrolled()).toBe(40);

    await act({ type: "goto", site: "cave", value: 5 });
    await shows(laptop, ".scene-head h2", "Cave");
    expect(await story.evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBeGreaterThan(40);
    expect(await scrolled()).toBe(0);
  });
});
