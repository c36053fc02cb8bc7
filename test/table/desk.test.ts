import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { watch } from "../support/feed.js";
import { callFor, narrate, ownPageAt, pageAt, seatedPair, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";
import { refusalIn } from "../support/steps.js";

const BELL = { type: "say", text: "A bell rings twice." };
const dot = (ending) => readFileSync(join(import.meta.dirname, `../fixtures/pictures/dot.${ending}`));
const PNG = dot("png");

async function begun() {
  const server = await serve();
  const table = await server.act(await server.create({ setup: { heroes: [{ name: "Ada" }] } }), { type: "begin" });
  const tv = (at = table) => pageAt(server, at.links.handout);
  return {
    server,
    table,
    tv,
    upload: (bytes) => server.post(`/api/tables/${table.id}/picture`, bytes).type("image/png"),
    pictureOn: async (at) => /\/tv\/[\w-]+\/picture\/\w+/.exec(await tv(at))?.[0],
  };
}

describe("Hold", () => {
  it("freezes the TV and the phones byte for byte, through commands, undo and a restart, until released", async () => {
    const { server, table, ada, bram } = await seatedPair(await serve());
    await narrate(server, table, callFor("h2"));
    await setDesk(server, table, { hold: true });
    const paths = [table.links.handout, table.links.join, ada.link, bram.link];
    const pages = () => Promise.all(paths.map((path) => pageAt(server, path)));
    const feeds = await Promise.all(paths.map((path) => watch(server, `${path}/feed`)));
    for (const feed of feeds) await feed.take();
    const frozen = await pages();

    await server.undo(await server.table(table));
    const slip = await narrate(server, table, { type: "add-hero" }, BELL, callFor("h1"), { type: "wound", damage: 3 });
    await server.undo(slip);
    await setDesk(server, table, { hold: true });
    for (const feed of feeds) expect(await feed.take()).toEqual([]);
    await server.restart();
    expect(await pages()).toEqual(frozen);

    await setDesk(server, table, { hold: false });
    expect(await pageAt(server, table.links.handout)).toContain(BELL.text);
    await ada.tap(await ada.look()).expect(200);
  });

  it("takes no card from a phone", async () => {
    const { server, table, ada } = await seatedPair(await serve());
    await narrate(server, table, callFor("h1"));
    const [command] = (await ada.look()).commands;
    await setDesk(server, table, { hold: true });
    expect(refusalIn(await ada.send("commands", { command }))).toMatch(/not one of your moves/);
  });
});

describe("the TV's text", () => {
  const verses = Array.from({ length: 12 }, (_, verse) => `Verse ${verse + 1}: ${"and on it goes, ".repeat(8)}on.`);
  const pagerIn = (html) => /<small>(\d+) of (\d+)</.exec(html).slice(1).map(Number);

  it("takes more pages at a larger size, and turning them shows every line once", async () => {
    const { server, table, tv } = await begun();
    await server.act(table, { type: "say", text: verses.join("\n\n") });
    const [, usual] = pagerIn(await tv());
    await setDesk(server, table, { textSize: "large" });
    const [, count] = pagerIn(await tv());
    expect(count).toBeGreaterThan(usual);
    const shown = [];
    for (let page = 1; page <= count; page++) {
      await setDesk(server, table, { page });
      shown.push(...((await tv()).match(/Verse \d+[^<]*/g) ?? []));
    }
    expect(shown).toEqual(verses);
  });

  it("keeps its size and page through a restart, and opens new text at its first page", async () => {
    const { server, table, tv } = await begun();
    const said = await server.act(table, { type: "say", text: verses.join("\n\n") });
    await setDesk(server, table, { textSize: "huge", page: 3 });
    await server.restart();
    expect(pagerIn(await tv())[0]).toBe(3);
    await server.act(said, { type: "say", text: verses.toReversed().join("\n\n") });
    expect(pagerIn(await tv())[0]).toBe(1);
    expect(await tv()).toContain("aloud huge");
  });
});

describe("the Narrator's picture", () => {
  it.each([
    ["image/png", PNG],
    ["image/jpeg", dot("jpg")],
    ["image/gif", dot("gif")],
    ["image/webp", dot("webp")],
    ["image/svg+xml", Buffer.from('\ufeff<?xml version="1.0"?>\n<!-- A map -->\n<svg viewBox="0 0 1 1"/>')],
    ["image/svg+xml", Buffer.from('<!-- cell -> road -->\n<!DOCTYPE svg [\n<!ENTITY ns "x">\n]>\n<svg>\n</svg>')],
  ])("is known for %s by its bytes, and can run no script", async (type, bytes) => {
    const { server, upload, pictureOn } = await begun();
    await upload(bytes).expect(200);
    const { headers, body } = await server
      .stranger()
      .get(await pictureOn())
      .expect(200);
    expect(headers["content-type"]).toBe(type);
    expect(headers["content-security-policy"]).toContain("sandbox");
    expect(body).toEqual(bytes);
  });

  it.each([
    ["a web page", Buffer.from("<!doctype html><html><svg></svg></html>"), /PNG, JPEG, WebP, GIF or SVG/],
    ["empty", Buffer.alloc(0), /not a picture/],
    ["over the limit", Buffer.concat([PNG], 20 * 1024 * 1024 + 1), /20 MB/],
  ])("is refused if it is %s, and the TV stays as it was", async (_, bytes, cure) => {
    const { tv, upload } = await begun();
    const before = await tv();
    expect(refusalIn(await upload(bytes))).toMatch(cure);
    expect(await tv()).toBe(before);
  });

  it("is served only while it is shown", async () => {
    const { server, table, upload, pictureOn } = await begun();
    await upload(PNG).expect(200);
    const path = await pictureOn();
    for (const [changes, isShown] of [
      [{ picture: "away" }, false],
      [{ picture: "behind" }, true],
      [{ blackout: true }, false],
    ]) {
      await setDesk(server, table, changes);
      expect(await pictureOn()).toBe(isShown ? path : undefined);
      await server
        .stranger()
        .get(path)
        .expect(isShown ? 200 : 404);
    }
  });

  it("goes with an export", async () => {
    const { server, table, upload } = await begun();
    await upload(PNG).expect(200);
    const other = await begun();
    const exported = (await server.get(`/api/tables/${table.id}/export`)).body;
    const imported = (await other.server.post("/api/tables/import", exported).expect(201)).body;
    expect((await other.server.stranger().get(await other.pictureOn(imported))).body).toEqual(PNG);
  });
});

describe("notes", () => {
  it("on the table and on a hero are no step, and survive undo and a restart", async () => {
    const { server, table } = await begun();
    const said = await server.act(table, BELL);
    await setDesk(server, table, { note: { text: "Order pizza.\nTwo." } });
    await setDesk(server, table, { note: { seat: "h1", text: "Fears toads." } });
    expect((await server.undo(said)).view).toEqual(table.view);
    await server.restart();
    const html = await ownPageAt(server, table.links.console);
    expect(html).toMatch(/data-note=""[^>]*>Order pizza.\nTwo.</);
    expect(html).toMatch(/data-note="h1"[^>]*>Fears toads.</);
  });

  it("are refused past 20,000 characters, or for a seat that is not there", async () => {
    const { server, table } = await begun();
    const write = (note) => server.post(`/api/tables/${table.id}/desk`, { note });
    await write({ text: "x".repeat(20_000) }).expect(200);
    expect(refusalIn(await write({ text: "x".repeat(20_001) }))).toMatch(/20,?000/);
    expect(refusalIn(await write({ seat: "h2", text: "Who?" }))).toContain("h2");
  });
});
