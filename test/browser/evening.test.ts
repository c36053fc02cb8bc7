import { expect, it } from "vitest";
import { click, consoleOf, describeInBrowser, keys, open, settled, shows, TV } from "../support/browser.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";

describeInBrowser("an evening in the browser", (device) => {
  it("starts from Home, plays an action, a journey and a fight, shows each on the TV, and outlives a restart", async () => {
    const server = await serve();
    const laptop = await open(await device({ reducedMotion: "no-preference" }), server.link);
    await laptop.getByRole("link", { name: "Play Dreamscape" }).click();
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, "main", /The secret/);

    const [tv] = await Promise.all([
      laptop.waitForEvent("popup"),
      laptop.getByRole("link", { name: "Open the TV window" }).first().click(),
    ]);
    await tv.setViewportSize(TV);
    await shows(tv, "main", /The Dungeon[\s\S]*extend its display/);
    await click(laptop, "Put the prologue on the TV");
    await shows(tv, ".aloud", /They took you/);
    await click(laptop, "Begin with Mira");

    // An action is two clicks: the choice, and then the card.
    await click(laptop, "Force the floor grate");
    await shows(tv, "footer", /Mira: Strength 7, Swords are trump/);
    const played = await laptop.locator("#card-0 .card").getAttribute("aria-label");
    await laptop.click("#card-0");
    await shows(laptop, ".result", /Strength 7 \+ \d+ \w+.* = \d+ against 16: (success|failure|mishap)/);
    await tv.locator(".played").getByRole("img", { name: played }).waitFor();
    expect(await tv.innerText("body")).not.toContain("16");
    if ((await laptop.locator(".result.success").count()) === 0) await click(laptop, /^success$/);

    // A journey: the card says where it leads, and the TV follows.
    await click(laptop, /Move on$|Move on play/);
    const destination = (await laptop.innerText("#card-0 > span:last-child")).replace(/^1\s*/, "");
    await keys(laptop, "1");
    await shows(laptop, ".scene-head h2", destination);
    await shows(
      tv,
      "h1",
      { Road: /The (Road|Bridge|Hallway)/, Friend: /The ferry inn at Sallow/, Foe: /The ferry inn at Sallow/ }[
        destination
      ],
    );

    // A fight: attack, defence and wound follow one another.
    await keys(laptop, "s", "n");
    for (const [name, value] of Object.entries({ name: "wolf", ph: "30", dmg: "-27" })) {
      await laptop.fill(`#summon [name=${name}]`, value);
    }
    await click(laptop, "Bring it in");
    await shows(tv, ".company", /The wolf/);
    await keys(laptop, "s", "f");
    await laptop.selectOption("#fight [name=creature]", { label: "Wolf" });
    await click(laptop, "Start the fight");
    await shows(tv, "footer", /Attack the wolf/);
    await keys(laptop, "d", "s");
    await shows(laptop, ".fight", /7 of 30 damage/);
    await shows(tv, "footer", /Defend against the wolf/);
    await keys(laptop, "d", "f");
    await shows(tv, "footer", /Pay for 3 damage/);

    await server.stop();
    await tv.locator("#cut-off").waitFor();
    await server.restart();
    for (const page of [tv, laptop]) await page.locator("#cut-off").waitFor({ state: "hidden" });
    await keys(laptop, "p");
    await tv.locator(".hand .gap").first().waitFor();
    await shows(laptop, ".fight", /Exchange 2/);

    await keys(laptop, "n");
    await shows(tv, "h1", /The Cell/);
    await keys(laptop, "u", "u");
    await shows(tv, "footer", /Pay for 3 damage/);
  });

  itLong("keeps what was typed when a form is refused, and points at the field", async () => {
    const server = await serve();
    const laptop = await open(await device(), server.link);
    await laptop.goto(`${server.origin}/games/dreamscape`);
    await laptop.getByRole("checkbox", { name: "Mira" }).uncheck();
    const tobin = laptop.locator(".place").nth(1);
    await tobin.getByText("Change, or enter your own hero").click();
    await tobin.getByLabel("Name", { exact: true }).fill("Zoë <b>");
    await tobin.getByLabel("Strength").fill("14");
    await tobin.getByLabel("Hand").selectOption("3");
    await tobin.getByText("With fewer than four cards").waitFor();
    await laptop.getByRole("button", { name: "Start the game" }).click();

    await shows(laptop, ".problem", /Zoë <b>: Strength must be a whole number from 1 to 10/);
    expect(await tobin.getByLabel("Strength").getAttribute("aria-invalid")).toBe("true");
    await tobin.getByLabel("Strength").fill("9");
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, ".tabs", /Zoë <b>[\s\S]*Kesh/);
  });

  itLong("builds a spell, adding up its cost as it goes", async () => {
    const server = await serve();
    let table = await server.create({
      setup: { heroes: [{ name: "Tobin", codes: { reason: "A" }, abilities: { reason: 8 } }] },
    });
    table = await server.act(table, { type: "summon", kind: "ghoul" });
    const laptop = await consoleOf(await device(), server, table);
    await keys(laptop, "s", "e", "Escape", "s", "c");
    const builder = laptop.locator("#spell");
    await builder.locator("[name='spell.effect.amount']:enabled").selectOption("6");
    await builder.getByLabel("Area").selectOption("10");
    // The worked case: instant, melee, instant, ten people, 6 damage, against In 3.
    await shows(laptop, "#spell .total", /18/);
    // A cure for one card has no unwilling target: 5 + 2 + 1 + 4 + 1.
    await builder.getByLabel("Effect").selectOption("heal");
    await shows(laptop, "#spell .total", /13/);
    await builder.getByLabel("Effect").selectOption("damage");
    await click(laptop, "Cast it");
    await shows(laptop, ".prompt header", /Cast a spell \(6 damage\)[\s\S]*target 18/);
  });

  it("explains a rule's word on focus, and hides the console at a key", async () => {
    const server = await serve();
    const table = await server.act(await server.create(), { type: "goto", site: "cave", value: 1 });
    const laptop = await consoleOf(await device(), server, table);
    await laptop.locator(".scores .term", { hasText: "Ph" }).focus();
    await shows(laptop, "#tip", /Physique/);
    await keys(laptop, "h", "1");
    await settled(laptop);
    expect(await laptop.evaluate(() => document.elementFromPoint(700, 100).id)).toBe("curtain");
    expect((await server.table(table)).revision).toBe(table.revision);
  });
});
