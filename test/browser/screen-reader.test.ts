import { expect, it } from "vitest";
import { describeInBrowser, faultsOn } from "../support/browser.js";
import { fullCatalog } from "../support/every-game.js";
import { playersOf } from "../support/forest.js";
import { listenerAt } from "../support/listener.js";
import { itLong } from "../support/long.js";
import { callFor, narrate, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const HEROES = { cards: "phones", heroes: [{ name: "Ada" }, { name: "Bram" }] };

describeInBrowser("with a screen reader and a keyboard alone, a seated player", (device) => {
  async function seated(game, setup, wish, ...commands) {
    const server = await serve({ catalog: fullCatalog });
    const table = await narrate(server, await server.create({ game, setup, seed: "listen" }), ...commands);
    const player = await listenerAt(device, server, table, wish);
    const tell = (...more) => narrate(server, table, ...more);
    return { server, table, player, tell };
  }
  const focusOf = ({ page }) => page.locator(":focus").ariaSnapshot();

  it("votes in a story, and hears how it goes on", async () => {
    const { server, table, player } = await seated("ferry", {}, { name: "Ada" });
    const bram = await sit(server, table, { name: "Bram" });
    await player.isDue(true);
    await player.presses("Vote: Offer her a song", "Space");
    await player.hears("Waiting for Bram");
    await player.isDue(false);
    await bram.tap(await bram.look());
    await player.hears("You sing the only one", "The choices: Hail it; Look away", /Your move\.$/);
    expect(await faultsOn(player.page)).toEqual([]);
  });

  it("follows a friend's card in a party, and plays their own", async () => {
    const { server, table, player, tell } = await seated("overslept", HEROES, { seat: "h1" }, { type: "begin" });
    const bram = await sit(server, table, { seat: "h2" });
    expect(await player.reads()).toMatch(/Here: The tollman; Dilly[\s\S]*Bram: 5 of 5 cards/);
    await tell(callFor("h2"));
    await player.hears(/Bram is asked for a card.*Strength/);
    await player.isDue(false);
    await bram.tap(await bram.look());
    await player.hears(/Bram played the \d of/);
    await tell(callFor("h1"));
    await player.hears("Swords are trump", "Your move.");
    expect(await faultsOn(player.page)).toEqual([]);
    await player.presses(/^Play \d of/);
    await player.hears(/Ada played the \d of/);
    await player.isDue(false);
  });

  itLong("types in a real card in the dream, and hears the recap", async () => {
    const setup = { cards: "real", heroes: [{ name: "Ada" }] };
    const start = [{ type: "begin" }, { type: "goto", hero: "h1", site: "cell", value: 1 }];
    const { server, table, player, tell } = await seated("dreamscape", setup, { seat: "h1" }, ...start);
    await tell(callFor("h1"));
    await player.hears("Your move.");
    await player.presses(/^4$/);
    await player.presses("Crowns");
    await player.hears("Played: the 4 of Crowns");
    await player.isDue(false);
    await setDesk(server, table, { recap: true });
    await player.hears("Previously…");
    expect(await faultsOn(player.page)).toEqual([]);
  });

  it("lays the Forest's path, and volunteers", async () => {
    const setup = { players: playersOf(["ranger", "bard"]), quest: "fever" };
    const { player, tell } = await seated("forest-of-fate", setup, { seat: "p1" });
    await player.presses("Lay the next card North");
    await player.hears("1 of 8 cards laid. The last went 1 north.");
    await player.isDue(false);
    await tell({ type: "continue" }, { type: "continue" });
    await player.hears("To volunteer", "Your move.");
    expect(await player.reads()).toContain("Card 1: 1 north, being faced. You are here.");
    expect(await faultsOn(player.page)).toEqual([]);
    await player.presses(/^Volunteer Ranger, \w+ \w+: \w/);
    // The scene is not read out again.
    expect(await player.hears("Ada proposes")).toHaveLength(1);
    await player.isDue(false);
  });

  itLong("makes a character for the Tomb, rolls, and hears a friend's roll once", async () => {
    const { player, tell } = await seated("dwarven-tomb", { names: ["Ada", "Bo"] }, { seat: "p1" });
    await player.presses("Make a random character");
    await player.hears("You are ready");
    await tell({ type: "make", who: "p2", name: "Bob", calling: "hero" }, { type: "begin" });
    await player.hears("Bo plays Bob", "The Warning Signs: roll over 3", "Somewhere in this cliff", "Your move");
    expect(await player.reads()).toContain("The Forbidden Door: you are here, trap 3");
    await player.presses(/^Roll/);
    await player.hears(/rolls \d against 3/);
    expect(await focusOf(player)).toContain('heading "Moves"');
    await tell({ type: "roll", who: "p2", die: 5 });
    const heard = await player.hears("Ways on: South.");
    expect(heard.filter((line) => line.includes("Bob rolls 5"))).toHaveLength(1);
    expect(await faultsOn(player.page)).toEqual([]);
  });

  itLong("picks a die and walks the Fortress's garden", async () => {
    const { table, player } = await seated("fortress-of-terror", {}, { seat: "hero" });
    await player.isDue(true);
    await player.presses(table.moves[0].label);
    await player.hears("You are at (8,8).", "Dice left: 4, 2, 6, 1 and Luck 2.", "Terror 0 of 12");
    expect(await player.reads()).toMatch(/heading "Around you"[\s\S]*North: \d spaces[\s\S]*The Orb, on spot 5/);
    await player.presses("Movement die, 2", "Space");
    await player.presses("Move 2 north to (8,6)");
    expect(await player.hears("You are at (8,6).")).not.toContainEqual(expect.stringContaining("Terror"));
    // The button is still there, and is now another move.
    expect(await focusOf(player)).toContain('heading "Moves"');
    expect(await faultsOn(player.page)).toEqual([]);
  });

  itLong("moves and attacks in the Arena, and hears the enemy's turn", async () => {
    const { player } = await seated("arena", {}, { seat: "arena" }, { type: "ready" });
    expect(await player.reads()).toMatch(/Fennick on d1: .*Nearest foes: \w/);
    await player.presses("Move Fennick to c2");
    await player.hears("Fennick moves to c2");
    await player.presses("End the turn");
    await player.hears("8 enemies advance", "Your move, in round 2.");
    expect(await faultsOn(player.page)).toEqual([]);
    await player.presses("Fennick: attack Bear");
    await player.hears("Fennick attacks Bear", /Fennick rolled \d/);
  });

  itLong("is asked for a real die in the Arena, while the other side hears who is rolling", async () => {
    const setup = { enemy: "person", dice: "real", deck: "real", enemies: [{ card: "bear" }] };
    const start = [{ type: "ready" }, { type: "ready" }];
    const { server, table, player, tell } = await seated("arena", setup, { seat: "arena" }, ...start);
    const { pieces } = (await server.table(table)).view.board;
    const enemy = await listenerAt(device, server, table, { seat: "enemy" });
    const { at } = pieces.find(({ name }) => name === "Bear");
    await tell({ type: "put", piece: "character", to: `${at[0]}${at[1] - 1}` });
    await player.presses(/: attack Bear/);
    await enemy.hears("Waiting for: ");
    await Promise.all([player.isDue(true), enemy.isDue(false)]);
    expect(await player.page.locator("#question :focus").count()).toBe(1);
    await player.presses(/^6$/);
    await Promise.all([player.isDue(false), enemy.isDue(true)]);
  });
});
