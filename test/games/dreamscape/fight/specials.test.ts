import { describe, expect, it } from "vitest";
import { asked, BRUTE, deeds, facing, fighting } from "../../../support/fight.js";

const strong = { abilities: { strength: 10 } };
const hitBy = (kind, options) => fighting(kind, options).rule("failure").rule("failure").waive();

describe("paralysis", () => {
  it("is resisted after each hit, with average Endurance (Strength)", () => {
    const night = hitBy("ghoul");
    expect([night.deed, ...asked(night)]).toEqual(["Resist paralysis", "average Endurance (Strength)", 8 + 6]);
    deeds(night, "success", "failure", "failure");
    expect(night.deed).toBe("Resist paralysis");
  });

  it("does not follow a blow that was parried, or the last blow of a ghoul that has dropped", () => {
    expect(fighting("ghoul").rule("failure").rule("success").deed).toBe("Attack the ghoul");
    expect(fighting("ghoul", { hero: strong }).rule("success").rule("failure").waive().isFighting).toBe(false);
  });

  it("lasts six minutes, at 11 damage a minute that armour and shield do not reduce", () => {
    const night = hitBy("ghoul", { gear: ["mail", "shield"] }).rule("failure");
    const minutes = [];
    for (; night.owed > 0; night.waive()) minutes.push(night.owed);
    expect([minutes, night.deed]).toEqual([[11, 11, 11, 11, 11, 11], "Attack the ghoul"]);
  });

  it("does no more harm once the ghoul is gone", () => {
    const night = hitBy(["ghoul", BRUTE]).rule("failure").do({ type: "change", creature: 0, presence: "gone" });
    expect(night.waive().deed).toBe("Attack the brute");
  });
});

describe("being swallowed", () => {
  it("is avoided after a hit in melee, with average Agility (Dexterity)", () => {
    const night = hitBy("giant-toad");
    expect(asked(night)).toEqual(["average Agility (Dexterity)", 8 + 6]);
    expect(night.rule("success").deed).toBe("Attack the giant toad");
  });

  it("kills a hero with nobody to help", () => {
    expect(hitBy("giant-toad").rule("failure").scene.cameBy).toBe("death");
  });

  it("does not follow the last blow of a toad that has dropped", () => {
    const night = fighting("giant-toad", { hero: strong, gear: ["sword"] }).rule("success");
    expect(night.rule("failure").owed).toBe(10 + 4);
    expect(night.waive().isFighting).toBe(false);
  });
});

describe("fear", () => {
  it("is faced once, as the fight begins, with average Presence (Spirit)", () => {
    const night = fighting("ghost");
    expect(asked(night)).toEqual(["average Presence (Spirit)", 8 + 8]);
    expect(deeds(night.rule("success"), "failure", "success", "failure")).toEqual([
      "Attack the ghost",
      "Resist the drain",
      "Attack the ghost",
    ]);
  });

  it("makes a hero who fails flee", () => {
    expect(fighting("ghost").rule("failure").isFighting).toBe(false);
  });

  it("is faced when a ghost joins a fight, which it then strikes in", () => {
    expect(deeds(fighting([BRUTE, "ghost"]), "success", "failure", "success", "success")).toEqual([
      "Stand firm against fear",
      "Attack the brute",
      "Defend against the brute",
      "Resist the drain",
    ]);
  });

  it("outside a fight sends the hero on by a card, once any wound is paid", () => {
    const night = facing("ghost").do({ type: "wound", damage: 3 }).do({ type: "strike", creature: 0, strike: "fear" });
    expect(night.rule("failure").owed).toBe(3);
    expect([night.waive().isLeaving, night.offers("Never mind")]).toEqual([true, false]);
  });
});

