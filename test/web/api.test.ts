import { describe, expect, it } from "vitest";
import { serve } from "../support/server.js";
import { gameOf, refusalIn, send } from "../support/steps.js";

const path = expect.stringMatching(/^\/[^/]/);

function expectATable(table) {
  expect(table).toMatchObject({
    id: expect.any(String),
    revision: expect.any(Number),
    over: false,
    view: expect.any(Object),
    links: { console: path, handout: path, join: path, feed: path },
  });
  expect(table.moves).not.toEqual([]);
  for (const move of table.moves)
    expect(move).toMatchObject({ label: expect.any(String), command: expect.any(Object) });
}

async function begun() {
  const server = await serve();
  return { server, table: await server.act(await server.create(), { type: "begin" }) };
}

describe("the routes", () => {
  it("lists games and tables as arrays of objects with an id", async () => {
    const server = await serve();
    expect((await server.get("/api/games").expect(200)).body.map(({ id }) => id)).toContain("dreamscape");
    await server.get("/api/tables").expect(200, []);
    const { id } = await server.create();
    expect((await server.get("/api/tables").expect(200)).body).toMatchObject([{ id }]);
  });

  it("answers with the table from every route that makes, reads or changes one, and raises its revision", async () => {
    const server = await serve();
    const made = (await server.post("/api/tables", { game: "dreamscape" }).expect(201)).body;
    expect(await server.table(made)).toEqual(made);
    const moved = await server.act(made, made.moves[0].command);
    const undone = await server.undo(moved);
    const redone = await server.redo(undone);
    const file = (await server.get(`/api/tables/${made.id}/export`).expect(200).expect("Content-Type", /json/)).body;
    const copy = (await server.post("/api/tables/import", file).expect(201)).body;
    for (const table of [made, moved, undone, redone, copy]) expectATable(table);
    expect(moved.revision).toBeGreaterThan(made.revision);
    expect(undone.revision).toBeGreaterThan(moved.revision);
    expect(redone.revision).toBeGreaterThan(undone.revision);
  });

  it.each(["console", "handout"])("gives a %s link that opens a page", async (link) => {
    const { server, table } = await begun();
    await server.get(table.links[link]).expect(200).expect("Content-Type", /html/);
  });

  it("gives a join link that opens a page", async () => {
    const { server, table } = await begun();
    await server.stranger().get(table.links.join).expect(200).expect("Content-Type", /html/);
  });

  it("moves the hero with goto, and shows the site, its creatures and the passage", async () => {
    const { server, table } = await begun();
    const { view } = await server.act(table, { type: "goto", site: "road", value: 5 });
    const scores = Object.fromEntries(["co", "ph", "in", "es", "dmg", "def"].map((key) => [key, expect.any(Number)]));
    expect(view).toMatchObject({ site: "road", creatures: [{ kind: "minstrel", ...scores }] });
    expect(["path", "bridge", "hallway"]).toContain(view.shape);
    expect(view.passage).toContainEqual({ text: expect.stringMatching(/^[^>]/), aloud: true });
    expect(view.passage).toContainEqual({ text: expect.any(String), aloud: false });
  });

  it("shows a flock as one creature", async () => {
    const { server, table } = await begun();
    const { view } = await server.act(table, { type: "goto", site: "forest", value: 1 });
    expect(view.creatures).toMatchObject([{ kind: "birds" }]);
  });

  it("is over once the only hero is free", async () => {
    const server = await serve();
    const table = await server.create({ setup: { heroes: [{ name: "Ada" }] } });
    expect((await server.act(table, { type: "end", ending: "free" })).over).toBe(true);
  });

  it("plays the same game from the same seed, and another from another", async () => {
    const server = await serve();
    const play = async (seed) => {
      let table = await server.create({ seed });
      for (let step = 0; step < 15; step++)
        table = await server.act(table, table.moves[step % table.moves.length].command);
      return gameOf(table);
    };
    const game = await play("pears");
    expect(await play("pears")).toEqual(game);
    expect(await play("plums")).not.toEqual(game);
  });
});

