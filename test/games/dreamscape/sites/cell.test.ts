import { describe, expect, it } from "vitest";
import { at, Night, PLAIN_HERO } from "../../../support/night.js";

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

describe("a third failure in the Cell", () => {
  const twice = (options = {}) => new Night(options).try("floor grate", "failure").try("loose stone", "mishap");
  const thrice = (options = {}) => twice(options).try("floor grate", "failure");

  it.each([
    ["the floor grate", () => thrice()],
    ["the loose stone", () => twice().try("loose stone", "failure")],
    ["the climb", () => twice().try("Climb", "failure")],
    ["the ceiling grate", () => twice().try("Climb", "success").try("Pull", "failure")],
  ])("at %s opens the way for the night, once a price is picked", (_, fail) => {
    const night = fail();
    expect(night.labels).toEqual([/^Tear/, /^Wedge/, /^Dive/].map((price) => expect.stringMatching(price)));
    expect(night.pick("Wedge").offers("Move on")).toBe(true);
    expect(night.goto("road").goto("cell").offers("Move on")).toBe(true);
  });

  it("is not brought on by two failures and a success", () => {
    expect(twice().try("Climb", "success").offers("Wedge")).toBe(false);
  });

  it("may cost 1 damage", () => {
    const night = thrice().pick("Tear");
    expect(night.owed).toBe(1);
    expect(night.pay().offers("Move on")).toBe(true);
  });

  it("may cost 1 from actions at the next site, and no further", () => {
    const night = thrice().pick("Wedge");
    expect([night.goto("fountain", 7).modifier, night.goto("graveyard", 1).modifier]).toEqual([-1, 0]);
  });

  it("may leave where they go to the Narrator's card", () => {
    const night = thrice().stack(["1-moons", "2-moons"], ["5-orbs"]).pick("Dive");
    expect([night.at, night.hero.hand]).toEqual(["road 5", ["1-moons", "2-moons"]]);
  });

  it("opens nothing By the book", () => {
    const night = thrice({ length: "book" }).try("floor grate", "failure");
    expect([night.offers("Wedge"), night.offers("Move on"), night.offers("floor grate")]).toEqual([false, false, true]);
  });
});

describe("what the Cell remembers", () => {
  it.each([
    ["is not yours", "corrected-list"],
    ["it is yours", "claimed-property"],
  ])("telling the clerk that %s is a deed, and the clerk comes once", (answer, deed) => {
    const night = new Night().pick("Shout").pick(answer);
    expect(night.hero.deeds).toEqual([deed]);
    expect(night.goto("road").goto("cell").offers("Shout")).toBe(false);
  });

  it.each([
    ["Lift the little", "freed-small-prisoner"],
    ["Put a lid", "shut-in-small-prisoner"],
  ])("on the first return, '%s' is a deed", (choice, deed) => {
    expect(new Night().offers(choice)).toBe(false);
    const night = opened().goto("road").goto("cell").pick(choice);
    expect([night.hero.deeds, night.offers("little creature")]).toEqual([[deed], false]);
  });

  it("shows the next hero a trace of a forced grate", () => {
    const night = opened({ heroes: ["Ada", "Bram"].map((name) => ({ ...PLAIN_HERO, name })) });
    night.do({ type: "cut", hero: "h2" }).goto("road").goto("cell");
    expect(night.log.map(({ text }) => text).join(" ")).toContain("Flakes of rust");
  });
});
