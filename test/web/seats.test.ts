import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { watch } from "../support/feed.js";
import { askToJoin, callFor, narrate, ownPageAt, pageAt, seatedPair, setDesk, sit } from "../support/seats.js";
import { KEY, serve } from "../support/server.js";
import { refusalIn, send } from "../support/steps.js";

const BELL = { type: "say", text: "A bell rings twice." };
const WHISPER = "The guard is your cousin.";

const seated = async () => seatedPair(await serve());
const statusesOf = async (...requests) => (await Promise.all(requests)).map(({ status }) => status).sort();

describe("joining", () => {
  it("claims only a free seat: of two at once, one wins", async () => {
    const server = await serve();
    const table = await server.create();
    const claim = (seat) => askToJoin(server, table, { seat });
    expect(await statusesOf(claim("h1"), claim("h1"))).toEqual([201, 422]);
    expect(refusalIn(await claim("h1"))).toMatch(/is taken/);
    for (const seat of ["h9", "constructor"]) expect(refusalIn(await claim(seat))).toMatch(/not at this table/);
    expect((await pageAt(server, table.links.join)).match(/data-seat="\w+" disabled/g)).toEqual([
      'data-seat="h1" disabled',
    ]);
  });

  it("shows on the console, which tells a connected seat from a taken and a free one", async () => {
    const { server, table, ada } = await seated();
    await setDesk(server, table, { free: "h2" });
    const own = await watch(server, `${table.links.console}/feed`, { Authorization: `Bearer ${KEY}` });
    const standings = (push) =>
      [...JSON.parse(push).regions.phones.matchAll(/<b>(\w+)<\/b> <span[^>]*>([^<]*)/g)].map(([, ...each]) =>
        each.join(": "),
      );
    expect(standings((await own.take())[0])).toEqual(["Ada: taken, not connected", "Bram: free"]);
    const phone = await watch(server, ada.feed);
    expect(standings((await own.take())[0])).toEqual(["Ada: connected", "Bram: free"]);
    phone.socket.close();
    expect(standings(String(await once(own.socket, "message").then(([data]) => data)))[0]).toMatch(/not connected/);
  });
});

describe.each([
  ["in", "ada", "h1"],
  ["out of", "bram", "h2"],
])("a seat %s the spotlight", (_, who, hero) => {
  it.each([
    ["plays its own cards", callFor(hero), "play"],
    ["pays its own wounds", { type: "wound", hero, damage: 1 }, "pay"],
  ])("%s", async (_, command, type) => {
    const { server, table, [who]: phone } = await seated();
    expect((await phone.look()).commands).toEqual([]);
    const asked = await narrate(server, table, command);
    const page = await phone.look();
    expect(page.commands[0]).toMatchObject({ type, hero });
    await phone.tap(page).expect(200);
    const after = await phone.look();
    expect(after.commands).toEqual([]);
    if (type === "play") expect(after.html).toContain(who === "ada" ? "Your last card was" : "Your card is down");
    else expect(after.html.match(/card gap/g)).toHaveLength(1);
    expect((await server.table(table)).undo).not.toBe(asked.undo);
  });
});

