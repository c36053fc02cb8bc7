import { describe, expect, it } from "vitest";
import { asked, BRUTE, deeds, facing, fighting } from "../../../support/fight.js";

const ATTACK = "Attack the brute";
const DEFEND = "Defend against the brute";
const RAT = { name: "rat", co: 4, ph: 2 };
const HAND = ["9-orbs", "5-orbs", "2-orbs"];
const hit = (night) => night.rule("failure").rule("failure");

describe("an exchange", () => {
  it("is an attack, average Strength (Endurance), and then a defence, average Endurance (Strength)", () => {
    const night = fighting(BRUTE);
    expect(asked(night)).toEqual(["average Strength (Endurance)", 8 + 12]);
    expect(asked(night.rule("failure"))).toEqual(["average Endurance (Strength)", 8 + 12]);
    expect(night.rule("success").view.fight.exchange).toBe(2);
    expect([night.deed, night.view.creatures[0].damage, night.hero.hand.length]).toEqual([ATTACK, 0, 5]);
  });

  it("deals Strength + weapon - Def, whatever the card and the margin", () => {
    for (const card of ["5-orbs", "9-orbs"]) {
      const night = fighting({ ...BRUTE, ph: 7 }, { hero: { abilities: { strength: 10 } }, gear: ["sword"] });
      expect(night.play(card).view.creatures[0].damage).toBe(10 + 4 - 1);
    }
  });

  it.each([
    [[], 12 + 2],
    [["mail"], 12 + 2 - 3],
    [["mail", "shield"], 12 + 2 - 3 - 1],
    [[{ name: "plate", armour: 20 }], 0],
  ])("costs a failed defence Ph + Dmg, less %j", (gear, damage) => {
    expect(hit(fighting(BRUTE, { gear })).owed).toBe(damage);
  });

  it("gives the foe a free blow for a mishap in attack, defended like any other", () => {
    expect(deeds(fighting(BRUTE), "mishap", "success", "success", "failure")).toEqual([ATTACK, DEFEND, DEFEND, ATTACK]);
  });

  it("brings the wound and then a second blow for a mishap in defence", () => {
    const night = fighting(BRUTE).rule("failure").rule("mishap");
    expect(night.owed).toBe(14);
    expect(deeds(night.waive(), "success", "failure")).toEqual([DEFEND, ATTACK]);
  });

  it("lands both blows together: Strength 7 and a +2 club drop the foe, whose blow still costs 8", () => {
    const night = fighting("foe", { hero: { abilities: { strength: 7 } }, gear: ["cot-leg"] }).rule("success");
    expect(night.view.creatures[0]).toMatchObject({ damage: 7, standing: ["dropped"] });
    expect(night.rule("failure").owed).toBe(8);
    expect(night.stack(HAND).pay().isFighting).toBe(false);
  });
});

describe("a creature", () => {
  it("drops when its total damage reaches its Ph, and its scores do not fall before that", () => {
    const night = fighting(BRUTE);
    deeds(night, "success", "success", "success", "success");
    expect(night.view.creatures[0]).toMatchObject({ damage: 8, ph: 12, standing: [] });
    expect(night.target).toBe(20);
    expect(night.rule("success").view.creatures[0]).toMatchObject({ damage: 12, standing: ["dropped"] });
  });

  it("is killed by one more attack, with no card", () => {
    const night = fighting(RAT).rule("success").rule("success");
    const { hand } = night.hero;
    expect(night.pick("Kill the rat").view.creatures[0].standing).toEqual(["dead"]);
    expect([night.hero.hand, night.offers("the rat")]).toEqual([hand, false]);
  });
});

describe("a wound", () => {
  it("is paid in cards worth at least the damage, which are not redrawn", () => {
    const night = hit(fighting(BRUTE)).stack(HAND).play("9-orbs");
    expect(night.owed).toBe(14 - 9);
    expect([night.play("5-orbs").deed, night.hero.hand]).toEqual([ATTACK, ["2-orbs"]]);
  });

  it("spares the cards that a lucky flip makes needless", () => {
    const night = hit(fighting(BRUTE)).stack(["5-helms", "8-orbs", "1-orbs"], ["9-moons"]);
    expect(night.do({ type: "pay", cards: ["5-helms", "8-orbs"] }).hero.hand).toEqual(["8-orbs", "1-orbs"]);
  });

  it("costs 1 from every ability for each Dragon paid, never below 1, until the hero leaves the site", () => {
    const night = hit(fighting(BRUTE, { hero: { abilities: { reason: 2 } } }));
    night.stack(["7-dragons", "8-dragons", "1-orbs"]).pay();
    const scores = () => night.view.hero.abilities.map(({ score }) => score);
    expect(scores()).toEqual([3, 3, 3, 3, 1, 3, 3, 3]);
    expect(night.rule("success").view.creatures[0].damage).toBe(3 - 1);
    night.goto("road");
    expect(scores()).toEqual([5, 5, 5, 5, 2, 5, 5, 5]);
  });

  it("costs nothing more for a Dragon that is only flipped", () => {
    const night = hit(fighting(BRUTE)).stack(["5-hearts", "1-orbs"], ["9-dragons"]).play("5-hearts");
    expect([night.owed, night.score("strength")]).toEqual([0, 5]);
  });

  it("that takes the last card leaves the hero to be killed by a foe that stands", () => {
    const night = hit(fighting(BRUTE)).stack(["9-orbs", "5-orbs"]).pay();
    expect([night.scene.cameBy, night.score("spirit"), night.hero.hand.length]).toEqual(["death", 4, 5]);
  });

  it("that takes the last card as the foe drops only leaves the hero unconscious", () => {
    const night = fighting(RAT).rule("success").rule("failure").stack(["1-orbs"]).pay();
    expect([night.scene.cameBy, night.score("spirit"), night.hero.hand.length]).toEqual(["faint", 5, 1]);
  });
});

