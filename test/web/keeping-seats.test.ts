import supertest from "supertest";
import { describe, expect, it } from "vitest";
import { fullCatalog } from "../support/every-game.js";
import { watch } from "../support/feed.js";
import { askToJoin, narrate, ownPageAt, pageAt, seatedPair, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const SAY = { type: "say", text: "A bell rings twice." };
const WELCOMING = ["forest-of-fate", "dwarven-tomb", "ferry"];
const HOSTING = "You are the host";

async function tableOf(game, setup) {
  const server = await serve({ catalog: fullCatalog });
  return { server, table: await server.create({ game, setup }) };
}

const nameOn = async (phone) => /<h1>(.*?)<\/h1>/.exec((await phone.look()).html)[1];
const hosts = async (phone) => (await phone.look()).html.includes(HOSTING);
const dismissal = (game, id) => ({
  type: "dismiss",
  [{ ferry: "voter", "dwarven-tomb": "who" }[game] ?? "player"]: id,
});
const seatIds = async (server, table) =>
  [...(await pageAt(server, table.links.join)).matchAll(/data-seat="([^"]+)"/g)].map(([, id]) => id);

describe.each(WELCOMING)("in %s", (game) => {
  it("undo and redo keep whoever has joined since, through sealed pages and a restart", async () => {
    const { server, table } = await tableOf(game);
    await narrate(server, table, ...Array(3).fill(SAY));
    const ada = await sit(server, table, { name: "Ada" });
    await narrate(server, table, ...Array(9).fill(SAY));
    const bram = await sit(server, table, { name: "Bram" });
    let now = await server.table(table);
    for (const route of ["undo", "redo", "undo"]) {
      for (let step = 0; step < 12; step++) {
        expect(now[route]).not.toMatch(/join/);
        now = await server[route](now);
        expect([await nameOn(ada), await nameOn(bram)]).toEqual(["Ada", "Bram"]);
      }
      expect(now[route]).toBeNull();
      await server.restart();
    }
    await server.act(now, SAY);
    await sit(server, table, { name: "Cleo" });
    expect(new Set(await seatIds(server, table)).size).toBe(3);
    expect((await ownPageAt(server, `/api/tables/${table.id}/log`)).match(/Ada join/g)).toHaveLength(1);
  });

  it("a removed player is told so, has their seat again on undo, and is removed again on redo", async () => {
    const { server, table } = await tableOf(game);
    const [ada] = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
    const removed = await narrate(server, table, dismissal(game, (await seatIds(server, table))[0]));
    expect((await ada.look()).html).toContain("The Narrator has taken you out of this game.");
    const undone = await server.undo(removed);
    expect(await nameOn(ada)).toBe("Ada");
    await server.redo(undone);
    expect(await nameOn(ada)).toBe("No seat just now");
  });

  it("two players cannot take one name, however it is typed", async () => {
    const { server, table } = await tableOf(game);
    await sit(server, table, { name: "Zoë" });
    for (const name of ["Zoë", "zoË", "Zoe\u0308"]) await askToJoin(server, table, { name }).expect(422);
  });
});

describe("in the Forest", () => {
  it("neither set-up nor a rename gives two players one name", async () => {
    const { server, table } = await tableOf("forest-of-fate", { players: [{ name: "Ada" }, { name: "Bram" }] });
    const command = { type: "rename", player: "p2", name: "ada" };
    await server.post(`/api/tables/${table.id}/commands`, { revision: 0, command }).expect(422);
    const setup = { players: [{ name: "Ada" }, { name: "Ada" }] };
    await server.post("/api/tables", { game: "forest-of-fate", setup }).expect(422);
  });

  it("a phone on a ready-made player has its seat again when the quest is undone and chosen afresh", async () => {
    const { server, table } = await tableOf("forest-of-fate");
    await narrate(server, table, { type: "continue" });
    const phone = await sit(server, table, { seat: "p1" });
    const name = await nameOn(phone);
    await server.undo(await server.table(table));
    expect((await phone.look()).html).toContain("The Narrator has undone the step");
    await narrate(server, table, { type: "continue" });
    expect(await nameOn(phone)).toBe(name);
  });
});

describe("in a dream", () => {
  const add = (name) => ({ type: "add-hero", sheet: { name, role: "goose girl" } });

  it("undo keeps a latecomer who is on their phone", async () => {
    const { server, table } = await seatedPair(await serve());
    await narrate(server, table, SAY, add("Cleo"));
    const cleo = await sit(server, table, { seat: "h3" });
    const undone = await server.undo(await server.undo(await server.table(table)));
    expect(undone.redo).toMatch(/own words/);
    expect((await cleo.look()).html).toMatch(/Cleo.*Goose girl/s);
  });

  it("the note on a hero whose arrival is undone comes back with their name, and goes to nobody else", async () => {
    const { server, table } = await seatedPair(await serve());
    const noteOn = async (seat) =>
      new RegExp(`data-note="${seat}"[^>]*>\\s*(.*?)</textarea>`, "s").exec(
        await ownPageAt(server, table.links.console),
      )[1];
    await narrate(server, table, add("Cleo"));
    await setDesk(server, table, { note: { seat: "h3", text: "The traitor." } });
    await server.act(await server.undo(await server.table(table)), add("Cleo"));
    expect(await noteOn("h3")).toBe("The traitor.");

    await server.undo(await server.table(table));
    await narrate(server, table, add("Dov"), add("Cleo"));
    expect([await noteOn("h3"), await noteOn("h4")]).toEqual(["", "The traitor."]);
  });
});

describe("the host, with no Narrator", () => {
  async function hosted() {
    const { server, table } = await tableOf("forest-of-fate", { narrator: false });
    const [ada, bram] = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
    return { server, table, ada, bram };
  }

  it("cannot undo their own seat, or anyone's", async () => {
    const { ada } = await hosted();
    expect((await ada.look()).html).toMatch(/id="undo"[^>]*disabled/);
    expect((await ada.send("undo")).status).toBe(422);
  });

  it("is not offered the undoing of a quest that a phone's seat came with", async () => {
    const { server, table } = await tableOf("forest-of-fate", { narrator: false });
    await narrate(server, table, { type: "continue" });
    const host = await sit(server, table, { seat: "p1" });
    expect((await host.look()).html).toMatch(/id="undo"[^>]*disabled/);
    expect((await host.send("undo")).status).toBe(422);
  });

  it("is refused the undoing of a step once another phone's has landed on it", async () => {
    const { ada, bram } = await hosted();
    await ada.tap(await ada.look()).expect(200);
    const { revision } = await ada.look();
    await bram.tap(await bram.look()).expect(200);
    await ada.post("undo", { revision }).expect(409);
    expect((await ada.look()).html).toContain("Undo: Bram takes");
  });

  it("hands over on leaving the game", async () => {
    const { server, table, ada, bram } = await hosted();
    await narrate(server, table, { type: "continue" });
    const falls = { type: "life", character: (await server.table(table)).view.party[0].id, life: 0 };
    await narrate(server, table, { type: "continue" }, { type: "continue" }, { type: "walk-past" }, falls);
    expect((await ada.send("commands", { command: { type: "depart", player: "p5" } })).status).toBe(200);
    expect([await hosts(ada), await hosts(bram)]).toEqual([false, true]);
  });

  it("hands over when their seat is freed", async () => {
    const { server, table, bram } = await hosted();
    await setDesk(server, table, { free: "p5" });
    expect(await hosts(bram)).toBe(true);
  });

  it("steps down when a Narrator takes the chair, and is back when that is undone", async () => {
    const { server, table, ada } = await hosted();
    const narrated = await narrate(server, table, { type: "settings", narrator: true });
    expect(await hosts(ada)).toBe(false);
    await server.undo(narrated);
    expect(await hosts(ada)).toBe(true);
  });
});

describe("one device", () => {
  async function seatedDevice(game, wish) {
    const { server, table } = await tableOf(game);
    const device = supertest.agent(server.origin);
    await device.get(table.links.join).expect(200);
    const take = (another) => device.post(`${table.links.join}/seats`).send(another);
    const { link } = (await take(wish).expect(201)).body;
    return { server, table, device, take, link };
  }

  it("takes one seat, and is shown the way back to it", async () => {
    const { server, table, device, take, link } = await seatedDevice("dreamscape", { seat: "h1" });
    expect((await take({ seat: "h2" }).expect(403)).body.error.message).toMatch(/seat already/);
    expect((await device.get(table.links.join)).text).toContain(link);
    expect(await pageAt(server, table.links.join)).not.toContain(link);
  });

  it("cannot join again under another name", async () => {
    await (await seatedDevice("dwarven-tomb", { name: "Ada" })).take({ name: "Bram" }).expect(403);
  });

  it("takes just the second seat that the Narrator allows", async () => {
    const { server, table, take } = await seatedDevice("dreamscape", { seat: "h1" });
    await setDesk(server, table, { share: { seat: "h2" } });
    await take({ seat: "h3" }).expect(403);
    await take({ seat: "h2" }).expect(201);
  });

  it("takes another once the Narrator has freed its first", async () => {
    const { server, table, take } = await seatedDevice("dreamscape", { seat: "h1" });
    await setDesk(server, table, { free: "h1" });
    await take({ seat: "h2" }).expect(201);
  });
});

describe("a phone that is asleep when the next game starts", () => {
  async function followed() {
    const { server, table, ada, bram } = await seatedPair(await serve());
    await narrate(server, table, ...["h1", "h2"].map((hero) => ({ type: "end", hero, ending: "free" })));
    const next = await server.create({ follows: table.id, setup: { heroes: [{ name: "Cleo" }, { name: "Ada" }] } });
    await server.restart();
    const wake = async (path) => {
      const feed = await watch(server, path);
      let go = "";
      await expect
        .poll(async () => (go ||= (await feed.take()).map((push) => JSON.parse(push).go).find(Boolean)))
        .toBeTruthy();
      return go;
    };
    return { server, table, next, ada, bram, wake };
  }

  it("goes to its own seat on waking, and to the same one each time", async () => {
    const { server, ada, wake } = await followed();
    const link = await wake(ada.feed);
    expect(await pageAt(server, link)).toContain("<h1>Ada</h1>");
    expect(await wake(ada.feed)).toBe(link);
  });

  it("goes to join if its name is not there, and a TV that was cut off follows too", async () => {
    const { table, next, bram, wake } = await followed();
    expect(await wake(bram.feed)).toBe(next.links.join);
    expect(await wake(`${table.links.feed}?again`)).toBe(next.links.handout);
  });

  it("cannot use its old link to take back a seat that has been freed", async () => {
    const { server, next, ada, wake } = await followed();
    await wake(ada.feed);
    await setDesk(server, next, { free: "h2" });
    await server
      .stranger()
      .get(await wake(ada.feed))
      .expect(404);
  });
});

describe("a whisper", () => {
  it("stays in view until it is dismissed, and one that has come meanwhile stays too", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    const inView = async () => /<section id="whispers".*?<button/s.exec((await ada.look()).html)?.[0] ?? "";
    for (const text of ["Duck.", "Run."]) await setDesk(server, table, { whisper: { seat: "h1", text } });
    expect(await inView()).toMatch(/Duck.*Run/s);
    await ada.post("dismiss", { whisper: "Duck." }).expect(200);
    expect(await inView()).toContain("Run.");
    expect(await inView()).not.toContain("Duck.");
    await ada.post("dismiss", { whisper: "Run." }).expect(200);
    expect(await inView()).toBe("");
    expect((await ada.look()).html).toMatch(/Earlier whispers.*Run.*Duck/s);
  });
});

describe("a story's vote", () => {
  it("stays open while the join code is on the TV, and closes by itself after that", async () => {
    const { server, table } = await tableOf("ferry");
    const turn = async () => (await server.table(table)).moves[0]?.command.turn;
    await setDesk(server, table, { inviting: true });
    const [first, ada] = [await turn(), await sit(server, table, { name: "Ada" })];
    await ada.tap(await ada.look()).expect(200);
    expect(await turn()).toBe(first);
    expect((await ada.look()).html).toContain("Waiting for the Narrator to close the vote");
    expect(await pageAt(server, table.links.handout)).toContain("<b>1 vote</b>");
    expect(await ownPageAt(server, table.links.console)).toMatch(/<em>\s*1 vote:\s+Ada<\/em>/);

    await narrate(server, table, { type: "choose", choice: 0 });
    const second = await turn();
    await ada.tap(await ada.look()).expect(200);
    expect(await turn()).not.toBe(second);
  });
});
