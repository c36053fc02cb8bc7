import { describe, expect, it } from "vitest";
import { Chance } from "../../../../src/engine/chance.js";
import { eased, parseAction, targetOf } from "../../../../src/games/dreamscape/rules/actions.js";
import { resolve, sumOf } from "../../../../src/games/dreamscape/rules/attempt.js";

const DRAWN = "1-crowns";
const DAUNTING_STRENGTH_7 = { ability: "strength", score: 7, modifiers: [], target: 16, trumpBonus: false };

/** `top` is what lies under the card that replaces the played one. */
function attempt(card, top = [], changes = {}) {
  const cards = { hand: ["2-crowns", card], deck: { pile: [DRAWN, ...top, "9-crowns"], discards: [] } };
  return resolve({ ...DAUNTING_STRENGTH_7, ...changes }, card, cards, Chance.seeded("actions"));
}

describe("the worked cases of Strength 7, daunting", () => {
  it.each([
    ["9-orbs", [], 16, "success"],
    ["4-swords", ["3-swords", "2-moons"], 16, "success"],
    ["8-dragons", [], 15, "mishap"],
    ["9-dragons", [], 16, "success"],
    ["1-swords", ["5-dragons"], 13, "failure"],
  ])("the %s, flipping %j, makes %i: %s", (card, flips, total, outcome) => {
    expect(attempt(card, flips).result).toMatchObject({ flips, total, outcome });
  });
});

describe("a target", () => {
  const opponent = { co: 1, ph: 2, in: 3, es: 6, dmg: 0, def: 0 };

  it.each([
    ["easy", 4],
    ["average", 8],
    ["challenging", 12],
    ["daunting", 16],
    ["desperate", 20],
    ["impossible", 24],
  ])("is for %s %i, and with no brackets an opponent adds nothing", (difficulty, target) => {
    expect(targetOf(parseAction(`${difficulty} Strength`), opponent)).toBe(target);
  });

  it("is 14 for average Presence (Spirit) against Es 6", () => {
    expect(targetOf(parseAction("average Presence (Spirit)"), opponent)).toBe(14);
  });

  it("is missed by one point", () => {
    expect(attempt("8-orbs").result.outcome).toBe("failure");
  });

  it.each([
    ["daunting", 1, "challenging"],
    ["daunting", -1, "desperate"],
    ["average", 5, "easy"],
    ["desperate", -5, "impossible"],
  ])("of %s, eased by %i, is %s", (difficulty, degrees, result) => {
    expect(eased(difficulty, degrees)).toBe(result);
  });

  it.each([
    ["dauntng Strength", /Did you mean "daunting"/],
    ["easy Strenth", /Did you mean "strength"/],
    ["easy Presence (wealth)", /not an ability/],
    ["easy", /not an action/],
  ])("cannot be read from %j", (text, refusal) => {
    expect(() => parseAction(text)).toThrow(refusal);
  });
});

describe("a played card", () => {
  it("is replaced at once, before any flip, and discarded with its flips", () => {
    const { hand, deck } = attempt("4-swords", ["2-moons"]);
    expect(hand).toEqual(["2-crowns", DRAWN]);
    expect(deck).toEqual({ pile: ["9-crowns"], discards: ["4-swords", "2-moons"] });
  });

  it("cannot come back as its own flip when the pile runs out", () => {
    const cards = { hand: ["4-swords"], deck: { pile: [DRAWN], discards: ["2-moons"] } };
    for (const seed of "abcdef") {
      expect(resolve(DAUNTING_STRENGTH_7, "4-swords", cards, Chance.seeded(seed)).result.flips).toEqual(["2-moons"]);
    }
  });
});

describe("trump", () => {
  const bonus = { trumpBonus: true };

  it.each([
    ["chains while the suit holds", "1-swords", ["2-swords", "3-swords", "4-orbs", "5-swords"], {}, 3],
    ["is not given by another ability's suit", "1-helms", ["2-swords"], {}, 0],
    ["by a bonus takes any suit", "1-orbs", ["2-moons", "3-swords"], bonus, 1],
    ["by a bonus does not chain on the played suit", "1-orbs", ["2-orbs", "3-swords"], bonus, 1],
    ["by a bonus chains on the ability's suit", "1-orbs", ["2-swords", "3-orbs"], bonus, 2],
    ["by a bonus adds nothing to a card that is trump already", "1-swords", ["2-orbs", "3-orbs"], bonus, 1],
    ["by a bonus never takes a Dragon", "1-dragons", ["2-swords"], bonus, 0],
    ["for wealth by a bonus turns one card", "1-orbs", ["2-crowns", "3-orbs"], { ...bonus, ability: "wealth" }, 1],
  ])("%s", (_, card, top, changes, turned) => {
    expect(attempt(card, top, changes).result.flips).toEqual(top.slice(0, turned));
  });

  it.each(["shields", "arrows", "helms", "swords", "moons", "orbs", "hearts", "crowns"])(
    "for wealth is not %s",
    (suit) => {
      expect(attempt(`5-${suit}`, [], { ability: "wealth" }).result.total).toBe(7 + 5);
    },
  );
});

describe("bonuses and penalties", () => {
  const keepsake = { name: "keepsake", amount: 1 };
  const splinter = { name: "splinter", amount: -1 };

  it("add up, and can turn a Dragon's success into a mishap", () => {
    expect(attempt("7-orbs", [], { modifiers: [keepsake, { name: "sleep", amount: 1 }] }).result.total).toBe(16);
    expect(attempt("9-dragons", [], { modifiers: [splinter] }).result.outcome).toBe("mishap");
  });

  it.each([
    [
      "4-swords",
      ["3-swords", "2-moons"],
      keepsake,
      "Strength 7 + 4 Swords + trump 3, 2 + keepsake 1 = 17 against 16: success",
    ],
    ["9-dragons", [], splinter, "Strength 7 + 9 Dragons - splinter 1 = 15 against 16: mishap"],
  ])("are shown in the sum for the %s", (card, top, modifier, sum) => {
    expect(sumOf(attempt(card, top, { modifiers: [modifier] }).result)).toBe(sum);
  });
});
