import { describe, expect, it } from "vitest";
import { fullCatalog } from "../support/every-game.js";
import { askToJoin, callFor, narrate, seatedPair, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const GIFT = { type: "give", name: "brass whistle" };
const DECIDE = { type: "decree", outcome: "success" };

const post = (server, { id, revision }, route, body) =>
  server.post(`/api/tables/${id}/${route}`, { revision, ...body });

/** Ada's attack on an ogre waits for a card, and the console and her phone both show it. */
async function attacking() {
  const { server, table, ada } = await seatedPair(await serve());
  const ogre = { type: "summon", name: "Ogre", ph: 99 };
  let asked = await narrate(server, table, ogre, { type: "fight", creature: 0, range: "melee" });
  while (!/Attack/.test((await ada.look()).html)) asked = await server.act(asked, DECIDE);
  return { server, asked, ada };
}

describe("undo and redo", () => {
  it("are refused once a card has landed on the step that they named", async () => {
    const { server, table, bram } = await seatedPair(await serve());
    const named = await narrate(server, table, callFor("h2"), { type: "wound", damage: 1 });
    await bram.tap(await bram.look()).expect(200);
    const played = await server.table(table);
    await post(server, named, "undo").expect(409);
    expect(await server.table(table)).toEqual(played);
  });

  it.each(["undo", "redo"])("%s is refused once a vote or a newcomer has landed", async (route) => {
    const server = await serve({ catalog: fullCatalog });
    const table = await server.create({ game: "ferry" });
    const [ada] = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
    for (const land of [async () => ada.tap(await ada.look()), () => askToJoin(server, table, { name: "Cleo" })]) {
      const say = { type: "say", text: "Hush." };
      const named = await server.undo(await narrate(server, table, say, say));
      expect((await land()).ok).toBe(true);
      await post(server, named, route).expect(409);
    }
  });
});

describe("once a phone has played the card that was asked for", () => {
  it.each([DECIDE, { type: "adjust", difficulty: "easy" }])("$type is stale", async (command) => {
    const { server, asked, ada } = await attacking();
    await ada.tap(await ada.look()).expect(200);
    await post(server, asked, "commands", { command }).expect(409);
  });

  it("so is a ruling from a dialog that was opened before, though the console has caught up", async () => {
    const { server, asked, ada } = await attacking();
    await ada.tap(await ada.look()).expect(200);
    const now = await server.table(asked);
    await post(server, now, "commands", { seen: asked.revision, command: DECIDE }).expect(409);
    await post(server, now, "commands", { seen: asked.revision, command: GIFT }).expect(200);
  });

  it("a gift still goes through, even after a restart", async () => {
    const { server, asked, ada } = await attacking();
    await ada.tap(await ada.look()).expect(200);
    await server.restart();
    await post(server, asked, "commands", { command: DECIDE }).expect(409);
    expect((await server.act(asked, GIFT)).undo).toContain("brass whistle");
  });

  it("a ruling for another hero goes through", async () => {
    const { server, table, bram } = await seatedPair(await serve());
    const asked = await narrate(server, table, callFor("h1"), callFor("h2"));
    await bram.tap(await bram.look()).expect(200);
    await post(server, asked, "commands", { command: { ...DECIDE, hero: "h2" } }).expect(409);
    await server.act(asked, DECIDE);
  });
});

describe("a phone's card", () => {
  it("is stale once the Narrator has decided, though the next exchange asks the same of the same hand", async () => {
    const { server, asked, ada } = await attacking();
    const seen = await ada.look();
    do await narrate(server, asked, DECIDE);
    while (!/Attack/.test((await ada.look()).html));
    expect((await ada.look()).commands).toEqual(seen.commands);
    await ada.tap(seen).expect(409);
  });

  it("is not stale because the Narrator has changed the difficulty in secret", async () => {
    const { server, asked, ada } = await attacking();
    const seen = await ada.look();
    await server.act(asked, { type: "adjust", difficulty: "daunting" });
    expect((await ada.look()).revision).toBe(seen.revision);
    await ada.tap(seen).expect(200);
  });
});

describe("two phones that pick at the same moment", () => {
  it.each([
    ["thief", [200, 200]],
    ["bard", [200, 409]],
  ])("a bard and a %s are answered %j", async (second, statuses) => {
    const server = await serve();
    const table = await server.create({ game: "forest-of-fate" });
    const phones = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
    const pages = await Promise.all(phones.map((phone) => phone.look()));
    const answers = [];
    for (const [place, character] of ["bard", second].entries()) {
      const button = pages[place].commands.findIndex((each) => each.character === character);
      answers.push((await phones[place].tap(pages[place], button)).status);
    }
    expect(answers).toEqual(statuses);
  });
});

describe("a request that is sent again with its key", () => {
  const twice = async (send, between = () => undefined) => {
    const first = await send().set("Idempotency-Key", "once");
    await between();
    const second = await send().set("Idempotency-Key", "once");
    expect([first.ok, second.status]).toEqual([true, first.status]);
    return [first.body, second.body];
  };

  it("spends one card, even across a restart", async () => {
    const { server, asked, ada } = await attacking();
    const seen = await ada.look();
    await twice(() => ada.tap(seen), server.restart);
    expect((await server.table(asked)).revision).toBe(asked.revision + 1);
  });

  it.each([
    ["dreamscape", { seat: "h1" }],
    ["dwarven-tomb", { name: "Ada" }],
  ])("gives back the seat that it took in %s", async (game, wish) => {
    const server = await serve();
    const table = await server.create({ game });
    const [first, second] = await twice(() => askToJoin(server, table, wish), server.restart);
    expect(second.link).toBe(first.link);
    await askToJoin(server, table, wish).set("Idempotency-Key", "another").expect(422);
  });

  it("whispers once", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    await twice(() => server.post(`/api/tables/${table.id}/desk`, { whisper: { seat: "h1", text: "Duck." } }));
    expect((await ada.look()).html.match(/>Duck\.</g)).toHaveLength(1);
  });

  it("makes one table, and one copy", async () => {
    const server = await serve();
    const [table] = await twice(() => server.post("/api/tables", { game: "arena" }));
    const copy = () => server.post(`/api/tables/${table.id}/copy`).set("Idempotency-Key", "copy").expect(201);
    const [first, second] = await Promise.all([copy(), copy()]);
    expect(second.body.id).toBe(first.body.id);
    expect((await server.get("/api/tables")).body).toHaveLength(2);
  });

  it("is tried afresh if it was refused", async () => {
    const server = await serve();
    const { id } = await server.create();
    const restore = () => server.post(`/api/tables/${id}/restore`).set("Idempotency-Key", "once");
    await restore().expect(404);
    await server.post(`/api/tables/${id}/delete`).expect(200);
    await restore().expect(200);
  });
});
