import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { tomb } from "../../../src/games/tomb/index.js";
import { deskSchema } from "../../../src/storage/format/desk.js";
import { timelineFrom } from "../../../src/storage/timeline.js";
import { PACKAGE_ROOT } from "../../../src/util/package-root.js";
import { CONSOLE, JOIN, screenOf, seatViewer, TV, unsavedTable } from "../../support/screens.js";
import { library, Party } from "../../support/tomb.js";

const FOLDER = join(PACKAGE_ROOT, "stories", "dwarven-tomb");
const NOTES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ink"))
  .flatMap((file) => readFileSync(join(FOLDER, file), "utf8").split(/\r?\n/))
  .filter((line) => /^\w/.test(line));

/** All that the TV, the phones and the players' recap are made from. A copy of the state gets past the views' cache. */
function seenBy(state, books) {
  const copy = structuredClone(state);
  const seats = tomb.seating
    .seats(copy)
    .map(({ id }) => [tomb.views.seat(copy, id, books), tomb.rules.moves(copy, { seat: id, host: true }, books)]);
  return JSON.stringify([tomb.views.handout(copy, books), seats, tomb.views.recap(copy, books).players]);
}

/** The same dungeon, but for every room that has not been visited, and every written trick. */
function otherwise({ visits }) {
  const edition = structuredClone(library.latest());
  const { manifest } = edition.content;
  for (const [id, room] of Object.entries(manifest.rooms)) {
    room.tricks = {};
    if (id in visits) continue;
    Object.assign(room, {
      name: "Elsewhere",
      accent: "#000000",
      picture: undefined,
      shrine: !room.shrine,
      trap: undefined,
    });
    room.monster = { name: "Nobody", challenge: 1, hp: 1 };
  }
  manifest.rooms.annex = { ...manifest.rooms.throne, column: 20, row: 20, ways: [] };
  return libraryOf(edition);
}

it.each([1, 2, 3])("shows players nothing of an unvisited room, a written trick or a note (seed %i)", (seed) => {
  const party = new Party({ players: 3 }, `secret ${seed}`);
  const bot = tomb.simulation.bots.delver(Chance.seeded(`bot ${seed}`));
  const twins = new Map();
  expect(NOTES.length).toBeGreaterThan(28);
  while (!party.status.over) {
    const { state } = party.do(bot.choose(party.state, library));
    const visited = Object.keys(state.visits).join();
    if (!twins.has(visited)) twins.set(visited, otherwise(state));
    const seen = seenBy(state, library);
    expect(seen).toBe(seenBy(state, twins.get(visited)));
    expect(NOTES.filter((note) => seen.includes(JSON.stringify(note).slice(1, -1)))).toEqual([]);
  }
  const told = party.log.map((entry) => entry.public).join("\n");
  const unseen = party.view.rooms.filter(([id]) => !(id in party.state.visits)).map(([, name]) => name);
  expect([...NOTES, ...unseen].filter((secret) => told.includes(secret))).toEqual([]);
  expect(party.log.some(({ text }) => NOTES.includes(text))).toBe(true);
});

/** The console's page, and then those of the TV, the join page and each phone. The first phone is the host's. */
function pagesOf(state, books, settings) {
  const desk = deskSchema.parse({ host: "p1", ...settings });
  const timeline = timelineFrom({ state: structuredClone(state), chance: [1, 2, 3, 4], log: [] });
  const live = { timeline, desk, held: null, seats: {}, links: { handout: "aa", join: "bb" } };
  const table = unsavedTable(tomb, books, live);
  const viewers = [CONSOLE, TV, JOIN, ...tomb.seating.seats(state).map(({ id }) => seatViewer(id))];
  return viewers.map((viewer) => JSON.stringify(screenOf(table, viewer)));
}

it.each([1, 2])("draws the same pages for players, byte for byte, whatever those secrets are (seed %i)", (seed) => {
  const party = new Party({ players: 3 }, `pages ${seed}`);
  const bot = tomb.simulation.bots.delver(Chance.seeded(`bot ${seed}`));
  const twins = new Map();
  const noted = new Set();
  for (let step = 0; !party.status.over; step++) {
    const { state } = party.do(bot.choose(party.state, library));
    const visited = Object.keys(state.visits).join();
    if (!twins.has(visited)) twins.set(visited, otherwise(state));
    const twin = structuredClone(state);
    for (const line of [...twin.reading, ...twin.quips, ...twin.passage].filter(({ aloud }) => !aloud)) {
      noted.add(line.text);
      line.text = "It was the butler.";
    }
    const desk = { recap: step % 5 === 0, inviting: step % 7 === 0 };
    const notes = { table: "Kill Pip.", seats: { p1: "Suspects nothing." } };
    const [own, ...players] = pagesOf(state, library, desk);
    const [otherOwn, ...otherPlayers] = pagesOf(twin, twins.get(visited), { ...desk, notes });
    expect(otherPlayers).toEqual(players);
    expect(otherOwn).not.toBe(own);
  }
  expect(twins.size).toBeGreaterThan(2);
  expect(NOTES.some((note) => noted.has(note))).toBe(true);
});

it("maps the rooms visited, and marks the ways out of them with no name", () => {
  const { map, ways } = new Party().do({ type: "begin" }, { type: "settle" }, { type: "go", room: "gift-shop" }).tv;
  expect(map.rooms.map(({ name }) => name)).toEqual(["The Forbidden Door", "The Gift Shop"]);
  expect(map.ways.map(({ isUnexplored }) => isUnexplored)).toEqual([false, true, true]);
  expect(ways).toEqual(["South-west", "South-east"]);
});
