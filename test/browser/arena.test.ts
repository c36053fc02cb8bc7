import { expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { MOST_TYPED } from "../../src/games/arena/commands/schema.js";
import { arena } from "../../src/games/arena/index.js";
import { LIMITS } from "../../src/util/limits.js";
import { END, library, READY, statesOf } from "../support/arena.js";
import {
  click,
  clippedText,
  consoleOf,
  describeInBrowser,
  faultsOn,
  keys,
  open,
  outOfView,
  PHONE,
  settled,
  shows,
  TV,
} from "../support/browser.js";
import { itLong } from "../support/long.js";
import { narrate, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const game = "arena";

/** The first of a row of seeds with which the bot casts a spell and wins, and who makes each move. */
function aWin(setup) {
  const bot = arena.simulation.bots.gladiator(Chance.seeded("bot"));
  for (let attempt = 0; attempt < 30; attempt++) {
    const [seed, moves] = [`win ${attempt}`, []];
    const choose = (state) => {
      moves.push({ side: state.position.side, command: bot.choose(state, library) });
      return moves.at(-1).command;
    };
    const { state } = [...statesOf(setup, seed, choose)].at(-1);
    if (state.ending.kind === "victory" && moves.some(({ command }) => command.type === "cast")) return { seed, moves };
  }
  throw new Error("The bot won none of thirty games.");
}

/** Picks whatever must be picked, and then presses the lit square, or else the button. */
async function make(page, command) {
  const button = page.locator(`main [data-command='${JSON.stringify(command)}']`).first();
  const shown = await button.evaluate((element) => element.closest("[data-shown]")?.dataset.shown ?? "");
  const [pick, whom] = shown.split(" ");
  if (pick && !(await button.isVisible())) await page.locator(`[data-pick^="${pick} "]`).last().click();
  if (whom) await page.locator(`[data-pick="${whom}"]:visible`).click();
  await button.click();
  if (await page.locator("#warning[open]").count()) await page.locator("#anyway").click();
  await settled(page);
}

const longest = (words) =>
  `${words} `
    .repeat(9)
    .slice(0, LIMITS.nameLength - 1)
    .concat("s");

/** The fullest board and the longest names, with real dice. The character is on 1 Life, beside the enemy's front row. */
async function inACrowd(device) {
  const server = await serve();
  const own = { name: longest("Sir Bartholomew"), strength: 5, craft: 6, lives: 1, spells: ["hex", "preservation"] };
  const followers = Array(MOST_TYPED).fill({ name: longest("Wilhelmina") });
  const enemies = [{ name: longest("Marsh Wyvern"), strength: 4, count: 32 }];
  const setup = { enemy: "person", dice: "real", deck: "real", own, followers, enemies };
  const made = await server.create({ game, setup });
  const table = await narrate(server, made, READY, READY, { type: "put", piece: "character", to: "d4" });
  const phoneOf = async (seat) => open(await device(PHONE), server.origin + (await sit(server, table, { seat })).link);
  return { server, table, phoneOf };
}

async function typeDice(page, ...faces) {
  for (const face of faces) {
    await page.locator("#question").getByRole("button", { name: face, exact: true }).press("Enter");
    await settled(page);
  }
}

describeInBrowser("The Arena", (device) => {
  itLong("is played to a victory on two phones", async () => {
    const setup = {
      enemy: "person",
      deck: "real",
      own: { name: "Ada <b>", strength: 5, craft: 4, isArmed: true, spells: ["displacement", "fireball"] },
      enemies: [{ card: "wolf", count: 2 }, { card: "ogre" }],
    };
    const { seed, moves } = aWin(setup);
    const server = await serve();
    const table = await server.create({ game, seed, setup });
    const tv = await open(await device(), server.origin + table.links.handout, TV);
    const phones = {};
    for (const [side, name] of [
      ["arena", "Ada <b>"],
      ["enemy", "The enemy"],
    ]) {
      phones[side] = await open(await device(PHONE), server.origin + table.links.join);
      await click(phones[side], name);
      await shows(phones[side], "h1", name);
    }
    await shows(phones.arena, ".hand", "Fireball");
    for (const page of [tv, phones.enemy]) expect(await page.content()).not.toMatch(/fireball/i);

    for (const [place, { side, command }] of moves.entries()) {
      await make(phones[side], command);
      if (place === 3) expect([await faultsOn(phones.arena), await tv.evaluate(clippedText)]).toEqual([[], []]);
    }
    for (const page of [tv, phones.arena, phones.enemy]) await shows(page, ".carry", "Outer Region");
    await shows(tv, "h1", "Ada <b> is victorious");
    expect(await tv.evaluate(clippedText)).toEqual([]);
    expect(await phones.arena.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  itLong("is typed in from a board game, and played by keyboard with real dice", async () => {
    const server = await serve();
    const laptop = await open(await device(), server.link);
    await laptop.getByRole("link", { name: "Play The Arena" }).click();
    for (const label of ["From a board game", "We draw from the real deck", "Real dice"])
      await laptop.getByLabel(label).check();
    const field = (name) => laptop.locator(`[name="${name}"]`);
    for (const count of ["_spells", "_followers", "_enemies"]) await field(count).selectOption("1");
    await field("setup.own.name").fill("Ada");
    await field("setup.own.spells.0").selectOption("speed");
    await field("setup.followers.0.name").fill("Tom");
    await field("setup.enemies.0.card").selectOption("");
    await field("setup.enemies.0.name").fill("Griffin");
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, ".start .problem", "either a Strength or a Craft");
    await field("setup.enemies.0.strength").fill("4");
    await laptop.getByRole("button", { name: "Start the game" }).click();
    await shows(laptop, ".standing", "4 followers against 1 enemy");

    await laptop.waitForLoadState();
    await keys(laptop, "n", "ArrowUp", "e", "n");
    await shows(laptop, ".news", "Griffin advances");
    await keys(laptop, "x", "a", "1");
    await shows(laptop, ".squares:visible .target", "15/36");
    expect(await faultsOn(laptop)).toEqual([]);
    await keys(laptop, "a", "4", "3", "5");
    await shows(laptop, ".carry", /5 is the reward[\s\S]*Tom[\s\S]*Griffin \(4\)/);
  });

  itLong("moves by touch, keeps Preservation's orders through the turn, and hides them from the Narrator", async () => {
    const server = await serve();
    const own = { name: "Ada", strength: 4, craft: 4, spells: ["preservation"] };
    const enemies = [{ name: "Hydra", strength: 20 }];
    const made = await server.create({ game, setup: { enemy: "narrator", deck: "real", own, enemies } });
    const table = await narrate(server, made, READY, READY, { type: "put", piece: "p4", to: "e5" });
    const laptop = await consoleOf(await device(), server, table);
    const phone = await open(await device(PHONE), server.origin + (await sit(server, table, { seat: "arena" })).link);
    await phone.getByRole("button", { name: "Preservation will save anyone", exact: true }).click();
    await phone.getByRole("button", { name: "Slave 1 on e1" }).tap();
    await narrate(server, table, { type: "equip", gold: 77 });
    await shows(phone, "#screen", "77");
    await phone.getByRole("button", { name: "Move Slave 1 to e3" }).tap();
    await shows(phone, ".news", "Slave 1 moves to e3");
    // While the table is held, nothing at all is on offer.
    await setDesk(server, table, { hold: true });
    await shows(phone, ".held", "One moment");
    await setDesk(server, table, { hold: false });
    await phone.getByRole("button", { name: "End the turn" }).press("Enter");
    await shows(laptop, ".scene-head", "The enemy");
    expect(await laptop.locator("#screen").innerHTML()).not.toMatch(/preserv/i);
    await click(laptop, "Hydra: attack Slave 1 (36/36)");
    await shows(phone, ".news", "Preservation saves Slave 1");
  });

  itLong(
    "takes each side's real dice on its own phone, and keeps the dice, the plea and the verdict in view",
    async () => {
      const { server, table, phoneOf } = await inACrowd(device);
      const [phone, enemy] = [await phoneOf("arena"), await phoneOf("enemy")];
      expect(await phone.evaluate(outOfView, ["#mercy", "#dock .primary"])).toEqual([]);

      await phone.locator(".target.file-d.rank-5:visible").tap();
      await typeDice(phone, "6");
      await shows(phone, ".ask", "Waiting for a die");
      await typeDice(enemy, "1");
      await shows(phone, "#dock", /dies[\s\S]*= 11[\s\S]*= 5/);
      await phone.evaluate(() => scrollTo(0, 0));
      expect(await phone.evaluate(outOfView, ["#dock > p", "#dock .primary", ".ring"])).toEqual([]);

      await narrate(server, table, END, END);
      await phone.locator("#mercy").tap();
      await phone.locator("#anyway").tap();
      await typeDice(phone, "6", "5", "4");
      await shows(phone, "#dock", "refused");
      expect(await phone.evaluate(outOfView, ["#dock > p"])).toEqual([]);

      await phone.locator("#rules").scrollIntoViewIfNeeded();
      await narrate(server, table, { type: "end", ending: "victory" }, { type: "answer", answer: "1" });
      await shows(phone, ".ask", "is victorious");
      expect(await phone.evaluate(outOfView, [".ask h2"])).toEqual([]);
    },
  );

  itLong(
    "fits a full board on the console, hides the spells from the pad, and leaves the TV's sheet clear",
    async () => {
      const { server, table } = await inACrowd(device);
      const laptop = await consoleOf(await device(), server, table);
      const tv = await open(laptop.context(), server.origin + table.links.handout, TV);
      const inView = [".ring", ".standing", ".hand", "#mercy", ".closing .primary", "#open-else"];
      expect(await laptop.evaluate(outOfView, inView)).toEqual([]);

      await keys(laptop, "a", "6");
      await shows(laptop, "#question", "Roll for Marsh Wyvern");
      expect(await laptop.evaluate(outOfView, ["#question"])).toEqual([]);
      expect(await laptop.locator("#screen").innerText()).not.toMatch(/Hex|Preservation/);
      await shows(tv, ".turning", "Roll for Marsh Wyvern");
      expect(await tv.evaluate(outOfView, [".turning", ".ring", ".card", ".aloud"])).toEqual([]);
      expect(await tv.evaluate(clippedText)).toEqual([]);
    },
  );

  it("lays a Hex under a piece by a click, and shows it there", async () => {
    const { server, table } = await inACrowd(device);
    const laptop = await consoleOf(await device(), server, table);
    await keys(laptop, "x");
    await laptop.locator(".step.file-d.rank-4:visible").click();
    await shows(laptop, "#warning", "only on whoever enters d4");
    await keys(laptop, "y");
    expect(await laptop.locator(".covered .rounds").textContent()).toBe("3");
  });
});
