import { describe, expect, it } from "vitest";
import { costOf, poolOf, schoolsFor, spellSchema } from "../../../../src/games/dreamscape/rules/spells.js";

const damage = (amount) => ({ kind: "damage", amount });
/** One point for each of the five factors. */
const LEAST = { art: "sorcery", time: "30 minutes", range: "personal", duration: "instant", people: 1 };
const spell = (changes) => spellSchema.parse({ ...LEAST, effect: damage(1), ...changes });

describe("a spell's difficulty and cost", () => {
  it.each([
    ["time", ["30 minutes", "20 minutes", "10 minutes", "1 minute", "instant"]],
    ["range", ["personal", "melee", "near missile", "far missile", "artillery"]],
    ["duration", ["instant", "1 minute", "15 minutes", "30 minutes", "1 hour"]],
    ["people", [1, 2, 5, 10, 25]],
    ["effect", [1, 3, 6, 10, 15].map(damage)],
    ["effect", [2, 5, 9, 14, 20].map(damage)],
    ["effect", [1, 2, 3, 4, 5].map((amount) => ({ kind: "heal", amount }))],
    [
      "effect",
      ["irritating", "troublesome", "hindering", "impeding", "painful"].map((severity) => ({
        kind: "other",
        severity,
      })),
    ],
  ])("take 1 to 5 points for %s (%#)", (factor, options) => {
    expect(options.map((option) => costOf(spell({ [factor]: option })) - 4)).toEqual([1, 2, 3, 4, 5]);
  });

  const worked = spell({ time: "instant", range: "melee", people: 10, effect: damage(6) });

  it("are 15 for instant, melee, instant, ten people, 6 damage; against In 3 they are 18", () => {
    expect([costOf(worked), costOf(worked, [3])]).toEqual([15, 18]);
  });

  it("add only the highest resistance in a group", () => {
    expect(costOf(worked, [3, 7, 5])).toBe(15 + 7);
  });

  it.each([[damage(0)], [damage(21)], [{ kind: "heal", amount: 6 }]])("have no price for %j", (effect) => {
    expect(() => spell({ effect })).toThrow(/whole number/);
  });
});

describe("a caster", () => {
  it("has a pool of the score squared", () => {
    expect([poolOf(9), poolOf(8)]).toEqual([81, 64]);
  });

  it("has three schools with code A, one with B, and otherwise none", () => {
    expect(["A", "B", "C", "D", "X"].map(schoolsFor)).toEqual([3, 1, 0, 0, 0]);
  });
});
