import { describe, expect, it } from "vitest";
import { Chance } from "../../../../src/engine/chance.js";
import { canEmpty, cheapestPayment, payWith } from "../../../../src/games/dreamscape/rules/wounds.js";

function pay(damage, card, top = [], rest = ["1-crowns"]) {
  const cards = { hand: [card, ...rest], deck: { pile: [...top, "9-crowns"], discards: [] } };
  return payWith(card, damage, cards, Chance.seeded("wounds"));
}

describe("paying for a wound", () => {
  it("takes one card for 8 damage, when the 3 of Helms flips the 5 of Orbs, and draws nothing", () => {
    const { payment, hand, deck } = pay(8, "3-helms", ["5-orbs"]);
    expect([payment.paid, payment.owed, hand]).toEqual([8, 0, ["1-crowns"]]);
    expect(deck).toEqual({ pile: ["9-crowns"], discards: ["3-helms", "5-orbs"] });
  });

  it.each([
    ["3-hearts", ["2-orbs"], 5],
    ["3-helms", ["2-hearts", "1-helms", "4-swords"], 10],
    ["3-hearts", ["2-helms", "5-dragons"], 10],
    ["3-swords", [], 3],
    ["3-shields", [], 3],
    ["10-dragons", [], 10],
  ])("has Helms and Hearts for trump, chaining on either: the %s flips %j and pays %i", (card, flips, paid) => {
    expect(pay(20, card, flips).payment).toMatchObject({ flips, paid, owed: 20 - paid });
  });

  it("gives no change", () => {
    expect(pay(2, "9-orbs")).toMatchObject({ payment: { owed: 0 }, hand: ["1-crowns"] });
  });

  it("loses the damage beyond the whole hand", () => {
    expect(pay(50, "2-orbs", [], [])).toMatchObject({ payment: { owed: 0 }, hand: [] });
  });

  it("shows its sum", () => {
    expect(pay(9, "3-helms", ["5-orbs"]).payment.sum).toBe("3 Helms + trump 5 = 8 against 9 damage: 1 still owed");
  });
});

describe("the cheapest payment", () => {
  it.each([
    ["is the lowest card that is enough", ["9-orbs", "5-orbs", "4-orbs"], 5, ["5-orbs"]],
    ["is the fewest cards, since cards are health", ["2-orbs", "3-orbs", "9-orbs"], 5, ["9-orbs"]],
    ["spares a Dragon", ["5-dragons", "9-orbs"], 5, ["9-orbs"]],
    ["counts on a trump to turn up at least a 1", ["4-helms", "5-orbs", "3-hearts"], 5, ["4-helms"]],
    ["counts on no more than that", ["3-helms", "6-orbs"], 5, ["6-orbs"]],
    ["puts trumps first, as a flip may spare the rest", ["8-orbs", "2-hearts", "1-orbs"], 11, ["2-hearts", "8-orbs"]],
    ["is the whole hand when nothing is enough", ["2-orbs", "1-orbs"], 9, ["2-orbs", "1-orbs"]],
  ])("%s", (_, hand, damage, cards) => {
    expect(cheapestPayment(hand, damage)).toEqual(cards);
  });

  it.each([
    [["9-orbs"], 1, true],
    [["9-orbs", "1-orbs"], 9, false],
    [["9-orbs", "1-orbs"], 10, true],
    [["9-helms", "1-orbs"], 10, false],
  ])("from %j for %i damage can take the whole hand: %s", (hand, damage, empties) => {
    expect(canEmpty(hand, damage)).toBe(empties);
  });
});
