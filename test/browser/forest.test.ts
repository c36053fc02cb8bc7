import { setTimeout as sleep } from "node:timers/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import {
  click,
  clippedText,
  consoleOf,
  describeInBrowser,
  keys,
  open,
  PHONE,
  settled,
  shows,
  TV,
} from "../support/browser.js";
import { itLong } from "../support/long.js";
import { narrate, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const game = "forest-of-fate";
const ON = { type: "continue" };
const CODE = { name: "A QR code for joining" };

const player = (name, character, ability) => ({ name, characters: [{ character, ability }] });

/** A phone takes a second tap that comes sooner than this for a slip of the thumb. */
const BETWEEN_TAPS = 360;
const tappedAt = new WeakMap();

/** Taps a button that sends something, and waits until the phone shows what came of it. */
async function tap(phone, selector) {
  await sleep(Math.max(0, (tappedAt.get(phone) ?? 0) + BETWEEN_TAPS - Date.now()));
  const answered = phone.waitForResponse((response) => response.request().method() === "POST");
  const [answer] = await Promise.all([answered, phone.locator(selector).first().tap()]);
  tappedAt.set(phone, Date.now());
  expect(answer.status(), selector).toBe(200);
  await settled(phone);
}

async function joinAs(context, link, name) {
  const phone = await open(context, link);
  await phone.getByLabel("Your name").fill(name);
  await phone.getByRole("button", { name: "Join" }).tap();
  await shows(phone, ".ask", "Pick a character");
  return phone;
}

/** A skill that this character would fail with, changing the card until there is one. */
async function doomFor(server, table, character) {
  for (const [encounter] of table.view.stock.encounters) {
    const { choices, secrets } = (await server.table(table)).view;
    const doomed = choices.approaches.find(({ skill, volunteers }) =>
      volunteers.some((each) => each.command.character === character && each.rank < secrets.needs[skill].rank),
    );
    if (doomed) return doomed.skill;
    await narrate(server, table, { type: "replace", encounter });
  }
  throw new Error(`The ${character} cannot fail anywhere.`);
}

describeInBrowser("a journey through the Forest", (device) => {
  itLong("is played on three phones, through a death, a Shade's bet and an ending", { timeout: 120_000 }, async () => {
    const server = await serve();
    const table = await server.create({ game });
    const laptop = await consoleOf(await device(), server, table);
    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    const viewNow = async () => (await server.table(table)).view;

    await keys(laptop, "j", "Escape");
    await tv.getByRole("img", CODE).waitFor();
    const link = await tv.innerText(".invitation p");
    const phones = [];
    for (const name of ["Ada", "Bram", "Cleo"]) phones.push(await joinAs(await device(PHONE), link, name));
    const [ada, bram, cleo] = phones;
    await shows(tv, ".party", /^Ada is choosing…\s+Bram is choosing…\s+Cleo is choosing…$/);

    await tap(ada, "#pick-second-sight");
    await shows(bram, "#pick-shaman", "taken by Ada");
    await tap(bram, "#pick-scout-ahead");
    await shows(cleo, "#pick-ranger", "taken by Bram");
    await tap(cleo, "#pick-light-fingers");
    await shows(ada, ".party", "Thief");
    await shows(bram, ".party", "Thief");
    await Promise.all([tap(ada, "#vote-barrow"), tap(bram, "#vote-fever"), tap(cleo, "#vote-barrow")]);
    await shows(tv, ".votes", /Chosen by (Ada, Cleo|Cleo, Ada)\s+Chosen by Bram/);
    await shows(laptop, ".votes", /(Ada, Cleo|Cleo, Ada)\s+Chosen by Bram/);
    await keys(laptop, "n");
    await shows(tv, "h1", table.view.quests.find(({ id }) => id === "barrow").title);
    expect(await tv.locator(".invitation").count()).toBe(0);

    await tap(bram, "#lay-east");
    await shows(tv, ".laid", /^1 of \d+ cards laid/);
    await shows(laptop, ".lay", /1 of \d+ cards laid/);
    await keys(laptop, "n", "n");
    await shows(tv, "header", /Card 1 of \d+, from the west/);
    await shows(tv, ".lesson", "Say what you notice. Ranks rise Fair, Good, Great, Epic.");

    // Cleo, on her last life, tries what cannot work. Ada takes it back, and Cleo tries it again.
    const skill = await doomFor(server, table, "thief");
    await narrate(server, table, { type: "life", character: "thief", life: 1 });
    const volunteer = async () => {
      await tap(cleo, `#own-${skill}-Thief`);
      await shows(tv, ".wish", `Cleo proposes: The Thief tries ${skill}`);
      await shows(laptop, "#confirm-0", "Cleo");
      await keys(laptop, "y");
      const { paragraph } = await viewNow();
      await shows(tv, "header", `¶ ${paragraph}`);
      expect(await tv.innerText(".news")).not.toContain("loses");
      await keys(laptop, "n");
      await shows(tv, ".news", "Cleo's Thief loses 1 life, and dies of it a little further down the path");
    };
    await shows(cleo, ".ask", "now has 1 life");
    await volunteer();
    await shows(tv, ".wish", "Ada may use Second Sight");
    expect(await tv.innerText(".news")).not.toContain("becomes");
    for (const page of [tv, ...phones]) expect(await page.content()).not.toContain("Shade");
    await tap(ada, "button:has-text('Use Second Sight')");
    await shows(tv, ".party", "Second Sight, spent");
    await volunteer();

    await shows(tv, ".lesson", "linger as a Shade");
    await tap(cleo, "button:has-text('Become a Shade')");
    await shows(tv, ".sheet.fallen", /Cleo[\s\S]*A Shade/);
    await shows(laptop, ".sheet.fallen", "A Shade");
    await keys(laptop, "n");
    await shows(bram, ".ask", "the Shades are betting");
    const { approaches } = (await viewNow()).card;
    const bet = approaches.find((each) => ["speed", "care", "force", "wits"].includes(each.skill)).skill;
    await tap(cleo, `#bet-${bet}-0`);
    await shows(cleo, ".ask", `Your bet is on ${bet}`);
    for (const page of [tv, laptop, ada, bram]) {
      await shows(page, "main", "The Shades' bet is sealed");
      expect(await page.content()).not.toContain(`on ${bet}:`);
    }
    await tap(bram, `#own-${bet}-Ranger`);
    await shows(laptop, "#confirm-0", "Bram");
    await keys(laptop, "y");
    await shows(tv, ".news", `The Shades bet on ${bet}, and win: the party loses an item`);

    // The rest of the path is walked past, as far as the last card.
    let now = await narrate(server, table, { type: "decree", margin: "met" });
    while (!now.view.choices.onwards?.label.includes("Finishing Post"))
      now = await server.act(now, now.view.phase === "settled" ? ON : { type: "walk-past" });
    await laptop.locator(`[data-revision="${now.revision}"]`).waitFor();
    await keys(laptop, "n");
    const { score, paragraph } = await viewNow();
    await shows(tv, ".score", new RegExp(`Some came home\\s+${score.points} points`));
    await shows(tv, "header", `¶ ${paragraph}`);
    for (const phone of phones) await shows(phone, ".ask", `Some came home, with ${score.points} points`);

    await laptop.getByRole("link", { name: "Play again" }).click();
    await laptop.getByLabel("The same party again: Ada, Bram, Cleo").waitFor();
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, ".players", /Ada Shaman[\s\S]*Bram Ranger[\s\S]*Cleo Thief/);
    await shows(tv, "header", "Choose a quest");
    for (const phone of phones) await shows(phone, ".ask", "Vote for a quest");
    await shows(phones[1], "h1", "Bram");
  });

  itLong("is run from the host's phone, with no Narrator and the laptop's console closed", async () => {
    const server = await serve();
    const table = await server.create({ game, setup: { narrator: false } });
    await setDesk(server, table, { textSize: "huge" });
    const tv = await open(await device({ viewport: TV }), server.origin + table.links.handout);
    const link = await tv.innerText(".invitation p");
    const host = await joinAs(await device(PHONE), link, "Ada");
    const bram = await joinAs(await device(PHONE), link, "Bram");
    await tap(bram, "#pick-scout-ahead");
    await shows(host, "#pick-ranger", "taken by Bram");
    await tap(host, "#pick-thick-skin");
    await shows(bram, ".party", "Warrior");
    await tap(bram, "#vote-fever");
    await shows(host, "#hosts-moves", "Once everyone has joined and voted");
    await tap(host, "#vote-fever");
    for (const heading of ["Lay a random path", "Set out"]) {
      await tap(host, "#continue");
      await shows(host, "#continue", heading);
    }
    await tap(host, "#continue");
    await shows(tv, "header", "Card 1 of");
    expect(await tv.locator(".invitation").count()).toBe(0);

    const firstPage = await tv.innerText(".aloud");
    await tap(host, "#page-on");
    await expect.poll(() => tv.innerText(".aloud")).not.toBe(firstPage);
    await tap(bram, "button:has-text('Scout Ahead')");
    await shows(bram, ".scouted", /Next:[\s\S]*Then:/);
    await tap(bram, ".approaches button");
    await shows(host, "#confirm-0", "Bram proposes it");
    expect(await bram.locator("#confirm-0, #continue, #undo").count()).toBe(0);
    expect(await host.locator(".scouted").count()).toBe(0);
    await tap(host, "#confirm-0");
    await shows(tv, ".news h2", "Bram's Ranger");

    await tap(host, "#undo");
    await shows(tv, ".wish", "Bram proposes");
    await host.click("#decide summary");
    await tap(host, "#decide [id$='-Warrior']");
    await shows(tv, ".news h2", "Ada's Warrior");
    await tap(host, "#continue");
    await shows(host, "#continue", "Turn up the next card");
    await tap(host, "#continue");
    await shows(tv, "header", "Card 2 of");
  });

  itLong("is played from the console by keyboard alone, which looks paragraphs up", async () => {
    const server = await serve();
    const table = await server.create({ game });
    const laptop = await consoleOf(await device(), server, table);
    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    const keyOf = (label) => laptop.locator("#prompt button", { hasText: label }).getAttribute("data-key");
    await keys(laptop, "1", "1");
    await shows(laptop, ".lay", /1 of \d+ cards laid/);
    await keys(laptop, "n", "n");
    await shows(tv, "header", "from the south");
    await keys(laptop, await keyOf("Scout Ahead"));
    await shows(laptop, ".scouted", "Next:");

    const { paragraph, heading, card } = (await server.table(table)).view;
    const found = laptop.frameLocator("#found");
    await keys(laptop, "/");
    await laptop.keyboard.type("99999\n");
    await shows(found, "main", "There is no paragraph 99999");
    await laptop.keyboard.type(`${paragraph}\n`);
    await shows(found, "h2", `${paragraph} ${heading}`);
    // An update leaves the answer where it is.
    const { revision } = await narrate(server, table, { type: "give", loot: "rope" });
    await laptop.locator(`[data-revision="${revision}"]`).waitFor();
    await found.getByRole("link").first().press("Enter");
    await shows(found, ".good", " needs ");
    await laptop.frame("found").waitForLoadState();
    await keys(laptop, "Escape");
    await laptop.locator("#look-up").waitFor({ state: "hidden" });

    await keys(laptop, "2");
    await shows(laptop, "dialog[open]", `Who tries ${card.approaches[1].skill}?`);
    await keys(laptop, "1");
    await shows(tv, ".ways .tried", card.approaches[1].label);
    await shows(laptop, ".news", /Needs .*: (beaten|met|missed)/);
    await keys(laptop, "s", "d", "3");
    await shows(tv, ".news", /loses \d life[\s\S]*Shaman may use Second Sight/);
    await keys(laptop, "n");
    await shows(laptop, "#continue", "turn up the next card");
    await keys(laptop, "u");
    await keys(laptop, await keyOf("Second Sight"));
    await shows(tv, ".news", "try again");
  });

  itLong("is set up from its form", async () => {
    const server = await serve();
    const laptop = await open(await device(), server.link);
    await laptop.locator(`a[href="/games/${game}"]`).first().click();
    await laptop.getByLabel("Ready-made players").selectOption("2");
    expect(await laptop.getByLabel("The extra item").isVisible()).toBe(false);
    await laptop.getByLabel("Easy").check();
    await laptop.getByLabel("The extra item").selectOption("Lantern");
    await laptop.getByLabel("There is a Narrator").uncheck();
    await laptop.getByLabel("The first encounter teaches").uncheck();
    await laptop.getByRole("button", { name: "Start the game" }).click();

    await laptop.waitForURL(/tables/);
    await laptop.getByLabel("A player's name").fill("Ada");
    await laptop.keyboard.press("Enter");
    await click(laptop, "Pick for Ada");
    await click(laptop, /^Rousing Song/);
    await shows(laptop, ".players", /^Ada Bard/);
    await laptop.click("#quest-wyrm");
    await shows(laptop, ".loot", "Lantern");
    const { view } = await server.table({ id: laptop.url().split("/").at(-1) });
    expect(view.settings).toEqual({ difficulty: "easy", narrator: false, teach: false });
    expect(view.party).toHaveLength(2);
  });
});

