import { describe, expect, it } from "vitest";
import { KINDS } from "../../../src/games/tomb/rules/specials.js";
import { atPeace, inFight, inTrap } from "../../support/tomb.js";

// Against challenge 3. Ann has 6 hit points and Bob 3, and a new Special is 1 if good, or 2 if bad.
const CASES = [
  ["good", "ally-bonus", 3, { edge: 1 }],
  ["good", "damage-bonus", 4, { monster: 18 }],
  ["good", "damage-bonus", 3, {}],
  ["good", "roll-bonus", 3, { monster: 19 }],
  ["good", "inflict", 1, { monster: 19, ann: 4 }],
  ["good", "shrug", 1, { ann: 5 }],
  ["good", "shrug", 3, {}],
  ["good", "heal", 1, { bob: 4, ann: 4 }],
  ["good", "elsewhere", 1, {}],
  ["good", "righteous", 3, { monster: 19 }],
  ["good", "terrifying", 3, { monster: 19 }],
  ["good", "clever", 3, { monster: 19 }],
  ["good", "know a man who can", 3, { monster: 19 }],
  ["bad", "ally-penalty", 3, { edge: -2 }],
  ["bad", "damage-penalty", 6, { monster: 19 }],
  ["bad", "damage-penalty", 4, {}],
  ["bad", "roll-penalty", 4, { ann: 5 }],
  ["bad", "roll-penalty", 1, { ann: 3 }],
  ["bad", "suffer", 6, { monster: 17, ann: 4 }],
  ["bad", "extra-damage", 2, { ann: 3 }],
  ["bad", "extra-damage", 3, {}],
  ["bad", "damage-ally", 6, { monster: 17, bob: 1 }],
  ["bad", "wrong-place", 3, { ann: 5 }],
  ["bad", "pathetic", 3, { ann: 5 }],
  ["bad", "evil-attention", 3, { ann: 5 }],
  ["bad", "break-equipment", 3, { ann: 5 }],
  ["bad", "constructor", 3, { ann: 5 }],
];

describe("Specials", () => {
  it.each(CASES)("%s: %s, on a roll of %i", (side, id, die, changes) => {
    const party = inFight({ [side]: [id] }).do({ type: "hurt", who: "p2", amount: 3 });
    const { ann, bob, state } = party.declare(id, /ally|heal/.test(id) ? "p2" : undefined).roll(die);
    const seen = { ann: ann.hp, bob: bob.hp, edge: bob.edge, monster: state.peril.hp };
    expect(seen).toEqual({ ann: 6, bob: 3, edge: 0, monster: 20, ...changes });
    expect(ann.specials.find((special) => special.id === id).state).toBe("used");
  });

  it("are all among the cases above", () => {
    expect(Object.keys(KINDS).filter((id) => !CASES.some((each) => each[1] === id))).toEqual([]);
  });

  it("must be ready to be declared, and stay ready if taken back", () => {
    const party = inFight({ good: ["roll-bonus"] });
    expect(() => party.do({ type: "declare", who: "p1", special: "roll-bonus" })).toThrow("not open");
    party.declare("roll-bonus").do({ type: "withdraw", who: "p1", special: "roll-bonus" }).roll(4);
    expect([party.state.peril.hp, party.ann.specials[0].state]).toEqual([19, "ready"]);
  });

  it("add up, and the modified total is what is compared", () => {
    const party = inFight({ good: ["roll-bonus", "clever"] })
      .declare("roll-bonus")
      .declare("clever")
      .roll(1);
    expect([party.ann.owed, party.tv.roll.sum]).toEqual([1, "Ann rolls 1 +1 +1 = 3 against 3: a Special to ready"]);
  });

  it("change only an ally's next roll", () => {
    const party = inFight({ good: ["ally-bonus"] })
      .declare("ally-bonus", "p2")
      .roll(3);
    expect(party.roll(4, "p2").roll(3, "p3").roll(4, "p2").state.peril.hp).toBe(17);
  });
});

describe("Rascal abilities", () => {
  const use = (ability, more) => ({ type: "ability", who: "p1", ability, ...more });

  it.each(["useful-spell", "ninja"])("%s passes one trap or one trick, once", (ability) => {
    const party = inTrap({ ability }).do(use(ability)).roll(5, "p2").roll(5, "p3");
    expect(party.state.peril).toBeNull();
    const trick = { type: "trick", who: "p1", challenge: 5 };
    expect(() => party.do(trick, use(ability))).toThrow("not open");
    expect(atPeace({ ability }).do(trick, use(ability)).ann.ruling).toBe("worked");
  });

  it("a damaging spell deals 2, or 4 once it is kept through a refresh", () => {
    const caster = () => inFight({ ability: "damaging-spell" });
    expect(caster().do(use("damaging-spell")).state.peril.hp).toBe(18);
    expect(caster().spendAll().do({ type: "refresh", who: "p1" }, use("damaging-spell")).state.peril.hp).toBe(16);
  });

  it("restoring gives an ally all their hit points", () => {
    const party = atPeace({ ability: "restore" }).do({ type: "hurt", who: "p2", amount: 5 });
    expect(party.do(use("restore", { ally: "p2" })).bob.hp).toBe(6);
  });

  it("any good Special works at 1, and spends none of the six", () => {
    const party = inFight({ ability: "borrow", good: ["inflict"] })
      .do(use("borrow", { special: "inflict" }))
      .roll(3);
    expect([party.state.peril.hp, party.ann.specials[0].state]).toEqual([19, "waiting"]);
  });

  it("a loyal friend absorbs 3 damage", () => {
    const party = inFight({ ability: "friend" }).do(use("friend")).roll(1);
    expect(party.ann.hp).toBe(6);
    expect(party.do({ type: "hurt", who: "p1", amount: 3 }).ann.hp).toBe(4);
  });
});
