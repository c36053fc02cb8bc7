import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "../support/folders.js";
import { askToJoin, narrate, ownPageAt, pageAt, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const SHEET = { role: "thief", abilities: { agility: 9 }, past: { keepsake: "the <Duke's> ring", crime: "XYZZY" } };
const make = (phone, hero, sheet = SHEET) => phone.send("commands", { command: { type: "make-hero", hero, sheet } });
const namesAt = ({ view }) => view.tabs.map(({ id, name }) => `${id} ${name}`);

async function gathered(game = "dreamscape") {
  const server = await serve();
  const table = await server.create({ game, setup: { cards: "phones", heroes: 2 } });
  return {
    server,
    table,
    mira: await sit(server, table, { seat: "h1" }),
    zed: await sit(server, table, { name: "Zed" }),
  };
}

describe("a hero made on a phone", () => {
  it("reaches the Narrator, and its past nobody else", async () => {
    const { server, table, mira, zed } = await gathered();
    expect((await make(zed, "h3")).status).toBe(200);
    for (const html of [(await zed.look()).html, await ownPageAt(server, table.links.console)]) {
      expect(html).toContain("the &lt;Duke&#39;s&gt; ring");
    }
    const log = await ownPageAt(server, `/api/tables/${table.id}/log?for=players`);
    const pages = [mira.link, table.links.handout, table.links.join].map((path) => pageAt(server, path));
    for (const text of [log, ...(await Promise.all(pages))]) expect(text).not.toMatch(/Duke|XYZZY/);
    expect((await zed.look()).html).not.toContain("Old Wenna");
  });

  it("is its own player's to change, and only until the game begins", async () => {
    const { server, table, mira, zed } = await gathered();
    expect((await make(mira, "h3")).status).toBe(422);
    expect((await make(zed, undefined)).status).toBe(422);
    await narrate(server, table, { type: "begin" });
    expect((await make(zed, "h3")).status).toBe(422);
    expect((await zed.look()).html).not.toContain("make-hero");
    await askToJoin(server, table, { name: "Late" }).expect(422);
  });

  it("is refused by its field, or for a name that is taken", async () => {
    const { zed } = await gathered();
    expect((await make(zed, "h3", { abilities: { agility: 11 } })).body.error).toMatchObject({
      field: "sheet.abilities.agility",
      message: expect.stringContaining("from 1 to 10"),
    });
    expect((await make(zed, "h3", { name: "mira" })).body.error.message).toMatch(/Two heroes are called/);
  });

  it("keeps its hand, and the opening words, however often it is saved", async () => {
    const { server, table, mira } = await gathered();
    const before = (await server.table(table)).view.hero.hand;
    for (let saves = 0; saves < 5; saves++) await make(mira, "h1");
    const begun = await narrate(server, table, { type: "begin" });
    expect(begun.view.hero.hand).toEqual(before);
    const twin = await narrate(server, await server.create({ setup: { heroes: 2 } }), { type: "begin" });
    expect(begun.view.aloud.join(" ").length).toBeGreaterThan(0.7 * twin.view.aloud.join(" ").length);
  });

  it("has time to be made in an adventure with no frame, if the set-up asks, and is in its first scene", async () => {
    const stories = folderWith({
      "yard/adventure.yaml": "title: The Yard\nparty: together\nfirst: yard\nsites: { yard: { name: Yard } }\n",
      "yard/yard.ink":
        'INCLUDE rules.ink\n> {hero()} finds {past("keepsake")}.\n-> hub\n=== hub\n+ [Wait]\n  > You wait.\n  -> hub\n',
    });
    const server = await serve({ stories, catalog: new Catalog(GAMES) });
    const table = await server.create({ game: "yard", setup: { heroes: 1, briefing: true } });
    await make(await sit(server, table, { name: "Zed" }), "h2", { ...SHEET, gear: [{ name: "cosh", weapon: 2 }] });
    const waiting = await narrate(server, table, { type: "dismiss", heroes: ["h1"] });
    await ownPageAt(server, table.links.console);
    const { view } = await server.act(waiting, waiting.moves.find(({ command }) => command.type === "begin").command);
    expect(view.aloud).toEqual(["Zed finds the <Duke's> ring."]);
    expect(view.hero.gear.map(({ text }) => text)).toEqual(["cosh (+2)"]);
  });
});

describe("removing a hero before the game", () => {
  it("frees a place, and Undo brings them back beside whoever has come since", async () => {
    const { server, table, mira, zed } = await gathered();
    await make(zed, "h3");
    await narrate(server, table, { type: "dismiss", heroes: ["h1", "h3"] });
    expect((await zed.look()).html).toContain("taken you out of this game");
    const yan = await sit(server, table, { name: "Yan" });
    expect(namesAt(await server.table(table))).toEqual(["h2 Tobin", "h4 Yan"]);
    const undone = await server.undo(await server.table(table));
    expect(namesAt(undone)).toEqual(["h1 Mira", "h2 Tobin", "h3 Zed", "h4 Yan"]);
    expect((await zed.look()).html).toContain("XYZZY");
    expect((await yan.look()).html).not.toContain("XYZZY");
    expect((await mira.look()).html).toContain("<h1>Mira</h1>");
  });

  it("leaves one hero at least, and is refused once the game has begun", async () => {
    const { server, table } = await gathered();
    const dismiss = async (...heroes) => {
      const { revision } = await server.table(table);
      const command = { type: "dismiss", heroes };
      return (await server.post(`/api/tables/${table.id}/commands`, { revision, command })).body.error?.message;
    };
    expect(await dismiss("h1", "h2", "h3")).toMatch(/one hero at least/);
    await narrate(server, table, { type: "begin" });
    expect(await dismiss("h2")).toMatch(/has begun/);
  });
});