describe("a seat", () => {
  it("cannot act as another, make the Narrator's moves, or send an override", async () => {
    const { server, table, ada, bram } = await seated();
    const before = await narrate(server, table, callFor("h1"), callFor("h2"));
    const [hers] = (await ada.look()).commands;
    const overrides = [
      BELL,
      { type: "heal", hero: "h2", cards: 1 },
      { type: "decree", hero: "h2", outcome: "success" },
    ];
    const narrators = before.moves.map(({ command }) => command);
    for (const command of [hers, { ...hers, hero: "h2" }, ...narrators, ...overrides]) {
      expect(refusalIn(await bram.send("commands", { command }))).toMatch(/not one of your moves/);
    }
    expect(await server.table(table)).toEqual(before);
  });

  it("cannot look as another: it is shown neither their hand nor their link", async () => {
    const { server, table, ada, bram } = await seated();
    await narrate(server, table, callFor("h1"), callFor("h2"));
    const [hers, his] = [await ada.look(), await bram.look()];
    expect(hers.commands.length).toBeGreaterThan(1);
    for (const { card } of hers.commands) expect(his.html).not.toContain(card);
    for (const link of [ada.link, table.links.join, table.links.handout]) expect(his.html).not.toContain(link);
    expect(await pageAt(server, `${bram.link}?seat=h1`)).toBe(his.html);
  });

  it("survives a restart, and a button from before it still plays", async () => {
    const { server, table, ada } = await seated();
    await narrate(server, table, callFor("h1"));
    const page = await ada.look();
    await server.restart();
    expect(await ada.look()).toEqual(page);
    await askToJoin(server, table, { seat: "h1" }).expect(422);
    await ada.tap(page).expect(200);
  });

  it("is sent a whisper, and nobody else is sent anything", async () => {
    const { server, table, ada, bram } = await seated();
    const paths = [ada.feed, bram.feed, table.links.feed, `${table.links.join}/feed`];
    const feeds = await Promise.all(paths.map((path) => watch(server, path)));
    const pushes = () => Promise.all(feeds.map((feed) => feed.take()));
    await pushes();
    await setDesk(server, table, { whisper: { seat: "h1", text: WHISPER } });
    expect(await pushes()).toEqual([[expect.stringContaining(WHISPER)], [], [], []]);
  });

  it("keeps its whispers from whoever takes it next, at this table or at a copy", async () => {
    const { server, table } = await seated();
    await setDesk(server, table, { whisper: { seat: "h1", text: WHISPER } });
    const copy = (await server.post(`/api/tables/${table.id}/copy`).expect(201)).body;
    await setDesk(server, table, { free: "h1" });
    for (const each of [table, copy]) {
      expect((await (await sit(server, each, { seat: "h1" })).look()).html).not.toContain(WHISPER);
    }
  });

  it("that undo removes is not inherited by the next hero added", async () => {
    const { server, table } = await seated();
    const add = (name) => narrate(server, table, { type: "add-hero", sheet: { name } });
    await add("Cleo");
    const note = { seat: "h3", text: "Cleo is the traitor." };
    await setDesk(server, table, { host: "h3", whisper: { seat: "h3", text: WHISPER }, note });
    await server.undo(await server.table(table));
    await add("Dov");
    const { html } = await (await sit(server, table, { seat: "h3" })).look();
    for (const hers of [WHISPER, "You are the host"]) expect(html).not.toContain(hers);
    expect(await ownPageAt(server, table.links.console)).not.toContain(note.text);
  });
});

describe("revisions", () => {
  it("make a double tap play one card", async () => {
    const { server, table, ada } = await seated();
    const asked = await narrate(server, table, callFor("h1"));
    const page = await ada.look();
    expect(await statusesOf(ada.tap(page), ada.tap(page))).toEqual([200, 409]);
    expect((await server.undo(await server.table(table))).view).toEqual(asked.view);
    // The same card can be played again now, but not by a tap that was made before.
    await ada.tap(page).expect(409);
  });

  it("let two seats at once both count", async () => {
    const { server, table, ada, bram } = await seated();
    await narrate(server, table, callFor("h1"), callFor("h2"));
    const [hers, his] = [await ada.look(), await bram.look()];
    expect(await statusesOf(ada.tap(hers), bram.tap(his))).toEqual([200, 200]);
    expect((await ada.look()).html).toContain("Your last card was");
    expect((await bram.look()).html).toContain("Your card is down");
  });

  it("make an override stale only if the Narrator has acted since", async () => {
    const { server, table, ada } = await seated();
    const seen = await narrate(server, table, callFor("h1"));
    await ada.tap(await ada.look()).expect(200);
    await send(server, seen, "commands", { command: seen.moves[0].command }).expect(409);
    await send(server, seen, "commands", { command: BELL }).expect(200);
    await send(server, seen, "commands", { command: BELL }).expect(409);
  });
});

describe("the host of a game with a Narrator", () => {
  async function hosted() {
    const all = await seated();
    await setDesk(all.server, all.table, { host: "h1" });
    return all;
  }

  it("is told nothing of a secret step but that Undo is not theirs", async () => {
    const { server, table, ada } = await hosted();
    const apartFromUndo = ({ html }) => html.replace(/data-revision="\d+"|<button id="undo".*?<\/button>/gs, "");
    const before = await ada.look();
    await narrate(server, table, { type: "secret-card" });
    const after = await ada.look();
    expect(apartFromUndo(after)).toBe(apartFromUndo(before));
    expect(after.html).toMatch(/data-route="undo" disabled>\s*Undo<\/button>/);
    await ada.post("undo", { revision: before.revision }).expect(409);
    await ada.post("undo", { revision: after.revision }).expect(422);
  });

  it("is not offered a slip that the Narrator undid under Hold", async () => {
    const { server, table, ada } = await hosted();
    await setDesk(server, table, { hold: true });
    await server.undo(await narrate(server, table, { type: "wound", damage: 30 }));
    await setDesk(server, table, { hold: false });
    expect((await ada.look()).html).not.toContain("30 damage");
    expect((await ada.send("redo")).status).toBe(422);
  });
});
