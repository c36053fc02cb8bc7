import { describe, expect, it } from "vitest";
import { Chance } from "../../../../src/engine/chance.js";
import { creatureAbility, handSizeFor } from "../../../../src/games/dreamscape/rules/abilities.js";
import { trumpSuitOf } from "../../../../src/games/dreamscape/rules/actions.js";
import { auraOf } from "../../../../src/games/dreamscape/rules/cards.js";
import { draw, drawInSecret, newDeck, replace } from "../../../../src/games/dreamscape/rules/deck.js";

const chance = (seed = "deck") => Chance.seeded(seed);
const run = (suit, highest) => Array.from({ length: highest }, (_, index) => `${index + 1}-${suit}`);

describe("the deck", () => {
  it("has 82 cards: eight suits of 1-9, and Dragons of 1-10", () => {
    const suits = ["shields", "arrows", "helms", "swords", "moons", "orbs", "hearts", "crowns"];
    const { pile, discards } = newDeck(chance());
    expect([pile.length, discards.length]).toEqual([82, 0]);
    expect(pile.toSorted()).toEqual([...suits.flatMap((suit) => run(suit, 9)), ...run("dragons", 10)].sort());
  });

  it("is shuffled by the seed alone", () => {
    expect(newDeck(chance("a"))).toEqual(newDeck(chance("a")));
    expect(newDeck(chance("a"))).not.toEqual(newDeck(chance("b")));
  });

  it("leaves the discards alone while the pile has a card", () => {
    const deck = { pile: ["1-orbs"], discards: ["2-orbs"] };
    expect(draw({ deck, hand: [] }, 1, chance())).toEqual({
      hand: ["1-orbs"],
      deck: { pile: [], discards: ["2-orbs"] },
    });
  });

  it("reshuffles the discards when the pile is empty", () => {
    const discards = run("moons", 9);
    const { hand, deck } = draw({ deck: { pile: ["1-orbs"], discards }, hand: [] }, 10, chance());
    expect(hand[0]).toBe("1-orbs");
    expect(hand.slice(1).sort()).toEqual(discards);
    expect(hand.slice(1)).not.toEqual(discards);
    expect(deck).toEqual({ pile: [], discards: [] });
  });

  it("refuses a draw when every card is held", () => {
    expect(() => draw({ deck: { pile: [], discards: [] }, hand: [] }, 1, chance())).toThrow(/Every card is in/);
  });

  it("refuses to play a card that is not in the hand", () => {
    expect(() => replace({ deck: newDeck(chance()), hand: ["1-orbs"] }, "2-orbs", chance())).toThrow(/2 of Orbs/);
  });

  it("takes a secret card from the top, and shuffles it back in", () => {
    const before = newDeck(chance());
    const { card, deck } = drawInSecret(before, chance("again"));
    expect(card).toBe(before.pile[0]);
    expect(deck.pile.toSorted()).toEqual(before.pile.toSorted());
    expect(deck.pile).not.toEqual(before.pile);
  });
});

describe("suits", () => {
  it.each([
    ["shields", "agility", "co"],
    ["arrows", "dexterity", "co"],
    ["helms", "endurance", "ph"],
    ["swords", "strength", "ph"],
    ["moons", "reason", "in"],
    ["orbs", "perception", "in"],
    ["hearts", "spirit", "es"],
    ["crowns", "presence", "es"],
  ])("%s go with %s, which in a creature is %s", (suit, ability, score) => {
    const creature = { co: 1, ph: 2, in: 3, es: 4, dmg: 5, def: -6 };
    expect([trumpSuitOf(ability), creatureAbility(creature, ability)]).toEqual([suit, creature[score]]);
  });
});

describe("auras", () => {
  it.each([
    ["white", [1, 2, 3]],
    ["red", [4, 5, 6]],
    ["black", [7, 8, 9, 10]],
  ])("are %s for %j", (aura, values) => {
    expect(new Set(values.map(auraOf))).toEqual(new Set([aura]));
  });
});

describe("a hand's size", () => {
  it.each([
    [0, 0, 1],
    [1, 1, 2],
    [2, 3, 3],
    [4, 6, 4],
    [7, 10, 5],
    [11, 15, 6],
    [16, 21, 7],
    [22, 28, 8],
    [29, 999, 9],
  ])("for %i to %i quests is %i", (fewest, most, cards) => {
    expect([handSizeFor(fewest), handSizeFor(most)]).toEqual([cards, cards]);
  });
});