describe("first aid", () => {
  const afterFight = (hand = HAND) => fighting(RAT).stack(hand).rule("success").rule("success");

  it.each([
    ["success", 4],
    ["failure", 3],
    ["mishap", 2],
  ])("is average Dexterity, once: a %s leaves three cards as %i", (outcome, cards) => {
    const night = afterFight().pick("first aid");
    expect(asked(night)).toEqual(["average Dexterity", 8]);
    expect([night.rule(outcome).hero.hand.length, night.offers("first aid")]).toEqual([cards, false]);
  });

  it("loses the lowest card on a mishap, even the last", () => {
    expect(afterFight().try("first aid", "mishap").hero.hand).toEqual(["9-orbs", "5-orbs"]);
    expect(afterFight(["2-orbs"]).try("first aid", "mishap").scene.cameBy).toBe("faint");
  });

  it("needs a wound, and a fight that is over", () => {
    expect(facing(RAT).stack(HAND).offers("first aid")).toBe(false);
    expect(fighting(RAT).stack(HAND).offers("first aid")).toBe(false);
    expect(fighting(RAT).rule("success").rule("success").offers("first aid")).toBe(false);
  });
});

describe("several foes", () => {
  it("each strike in every exchange, against the hero's one attack", () => {
    const night = fighting([BRUTE, RAT]);
    expect(deeds(night, "failure", "failure", "failure", "failure")).toEqual([
      ATTACK,
      DEFEND,
      "Defend against the rat",
      ATTACK,
    ]);
  });

  it("may be taken in any order, and fight on until the last drops", () => {
    const night = fighting([BRUTE, RAT]).pick("Turn on the rat");
    expect(night.target).toBe(8 + 2);
    deeds(night, "success", "success", "success");
    expect(deeds(night, "success", "success", "success")).toEqual([ATTACK, DEFEND, ATTACK]);
    deeds(night, "success", "success", "success");
    expect(night.isFighting).toBe(false);
  });

  it("kill an unconscious hero while any one stands", () => {
    const night = fighting([RAT, BRUTE]).rule("success").rule("failure").stack(["1-orbs"]).pay();
    expect(night.scene.cameBy).toBe("death");
  });
});

describe("the console's warnings", () => {
  const warnings = (night) => night.view.warnings.join(" ");

  it.each([
    ["giant", /Ada cannot win this: each hit needs cards worth 41/],
    ["mourner", /Ada cannot win this: no hit does any damage/],
    ["cat", /Ada cannot win this: no hit does any damage/],
    ["squirrels", /Ada cannot win this: no hit does any damage/],
    ["foe", /^$/],
  ])("against the %s are %s", (kind, warning) => {
    expect(warnings(fighting(kind))).toMatch(warning);
  });

  it("allow for a weapon, and for magic", () => {
    expect(warnings(fighting("cat", { gear: ["cot-leg"] }))).toBe("");
    expect(warnings(fighting("squirrels", { hero: { codes: { reason: "B" } } }))).toMatch(/cannot win this by blows/);
  });

  it("say that a blow can kill when it can take the whole hand, before the defence and after", () => {
    const night = fighting(BRUTE).rule("failure");
    expect(warnings(night.stack(HAND))).toBe("");
    expect(warnings(night.stack(["9-orbs", "4-orbs", "2-orbs"]))).toBe("This blow can kill: 14 damage.");
    expect(warnings(night.rule("failure"))).toMatch(/This blow can kill/);
  });

  it.each([
    ["ghoul", /can kill: Ghoul paralyses/],
    ["giant-toad", /can kill: Giant toad swallows whole/],
  ])("say that any blow from the %s can kill", (kind, warning) => {
    expect(warnings(fighting(kind).stack(HAND).rule("failure"))).toMatch(warning);
  });
});