const CROWD = [
  ["warrior", "bodyguard"],
  ["ranger", "scout-ahead"],
  ["thief", "light-fingers"],
  ["shaman", "second-sight"],
  ["sorcerer", "arcane-ritual"],
  ["bard", "rousing-song"],
].map((held, place) => player(`${"MWBHKQ"[place].repeat(30)} of ${"W".repeat(46)}`, ...held));

/** Takes a table of six with the longest names through its fullest moments, and stops at each. */
async function* crowdedMoments(server, table) {
  const proposing = (decisionOf) =>
    CROWD.map(({ characters: [{ character }] }, place) => ({
      type: "propose",
      player: `p${place + 1}`,
      decision: decisionOf(character),
    }));
  const after = async (name, ...commands) => ({ name, now: await narrate(server, table, ...commands) });
  const { loot } = table.view.stock;
  const falls = (character) => ({ type: "life", character, life: 0 });

  yield after("voting", ...proposing(() => ({ type: "quest", quest: "barrow" })));
  yield after("laying", ON, ON);
  const { moves } = await narrate(
    server,
    table,
    ON,
    ...loot.map(([id]) => ({ type: "give", loot: id })),
    { type: "life", character: "bard", life: 3 },
    { type: "scout" },
    ...["mighty", "sluggish", "reckless", "dishevelled", "confused", "energetic"].map((status, place) => ({
      type: "status",
      character: CROWD[place].characters[0].character,
      status,
    })),
  );
  const attemptBy = (character) =>
    moves.find(({ command }) => command.type === "attempt" && command.character === character).command;
  yield after("proposing", ...proposing(attemptBy));
  yield after("a result", attemptBy("thief"), { type: "decree", margin: "missed" });
  yield after("three fallen", ON, falls("thief"), falls("ranger"), falls("shaman"), ON);
  const lingering = ["p2", "p3", "p4"].map((player) => ({ type: "linger", player }));
  yield after("betting", ...lingering, { type: "walk-past" }, ON, { type: "ritual", character: "thief" });
  yield after("the ending", { type: "go-home" });
}

