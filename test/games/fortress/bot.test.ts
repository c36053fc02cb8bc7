import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { Content } from "../../../src/games/fortress/content/content.js";
import { fortress } from "../../../src/games/fortress/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { catalog } from "../../support/catalog.js";
import { itLong, sliceOf } from "../../support/long.js";

const edition = catalog.edition("fortress-of-terror");
const library = libraryOf(edition);

// A change to a map, a rule or the bot may call for new seeds. To try one, put {"practice": "belfry", "doom": 3} in
// a file, and run: dreamscape simulate fortress-of-terror --setup FILE --seed SEED --log
/** For each map, a seed that the bot wins with from Doom 1, from Doom 2, and so on. */
const WINNING_SEEDS: Record<string, string[]> = {
  "kitchen-garden": ["1-1", "2-1", "3-1", "4-1", "5-1", "6-1", "7-1", "8-1", "9-1", "10-1", "11-1", "12-1"],
  parterre: ["1-1", "2-1", "3-1", "4-1", "5-1", "6-1", "7-1", "8-1", "9-1", "10-1", "11-1", "12-1"],
  "yew-maze": ["1-2", "2-1", "3-2", "4-1", "5-1", "6-1", "7-1", "8-1", "9-1", "10-2", "11-1", "12-1"],
  ossuary: ["1-1", "2-5", "3-1", "4-2", "5-2", "6-1", "7-1", "8-2", "9-2", "10-1", "11-1", "12-3"],
  "sunken-nave": ["1-1", "2-1", "3-1", "4-1", "5-1", "6-3", "7-1", "8-1", "9-1", "10-1", "11-3", "12-2"],
  belfry: ["1-8", "2-3", "3-1", "4-3", "5-3", "6-8", "7-2", "8-2", "9-2", "10-7", "11-2", "12-4"],
  gatehouse: ["1-2", "2-3", "3-1", "4-2", "5-1", "6-1", "7-2", "8-1", "9-1", "10-1", "11-1", "12-1"],
};
const WINNING_CAMPAIGN = "wren";

describe("the Fortress bot", () => {
  itLong("makes the same choices whatever rolls and cards are to come, through all four chapters", () => {
    const world = { chance: Chance.seeded(WINNING_CAMPAIGN), library };
    const [bot, twin] = [fortress.simulation.bots.planner(), fortress.simulation.bots.planner()];
    let { state } = fortress.rules.begin(fortress.rules.readyMade, world);
    for (let move = 0; state.stage !== "over"; move++) {
      const command = bot.choose(state, library);
      expect(twin.choose({ ...state, seed: `another ${move}` }, library)).toEqual(command);
      ({ state } = fortress.rules.play(state, command, world));
    }
    expect(state.position).toMatchObject({ chapter: "chamber", fate: "won" });
  });

  it("has a seed for every shipped map and each of the twelve Dooms", () => {
    expect(Object.keys(WINNING_SEEDS).sort()).toEqual(Object.keys(Content.of(edition).maps).sort());
    for (const seeds of Object.values(WINNING_SEEDS)) expect(seeds).toHaveLength(12);
  });

  it.each(sliceOf(Object.entries(WINNING_SEEDS)))("wins %s from every Doom", (practice, seeds) => {
    for (const [place, seed] of seeds.entries()) {
      const setup = fortress.rules.schemas.setup.parse({ practice, doom: place + 1 });
      const { outcome, stuck } = runOnce(catalog.game(edition.game), edition, setup, seed);
      expect(stuck ?? outcome, `from Doom ${setup.doom}`).toBe("map won");
    }
  });
});
