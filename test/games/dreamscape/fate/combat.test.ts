import { describe, expect, it } from "vitest";
import { actionName } from "../../../../src/games/dreamscape/rules/actions.js";
import { creatureDamage, drops, heroDamage, TO } from "../../../../src/games/dreamscape/rules/combat.js";
import { RANGES, shifted, worksAt } from "../../../../src/games/dreamscape/rules/ranges.js";

const FOE = { co: 6, ph: 6, in: 6, es: 6, dmg: 2, def: -2 };

describe("the fight table", () => {
  it.each([
    ["avoidSurprise", false, "average Perception (Agility)"],
    ["avoidSurprise", true, "challenging Perception (Agility)"],
    ["gainSurprise", false, "average Perception (Agility)"],
    ["gainSurprise", true, "challenging Perception (Agility)"],
    ["changeStartingRange", null, "average Perception (Perception)"],
    ["changeRange", false, "average Agility (Agility)"],
    ["changeRange", true, "easy Agility (Agility)"],
    ["stopFoeChangingRange", null, "average Agility (Agility)"],
    ["attackHandToHand", null, "average Strength (Endurance)"],
    ["attackAtRange", "near missile", "average Dexterity (Agility)"],
    ["attackAtRange", "far missile", "challenging Dexterity (Agility)"],
    ["defendHandToHand", null, "average Endurance (Strength)"],
    ["defendAtRange", "near missile", "average Agility (Dexterity)"],
    ["defendAtRange", "far missile", "easy Agility (Dexterity)"],
    ["avoidSpell", "sorcery", "average Perception (Reason)"],
    ["avoidSpell", "mysticism", "average Presence (Spirit)"],
    ["resistParalysis", null, "average Endurance (Strength)"],
    ["avoidBeingSwallowed", null, "average Agility (Dexterity)"],
    ["standFirm", null, "average Presence (Spirit)"],
    ["resistDrain", "reason", "average Reason (Reason)"],
    ["dodgeBreath", null, "average Agility (Dexterity)"],
    ["resistAwe", "on sight", "easy Spirit (Presence)"],
    ["resistAwe", "as it nears", "average Spirit (Presence)"],
    ["resistAwe", "as it attacks", "challenging Spirit (Presence)"],
    ["resistAwe", "in a dive", "daunting Spirit (Presence)"],
    ["giveFirstAid", null, "average Dexterity"],
  ])("asks to %s (%s) for %s", (row, when, action) => {
    expect(actionName(TO[row](when))).toBe(action);
  });
});

describe("damage", () => {
  it("is 7 from Strength 7 with a +2 club on Def -2, which drops Ph 6", () => {
    expect(heroDamage(["Strength", 7], 2, FOE)).toEqual({ amount: 7, sum: "Strength 7 + weapon 2 - Def 2 = 7 damage" });
    expect(drops(FOE, 7)).toBe(true);
  });

  it.each([
    [0, 0, 8],
    [3, 0, 5],
    [3, 1, 4],
    [9, 1, 0],
  ])("from Ph 6, Dmg +2, through armour %i and shield %i is %i", (armour, shield, amount) => {
    expect(creatureDamage(FOE, armour, shield).amount).toBe(amount);
  });

  it("is never below 0", () => {
    expect(heroDamage(["Strength", 1], 0, FOE).amount).toBe(0);
  });

  it("drops a creature on reaching its Ph", () => {
    expect([drops(FOE, 5), drops(FOE, 6)]).toEqual([false, true]);
  });
});

describe("ranges", () => {
  it("run from personal to visual, and no farther", () => {
    expect(RANGES).toEqual(["personal", "melee", "near missile", "far missile", "artillery", "visual"]);
    expect([shifted("personal", -1), shifted("melee", 1), shifted("visual", 1)]).toEqual([
      "personal",
      "near missile",
      "visual",
    ]);
  });

  it.each([
    ["light", ["personal", "melee"]],
    ["melee", ["melee"]],
    ["thrown", ["melee", "near missile"]],
    ["bow", ["near missile", "far missile"]],
  ])("let a %s weapon work at %j", (reach, ranges) => {
    expect(RANGES.filter((range) => worksAt(reach, range))).toEqual(ranges);
  });
});
