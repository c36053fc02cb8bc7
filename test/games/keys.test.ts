import { expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { ownPageAt, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";

/** What each of these keys may press on a console, by its id, whatever the game. A dialog has keys of its own. */
const MEANINGS = { p: /id="cheapest"/, v: /id="open-whisper"/, f: /id="mercy"|flee/ };

function faultsIn(html, hasBoard) {
  const tags = html.replace(/<dialog.*?<\/dialog>/gs, "").match(/<\w+ [^>]*data-key="[^>]*>/g);
  return tags.filter((tag) => {
    const keys = /data-key="([^"]*)"/.exec(tag)[1].split(" ");
    const turnsPagesByArrow = tag.includes("pageOf") && keys.some((key) => key.startsWith("Arrow"));
    return (hasBoard && turnsPagesByArrow) || keys.some((key) => MEANINGS[key]?.test(tag) === false);
  });
}

it.each(ADVENTURES)("gives p, v, f and the arrows one meaning each in %s", async (game) => {
  const [server, chance] = [await serve({ catalog: fullCatalog }), Chance.seeded(game)];
  let table = await server.create({ game });
  await setDesk(server, table, { textSize: "huge" });
  for (let step = 0; step < 40 && !table.over; step++) {
    const command = step % 10 === 5 ? { type: "say", text: "Words for two pages. ".repeat(40) } : undefined;
    table = await server.act(table, command ?? chance.pick(table.moves).command);
    const hasBoard = ["arena", "fortress-of-terror"].includes(game);
    expect(faultsIn(await ownPageAt(server, table.links.console), hasBoard)).toEqual([]);
  }
});

it("notices a key with another meaning", () => {
  const planted = ['<button id="voting" data-key="v">', '<button data-body="pageOf" data-key="PageUp ArrowLeft">'];
  expect(faultsIn(planted.join(""), true)).toEqual(planted);
});
