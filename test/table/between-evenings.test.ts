import { describe, expect, it } from "vitest";
import { callFor, narrate, ownPageAt, pageAt, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";
import { gameOf } from "../support/steps.js";

const BELL = { type: "say", text: "A bell rings twice." };
const ADA = { name: "Ada", abilities: { reason: 8 }, past: { place: "Saltmarsh Quay" } };

async function begun(setup = {}) {
  const server = await serve();
  const table = await server.act(await server.create({ setup: { heroes: [ADA], ...setup } }), { type: "begin" });
  return { server, table };
}

describe("the recap", () => {
  it("has a version for the Narrator and one for the players, which can go on the TV until new text comes", async () => {
    const { server, table } = await begun();
    const lurker = [
      { type: "summon", name: "Lurker" },
      { type: "change", creature: 0, presence: "hidden" },
    ];
    await narrate(server, table, ...lurker, { type: "give", name: "brass whistle" });
    const html = await ownPageAt(server, table.links.console);
    const [, players, own] = /<h3>To read aloud<\/h3>(.*?)<h3>For you<\/h3>(.*?)<\/section>/s.exec(html);
    expect(own).toMatch(/Ada.*Lurker \(not yet seen\).*brass whistle/);
    expect(players).toMatch(/Ada came by the brass whistle.*When we stopped, Ada had come to/s);
    expect(players).not.toContain("Lurker");

    const line = /<li ?>(.*?)<\/li>/.exec(players)[1];
    const tv = () => pageAt(server, table.links.handout);
    expect(await tv()).not.toContain(line);
    await setDesk(server, table, { recap: true });
    expect(await tv()).toContain(line);
    await narrate(server, table, BELL);
    expect(await tv()).not.toContain(line);
  });
});

describe("a table", () => {
  const titlesOn = async (server) => (await server.get("/api/tables")).body.map(({ title }) => title).sort();

  it("can be renamed, and the players are not told the name", async () => {
    const { server, table } = await begun();
    await setDesk(server, table, { title: "All a dream" });
    await server.post(`/api/tables/${table.id}/desk`, { title: " " }).expect(400);
    await server.restart();
    expect(await titlesOn(server)).toEqual(["All a dream"]);
    for (const path of [table.links.handout, table.links.join]) {
      expect(await pageAt(server, path)).not.toContain("All a dream");
    }
  });

  it("can be copied, with its history and notes, but with new links and free seats", async () => {
    const { server, table } = await begun();
    await sit(server, table, { seat: "h1" });
    await setDesk(server, table, { title: "Tuesday", note: { text: "Order pizza." } });
    const said = await narrate(server, table, BELL);
    const copy = (await server.post(`/api/tables/${table.id}/copy`).expect(201)).body;
    expect(await titlesOn(server)).toEqual(["Tuesday", "Tuesday (copy)"]);
    expect(await ownPageAt(server, copy.links.console)).toContain("Order pizza.");
    expect(gameOf(await server.undo(copy))).toEqual(gameOf(table));
    expect(await server.table(table)).toEqual(said);
    for (const link of [table.links.handout, table.links.join]) {
      await server.stranger().get(link.replace(table.id, copy.id)).expect(404);
    }
    await sit(server, copy, { seat: "h1" });
  });

  it("can be deleted, which shuts its links, and restored as it was", async () => {
    const { server, table } = await begun();
    const ada = await sit(server, table, { seat: "h1" });
    await server.post(`/api/tables/${table.id}/delete`).expect(200);
    expect(await titlesOn(server)).toEqual([]);
    for (const path of [table.links.console, table.links.handout, ada.link]) await server.get(path).expect(404);

    await server.restart();
    const restore = `/api/tables/${table.id}/restore`;
    expect(await ownPageAt(server, "/")).toContain(restore);
    await server.post(restore).expect(200);
    await server.post(restore).expect(404);
    expect(await server.table(table)).toEqual(table);
    expect((await ada.look()).html).toContain("<h1>Ada</h1>");
  });
});

describe("a party", () => {
  it.each([
    ["with its lasting losses", false, "6"],
    ["whole, if losses fade", true, "8"],
  ])("is offered again on the set-up page %s", async (_, lossesFade, reason) => {
    const { server, table } = await begun({ lossesFade });
    await server.act(table, { type: "lose", ability: "reason", points: 2 });
    const path = `/games/dreamscape?party=${table.id}`;
    expect(await ownPageAt(server, "/")).toContain(path);
    const html = await ownPageAt(server, path);
    const first = (field) => new RegExp(`name="setup.heroes.#.${field}"[^>]*value="([^"]*)"`).exec(html)[1];
    expect(["name", "abilities.reason", "past.place"].map(first)).toEqual(["Ada", reason, ADA.past.place]);
    expect(html.match(/name="_in\d" checked/g)).toHaveLength(1);
  });
});

describe("the log as Markdown", () => {
  it("is whole for the Narrator, and for the players has no note, target, telling site name or dream", async () => {
    const { server, table } = await begun();
    await setDesk(server, table, { note: { text: "Order pizza." } });
    await setDesk(server, table, { note: { seat: "h1", text: "Fears toads." } });
    const asked = await narrate(server, table, BELL, callFor("h1"));
    const visits = ["friend", "foe", "crystal-ball"].map((site) => ({ type: "goto", site, value: 5 }));
    const arrived = await narrate(
      server,
      table,
      asked.moves.find(({ command }) => command.type === "play").command,
      ...visits,
    );

    const { text: own, headers } = await server.get(`/api/tables/${table.id}/log?for=narrator`).expect(200);
    const players = await ownPageAt(server, `/api/tables/${table.id}/log?for=players`);
    expect(headers["content-disposition"]).toMatch(/^attachment.*\.md"?$/);
    for (const heard of [`> ${BELL.text}`, "Ada", ADA.past.place]) {
      for (const log of [own, players]) expect(log).toContain(heard);
    }
    const sceneNote = /[\w ]{20,}/.exec(arrived.view.passage.find(({ aloud }) => !aloud).text)[0];
    for (const secret of ["Order pizza", "Fears toads", sceneNote, /against \d+/, /\bFoe\b/, /\bFriend\b/, /dream/i]) {
      expect(own).toMatch(secret);
      expect(players).not.toMatch(secret);
    }
  });
});

describe("the pages to print", () => {
  it.each([
    ["sheets", /printed-sheet">\s*<h2>Ada/],
    ["chart", /<th scope="row">Crystal Ball/],
    ["scene", /printed-scene.*A bell rings twice/s],
  ])("give the Narrator alone the %s", async (what, content) => {
    const { server, table } = await begun();
    await server.act(table, BELL);
    const path = `${table.links.console}/print/${what}`;
    expect(await ownPageAt(server, path)).toMatch(content);
    await server.stranger().get(path).expect(401);
  });
});
