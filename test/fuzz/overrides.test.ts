import { describe, expect, onTestFinished } from "vitest";
import * as z from "zod";
import { GAMES } from "../../src/games/index.js";
import { markdownOf } from "../../src/table/log-markdown.js";
import { Tables } from "../../src/table/tables.js";
import { Refusal } from "../../src/util/refusal.js";
import { screenFor } from "../../src/web/render/screens.js";
import { adventureOf, chanceFor, everyCatalog, fitting, ODD_WORDS, oneIn, TIMES, wordsIn } from "../support/fuzz.js";
import { itLong } from "../support/long.js";
import { scratchFolder } from "../support/server.js";

const TABLES = Math.ceil(3 * TIMES);
const TURNS = 60;
const ROOM = { network: { origin: "http://127.0.0.1", lan: false, addresses: [] }, present: [] };

/** Anything but a Refusal would be a 500. */
function unlessRefused(error) {
  if (!(error instanceof Refusal) || ["damaged", "storage", "story"].includes(error.code)) throw error;
  return false;
}

function mustStillPlay(table) {
  const { game, state, library, save } = table;
  game.rules.schemas.state.parse(JSON.parse(JSON.stringify(state)));
  if (!save.over) expect(table.moves()).not.toEqual([]);
  const seats = game.seating.seats(state).map(({ id }) => ({ screen: "seat", seat: id }));
  for (const viewer of [{ screen: "console" }, { screen: "tv" }, ...seats]) screenFor(table, viewer, ROOM);
  game.views.print(state, library);
}

/** Finds a command of this form that the game takes, by trying the table's own words in each field. */
async function override(chance, table, form, known) {
  const { game, state } = table;
  const near = [...wordsIn([table.moves().map(({ command }) => command), game.seating.seats(state)])];
  const pools = [near, [...wordsIn(state)], known.words, ODD_WORDS];
  const wordFor = (field) =>
    chance.pick(known.fields[field] && oneIn(chance, 2) ? known.fields[field] : chance.pick(pools));
  for (let tries = 0; tries < 25; tries++) {
    const command = fitting(chance, form, wordFor);
    known.last = command;
    if (!(await table.act(table.save.revision, command).then(() => true, unlessRefused))) continue;
    for (const [field, word] of Object.entries(command))
      if (typeof word === "string") known.fields[field] = [...(known.fields[field] ?? []), word];
    return true;
  }
  return false;
}

describe.each(GAMES.map((game) => [game.id, game]))("odd overrides at odd moments, in %s", (id, game) => {
  itLong("leave a table that can be saved, drawn and played on", { timeout: 60_000 * Math.ceil(TIMES) }, async () => {
    const tables = new Tables(scratchFolder(), everyCatalog);
    onTestFinished(() => tables.close());
    const [setups, commands] = [game.rules.schemas.setup, game.rules.schemas.command].map((schema) =>
      z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }),
    );
    const adventure = adventureOf(game);
    const known = { words: [...wordsIn(everyCatalog.edition(adventure).content)], fields: {}, last: undefined };
    let taken = 0;
    for (let round = 0; round < TABLES; round++) {
      const chance = chanceFor(`${id} ${round}`);
      const setup = fitting(chance, setups, () => chance.pick(ODD_WORDS));
      const table =
        (await tables.create(adventure, `${round}`, setup).catch(unlessRefused)) ||
        (await tables.create(adventure, `${round}`));
      for (let turn = 0; turn < TURNS; turn++) {
        try {
          if (table.save.over && oneIn(chance, 2)) await table.undo(table.save.revision);
          else if (table.save.over || oneIn(chance, 2))
            taken += await override(chance, table, chance.pick(commands.oneOf ?? commands.anyOf), known);
          else
            for (let moves = chance.between(1, 3); moves > 0 && !table.save.over; moves--) {
              known.last = chance.pick(table.moves()).command;
              await table.act(table.save.revision, known.last);
            }
          mustStillPlay(table);
        } catch (error) {
          error.message = `Table ${round}, turn ${turn}, ${JSON.stringify(known.last)}: ${error.message}`;
          throw error;
        }
      }
      markdownOf(table, "players");
    }
    expect(taken).toBeGreaterThan(TABLES * 3);
  });
});
