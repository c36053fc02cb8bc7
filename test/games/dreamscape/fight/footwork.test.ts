import { describe, expect, it } from "vitest";
import { asked, BRUTE, deeds, facing, fighting } from "../../../support/fight.js";

const ATTACK = "Attack the brute";
const DEFEND = "Defend against the brute";
const BOW = { name: "bow", weapon: 3, reach: "bow" };
const attacking = () => facing(BRUTE).pick("Attack");
/** Who strikes the next three blows shows who had surprise. */
const blows = (night) => deeds(night, "failure", "failure", "failure");
const EVEN = [ATTACK, DEFEND, ATTACK];
const SURPRISED = [DEFEND, ATTACK, DEFEND];
const SURPRISING = [ATTACK, ATTACK, DEFEND];

describe("avoiding surprise", () => {
  const ambushed = (outcome) => fighting(BRUTE, { opening: "usual" }).rule(outcome);

  it.each([
    ["usual", "average Perception (Agility)", 8 + 3],
    ["sneaking", "challenging Perception (Agility)", 12 + 3],
  ])("in a %s ambush is %s", (opening, action, target) => {
    expect(asked(fighting(BRUTE, { opening }))).toEqual([action, target]);
  });

  it.each([
    ["success", EVEN],
    ["failure", SURPRISED],
    ["mishap", SURPRISED],
  ])("with a %s leads to %j", (outcome, order) => {
    expect(blows(ambushed(outcome))).toEqual(order);
  });

  it("takes no action when surprise is certain", () => {
    expect(blows(fighting(BRUTE, { opening: "certain" }))).toEqual(SURPRISED);
  });

  it("with a mishap rules out surprising back", () => {
    expect([ambushed("failure").offers("surprise"), ambushed("mishap").offers("surprise")]).toEqual([true, false]);
  });

  it("is made good by surprising back, which is challenging against a wary foe", () => {
    const night = ambushed("failure").pick("surprise it back");
    expect(asked(night)).toEqual(["challenging Perception (Agility)", 12 + 3]);
    expect(blows(night.rule("success"))).toEqual(EVEN);
    expect(blows(ambushed("failure").try("surprise it back", "failure"))).toEqual(SURPRISED);
  });
});

describe("gaining surprise", () => {
  it.each([
    ["success", SURPRISING],
    ["failure", EVEN],
    ["mishap", SURPRISED],
  ])("is average Perception (Agility), tried once: a %s leads to %j", (outcome, order) => {
    const night = attacking().pick("Try for surprise");
    expect(asked(night)).toEqual(["average Perception (Agility)", 8 + 3]);
    expect(night.rule(outcome).offers("surprise")).toBe(false);
    expect(blows(night)).toEqual(order);
  });

  it("is too late once a blow is struck", () => {
    expect(attacking().rule("failure").rule("success").offers("surprise")).toBe(false);
  });
});

describe("changing the starting range", () => {
  it.each([
    ["farther", "success", "near missile", "Keep the brute from closing"],
    ["nearer", "success", "personal", ATTACK],
    ["farther", "failure", "melee", ATTACK],
    ["farther", "mishap", "melee", DEFEND],
  ])("%s is average Perception (Perception), tried once: a %s starts at %s", (way, outcome, range, deed) => {
    const night = attacking().pick(`start ${way}`);
    expect(asked(night)).toEqual(["average Perception (Perception)", 8 + 6]);
    expect([night.rule(outcome).view.range, night.deed, night.offers("Try to start")]).toEqual([range, deed, false]);
  });
});

describe("opening or closing one range", () => {
  it.each([
    ["Back away", "average", "success", "near missile"],
    ["Back away", "average", "failure", "melee"],
    ["Back away", "average", "mishap", "personal"],
    ["Close in", "average", "success", "personal"],
    ["Close in", "average", "failure", "melee"],
    ["Close in", "average", "mishap", "near missile"],
    ["Flee", "easy", "success", "near missile"],
    ["Flee", "easy", "failure", "melee"],
    ["Flee", "easy", "mishap", "personal"],
  ])("to %s is %s Agility (Agility), and a %s makes it %s", (move, difficulty, outcome, range) => {
    const night = fighting(BRUTE).pick(move);
    expect(asked(night)).toEqual([`${difficulty} Agility (Agility)`, { easy: 4, average: 8 }[difficulty] + 3]);
    expect(night.rule(outcome).view.range).toBe(range);
  });

  it("leaves the hero an attack, unless they flee", () => {
    expect(fighting(BRUTE).try("Back away", "failure").deed).toBe(ATTACK);
    expect(fighting(BRUTE).try("Flee", "failure").deed).toBe(DEFEND);
  });

  it("replaces the foe's own try, and escapes at far missile range", () => {
    const night = fighting(BRUTE).try("Flee", "success");
    expect([night.deed, night.isFighting]).toEqual(["Flee from the brute", true]);
    expect([night.rule("success").isFighting, night.handout.faces]).toEqual([false, []]);
  });

  it("is no escape for a hero who stumbles while closing in", () => {
    const night = fighting("wizard", { range: "near missile" }).try("Close in", "mishap");
    expect([night.isFighting, night.view.range]).toEqual([true, "far missile"]);
    expect(night.try("Flee", "success").isFighting).toBe(false);
  });

  it("gets away from the giant in one step", () => {
    expect(fighting("giant").try("Flee", "success").isFighting).toBe(false);
  });

  it("comes first in an exchange, so a late wish to flee waits for the next", () => {
    const night = fighting(BRUTE).rule("failure").pick("Flee");
    expect(deeds(night, "success", "failure")).toEqual([DEFEND, "Flee from the brute"]);
  });
});

