import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { logOf } from "../../../src/table/log.js";
import { Tables } from "../../../src/table/tables.js";
import { labelsOf } from "../../../src/table/undo-labels.js";
import { Refusal } from "../../../src/util/refusal.js";
import { catalog } from "../../support/catalog.js";
import { sized } from "../../support/long.js";
import { Night } from "../../support/night.js";
import { randomNarrator } from "../../support/random-play.js";
import { CONSOLE, screenOf, TV } from "../../support/screens.js";
import { scratchFolder } from "../../support/server.js";

const SUITS = ["shields", "arrows", "helms", "swords", "moons", "orbs", "hearts", "crowns", "dragons"];
const WHOLE_DECK = [
  ...SUITS.flatMap((suit) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => `${value}-${suit}`)),
  "10-dragons",
].sort();

const games = fc.record({
  seed: fc.nat().map(String),
  heroes: fc.integer({ min: 1, max: 6 }),
  length: fc.constantFrom("evening", "short", "book"),
  cards: fc.constantFrom("tv", "phones"),
});
const forGames = (numRuns, check) =>
  fc.assert(fc.asyncProperty(games, check), { seed: 82, numRuns, endOnFailure: true });

/** An override may be turned down. A move that was offered may not, and no story may fail. */
async function attempt({ command, offered }, send) {
  try {
    await send(command);
    return true;
  } catch (error) {
    if (offered || !(error instanceof Refusal) || error.code === "story") throw error;
    return false;
  }
}

describe("over random play with overrides", () => {
  it("all 82 cards are somewhere exactly once, a game that is not over has a move, and no state is altered", () =>
    forGames(sized(5, 25), async (setup) => {
      const night = new Night(setup);
      const narrator = randomNarrator(setup.seed);
      for (let step = 0; step < 150; step++) {
        const before = night.state;
        const asWritten = JSON.stringify(before);
        await attempt(narrator(night.moves, night.view), (command) => night.do(command));

        const { deck, heroes } = night.state.dream;
        expect([...deck.pile, ...deck.discards, ...heroes.flatMap(({ hand }) => hand)].sort()).toEqual(WHOLE_DECK);
        expect(night.moves.length > 0).toBe(!night.status.over);
        expect(JSON.stringify(before)).toBe(asWritten);
      }
      expect(dreamscape.rules.schemas.state.parse(night.state)).toEqual(night.state);
    }));

  it("a real deck's counts always come to 82, through changes to and from it", () =>
    forGames(sized(2, 6), async (setup) => {
      const night = new Night({ ...setup, cards: "real" });
      const narrator = randomNarrator(setup.seed);
      for (let step = 1; step <= 120; step++) {
        if (step % 40 === 0) night.do({ type: "cards", where: step === 40 ? "tv" : "real" });
        await attempt(narrator(night.moves, night.view), (command) => night.do(command));
        const { deck, heroes } = night.state.dream;
        expect(heroes.reduce((count, { hand }) => count + hand.length, deck.pile.length + deck.discards.length)).toBe(
          82,
        );
        expect(night.moves.length > 0).toBe(!night.status.over);
      }
    }));

  it("undo and then redo changes nothing", () =>
    forGames(sized(1, 3), async ({ seed, ...setup }) => {
      const table = await new Tables(scratchFolder(), catalog).create("dreamscape", seed, setup);
      const narrator = randomNarrator(seed);
      const seen = () => ({
        state: table.state,
        moves: table.moves(),
        tv: screenOf(table, TV),
        labels: labelsOf(table),
      });
      for (let step = 0; step < 50; step++) {
        const before = table.state;
        if (
          !(await attempt(narrator(table.moves(), table.consoleView()), (command) =>
            table.act(table.save.revision, command),
          ))
        )
          continue;
        const after = seen();
        await table.undo(table.save.revision);
        expect(table.state).toEqual(before);
        await table.redo(table.save.revision);
        expect(seen()).toEqual(after);
      }
    }));

  it("a table that is saved and reopened at every step plays on exactly like its twin", () =>
    forGames(sized(1, 4), async ({ seed, ...rest }) => {
      // With real cards, some of those steps fall between a card and its flips.
      const setup = { ...rest, cards: rest.heroes % 2 === 0 ? "real" : rest.cards };
      const folder = scratchFolder();
      const twin = await new Tables(scratchFolder(), catalog).create("dreamscape", seed, setup);
      const { id } = await new Tables(folder, catalog).create("dreamscape", seed, setup);
      const narrator = randomNarrator(seed);
      for (let step = 0; step < 70; step++) {
        const reopened = await new Tables(folder, catalog).get(id);
        expect([reopened.state, logOf(reopened, 3)]).toEqual([twin.state, logOf(twin, 3)]);
        expect(JSON.stringify(screenOf(reopened, CONSOLE))).not.toMatch(/undefined|\[object|\uE000/);
        const next = narrator(twin.moves(), twin.consoleView());
        for (const table of [twin, reopened]) await attempt(next, (command) => table.act(table.save.revision, command));
      }
    }));
});
