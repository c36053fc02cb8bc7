import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ejs from "ejs";
import { expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { VIEWS } from "../../src/web/render/asset-paths.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { ownPageAt, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

it.each(ADVENTURES)("draws every page of %s from what its views have, with commands that parse", async (id) => {
  const [server, chance] = [await serve({ catalog: fullCatalog }), Chance.seeded(id)];
  let table = await server.create({ game: id });
  const seat = { dreamscape: "h1", "fortress-of-terror": "hero", arena: "arena" }[id];
  const phone = await sit(server, table, seat ? { seat } : { name: "Ada" });
  const { console: own, handout } = table.links;
  table = await server.table(table);
  let offered = 0;
  for (let step = 0; step < 30 && !table.over; step++) {
    table = await server.act(table, chance.pick(table.moves).command);
    for (const path of [own, handout, phone.link]) {
      offered += (await ownPageAt(server, path)).split("data-command=").length - 1;
    }
  }
  for (const path of [`/games/${id}`, `/games/${id}?party=${table.id}`, `${own}/book`, `${own}/print/scene`]) {
    await server.get(path).expect(200);
  }
  expect(offered).toBeGreaterThan(0);
});

const draw = (source, view) => () => ejs.compile(source, { filename: join(VIEWS, "story/planted.ejs") })({ view });
const button = (command) => `<button data-command="${ejs.escapeXML(JSON.stringify(command))}">`;
const form = (type, field) =>
  `<form id="f" class="sends"><input name="type" value="${type}"><input name="${field}"></form>`;

it("lets a sound template through", () => {
  const source = `<%= view.choices[0].label %>${button({ type: "restart" })}${form("goto", "knot")}`;
  expect(draw(source, { choices: [{ label: "Go on" }] })()).toMatch(/^Go on<button/);
});

it.each([
  ["a misspelt property", "<%= view.choices[0].lable %>", "choices.lable"],
  ["a misspelt command", button({ type: "restrat" }), "restrat"],
  ["a command that lacks a field", button({ type: "choose" }), "choose"],
  ["a misspelt field of a form", form("goto", "knto"), "knto"],
  ["a form for no command", form("jump", "knot"), "jump"],
])("throws on %s", (_, source, cause) => {
  expect(draw(source, { choices: [{ label: "Go on" }] })).toThrow(cause);
});

it("fits every line of every template on a screen, but for a drawing's path data", () => {
  const files = readdirSync(VIEWS, { recursive: true }).filter((name) => name.endsWith(".ejs"));
  const isLong = (line) => line.replace(/ d="[^"<]*"/g, "").length > 120;
  expect(files.filter((name) => readFileSync(join(VIEWS, name), "utf8").split("\n").some(isLong))).toEqual([]);
});