describe("stopping the foe from closing", () => {
  const apart = () => fighting(BRUTE, { range: "near missile", gear: [BOW] });

  it("is average Agility (Agility), and keeps its blows away", () => {
    const night = apart();
    expect(asked(night)).toEqual(["average Agility (Agility)", 8 + 3]);
    expect([night.rule("success").view.range, night.deed]).toEqual(["near missile", ATTACK]);
    expect(night.rule("failure").deed).toBe("Keep the brute from closing");
  });

  it.each([
    ["failure", EVEN],
    ["mishap", [ATTACK, DEFEND, DEFEND]],
  ])("with a %s lets it into melee, and leads to %j", (outcome, order) => {
    const night = apart().rule(outcome);
    expect([night.view.range, blows(night)]).toEqual(["melee", order]);
  });

  it("takes no card if the hero lets it come", () => {
    expect(apart().pick("Let it come").view.range).toBe("melee");
  });
});

describe("weapons", () => {
  const hero = { abilities: { strength: 6, agility: 9 } };
  /** A hero about to attack at this range. */
  const armed = (item, range) => {
    const night = fighting(BRUTE, { hero, gear: [item], range });
    return night.deed.startsWith("Keep") ? night.rule("success") : night;
  };
  const knife = { name: "knife", weapon: 1, reach: "light" };
  const stone = { name: "stone", weapon: 2, reach: "thrown" };

  it.each([
    ["a sword", "melee", "sword", "average Strength (Endurance)", 6 + 4 - 1],
    ["bare hands, not a sword,", "personal", "sword", "average Strength (Endurance)", 6 - 1],
    ["a very light weapon", "personal", knife, "average Strength (Endurance)", 6 + 1 - 1],
    ["bare hands, not a bow,", "melee", BOW, "average Strength (Endurance)", 6 - 1],
    ["a bow", "near missile", BOW, "average Dexterity (Agility)", 9 + 3 - 1],
    ["a bow", "far missile", BOW, "challenging Dexterity (Agility)", 9 + 3 - 1],
    ["a thrown thing", "near missile", stone, "average Dexterity (Agility)", 9 + 2 - 1],
  ])("let %s work at %s range", (_, range, item, action, damage) => {
    const night = armed(item, range);
    expect([night.action, night.rule("success").view.creatures[0].damage]).toEqual([action, damage]);
  });

  it.each([
    ["a sword", "near missile", "sword"],
    ["a thrown thing", "far missile", stone],
    ["a bow", "artillery", BOW],
  ])("give no attack with %s at %s range", (_, range, item) => {
    const night = armed(item, range);
    expect([night.view.fight.exchange, night.deed]).toEqual([2, "Keep the brute from closing"]);
  });

  it("may be thrown in melee too, and are then gone", () => {
    const night = armed(stone, "melee").pick("Throw the stone");
    expect([night.action, night.rule("failure").hero.gear]).toEqual(["average Dexterity (Agility)", []]);
  });

  it("give a foe that can reach a free blow for a mishap at range", () => {
    const night = fighting("wizard", { range: "near missile", gear: [BOW] }).rule("mishap");
    expect(deeds(night, "success", "success", "failure")).toEqual([
      "Avoid the bolt",
      "Avoid the bolt",
      "Attack the wizard",
    ]);
  });

  it("have no help from a shield at personal range, though armour still counts", () => {
    const night = fighting(BRUTE, { gear: ["shield", "mail"], range: "personal" });
    expect(night.rule("failure").rule("failure").owed).toBe(12 + 2 - 3);
  });
});

describe("defending at range", () => {
  it.each([
    ["near missile", "average Agility (Dexterity)", 8 + 3],
    ["far missile", "easy Agility (Dexterity)", 4 + 3],
  ])("at %s is %s, with a second blow on a mishap", (range, action, target) => {
    const night = facing(BRUTE).do({ type: "range", range }).do({ type: "strike", creature: 0, strike: "shot" });
    expect(asked(night)).toEqual([action, target]);
    expect(night.rule("mishap").owed).toBe(14);
    expect(asked(night.waive())).toEqual([action, target]);
  });
});