describe("a drain", () => {
  const drained = (hero) => fighting("ghost", { hero }).rule("success").rule("failure");

  it.each([
    ["success", 5],
    ["failure", 4],
    ["mishap", 4],
  ])("is resisted with average Spirit (Spirit): a %s leaves Spirit %i for good, and no wound", (outcome, spirit) => {
    const night = drained();
    expect(asked(night)).toEqual(["average Spirit (Spirit)", 8 + 8]);
    expect(night.rule(outcome).owed).toBe(0);
    expect(night.goto("cell").score("spirit")).toBe(spirit);
  });

  it("sets the drained ability on both sides", () => {
    const night = facing(BRUTE).do({ type: "strike", creature: 0, strike: "drain", drains: "agility" });
    expect(asked(night)).toEqual(["average Agility (Agility)", 8 + 3]);
    expect(night.rule("failure").score("agility")).toBe(4);
  });

  it("of the last point of Spirit is real death, and the console says so first", () => {
    const night = drained({ abilities: { spirit: 1 } });
    expect(night.view.warnings.join()).toMatch(/can kill for real/);
    expect(night.rule("failure").hero.ending.id).toBe("dead");
  });
});

describe("breath", () => {
  it.each([
    ["success", 0],
    ["failure", 39],
    ["mishap", 39],
  ])("is dodged with average Agility (Dexterity): a %s costs %i", (outcome, damage) => {
    const night = facing("dragon").do({ type: "strike", creature: 0, strike: "breath" });
    expect(asked(night)).toEqual(["average Agility (Dexterity)", 8 + 9]);
    expect(night.rule(outcome).owed).toBe(damage);
  });
});

describe("dragonawe", () => {
  it.each([
    ["on sight", "easy", 4],
    ["as it nears", "average", 8],
    ["as it attacks", "challenging", 12],
    ["in a dive", "daunting", 16],
  ])("%s is %s Spirit (Presence)", (stage, difficulty, rating) => {
    const night = facing("dragon").do({ type: "strike", creature: 0, strike: "awe", stage });
    expect(asked(night)).toEqual([`${difficulty} Spirit (Presence)`, rating + 8]);
  });

  it("forfeits the next attack on a failure, and only that one", () => {
    expect(fighting("dragon").action).toBe("challenging Spirit (Presence)");
    expect(fighting("dragon").rule("success").deed).toBe("Attack the dragon");
    expect(deeds(fighting("dragon").rule("failure"), "success", "failure")).toEqual([
      "Defend against the dragon",
      "Attack the dragon",
    ]);
  });

  it("is faced when a dragon joins a fight", () => {
    expect(fighting([BRUTE, "dragon"]).action).toBe("challenging Spirit (Presence)");
  });
});

describe("the dragon", () => {
  const CLOSING = "Keep the dragon from closing";
  const BREATH = "Dodge the breath";
  const FLEE = "Flee from the dragon";
  const leftMelee = () => fighting("dragon").rule("success").try("Flee", "success");

  it("takes a minute to get airborne, and then dives: awe, breath, then melee", () => {
    const night = fighting("dragon", { range: "near missile" }).pick("Hold back");
    expect([night.view.fight.exchange, night.action]).toEqual([2, "daunting Spirit (Presence)"]);
    expect(deeds(night, "success", "success", "failure", "success", "failure")).toEqual([
      "Resist the awe",
      BREATH,
      "Attack the dragon",
      "Defend against the dragon",
      "Attack the dragon",
    ]);
    expect(night.view.range).toBe("melee");
  });

  it("bites for 39 + 12, and swallows whole", () => {
    const night = fighting("dragon").rule("success").rule("failure").rule("failure");
    expect([night.owed, night.waive().deed]).toEqual([51, "Avoid being swallowed"]);
  });

  it("tries once to close on a hero who leaves melee, then breathes, until they reach visual range", () => {
    const night = leftMelee();
    expect(deeds(night, ...Array(6).fill("success"))).toEqual([CLOSING, BREATH, FLEE, BREATH, FLEE, BREATH]);
    expect([night.view.range, night.isFighting]).toEqual(["artillery", true]);
    expect(night.rule("success").isFighting).toBe(false);
  });

  it("bites, and does not breathe, if it does close", () => {
    const night = leftMelee().rule("failure");
    expect([night.view.range, night.deed]).toEqual(["melee", "Defend against the dragon"]);
  });
});
