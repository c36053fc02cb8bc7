import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { writeHere } from "../../src/util/fs/durable.js";
import { watch } from "../support/feed.js";
import { serve } from "../support/server.js";
import { fileOf, refusalIn, send } from "../support/steps.js";

const BELL = { type: "say", text: "A bell rings twice." };

async function watched(options) {
  const server = await serve(options);
  const table = await server.act(await server.create({ setup: { heroes: [{ name: "Ada" }] } }), { type: "begin" });
  const tv = await watch(server, table.links.feed);
  return { server, table, tv, first: await tv.take() };
}

describe("the handout's feed", () => {
  it("sends the whole screen on every connect, also after a restart", async () => {
    const { server, table } = await watched();
    await server.act(table, BELL);
    const pushes = await (await watch(server, `${table.links.feed}?copy`)).take();
    expect(pushes).toHaveLength(1);
    expect(pushes[0]).toContain(BELL.text);
    expect(pushes[0]).toContain("Ada");
    await server.restart();
    expect(await (await watch(server, table.links.feed)).take()).toEqual(pushes);
  });

  it("follows a command, its undo and its redo, on every screen", async () => {
    const { server, table, tv } = await watched();
    const second = await watch(server, table.links.feed);
    const said = await server.act(table, BELL);
    expect(await tv.take()).toEqual([expect.stringContaining(BELL.text)]);
    expect((await second.take()).at(-1)).toContain(BELL.text);
    second.socket.terminate();
    const undone = await server.undo(said);
    expect(await tv.take()).toEqual([expect.not.stringContaining(BELL.text)]);
    await server.redo(undone);
    expect(await tv.take()).toEqual([expect.stringContaining(BELL.text)]);
  });

  it.each([
    ["a secret card", { type: "secret-card" }],
    ["a new name for a site not yet seen", { type: "rename", what: "site", id: "tower", name: "The Needle" }],
  ])("sends nothing for %s or its undo, and the page stays byte for byte the same", async (_, command) => {
    const { server, table, tv } = await watched();
    const { text } = await server.stranger().get(table.links.handout);
    const changed = await server.act(table, command);
    await server.stranger().get(table.links.handout).expect(200, text);
    await server.undo(changed);
    expect(await tv.take()).toEqual([]);
  });

  it("sends nothing of another table", async () => {
    const { server, tv } = await watched();
    await server.act(await server.create(), BELL);
    expect(await tv.take()).toEqual([]);
  });

  it("shows nothing that could not be saved", async () => {
    const { server, table, tv } = await watched();
    mkdirSync(fileOf(server, table, "table.json.draft"));
    refusalIn(await send(server, table, "commands", { command: BELL }));
    expect(await tv.take()).toEqual([]);
  });

  it.each([
    ["succeeds", false, 0],
    ["succeeds", false, 1],
    ["fails", true, 0],
    ["fails", true, 1],
  ])("shows nothing until a flush ends, and then the truth when it %s (case %#)", async (_, fails, newcomers) => {
    let meanwhile = async () => undefined;
    const writer = async (...job) => {
      await meanwhile();
      return writeHere(...job);
    };
    const { server, table, tv, first } = await watched({ writer });
    const screens = [tv];
    const early = [];
    meanwhile = async () => {
      if (newcomers) screens.push(await watch(server, table.links.feed));
      for (const screen of screens) early.push(...(await screen.take()));
      if (fails) throw new Error("EIO");
    };
    await send(server, table, "commands", { command: BELL }).expect(fails ? 507 : 200);
    // A second TV is also told to leave the sound to the first.
    expect(early).toEqual(newcomers ? [...first, '{"isSpeaker":false}'] : []);
    for (const screen of screens) {
      expect(await screen.take()).toEqual(fails ? [] : [expect.stringContaining(BELL.text)]);
    }
  });

  it("takes no commands", async () => {
    const { server, table, tv } = await watched();
    tv.socket.send(JSON.stringify({ revision: table.revision, command: BELL }));
    await tv.take();
    expect(await server.table(table)).toEqual(table);
  });

  it("hides play during a blackout, which is saved, and which undo does not lift", async () => {
    const { server, table, tv, first } = await watched();
    const blackout = (on) => server.post(`/api/tables/${table.id}/desk`, { blackout: on }).expect(200);
    await blackout(true);
    expect(await tv.take()).toEqual([expect.not.stringContaining("Ada")]);
    await server.undo(await server.act(table, BELL));
    expect(await tv.take()).toEqual([]);

    await server.restart();
    const later = await watch(server, table.links.feed);
    expect(await later.take()).toEqual([expect.not.stringContaining("Ada")]);
    await blackout(false);
    expect(JSON.parse((await later.take())[0]).regions.screen).toBe(JSON.parse(first[0]).regions.screen);
  });
});
