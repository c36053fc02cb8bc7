import { describe, expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { previously } from "../../src/engine/recap.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { narrate, pageAt, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";

const MOST_STEPS = 110;

/** Each recap of a bot's game, with the pictures that the TV had shown by then. */
function* recapsOf(adventure, seed, recapOf) {
  const edition = fullCatalog.edition(adventure);
  const { rules, views, simulation } = fullCatalog.game(edition.game);
  const world = { chance: Chance.seeded(seed), library: libraryOf(edition) };
  const bot = Object.values(simulation.bots)[0](Chance.seeded(`bot ${seed}`));
  const shown = new Set([null]);
  let { state } = rules.begin(rules.readyMade, world);
  for (let step = 0; step < MOST_STEPS; step++) {
    shown.add(views.handout(state, world.library).picture);
    yield { shown, beats: (recapOf ?? views.recap)(state, world.library).players };
    if (rules.status(state, world.library).over) return;
    ({ state } = rules.play(state, bot.choose(state, world.library), world));
  }
}

function faultsIn(recaps) {
  const faults = new Set();
  for (const { shown, beats } of recaps) {
    if (beats.length > 6) faults.add(`${beats.length} beats`);
    for (const { title, picture, text } of beats) {
      if (!shown.has(picture)) faults.add(`unseen picture: ${title}`);
      if (!/^\p{Lu}.*[.?!]['"”]*$/su.test(text) || /undefined|null|false\b(?! )|[\uE000{]| {2}/.test(text))
        faults.add(text);
    }
  }
  return [...faults];
}

describe("a recap", () => {
  it.each([...ADVENTURES, "overslept"])(
    "of %s is whole sentences, over pictures that the TV has shown",
    (adventure) => {
      expect(faultsIn(recapsOf(adventure, "one"))).toEqual([]);
    },
  );

  it("is caught showing a card that is still face down", () => {
    const { views } = fullCatalog.game("forest-of-fate");
    const leaky = (state, library) => {
      const cards = state.cards.map((card) => ({ ...card, mark: card.mark ?? "skipped" }));
      return views.recap({ ...state, cards, turned: cards.length }, library);
    };
    expect(faultsIn(recapsOf("forest-of-fate", "one", leaky)).join()).toContain("unseen picture");
  });

  it("tells the weightiest in their order, mentions everyone, and ends where play stopped", () => {
    const episode = (text, weight, who) => ({ title: "", picture: null, weight, who: [who], tell: () => text });
    const episodes = [
      episode("Bo's", 1, "Bo"),
      ...[9, 2, 8, 7, 3, 6].map((weight) => episode(`${weight}`, weight, "Ada")),
    ];
    const beats = previously(episodes, { title: "", picture: null, text: "now" });
    expect(beats.map(({ text }) => text)).toEqual(["Bo's", "9", "8", "7", "6", "now"]);
  });
});

describe("the recap on the TV", () => {
  const whistle = [{ type: "begin" }, { type: "goto", site: "road", value: 1 }, { type: "give", name: "whistle" }];

  async function everyBeat(server, table) {
    await setDesk(server, table, { recap: true });
    const pages = [];
    for (let page = 1; page <= 6; page++) {
      await setDesk(server, table, { page });
      pages.push(await pageAt(server, table.links.handout));
    }
    return pages;
  }

  it("puts each beat over the picture of its own place", async () => {
    const server = await serve();
    const table = await server.create();
    const backdropIn = (html) => /class="backdrop" src="([^"]+)/.exec(html)[1];
    await narrate(server, table, ...whistle);
    const road = backdropIn(await pageAt(server, table.links.handout));
    await narrate(server, table, { type: "goto", site: "cave", value: 1 });
    const pages = await everyBeat(server, table);
    expect(backdropIn(pages.find((html) => html.includes("the whistle")))).toBe(road);
    expect(backdropIn(pages.at(-1))).not.toBe(road);
  });

  it("leaves out a step that has been undone", async () => {
    const server = await serve();
    const table = await server.create();
    await narrate(server, table, ...whistle);
    expect((await everyBeat(server, table)).join()).toContain("the whistle");
    await server.undo(await server.table(table));
    expect((await everyBeat(server, table)).join()).not.toContain("whistle");
  });

  it("is of the earlier night, until the table that follows it has begun", async () => {
    const server = await serve();
    const earlier = await server.create();
    await narrate(server, earlier, ...whistle);
    const table = await server.create({ follows: earlier.id });
    await server.restart();
    expect((await everyBeat(server, table)).join()).toContain("the whistle");
    await narrate(server, table, { type: "begin" });
    expect((await everyBeat(server, table)).join()).not.toContain("whistle");
  });

  it("is of a party's last night, though that table has gone", async () => {
    const server = await serve();
    const earlier = await narrate(server, await server.create(), ...whistle);
    const { body: party } = await server.post(`/api/tables/${earlier.id}/party`).expect(200);
    await server.post(`/api/tables/${earlier.id}/delete`).expect(200);
    const table = await server.create({ game: "overslept", party: party.id });
    expect((await everyBeat(server, table)).join()).toContain("the whistle");
  });
});
