import { describe, expect, it } from "vitest";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { callFor, narrate, ownPageAt, pageAt, seatedPair, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const CODE = "A QR code for joining";
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
const SPEECH = Array.from({ length: 40 }, (_, count) => `The bell rings for time number ${count}.`).join(" ");

async function dream(setup) {
  const server = await serve();
  const table = await narrate(server, await server.create({ setup }), { type: "begin" });
  return { server, table, ...screensOf(server, table) };
}

function screensOf(server, table) {
  const tv = () => pageAt(server, table.links.handout);
  return {
    tv,
    desk: (changes) => setDesk(server, table, changes),
    page: async () => Number(/<small>(\d+) of \d+/.exec(await tv())[1]),
    recap: () => ownPageAt(server, `${table.links.console}/recap`),
    showPicture: () => server.post(`/api/tables/${table.id}/picture`, PICTURE).expect(200),
  };
}

describe("the join code", () => {
  it("is not shown during a blackout, and comes back after", async () => {
    const { tv, desk } = await dream();
    await desk({ inviting: true, blackout: true });
    expect(await tv()).not.toContain(CODE);
    await desk({ blackout: false });
    expect(await tv()).toContain(CODE);
  });

  it("asks for a name only if the join page will take one", async () => {
    const { server, table, tv, desk } = await dream({ heroes: 1 });
    await desk({ inviting: true });
    expect(await tv()).toContain("Scan, and tap your name");
    await sit(server, table, { seat: "h1" });
    await desk({ inviting: true });
    expect(await tv()).toContain("Every seat is taken");

    const forest = screensOf(server, await server.create({ game: "forest-of-fate", setup: { players: [] } }));
    await forest.desk({ inviting: true });
    expect(await forest.tv()).toContain("Scan, and type your name");
  });

  it("stays while the Narrator prepares, and leaves when they play on", async () => {
    const { server, table, tv, desk } = await dream();
    await desk({ inviting: true });
    const prepared = await narrate(server, table, { type: "give", name: "brass whistle" });
    expect(await tv()).toContain(CODE);
    await server.act(prepared, prepared.moves[0].command);
    expect(await tv()).not.toContain(CODE);
  });
});

describe("a hand", () => {
  it("leaves the TV when it is on a phone, unless the Narrator keeps it, and is back if the seat is freed", async () => {
    const { server, table, tv, desk } = await dream({ cards: "tv" });
    const cards = async () => (await tv()).match(/aria-label="\d+ of [A-Z]/g)?.length ?? 0;
    const held = await cards();
    expect(held).toBeGreaterThan(0);
    await sit(server, table, { seat: "h2" });
    expect(await cards()).toBe(held);
    await sit(server, table, { seat: "h1" });
    expect(await cards()).toBe(0);
    await desk({ keepHands: true });
    expect(await cards()).toBe(held);
    await desk({ keepHands: false, free: "h1" });
    expect(await cards()).toBe(held);
  });
});

describe("the page", () => {
  it("is the first when words come back, and when a second hero's scene has the same words", async () => {
    const { server, table, desk, page } = await dream();
    const say = (hero, text) => ({ type: "say", hero, text });
    await narrate(server, table, { type: "cut", hero: "h2" }, say("h2", SPEECH), { type: "cut", hero: "h1" });
    await narrate(server, table, say("h1", SPEECH));
    await desk({ page: 2 });
    await narrate(server, table, { type: "cut", hero: "h2" });
    expect(await page()).toBe(1);
    await desk({ page: 2 });
    await narrate(server, table, say("h2", "Hush."), say("h2", SPEECH));
    expect(await page()).toBe(1);
  });

  it("keeps the sentence that was being read at every text size", async () => {
    const { server, table, tv, desk, page } = await dream();
    await narrate(server, table, { type: "say", text: SPEECH });
    await desk({ page: 3 });
    const [first] = /time number \d+\./.exec(await tv());
    for (const textSize of ["huge", "small", "large", "medium"]) {
      await desk({ textSize });
      expect(await tv(), textSize).toContain(first);
    }
    expect(await page()).toBe(3);
  });

  it("is not turned for words that have left the TV", async () => {
    const { server, table, page } = await dream();
    await narrate(server, table, { type: "say", text: SPEECH });
    const [, pageOf] = /pageOf&#34;:&#34;(\w+)/.exec(await ownPageAt(server, table.links.console));
    await narrate(server, table, { type: "say", text: `Again. ${SPEECH}` });
    await server.post(`/api/tables/${table.id}/desk`, { page: 2, pageOf }).expect(409);
    expect(await page()).toBe(1);
  });
});

describe("the recap", () => {
  it.each(ADVENTURES)("of %s is on the TV when the console says so", async (game) => {
    const server = await serve({ catalog: fullCatalog });
    const table = await server.create({ game });
    const { tv, desk, recap } = screensOf(server, table);
    await desk({ recap: true });
    expect(await recap()).toContain("It is on the TV");
    expect(await tv()).toContain(/aria-current="step">(.{20})/.exec(await recap())[1]);
  });

  it("takes the place of the Narrator's picture, and says when anything covers it", async () => {
    const { tv, desk, recap, showPicture } = await dream();
    const isOnTv = async () => [(await tv()).includes("Previously…"), (await recap()).includes("It is on the TV")];
    await showPicture();
    await desk({ recap: true });
    expect(await isOnTv()).toEqual([true, true]);
    for (const cover of [showPicture, () => desk({ picture: "alone" }), () => desk({ blackout: true })]) {
      await cover();
      expect(await isOnTv()).toEqual([false, false]);
      await desk({ recap: true, blackout: false });
    }
    await desk({ recap: false });
    await desk({ hold: true });
    await desk({ recap: true });
    expect(await isOnTv()).toEqual([false, false]);
    await desk({ hold: false });
    expect(await isOnTv()).toEqual([true, true]);
  });

  it("stays on its page through a phone's move, and leaves the scene's page where it was", async () => {
    const { server, table, bram } = await seatedPair(await serve());
    const { tv, desk, page, recap } = screensOf(server, table);
    await narrate(server, table, callFor("h2"), { type: "say", text: SPEECH });
    await desk({ textSize: "huge", page: 3 });
    await desk({ recap: true });
    expect(await recap()).toContain("TV page 1 of");
    await desk({ page: 2 });
    await bram.tap(await bram.look()).expect(200);
    expect(await tv()).toContain("Previously…");
    expect(await page()).toBe(2);
    await desk({ recap: false });
    expect(await page()).toBe(3);
  });
});

describe("the console of a Forest with no Narrator", () => {
  it("keeps no secret in its log or on Undo", async () => {
    const server = await serve();
    const table = await server.create({ game: "forest-of-fate" });
    const on = { type: "continue" };
    const { view } = await narrate(server, table, on, on);
    const [id, title] = view.stock.encounters.at(-1);
    await narrate(server, table, on, { type: "replace", encounter: id });
    const pages = async () => [
      await ownPageAt(server, table.links.console),
      await ownPageAt(server, `${table.links.console}/log`),
    ];
    for (const page of await pages()) expect(page).toContain(` card ${title}`);
    await narrate(server, table, { type: "settings", narrator: false });
    for (const page of await pages()) expect(page).not.toContain(` card ${title}`);
  });
});
