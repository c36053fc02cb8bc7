import { expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";

const MOST_STEPS = 250;

it.each(ADVENTURES)("can restart %s at any step of a bot's game, and play on", (adventure) => {
  const edition = fullCatalog.edition(adventure);
  const game = fullCatalog.game(edition.game);
  const library = libraryOf(edition);
  const world = { chance: Chance.seeded("restarting"), library };
  const bot = Object.values(game.bots)[0](Chance.seeded("bot"));
  let { state } = game.begin(game.readyMade, world);

  for (let step = 0; step < MOST_STEPS; step++) {
    expect(game.restartLost(state, () => false, world)).toBeUndefined();
    const before = JSON.stringify(state);
    const restarted = game.schemas.state.parse(game.restartLost(state, () => true, world));
    expect(JSON.stringify(state)).toBe(before);
    const { over } = game.status(state, library);
    expect(game.status(restarted, library).over).toBe(over);
    game.views.console(restarted, library);
    game.views.handout(restarted, library);
    if (over) return;
    game.play(restarted, game.moves(restarted, "narrator", library)[0].command, world);
    ({ state } = game.play(state, bot.choose(state, library), world));
  }
});
