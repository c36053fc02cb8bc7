import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { fortress } from "../../src/games/fortress/index.js";
import { GAMES } from "../../src/games/index.js";
import { LIMITS } from "../../src/util/limits.js";
import {
  click,
  clippedText,
  consoleOf,
  describeInBrowser,
  keys,
  open,
  outOfView,
  PHONE,
  settled,
  shows,
  TV,
} from "../support/browser.js";
import { catalog } from "../support/catalog.js";
import { folderWith } from "../support/folders.js";
import { itLong } from "../support/long.js";
import { narrate, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const game = "fortress-of-terror";

/** The first of a row of seeds with which the bot wins, and the commands that it wins by. */
function aWin(setup) {
  const library = libraryOf(catalog.edition(game));
  for (let attempt = 0; attempt < 30; attempt++) {
    const seed = `win ${attempt}`;
    const world = { chance: Chance.seeded(seed), library };
    const bot = Object.values(fortress.simulation.bots)[0](Chance.seeded("bot"));
    const commands = [];
    let { state } = fortress.rules.begin(fortress.rules.schemas.setup.parse(setup), world);
    while (!fortress.rules.status(state, library).over) {
      commands.push(bot.choose(state, library));
      state = fortress.rules.play(state, commands.at(-1), world).state;
    }
    if (state.position.fate === "won")
      return { seed, commands, outcome: fortress.rules.status(state, library).outcome };
  }
  throw new Error("The bot won none of thirty games.");
}

/** Makes a move as a mouse would: whatever must be picked first, and then its ring on the board, or its button. */
async function make(page, command, onTheBoard) {
  const { id, shown } = await page.evaluate((wanted) => {
    const isIt = ({ dataset }) =>
      JSON.stringify(Object.entries(JSON.parse(dataset.command)).sort()) ===
      JSON.stringify(Object.entries(wanted).sort());
    const button = [...document.querySelectorAll("main [data-command]")].find(isIt);
    return { id: button.id, shown: button.closest("[data-shown]")?.dataset.shown ?? "" };
  }, command);
  for (const pick of shown.split(" ").filter((each) => /=./.test(each)))
    await page.locator(`[data-pick="${pick}"]`).first().click();
  const ring = page.locator(`.target[data-presses="${id}"]`);
  await (onTheBoard && (await ring.count()) > 0 ? ring : page.locator(`#${id}`)).click();
  if (await page.locator("#warning[open]").count()) await page.locator("#anyway").click();
  await settled(page);
}

const CORRIDOR = `name: The Corridor
chapter: tower

+---+---+---+---+---+---+---+---+
| M   .   @   ^   K   K   K   > |
+---+---+---+---+---+---+---+---+
`;

/** A table in a corridor, whose Movement dice are 2, 2, 1 and 5, with Luck 3. */
async function inTheCorridor() {
  const server = await serve({ stories: folderWith({ "corridor.map": CORRIDOR }), catalog: new Catalog(GAMES) });
  const made = await server.create({ game: "corridor", setup: { practice: "corridor", dice: "real", doom: 1 } });
  const answers = [2, 2, 1, 5, 6, 6, 3].map((face) => ({ type: "answer", answer: `${face}` }));
  return { server, table: await narrate(server, made, { type: "continue" }, { type: "roll" }, ...answers) };
}

describeInBrowser("Fortress of Terror", (device) => {
  itLong("is learnt on the tutorial map, and won by clicks on the board", async () => {
    const { seed, commands } = aWin({ practice: "kitchen-garden" });
    const server = await serve();
    const laptop = await open(await device(), server.link);
    await laptop.getByRole("link", { name: "Play Fortress of Terror" }).click();
    await laptop.getByLabel("Learn to play").check();
    await laptop.getByLabel("Name").fill("Ada <b>");
    await laptop.getByLabel("A seed, if you like").fill(seed);
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, ".read-aloud", "your aunt");

    const lessons = new Set();
    for (const command of commands) {
      await make(laptop, command, true);
      for (const lesson of await laptop.locator(".lesson").allInnerTexts()) lessons.add(lesson);
    }
    expect([...lessons].join()).toMatch(/Head for the Orb.*The ground crumbles.*three of the four dice.*End the round/);
    await shows(laptop, ".ending", "Ada <b> wins The Kitchen Garden");
  });

  itLong("replays a winning campaign to its title, which Home then lists", { timeout: 240_000 }, async () => {
    const { seed, commands, outcome } = aWin({});
    const server = await serve();
    const table = await server.create({ game, seed });
    const laptop = await consoleOf(await device(), server, table);
    for (const command of commands) await make(laptop, command, false);

    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    await shows(laptop, ".ending", `Wren the ${outcome}`);
    await shows(tv, "h1", `Wren the ${outcome}`);
    expect(await tv.evaluate(clippedText)).toEqual([]);
    await laptop.goto(server.origin);
    await shows(laptop, ".tables", `Wren the ${outcome}`);
  });

  itLong("lights a die's moves from the keyboard, says why not, and asks before a move that loses", async () => {
    const { server, table } = await inTheCorridor();
    const laptop = await consoleOf(await device(), server, table);
    const listed = () => laptop.locator(".choices li:visible").allInnerTexts();

    await keys(laptop, "5");
    expect((await listed()).join()).toMatch(
      /Move 5 east\s+Springs a trap.*reaches the stairs[\s\S]*West: the map's edge after 2 spaces/,
    );
    expect(await laptop.locator(".target:visible").count()).toBe(1);

    await keys(laptop, "-");
    expect(await laptop.locator(".target:visible").count()).toBe(2);
    await keys(laptop, "ArrowLeft");
    await shows(laptop, "#warning", "This loses the game: you meet a monster");
    await keys(laptop, "Escape");
    expect((await server.table(table)).revision).toBe(table.revision);

    await keys(laptop, "5", "ArrowLeft", "y");
    await shows(laptop, ".ending", "Wren falls in The Corridor");
    await keys(laptop, "u", "5", "ArrowRight");
    await shows(laptop, ".ending", "Wren wins The Corridor");
  });

  itLong("gives each key to one control, though two dice match", async () => {
    const { server, table } = await inTheCorridor();
    const laptop = await consoleOf(await device(), server, table);
    expect(await laptop.locator('main [data-key="2"]').count()).toBe(1);
    await keys(laptop, "5", "2");
    await shows(laptop, ".choices li:visible", "Move 2 east");
  });

  itLong("takes a click on a ring's rim for that ring, and not for the next", async () => {
    const { server, table } = await inTheCorridor();
    await narrate(server, table, { type: "give", relic: "necklace" }, { type: "use", relic: "necklace" });
    const laptop = await consoleOf(await device(), server, table);
    await keys(laptop, "5");
    const ring = laptop.locator(".target:visible", { hasText: "Move 1 of 5 east" }).locator("circle:not(.reach)");
    const { x, y, width, height } = await ring.boundingBox();
    await laptop.mouse.click(x + width * 0.9, y + height / 2);
    await shows(laptop, ".asked", "4 points left");
  });

  itLong("shows only the relic that is being aimed, and says when one can do nothing", async () => {
    const { server, table } = await inTheCorridor();
    await narrate(server, table, { type: "give", relic: "knock" }, { type: "give", relic: "boots" });
    const laptop = await consoleOf(await device(), server, table);
    expect(await laptop.locator("#term-knock").textContent()).toContain("It can do nothing just now.");
    await laptop.locator("#relic-boots").click();
    await shows(laptop, ".relics", "Hop up to 6");
    expect(await laptop.locator(".relics li").count()).toBe(1);
  });

  itLong("says what a relic does before the Rod trades for it", async () => {
    const { server, table } = await inTheCorridor();
    await narrate(server, table, { type: "give", relic: "rod" }, { type: "use", relic: "rod" });
    const laptop = await consoleOf(await device(), server, table);
    await shows(laptop, ".choices", /for the Frog Boots\s+Hop up to 6/);
  });

  itLong("keeps a picked die and its Luck through another screen's move, until that die has gone", async () => {
    const { server, table } = await inTheCorridor();
    const laptop = await consoleOf(await device(), server, table);
    const pressed = () => laptop.$$eval("[data-pick][aria-pressed=true]", (all) => all.map(({ id }) => id));
    await keys(laptop, "5", "-");
    await narrate(server, table, { type: "give", relic: "rod" });
    await shows(laptop, ".relics", "Rod");
    expect(await pressed()).toEqual(["die-3", "luck-take"]);
    const { moves } = await server.table(table);
    await narrate(
      server,
      table,
      moves.find(({ command }) => command.die === 3 && command.luck === "take" && command.ways[0] === "east").command,
    );
    await laptop.locator("#die-3").waitFor({ state: "detached" });
    expect(await pressed()).toEqual([expect.stringMatching(/^die-[012]$/)]);
  });

  it("is played by touch on a phone", async () => {
    const { server, table } = await inTheCorridor();
    const { link } = await sit(server, table, { seat: "hero" });
    const phone = await open(await device(PHONE), server.origin + link);
    await phone.locator("#luck-add").tap();
    await phone.locator(".target:visible").tap();
    await shows(phone, ".ask", "Wren wins The Corridor");
  });

  itLong("takes real dice on a phone, turns one in mid-roll, and leaves Terror and Doom clear on the TV", async () => {
    const server = await serve();
    const hero = "Sir Bartholomew of the Marsh ".repeat(3).slice(0, LIMITS.nameLength);
    const made = await server.create({ game, setup: { hero, dice: "real", practice: "belfry", doom: 1 } });
    let table = await narrate(server, made, { type: "continue" });
    if (table.moves[0].command.type === "start") table = await server.act(table, table.moves[0].command);
    table = await narrate(server, table, ...table.view.stock.relics.map(([relic]) => ({ type: "give", relic })));
    const phone = await open(await device(PHONE), server.origin + (await sit(server, table, { seat: "hero" })).link);
    const laptop = await consoleOf(await device(), server, table);
    const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
    const type = async (...faces) => {
      for (const face of faces) {
        await phone.locator("#question").getByRole("button", { name: face, exact: true }).press("Enter");
        await settled(phone);
      }
    };

    await phone.locator("#continue").tap();
    await type("1", "2");
    await shows(tv, ".turning", "1 + 2");
    expect(await tv.evaluate(outOfView, [".turning", ".board", ".sheet"])).toEqual([]);
    expect(await tv.evaluate(clippedText)).toEqual([]);
    expect(await phone.evaluate(outOfView, ["#question"])).toEqual([]);
    expect(await laptop.evaluate(outOfView, ["#question", ".legend", "#open-else"])).toEqual([]);
    await shows(laptop, ".legend", "Door");

    await keys(laptop, "s", "d");
    await laptop.locator("#correct-typed-0 select").selectOption("5");
    await laptop.locator("#correct-typed-0").getByRole("button", { name: "Change" }).click();
    await shows(phone, "#question", "5 + 2");
    await type("3", "4", "5", "6", "1");
    await shows(laptop, ".short-log", "5, 2, 3, 4, Combat 5, Orb 6, Luck 1");
  });

  itLong("offers to concede when no die can move", async () => {
    const { server, table } = await inTheCorridor();
    // The start crumbles behind the hero, and the map's edge is too near for a 6, even with 1 Luck taken off.
    await narrate(
      server,
      table,
      { type: "give", relic: "hood" },
      ...[0, 1, 2, 3].map((die) => ({ type: "correct", die, value: 6 })),
      { type: "correct", die: 6, value: 1 },
      { type: "place", column: 2, row: 1 },
    );
    const laptop = await consoleOf(await device(), server, table);
    await shows(laptop, ".asked", "No die can move");
    await click(laptop, "Concede");
    await shows(laptop, ".ending", "you concede");
  });

  itLong("passes axe, and fits the TV, with every relic in hand", { timeout: 120_000 }, async () => {
    const server = await serve();
    let table = await narrate(
      server,
      await server.create({ game }),
      { type: "skip" },
      { type: "skip" },
      { type: "continue" },
    );
    if (table.moves[0].command.type === "start") table = await server.act(table, table.moves[0].command);
    table = await narrate(server, table, ...table.view.stock.relics.map(([relic]) => ({ type: "give", relic })));
    const { link } = await sit(server, table, { seat: "hero" });
    const laptop = await consoleOf(await device(), server, table);
    await click(laptop, "Portal Hood");
    await shows(laptop, ".asked", "Portal Hood");
    await keys(laptop, "Escape");
    await laptop.locator("#relic-hood").waitFor();

    for (const path of [table.links.console, `/games/${game}`, `/games/${game}/book`, link, table.links.handout]) {
      await laptop.goto(server.origin + path);
      const { violations } = await new AxeBuilder({ page: laptop })
        .setLegacyMode()
        .options({ iframes: false })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${path}: ${id} at ${nodes[0].target}`)).toEqual([]);
    }
    expect(await laptop.evaluate(clippedText)).toEqual([]);
  });
});
