import { describe, expect, it } from "vitest";
import { at, Night } from "../../../support/night.js";

const opened = (options) => new Night(options).try("floor grate", "success");

describe("the Cell", () => {
  it("has no way out until one is opened", () => {
    expect(new Night().offers("Move on")).toBe(false);
  });

  it.each([
    ["floor grate", "daunting Strength"],
    ["loose stone", "daunting Perception"],
  ])("opens by the %s, with %s", (way, action) => {
    const night = new Night().pick(way);
    expect([night.action, night.target]).toEqual([action, 16]);
    expect(night.rule("failure").offers("Move on")).toBe(false);
    expect(night.try(way, "success").offers("Move on")).toBe(true);
  });

  it("opens by the ceiling only after daunting Agility and then average Strength", () => {
    const night = new Night();
    expect(night.offers("Pull")).toBe(false);
    expect(night.pick("Climb").action).toBe("daunting Agility");
    expect(night.rule("success").offers("Move on")).toBe(false);
    expect(night.pick("Pull").action).toBe("average Strength");
    expect(night.rule("success").offers("Move on")).toBe(true);
  });

  it("gives a cot leg or a bucket as a +2 weapon", () => {
    for (const thing of ["Break a leg", "Take the bucket"]) {
      const night = new Night().pick(thing).do({ type: "summon", name: "rat", ph: 20 }).pick("Attack");
      expect(night.rule("success").view.creatures[0].damage).toBe(5 + 2);
    }
  });

  it("lets the bucket be a 1-point shield instead, but not both at once", () => {
    const armed = () => new Night().pick("bucket").do({ type: "summon", name: "rat", ph: 6 }).pick("Attack");
    expect(armed().rule("failure").rule("failure").owed).toBe(6);
    expect(armed().pick("bare hands").rule("failure").rule("failure").owed).toBe(5);
  });

  it("has a cup and a plate to take", () => {
    const night = new Night().pick("cup");
    expect([night.count("cup"), night.count("plate")]).toEqual([1, 1]);
  });

  it("moves a hero who would rather stay, by a card that the Narrator draws and shuffles back", () => {
    const night = opened().stack(["1-moons", "2-moons"], ["5-orbs"]).pick("Stay put");
    expect(night.at).toBe("road 5");
    expect(night.hero.hand).toEqual(["1-moons", "2-moons"]);
    expect(night.state.dream.deck.pile).toContain("5-orbs");
    expect(night.handout.played).toBeNull();
  });

  it("keeps wounds until the hero rests, which restores the whole hand and the spell points", () => {
    const night = at("road", 1, { hero: { codes: { reason: "B" } } }).rule("failure");
    night.pick("Cast a bolt").rule("failure").stack(["1-moons", "2-moons"]).goto("cell");
    expect(night.hero.hand).toHaveLength(2);
    expect(night.view.hero.magic[0].points).toBeLessThan(25);
    night.pick("Rest");
    expect(night.hero.hand).toHaveLength(5);
    expect(night.view.hero.magic[0].points).toBe(25);
  });

  it("takes back the dream's things and the journey's bonuses, and puts its own things back", () => {
    const night = opened().pick("bucket").goto("road").give("sword").do({ type: "bonus", amount: 1 }).goto("cell");
    expect(night.hero.gear).toEqual([]);
    expect(night.modifier).toBe(0);
    expect(night.offers("Take the bucket")).toBe(true);
  });

  it.each([
    ["book", false],
    ["evening", true],
    ["short", true],
  ])("at length %s, an opened exit stays open: %s", (length, staysOpen) => {
    expect(opened({ length }).goto("road").goto("cell").offers("Move on")).toBe(staysOpen);
  });

  it.each([
    ["book", false],
    ["evening", true],
    ["short", true],
  ])("at length %s, leads straight back to a Ball that the hero has touched: %s", (length, leadsBack) => {
    const night = opened({ length }).goto("crystal-ball").goto("cell");
    expect(night.offers("frost")).toBe(false);
    night.goto("crystal-ball").pick("Lay hands").pay().pick("Let go");
    expect(night.offers("frost")).toBe(leadsBack);
    if (leadsBack) expect(night.pick("frost").scene.site).toBe("crystal-ball");
  });
});