describe("revisions", () => {
  it.each(["commands", "undo", "redo"])("answers 409 to %s with any other revision", async (route) => {
    const { server, table: first } = await begun();
    const table = await server.undo(await server.act(first, { type: "secret-card" }));
    const body = route === "commands" ? { command: { type: "secret-card" } } : {};
    for (const revision of [first.revision, table.revision + 1]) {
      const response = await send(server, { ...table, revision }, route, body).expect(409);
      expect(refusalIn(response)).toContain(`revision ${table.revision}`);
    }
    expect(await server.table(table)).toEqual(table);
  });

  it("plays one card for a double tap", async () => {
    const { server, table: first } = await begun();
    const table = await server.act(first, { type: "call", difficulty: "easy", ability: "strength" });
    const { command } = table.moves.find((move) => move.command.type === "play");
    const taps = await Promise.all([1, 2].map(() => send(server, table, "commands", { command })));
    expect(taps.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(gameOf(await server.undo(await server.table(table)))).toEqual(gameOf(table));
  });
});

describe("errors name the cause and the cure", () => {
  it.each([
    ["a misspelt type", { type: "gotoo" }, /"gotoo".*Did you mean "goto"/],
    ["a misspelt site", { type: "goto", site: "raod", value: 5 }, /"raod".*Did you mean "road"/],
    ["a site named like a built-in", { type: "goto", site: "constructor", value: 5 }, /not a site.*road/],
    ["a value out of range", { type: "goto", site: "road", value: 11 }, /value.*1 to 10/],
    ["a missing field", { type: "goto", value: 5 }, /site is missing/],
    ["an unknown field", { type: "begin", quickly: true }, /"quickly"/],
    ["a choice that is not on offer", { type: "choose", choice: 99 }, /not among.*moves.*Pick/],
    ["a name of 81 characters", { type: "rename", what: "site", id: "road", name: "a".repeat(81) }, /80 characters/],
    ["a note of 20,001 characters", { type: "say", text: "a".repeat(20_001) }, /20,?000 characters/],
    ["a request over 200 KB", { type: "say", text: "a".repeat(205_000) }, /200 KB/],
    ["no command", undefined, /command.*missing/],
    ["a command that is only text", "begin", /command must be/],
  ])("for %s, with the table unchanged", async (_, command, message) => {
    const { server, table } = await begun();
    expect(refusalIn(await send(server, table, "commands", { command }))).toMatch(message);
    expect(await server.table(table)).toEqual(table);
  });

  it.each([
    ["broken JSON", '{"revision": 1, "command": {', /not valid JSON/],
    ["no revision", '{"command": {"type": "begin"}}', /revision is missing/],
    ["a revision in quotes", '{"revision": "1", "command": {"type": "begin"}}', /revision must be a/],
    ["null", "null", /request must be/],
  ])("for a body with %s, with the table unchanged", async (_, body, message) => {
    const { server, table } = await begun();
    const response = await server.post(`/api/tables/${table.id}/commands`).type("json").send(body).expect(400);
    expect(refusalIn(response)).toMatch(message);
    expect(await server.table(table)).toEqual(table);
  });

  it.each([
    ["a misspelt game", { game: "dreamscap" }, /Did you mean "dreamscape"/],
    ["a seed that is a number", { seed: 7 }, /seed must be text/],
    ["no heroes", { setup: { heroes: [] } }, /heroes.*at least 1/],
    ["seven heroes", { setup: { heroes: 7 } }, /heroes.*at most 6/],
    ["an ability of 11", { setup: { heroes: [{ abilities: { strength: 11 } }] } }, /strength.*1 to 10/],
    ["two heroes of one name", { setup: { heroes: [{ name: "Ada" }, { name: "Ada" }] } }, /Ada.*another name/],
    ["a misspelt length", { setup: { length: "shrot" } }, /Did you mean "short"/],
  ])("for a set-up with %s, and no table is made", async (_, body, message) => {
    const server = await serve();
    expect(refusalIn(await server.post("/api/tables", { game: "dreamscape", ...body }))).toMatch(message);
    await server.get("/api/tables").expect(200, []);
  });

  it("for a set-up with two and a half heroes", async () => {
    const response = await (await serve()).post("/api/tables", { game: "dreamscape", setup: { heroes: 2.5 } });
    expect(refusalIn(response)).toMatch(/heroes/);
  });

  it.each(["/api/tables/0123456789ab", "/api/tables/..%2Ftables/export", "/api/chairs"])(
    "with 404 for %s",
    async (route) => {
      const { server } = await begun();
      expect(refusalIn(await server.get(route).expect(404))).toMatch(/There is no/);
    },
  );
});