/** Between them, these have nearly every control. An audit is slow. */
const AUDITED = ["voting", "proposing", "betting"];

async function violationsOn(page, name, narrowed = (axe) => axe) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, resultTypes: ["violations"] });
  const { violations } = await narrowed(axe).analyze();
  return violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`);
}

/** Whatever runs off the side of the page, and any button whose words spill out of it. */
function spills() {
  const isSpilling = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
  const buttons = [...document.querySelectorAll("button")].filter((each) => each.checkVisibility() && isSpilling(each));
  const isWide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return [...buttons.map(({ id, textContent }) => id || textContent), ...(isWide ? ["the page scrolls sideways"] : [])];
}

describeInBrowser("the Forest's screens, with six long names, six statuses and all the loot", (device) => {
  async function crowded() {
    const server = await serve();
    return { server, table: await server.create({ game, setup: { players: CROWD, difficulty: "hard" } }) };
  }

  itLong("never scroll or clip on the TV, at 720p, at 4K or on a phone", async () => {
    const { server, table } = await crowded();
    const tv = await open(await device(), server.origin + table.links.handout);
    const faults = [];
    for await (const { name } of crowdedMoments(server, table)) {
      await tv.reload();
      await tv.evaluate(() => document.fonts.ready);
      for (const viewport of [{ width: 3840, height: 2160 }, PHONE.viewport, TV]) {
        await tv.setViewportSize(viewport);
        const message = `${name}, ${viewport.width} wide`;
        await expect.poll(() => tv.evaluate(clippedText), { timeout: 10_000, message }).toEqual([]);
      }
      const cut = await tv.$$eval(".who b", (names) => names.filter((each) => each.scrollWidth > each.clientWidth));
      if (cut.length > 0) faults.push(`${name}: a name is cut`);
      // A picture's subject stands in the upper two thirds.
      if (name === "laying") expect((await tv.locator(".path").boundingBox()).y).toBeGreaterThan(TV.height * (2 / 3));
      if (AUDITED.includes(name)) faults.push(...(await violationsOn(tv, name)));
    }
    expect(faults).toEqual([]);
  });

  it("keep the lobby readable beside the join code", async () => {
    const server = await serve();
    const table = await server.create({ game, setup: { players: CROWD.map(({ name }) => ({ name })) } });
    await setDesk(server, table, { inviting: true });
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    await expect.poll(() => tv.evaluate(clippedText)).toEqual([]);
    for (const words of [".grant b", ".free b"])
      expect((await tv.locator(words).first().boundingBox()).height, words).toBeGreaterThan(16);
  });

  itLong("fit the console at 1366 x 768 and a phone 360 wide, and pass axe", { timeout: 120_000 }, async () => {
    const { server, table } = await crowded();
    const { link } = await sit(server, table, { seat: "p4" });
    await setDesk(server, table, { host: "p4" });
    const laptop = await consoleOf(await device(), server, table);
    const phone = await open(await device(PHONE), server.origin + link);
    const faults = [];
    for await (const { name, now } of crowdedMoments(server, table)) {
      await laptop.locator(`[data-revision="${now.revision}"]`).waitFor();
      await phone.reload();
      if (await laptop.$eval("#centre", (centre) => centre.scrollHeight > centre.clientHeight))
        faults.push(`${name}: the console scrolls`);
      await phone.$$eval("details", (folds) => folds.map((fold) => fold.setAttribute("open", "")));
      for (const [where, page] of Object.entries({ console: laptop, phone })) {
        faults.push(...(await page.evaluate(spills)).map((what) => `${name}, ${where}: ${what}`));
        if (AUDITED.includes(name)) faults.push(...(await violationsOn(page, `${name}, ${where}`)));
      }
    }
    expect(faults).toEqual([]);
  });
});

describeInBrowser("the Forest's other pages and dialogs", (device) => {
  itLong("pass axe", async () => {
    const server = await serve();
    const table = await server.create({ game });
    const at = table.links.console;
    const laptop = await consoleOf(await device(), server, table);
    const faults = [];
    const auditDialogs = async (...ids) => {
      // Opened together, they take one audit. They then share a page, as their headers never do in use.
      const together = (axe) =>
        axe.include("dialog[open]").disableRules(["landmark-no-duplicate-banner", "landmark-unique"]);
      await laptop.evaluate((all) => all.map((id) => document.getElementById(id).setAttribute("open", "")), ids);
      faults.push(...(await violationsOn(laptop, "dialogs", together)));
    };
    await auditDialogs("pick-p1");
    const { view } = await narrate(
      server,
      table,
      ON,
      ON,
      ON,
      { type: "give", loot: "potion" },
      { type: "life", character: "thief", life: 3 },
    );
    await laptop.reload();
    await auditDialogs(
      ...(await laptop.$$eval("#tools dialog, #forest-parts-forms dialog, #else", (dialogs) =>
        dialogs.map(({ id }) => id),
      )),
    );

    const paths = [
      `/games/${game}?party=${table.id}`,
      `${at}/look-up?asked=${view.paragraph}`,
      `${at}/print/sheets`,
      `${at}/print/scene`,
      `${at}/book`,
    ];
    for (const path of paths) {
      await laptop.goto(server.origin + path);
      // The book's chapters are all alike, and there are many.
      await laptop.$$eval(".book article:nth-of-type(n + 3), .book nav a:nth-of-type(n + 4)", (all) =>
        all.map((each) => each.remove()),
      );
      faults.push(...(await violationsOn(laptop, path)));
    }
    expect(faults).toEqual([]);
  });
});
