import { expect, it } from "vitest";
import {
  click,
  clippedText,
  consoleOf,
  describeInBrowser,
  faultsOn,
  keys,
  open,
  PHONE,
  settled,
  shows,
  TV,
} from "../support/browser.js";
import { itLong } from "../support/long.js";
import { narrate, sit } from "../support/seats.js";
import { serve } from "../support/server.js";
import { GAME } from "../support/tomb.js";

async function join(context, url, name) {
  const phone = await open(context, url);
  await phone.getByLabel(/your name/i).fill(name);
  await phone.getByRole("button", { name: "Join" }).click();
  await shows(phone, ".ask", "Make your character");
  return phone;
}

/** Waits until the page has this move of the table's, and presses it. */
async function press(page, command) {
  await page.locator(`main [data-command='${JSON.stringify(command)}']`).click();
  await settled(page);
}

describeInBrowser("the Dwarven Tomb", (device) => {
  itLong("is played to an ending by two phones, who make their own characters", async () => {
    const server = await serve();
    const table = await server.create({ game: GAME });
    const laptop = await device();
    const [own, tv] = [
      await consoleOf(laptop, server, table),
      await open(laptop, server.origin + table.links.handout, TV),
    ];
    const url = server.origin + table.links.join;
    const [ida, jo] = [await join(await device(PHONE), url, "Ida"), await join(await device(PHONE), url, "Jo")];

    await ida.getByLabel("Name", { exact: true }).fill("Brunna");
    await ida.getByRole("radio", { name: /^Rascal/ }).check();
    await ida.getByLabel("Rascal ability").selectOption("ninja");
    for (const special of ["Inflict damage", "Heal an ally"]) await ida.getByLabel(special).check();
    await ida.getByLabel("Or invent a good one").fill("Yodel");
    await click(jo, "Make a random character");
    await shows(ida, ".tally", /Good Specials: 3 of\s+2/);
    expect(await faultsOn(ida)).toEqual([]);
    await click(ida, "Make this character");
    await shows(ida, ".problem", "there is room for 2");
    await ida.getByLabel("Heal an ally").uncheck();
    await click(ida, "Make this character");
    await shows(ida, "#sheet", /Brunna.*Inflict damage 1.*Yodel.*Be a ninja/s);

    await keys(own, "n");
    await shows(tv, "h1", "The Forbidden Door");
    await click(ida, "Be a ninja");
    expect([await faultsOn(own), await faultsOn(tv)]).toEqual([[], []]);
    const phones = { p5: ida, p6: jo };
    let now = await server.table(table);
    while (!now.over) {
      const [{ command }] = now.moves;
      // The rooms between are played by the rules' own tests.
      const isDetour = command.type === "go" && command.room !== "gift-shop";
      if (isDetour) await server.act(now, { type: "goto", room: "throne" });
      else {
        const page = phones[command.who] ?? own;
        await press(page, command);
      }
      now = await server.table(table);
    }
    for (const [page, where] of [
      [tv, "h1"],
      [ida, ".ask"],
      [jo, ".ask"],
    ])
      await shows(page, where, now.view.heading);
    expect(await tv.evaluate(clippedText)).toEqual([]);
  });

  itLong("takes a called die in one key, a trick in two clicks, and a refresh from a phone", async () => {
    const server = await serve();
    const table = await server.create({ game: GAME, setup: { names: ["Ida", "Jo"], dice: "real" } });
    const specials = { good: ["roll-bonus", "shrug", "clever", "Yodel"], bad: ["suffer", "pathetic"] };
    const set = (special, state) => ({ type: "special", who: "p2", special, state });
    await narrate(
      server,
      table,
      { type: "make", who: "p1", name: "Ann" },
      { type: "make", who: "p2", name: "Bob", ...specials },
      { type: "begin" },
      { type: "goto", room: "canary" },
      ...Object.values(specials)
        .flat()
        .map((special) => set(special, special === "roll-bonus" ? "ready" : "used")),
    );
    const own = await consoleOf(await device(), server, table);
    const phone = await open(await device(PHONE), server.origin + (await sit(server, table, { seat: "p2" })).link);

    await click(phone, "Bonus to a roll 1");
    await shows(own, ".hand:not([hidden])", /Bob.*✓ Bonus to a roll 1/s);
    await keys(own, "4");
    await shows(phone, ".result", "Bob rolls 4 +1 = 5 against 3: a hit");

    await phone.getByLabel("Suffer random damage").uncheck();
    await phone.getByLabel("Heal an ally").check();
    await phone.getByLabel("Your die, for hit points").fill("2");
    await click(phone, "Refresh with these");
    await shows(phone, "#screen", /8 of 8.*Bonus to a roll 2.*Yodel.*Heal an ally 1/s);

    await click(own, "Trick…");
    await own.getByRole("group", { name: "Ann" }).getByRole("button", { name: "4 hard" }).click();
    await shows(own, "#who-p1", "trick at 4");
    await keys(own, "4");
    await click(own, "Ends the fight");
    await shows(own, ".read-aloud", "Mister Pip sways");
  });

  itLong(
    "keeps the roll and the Narrator's buttons in sight in a busy fight, and brings a replacement in",
    async () => {
      const server = await serve();
      const table = await server.create({ game: GAME, setup: { players: 6 } });
      const specials = { good: ["heal", "ally-bonus", "shrug", "clever"], bad: ["damage-ally", "ally-penalty"] };
      await narrate(
        server,
        table,
        { type: "make", who: "p1", ...specials },
        { type: "begin" },
        { type: "goto", room: "canary" },
        ...Object.values(specials)
          .flat()
          .map((special) => ({ type: "special", who: "p1", special, state: "ready" })),
        ...["p2", "p3", "p4", "p5"].map((who) => ({ type: "roll", who, die: 3 })),
        { type: "hurt", who: "p6", amount: 6 },
        { type: "make", who: "p6", name: "Gus" },
      );
      const own = await consoleOf(await device(), server, table);
      const phone = await open(await device(PHONE), server.origin + (await sit(server, table, { seat: "p1" })).link);
      const isInSight = (element) => element.getBoundingClientRect().bottom <= innerHeight;
      expect(await own.locator("#open-trick").evaluate(isInSight)).toBe(true);
      expect(await phone.locator(".throw").evaluate(isInSight)).toBe(true);

      await keys(own, "i");
      await click(own, "Bring Gus in now");
      await shows(own, "#who-p6", "to roll");
    },
  );

  itLong("keeps an open form on its character while the spotlight moves, and opens it afresh next time", async () => {
    const server = await serve();
    const table = await server.create({ game: GAME, setup: { players: 2 } });
    await narrate(server, table, { type: "begin" });
    const own = await consoleOf(await device(), server, table);
    await keys(own, "s", "c");
    expect(await own.inputValue("#sheet-form [name=who]")).toBe("p1");
    await narrate(server, table, { type: "excuse", who: "p1" });
    await own.waitForSelector("#sheet-form [value=p2][selected]", { state: "attached" });
    expect(await own.inputValue("#sheet-form [name=who]")).toBe("p1");

    await own.fill("#sheet-form [name=hp]", "500");
    await keys(own, "Enter");
    await shows(own, "#sheet-form .problem", "Hit points");
    await keys(own, "Escape", "s", "c");
    expect([await own.inputValue("#sheet-form [name=who]"), await own.textContent("#sheet-form .problem")]).toEqual([
      "p2",
      "",
    ]);
  });

  itLong(
    "keeps the picked character through a phone's roll and a mark, opens forms on them, and then moves on",
    async () => {
      const server = await serve();
      const table = await server.create({ game: GAME, setup: { players: 4, marks: true } });
      await narrate(server, table, { type: "begin" }, { type: "goto", room: "canary" });
      const own = await consoleOf(await device(), server, table);
      const phone = await sit(server, table, { seat: "p2" });
      await keys(own, "d");
      await phone.send("commands", { command: { type: "roll", who: "p2" } });
      await expect.poll(() => own.locator("#roll-p2").count(), { timeout: 20_000 }).toBe(0);
      await keys(own, "k");
      for (const [key, form] of Object.entries({ d: "hurt", c: "sheet", j: "dismiss", n: "nudge", p: "abilities" })) {
        await keys(own, "s", key);
        expect(await own.inputValue(`#${form}-form [name=who]`)).toBe("p3");
        await keys(own, "Escape");
      }
      await keys(own, "1");
      const { view } = await server.table(table);
      expect(view.hands.filter(({ roll }) => roll).map(({ sheet }) => sheet.id)).toEqual(["p1", "p4"]);
      expect(await own.getAttribute("#who-p1", "aria-pressed")).toBe("true");
    },
  );

  itLong("fits six long names on the TV, and a map of the whole tomb that can be read in a fight", async () => {
    const server = await serve();
    const table = await server.create({ game: GAME, setup: { players: 6 } });
    const name = "Sir Bartholomew of the Marsh, Warden of the Western Marches";
    await narrate(server, table, ...[2, 3, 4, 5, 6].map((seat) => ({ type: "make", who: `p${seat}`, name })));
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    const { view } = await narrate(server, table, { type: "begin" });
    for (const [room, name] of view.rooms) {
      await narrate(
        server,
        table,
        { type: "goto", room },
        { type: "trick", who: "p1", challenge: 2 },
        { type: "roll", who: "p1", die: 6 },
      );
      await shows(tv, "h1", name);
      await expect.poll(() => tv.evaluate(clippedText)).toEqual([]);
    }
    await shows(tv, ".peril", "Challenge");
    const [label, chart, result] = await Promise.all(
      [".map .here text", ".chart", ".result"].map((part) => tv.locator(part).first().boundingBox()),
    );
    expect(label.height).toBeGreaterThan(13);
    expect(chart.y + chart.height).toBeLessThan(result.y);
    expect(await tv.$$eval(".strip b", (names) => names.some((each) => each.scrollWidth > each.clientWidth))).toBe(
      false,
    );
  });

  itLong("asks before setting out on a half-made character, who is then finished and rolls in one tap", async () => {
    const server = await serve();
    const table = await server.create({ game: GAME, setup: { names: ["Ida", "Jo"], dice: "real" } });
    await narrate(server, table, { type: "make", who: "p1" });
    const own = await consoleOf(await device(), server, table);
    const phone = await open(await device(PHONE), server.origin + (await sit(server, table, { seat: "p2" })).link);
    await phone.getByLabel("Name", { exact: true }).fill("Brunna");
    await keys(own, "n");
    await shows(own, "dialog[open]", "Still choosing: Jo");
    await keys(own, "l");
    await shows(phone, ".peril", "The Warning Signs");
    await click(phone, "Make this character");
    await click(phone, "Roll against 3: 5");
    await shows(own, ".result", "Brunna rolls 5");
  });

  it("warns before setting out on a character that is half made on the console", async () => {
    const server = await serve();
    const table = await server.create({ game: GAME, setup: { players: 1 } });
    const own = await consoleOf(await device(), server, table);
    await click(own, "Pick for");
    await own.locator("dialog[open]").getByLabel("Name", { exact: true }).fill("Brunna");
    await click(own, "Close");
    await keys(own, "n");
    await shows(own, "dialog[open]", "half made");
    expect((await server.table(table)).view.stage).toBe("gathering");
  });
});
