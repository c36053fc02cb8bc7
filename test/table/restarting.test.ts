import { expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { sized } from "../support/long.js";

const MOST_STEPS = sized(50, 250);

it.each(ADVENTURES)("can restart %s at any step of a bot's game, and play on", (adventure) => {
  const edition = fullCatalog.edition(adventure);
  const game = fullCatalog.game(edition.game);
  const library = libraryOf(edition);
  const world = { chance: Chance.seeded("restarting"), library };
  const bot = Object.values(game.simulation.bots)[0](Chance.seeded("bot"));
  let { state } = game.rules.begin(game.rules.readyMade, world);

  for (let step = 0; step < MOST_STEPS; step++) {
    expect(game.rules.restartLost(state, () => false, world)).toBeUndefined();
    const before = JSON.stringify(state);
    const restarted = game.rules.schemas.state.parse(game.rules.restartLost(state, () => true, world));
    expect(JSON.stringify(state)).toBe(before);
    const { over } = game.rules.status(state, library);
    expect(game.rules.status(restarted, library).over).toBe(over);
    game.views.console(restarted, library);
    game.views.handout(restarted, library);
    if (over) return;
    game.rules.play(restarted, game.rules.moves(restarted, "narrator", library)[0].command, world);
    ({ state } = game.rules.play(state, bot.choose(state, library), world));
  }
});
