import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Chance } from "../../../../src/engine/chance.js";
import { resolve } from "../../../../src/games/dreamscape/rules/attempt.js";
import { ALL_CARDS } from "../../../../src/games/dreamscape/rules/cards.js";
import { chanceWith, lowestWinner } from "../../../../src/games/dreamscape/rules/odds.js";
import { Night } from "../../../support/night.js";

const daunting = { ability: "strength", score: 7, modifiers: [], target: 16, trumpBonus: false };

function ordersOf(cards) {
  if (cards.length === 0) return [[]];
  return cards.flatMap((card) => ordersOf(cards.filter((other) => other !== card)).map((rest) => [card, ...rest]));
}

/** Plays the card against every order of the pile, with every shuffle of the discards beneath it. */
function bruteForce(card, attempt, { pile, discards }) {
  const piles = ordersOf(pile).flatMap((top) => ordersOf(discards).map((rest) => [...top, ...rest]));
  const wins = piles.filter((order) => {
    const cards = { hand: [card], deck: { pile: order, discards: [] } };
    return resolve(attempt, card, cards, Chance.seeded("unused")).result.outcome === "success";
  });
  return wins.length / piles.length;
}

describe("the odds of a card", () => {
  it("agree with counting every order of the unseen cards, through a reshuffle too", () => {
    const swords = ALL_CARDS.filter((card) => card.endsWith("swords"));
    const others = ALL_CARDS.filter((card) => !swords.includes(card));
    const cases = fc.record({
      // Two cards of other suits, so that no chain can use up the whole deck.
      trumps: fc.shuffledSubarray(swords, { minLength: 1, maxLength: 5 }),
      rest: fc.shuffledSubarray(others, { minLength: 3, maxLength: 3 }),
      playsTrump: fc.boolean(),
      trumpBonus: fc.boolean(),
      ability: fc.constantFrom("strength", "strength", "strength", "wealth"),
      target: fc.integer({ min: 8, max: 32 }),
      inPile: fc.nat(7),
      seed: fc.nat().map(String),
    });
    const uncertain = [];
    const agrees = ({ trumps, rest, playsTrump, inPile, seed, ...action }) => {
      const [card, ...unseen] = playsTrump ? [...trumps, ...rest.slice(1)] : [...rest, ...trumps.slice(1)];
      const mixed = Chance.seeded(seed).shuffled(unseen);
      const deck = { pile: mixed.slice(0, inPile), discards: mixed.slice(inPile) };
      const attempt = { ...daunting, ...action };
      const counted = bruteForce(card, attempt, deck);
      if (counted > 0 && counted < 1) uncertain.push(counted);
      expect(chanceWith(card, attempt, deck)).toBeCloseTo(counted, 10);
    };
    fc.assert(fc.property(cases, agrees), { seed: 82, numRuns: 300 });
    expect(uncertain.length).toBeGreaterThan(40);
  });

  it("count a whole deck: an 8 of Swords needs any flip, and a 7 any but a 1 of another suit", () => {
    const without = (card) => ({ pile: ALL_CARDS.filter((each) => each !== card), discards: [] });
    expect(chanceWith("8-swords", daunting, without("8-swords"))).toBe(1);
    expect(chanceWith("7-swords", daunting, without("7-swords"))).toBeCloseTo((81 - 8) / 81, 10);
  });

  it.each([
    [16, 9],
    [17, 10],
    [18, undefined],
    [4, 1],
  ])("against %i, the lowest card for Strength 7 is %s", (target, lowest) => {
    expect(lowestWinner({ ...daunting, target })).toBe(lowest);
  });
});

describe("the console", () => {
  const grate = (night) => night.view.prompt.options.find(({ label }) => label.includes("floor grate")).odds;
  const strong = { abilities: { strength: 7 } };

  it("shows beside an action which cards succeed, and the chance for a trump", () => {
    const night = new Night({ hero: strong }).stack(["7-swords", "8-orbs", "9-orbs", "10-dragons", "2-moons"]);
    // Of the 77 unseen cards, only the eight 1s of other suits fall short: 69 in 77.
    expect(grate(night).cards.map(({ name, percent }) => [name, percent])).toEqual([
      ["9 of Orbs", null],
      ["10 of Dragons", null],
      ["7 of Swords", "90%"],
    ]);
  });

  it("shows the lowest card that succeeds, when the cards are real", () => {
    expect(grate(new Night({ hero: strong, cards: "real" }))).toEqual({
      cards: [],
      words: "needs 9 or more, or trump",
    });
  });

  it("charts where each hero is and has been, and where each card would lead", () => {
    const night = new Night({ heroes: 2 }).goto("road").goto("forest").stack(["2-orbs", "5-moons", "6-helms"]);
    const { rows, ways } = night.view.chart;
    const who = (site) =>
      rows
        .flat()
        .find(({ name }) => name === site)
        .heroes.map(({ name, now }) => `${name} ${now ? "is" : "was"}`);
    expect([who("Cell"), who("Road"), who("Forest"), who("Cave")]).toEqual([
      ["Mira was", "Tobin is"],
      ["Mira was"],
      ["Mira is"],
      [],
    ]);
    expect(ways.map(({ name, cards }) => [name, cards.map(({ value }) => value)])).toEqual([
      ["Road", [2]],
      ["Prisoner", [5, 6]],
      ["Fountain", []],
      ["Graveyard", []],
    ]);
  });
});
