import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, faultsOn, keys, open, PHONE, shows, TV } from "../support/browser.js";
import { fairCatalog } from "../support/fair.js";
import { itLong } from "../support/long.js";
import { narrate, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

async function fair(device) {
  const server = await serve({ catalog: fairCatalog });
  const table = await server.create({ game: "fair", setup: { heroes: 4 } });
  const laptop = await consoleOf(await device(), server, table);
  const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
  const phoneOf = async (seat) => open(await device(PHONE), server.origin + (await sit(server, table, { seat })).link);
  await narrate(server, table, { type: "begin" });
  return { laptop, tv, phoneOf, act: (command) => narrate(server, table, command) };
}

describeInBrowser("the waiting players", (device) => {
  it("answer a question, voice a part and keep a journal, on their phones", async () => {
    const { laptop, tv, phoneOf, act } = await fair(device);
    const [tobin, kesh] = [await phoneOf("h2"), await phoneOf("h3")];
    await shows(kesh, ".own-scene", "A gate.");
    await tobin.getByLabel("Or a line of your own").fill("A <b>glove</b>");
    await click(tobin, "Answer");
    await shows(laptop, "#waiting", "A <b>glove</b>");
    await keys(laptop, "g");
    await shows(tv, ".scene", "A <b>glove</b>");

    await act({ type: "goto", site: "stall", value: 1 });
    await shows(kesh, ".cue-card", "Hoarse.");
    await shows(laptop, "#waiting", "Kesh has card 1");
    expect([...(await faultsOn(kesh)), ...(await faultsOn(laptop))]).toEqual([]);

    expect(await kesh.locator("#journal").count()).toBe(0);
    for (const hero of ["h1", "h2", "h3", "h4"]) await act({ type: "end", hero, ending: "free" });
    const [saved] = await Promise.all([kesh.waitForEvent("download"), kesh.tap("#journal")]);
    expect(saved.suggestedFilename()).toBe("Kesh's night.html");
  });

  itLong("are asked aloud when there are no phones, and the Narrator has ideas on one key", async () => {
    const { laptop, tv } = await fair(device);
    await shows(laptop, "#waiting", "Tobin");
    await keys(laptop, "k");
    const answer = (await laptop.innerText("#asking-h2 button")).replace(/^1\s+/, "");
    await keys(laptop, "1");
    await shows(tv, ".scene", answer);

    await keys(laptop, "i");
    const detail = await laptop.innerText('#ideas [data-key="4"] span');
    await keys(laptop, "4");
    await shows(tv, ".scene", detail);
  });
});
