import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { runOnce } from "../../src/simulate/run.js";
import { narrate, ownPageAt, pageAt, sit } from "../support/seats.js";
import { scratchFolder, serve } from "../support/server.js";

const numbersIn = (html, pattern) => [...html.matchAll(pattern)].map(([, number]) => Number(number));

it("prints every paragraph in order, each card with its item, and the Shades' rules last", async () => {
  const server = await serve();
  const [book, cards] = await Promise.all(
    ["book", "cards"].map((what) => ownPageAt(server, `/games/forest-of-fate/print/${what}`)),
  );
  const printed = numbersIn(book, /id="p(\d+)"/g);
  expect(printed).toEqual(printed.toSorted((one, other) => one - other));
  const turns = [...numbersIn(book, /turn to (\d+)/g), ...numbersIn(cards, /paragraph <b>(\d+)/g)];
  expect(turns.filter((number) => !printed.includes(number))).toEqual([]);
  // Ten paragraphs are of the quests, and thirteen are endings.
  expect(new Set(turns).size).toBe(printed.length - 10 - 13);
  expect(cards.match(/Spend the/g)).toHaveLength(36);
  expect(book.indexOf("<b>Shade</b>")).toBeGreaterThan(book.lastIndexOf('class="paragraph"'));
  expect(book).toMatch(/Write down PATRON\..*If you have written down PATRON/s);
  expect(book.replace(/<[^>]*>/g, "")).not.toMatch(/written\(|==|[{}]/);
  await server.get("/games/forest-of-fate/print/constructor").expect(404);
  await server.stranger().get("/games/forest-of-fate/print/book").expect(401);
});

it("gives a player a journal of the walk, with no note and nothing that another noticed", async () => {
  const server = await serve();
  const table = await server.create({ game: "forest-of-fate", setup: { quest: "wyrm" } });
  const phone = await sit(server, table, { seat: "p1" });
  const next = { type: "continue" };
  const { view } = await narrate(server, table, next, { type: "replace", encounter: "heron" }, next);
  await narrate(server, table, { type: "go-home" });
  const journal = await pageAt(server, `${phone.link}/journal`);
  expect(journal).toMatch(/Great Margery.*The Heron&#39;s Ferry.*data:image.*Finishing Post/s);
  const secrets = [...view.secrets.notes, ...view.notices.map(({ text }) => text)];
  expect(secrets.length).toBeGreaterThan(4);
  expect(secrets.filter((text) => journal.includes(text.slice(0, 25)))).toEqual([]);
});

it("plays a pack whose own house.yaml names no dangers, with our cards in its deck", () => {
  const folder = join(scratchFolder(), "pack");
  cpSync(join(import.meta.dirname, "../../starters/forest"), folder, { recursive: true });
  cpSync(join(import.meta.dirname, "../fixtures/plain-forest/house.yaml"), join(folder, "house.yaml"));
  writeFileSync(join(folder, "adventure.yaml"), "extends: forest-of-fate\ntitle: Old\nencounters: {}\n");
  const catalog = new Catalog(GAMES).load(OWN_STORIES).load(folder);
  const game = catalog.game("forest-of-fate");
  expect(runOnce(game, catalog.edition("pack"), game.rules.readyMade, "a").outcome).toMatch(/home/);
});
