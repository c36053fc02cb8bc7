import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { Snapshot } from "../../src/table/snapshot.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { sliceOf } from "../support/long.js";
import { ownPageAt, pageAt, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const pictureOf = (radius) => `<svg xmlns="http://www.w3.org/2000/svg"><circle r="${radius}"/></svg>`;
const withoutLinks = (html) => html.replace(/[0-9a-f]{12}(-[0-9a-f]{32})?\b/g, "");

/** All that can reach the players of a table, by any way that the Narrator has of giving it to them. */
async function givenToPlayers(server, table, phone) {
  const { links, id } = table;
  const prints = (await ownPageAt(server, links.console)).match(/\/tables\/\w+\/print\/\w+/g);
  const copy = (await server.post(`/api/tables/${id}/copy`).expect(201)).body;
  const given = {
    tv: await pageAt(server, links.handout),
    join: await pageAt(server, links.join),
    phone: (await phone.look()).html,
    log: await ownPageAt(server, `/api/tables/${id}/log?for=players`),
    "a copy's TV": withoutLinks(await pageAt(server, copy.links.handout)),
    "a copy's log": await ownPageAt(server, `/api/tables/${copy.id}/log?for=players`),
  };
  for (const path of prints) given[`print of ${path.split("/").at(-1)}`] = await ownPageAt(server, path);
  return given;
}

/** Plays on under Hold, and names whatever told the players so. */
async function leaksUnderHold(game) {
  const chance = Chance.seeded(`hold ${game}`);
  const server = await serve({ catalog: fullCatalog });
  let table = await server.create({ game });
  const [, seat] = /data-seat="([^"]+)"/.exec(await pageAt(server, table.links.join)) ?? [];
  const phone = await sit(server, table, seat ? { seat } : { name: "Ada" });
  const playOn = async (steps) => {
    table = await server.table(table);
    for (let step = 0; step < steps && !table.over; step++)
      table = await server.act(table, chance.pick(table.moves).command);
  };
  const showPicture = (radius) => server.post(`/api/tables/${table.id}/picture`, pictureOf(radius)).expect(200);
  await playOn(1);
  await showPicture(1);
  const [, host] = /data-seat="([^"]+)" disabled/.exec(await pageAt(server, table.links.join));
  await setDesk(server, table, { picture: "behind", host });
  await setDesk(server, table, { hold: true });

  const before = await givenToPlayers(server, table, phone);
  const leaks = new Set();
  for (const readAhead of [
    () => playOn(12),
    () => showPicture(2),
    () => setDesk(server, table, { recap: true }),
    async () => server.act(await server.table(table), { type: "say", text: "It was the butler." }),
    server.restart,
  ]) {
    await readAhead();
    const after = await givenToPlayers(server, table, phone);
    for (const way of Object.keys(before)) if (after[way] !== before[way]) leaks.add(way);
  }
  const [picture] = /\/tv\/[\w-]+\/picture\/\w+/.exec(before.tv);
  await server.stranger().get(picture).expect(200);

  await setDesk(server, table, { hold: false, recap: false });
  expect((await givenToPlayers(server, table, phone)).log).toContain("It was the butler.");
  return [...leaks];
}

describe("while the screens are held", () => {
  it.each(sliceOf(ADVENTURES, 2))(
    "no screen, log, print or copy of %s tells the players anything new",
    async (game) => {
      expect(await leaksUnderHold(game)).toEqual([]);
    },
  );

  it("a table that shows the present is caught on each", async () => {
    const spy = vi.spyOn(Snapshot.prototype, "shownState", "get").mockImplementation(function () {
      return this.state;
    });
    onTestFinished(() => spy.mockRestore());
    expect(await leaksUnderHold("ferry")).toEqual(
      expect.arrayContaining(["tv", "phone", "a copy's TV", "print of scene"]),
    );
  });
});
