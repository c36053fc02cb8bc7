import { describe, expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { withRenderCache } from "../../src/web/render/render-cache.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { watch } from "../support/feed.js";
import { KEY, serve } from "../support/server.js";

const MOVES = 25;
const AS_NARRATOR = { Authorization: `Bearer ${KEY}` };

it("draws a part again only for locals that it has not lately been given", () => {
  let drawn = 0;
  const cached = withRenderCache((name, { sheet }) => `${name} ${sheet.life.join()} ${++drawn}`);
  const draw = (name, ...life) => cached(name, { sheet: { life } });
  expect([draw("a", 1), draw("a", 1, 2), draw("a", 1), draw("b", 1)]).toEqual(["a 1 1", "a 1,2 2", "a 1 1", "b 1 3"]);
  for (let life = 2; life < 100; life++) draw("a", life);
  expect(draw("a", 1)).toBe(`a 1 ${3 + 98 + 1}`);
});

describe.each(ADVENTURES)("the console of %s", (game) => {
  it("keeps the regions that it began with, and its pushes add up to the whole screen", async () => {
    const server = await serve({ catalog: fullCatalog });
    let table = await server.create({ game });
    const feed = () => watch(server, `${table.links.console}/feed`, AS_NARRATOR);
    const regionsIn = (pushes) => Object.assign({}, ...pushes.map((push) => JSON.parse(push).regions));
    const following = await feed();
    const first = await following.take();
    const chance = Chance.seeded(game);
    for (let move = 0; move < MOVES && !table.over; move++) {
      table = await server.act(table, chance.pick(table.moves).command);
    }
    const followed = regionsIn([...first, ...(await following.take())]);
    expect(Object.keys(followed)).toEqual(Object.keys(regionsIn(first)));
    expect(followed).toEqual(regionsIn(await (await feed()).take()));
  });
});
