import { describe, expect, it } from "vitest";
import { at, Night } from "../../../support/night.js";

const sorcerer = { hero: { codes: { reason: "A" }, abilities: { reason: 8 } } };
const byTheBook = { length: "book" };
const bonuses = (night) => night.hero.boons.map(({ id }) => id);
const withDexterity = (dexterity) => ({ hero: { abilities: { dexterity } } });
const alone = (options) => at("forest", 1, options).do({ type: "change", creature: 0, presence: "gone" });
const found = (night, outcome = "success") => night.try("something to eat", outcome);
const harvest = (night, outcome) => found(night, outcome).try("pick the fruit", "success");
const bewitch = (night) =>
  night.do({ type: "cast", creature: 0, spell: { art: "sorcery", effect: { kind: "other", severity: "hindering" } } });

describe("the Forest", () => {
  it.each([
    [1, "birds"],
    [3, "birds"],
    [4, "parrot"],
    [6, "parrot"],
    [7, "squirrels"],
    [10, "squirrels"],
  ])("holds on a %i the %s, at melee range", (value, kind) => {
    const night = at("forest", value);
    expect(night.view.creatures.map((each) => each.kind)).toEqual([kind]);
    expect([night.handout.faces.length, night.view.range]).toEqual([1, "melee"]);
  });

  it("makes the hero hungry in all three tellings, and does no harm to one who does not eat", () => {
    const night = at("forest", 4);
    const tellings = [1, 2, 3].map(() => night.goto("forest", 4).handout.aloud[0]);
    expect(new Set(tellings).size).toBe(3);
    for (const text of tellings) expect(text).toMatch(/hung|stomach/i);
    night.pick("Move on").play("1-moons");
    expect([night.hero.hand.length, night.modifier]).toEqual([5, 0]);
  });
});

describe("the fruit", () => {
  it("is found by average Perception, and failure finds none in reach", () => {
    const night = alone().pick("something to eat");
    expect([night.action, night.target]).toEqual(["average Perception", 8]);
    expect(night.rule("failure").offers("pick the fruit")).toBe(false);
    expect(found(night).offers("pick the fruit")).toBe(true);
  });

  it("is tainted on a mishap, and looks the same", () => {
    const [good, bad] = [found(alone()), found(alone(), "mishap")];
    expect(bad.handout).toEqual(good.handout);
    for (const night of [good, bad]) night.try("pick the fruit", "success");
    expect(bad.handout).toEqual(good.handout);
    expect([good.count("fruit"), bad.count("fruit"), bad.count("tainted-fruit")]).toEqual([5, 0, 5]);
  });

  it("is picked by challenging Dexterity, which may be retried", () => {
    const night = found(alone()).pick("pick the fruit");
    expect([night.action, night.target]).toEqual(["challenging Dexterity", 12]);
    expect(night.rule("failure").count("fruit")).toBe(0);
    expect(night.try("pick the fruit", "success").count("fruit")).toBe(5);
  });

  it("costs a fall for 3 damage on a mishap", () => {
    const night = found(alone()).try("pick the fruit", "mishap");
    expect([night.owed, night.count("fruit")]).toEqual([3, 0]);
    expect(night.pay().offers("pick the fruit")).toBe(true);
  });

  it("gives one harvest a journey", () => {
    const night = harvest(alone()).pick("Eat some");
    expect(night.offers("pick the fruit")).toBe(false);
    expect(night.goto("forest", 1).offers("something to eat")).toBe(false);
    expect(night.pick("more fruit").count("fruit")).toBe(4);
    expect(night.goto("cell").goto("forest", 1).offers("something to eat")).toBe(true);
  });

  it.each([
    ["success", 1],
    ["mishap", -1],
  ])("found on a %s gives %i to actions when eaten, until the hero leaves the site", (outcome, modifier) => {
    const night = harvest(alone(), outcome).pick("Eat some");
    expect(night.modifier).toBe(modifier);
    expect(night.pick("Move on").play("1-moons").modifier).toBe(0);
  });

  it.each([
    ["bare hands", 7, (night) => night],
    ["the sack", 14, (night) => night.give("sack")],
    ["a shirt", 14, (night) => night.pick("Knot a shirt")],
    ["both", 14, (night) => night.pick("Knot a shirt").give("sack")],
  ])("is carried by Dexterity 7 with %s to the number of %i", (_, count, equip) => {
    expect(harvest(equip(alone(withDexterity(7)))).count("fruit")).toBe(count);
  });

  it("counts what is already carried against the limit", () => {
    expect(harvest(alone().give("fruit", 2)).count("fruit")).toBe(5);
  });

  it("breaks a stolen sack, which fails that picking but not the next", () => {
    const night = harvest(alone().give("sack", 1, true));
    expect([night.count("sack"), night.count("fruit")]).toEqual([0, 0]);
    expect(night.try("pick the fruit", "success").count("fruit")).toBe(5);
    expect(found(alone().give("sack", 1, true)).try("pick the fruit", "mishap").owed).toBe(3);
  });

  it("can be thrown as a +0 weapon", () => {
    const night = harvest(alone()).goto("road", 2).rule("success").pick("Attack");
    expect(night.rule("success").action).toBe("average Dexterity (Agility)");
    night.rule("success");
    expect([night.view.creatures[0].damage, night.count("fruit")]).toEqual([5 - 3, 4]);
  });
});

describe("the birds", () => {
  it.each([
    ["listens", "listen"],
    ["makes to leave", "Move on"],
  ])("send to sleep a hero who %s, and eat half the fruit, rounded down", (_, label) => {
    const night = harvest(at("forest", 2));
    expect([night.count("fruit"), night.modifier]).toEqual([5, 0]);
    night.pick(label);
    expect([night.count("fruit"), night.modifier, night.handout.faces]).toEqual([3, 1, []]);
  });

  it("send to sleep a hero who eats", () => {
    const night = harvest(at("forest", 2), "mishap").pick("Eat some");
    expect([night.count("tainted-fruit"), night.modifier]).toEqual([2, -1 + 1]);
  });

  it("leave the hero +1 to actions for the journey, fruit or no fruit", () => {
    const night = at("forest", 2).pick("Move on").play("1-moons");
    expect([night.at, night.modifier]).toEqual(["road 1", 1]);
    expect(night.goto("cell").modifier).toBe(0);
  });

  it("are chased off by any successful attack, and then bring no sleep", () => {
    const night = harvest(at("forest", 2)).pick("Attack").rule("success");
    expect([night.isFighting, night.handout.faces]).toEqual([false, []]);
    night.pick("Move on");
    expect([night.count("fruit"), night.modifier]).toEqual([5, 0]);
  });

  it("are chased off by a spell that works, but not by a miss or a shout", () => {
    expect(
      bewitch(at("forest", 2, sorcerer))
        .rule("success")
        .pick("Move on").modifier,
    ).toBe(0);
    const night = at("forest", 2).pick("Shout").pick("Attack").rule("failure").rule("success");
    expect(night.do({ type: "calm" }).pick("Move on").modifier).toBe(1);
  });
});

describe("the parrot", () => {
  const withFruit = () => at("forest", 5).give("fruit", 2);

  it("stares, and lets the hero leave", () => {
    const night = at("forest", 5);
    expect(night.aloud).toMatch(/stare/);
    expect([night.pick("Move on").isLeaving, night.isFighting]).toEqual([true, false]);
  });

  it.each([
    ["searching", (night) => found(night, "failure")],
    ["talking", (night) => night.pick("Talk")],
    ["knotting a shirt", (night) => night.pick("Knot")],
    ["eating", (night) => night.give("fruit").pick("Eat some")],
    ["drinking", (night) => night.give("water").pick("Drink")],
    ["casting", (night) => bewitch(night).rule("failure")],
    [
      "picking",
      (night) =>
        found(night.do({ type: "change", creature: 0, presence: "gone" }))
          .do({ type: "change", creature: 0, presence: "shown" })
          .try("pick the fruit", "success"),
    ],
  ])("is provoked by %s", (_, act) => {
    expect(act(at("forest", 5, sorcerer)).isFighting).toBe(true);
  });

  it("leaves the hero to the fruit once it is beaten, or the Narrator ends the fight", () => {
    const beaten = found(at("forest", 5)).rule("success").rule("success");
    for (const night of [beaten, found(at("forest", 5)).do({ type: "calm" })]) {
      expect([night.try("pick the fruit", "success").count("fruit"), night.isFighting]).toEqual([5, false]);
    }
  });

  it("is got rid of by thrown fruit or nuts, with no hint", () => {
    const night = withFruit().pick("Throw fruit");
    expect([night.count("fruit"), night.handout.faces, night.offers("Work out")]).toEqual([1, [], false]);
    expect(found(night).isFighting).toBe(false);
  });

  it("goes off with a gift of fruit, even in a fight, and leaves a hint", () => {
    for (const night of [withFruit(), withFruit().pick("Talk")]) {
      night.pick("Offer it fruit");
      expect([night.count("fruit"), night.handout.faces, night.isFighting]).toEqual([1, [], false]);
      expect(night.aloud).toMatch(/Right for.*Left for/);
    }
  });

  it("is understood by average Reason (Presence) against its Es 5", () => {
    const night = withFruit().pick("Offer it fruit").pick("Work out");
    expect([night.action, night.target]).toEqual(["average Reason (Presence)", 13]);
    expect(night.rule("failure").offers(/Go (left|right)/)).toBe(false);
  });

  it.each([
    ["right", "prisoner 1"],
    ["left", "fountain 4"],
  ])("once understood, leads %s to the %s with no card", (way, where) => {
    const night = withFruit().pick("Offer it fruit").try("Work out", "success");
    const { hand } = night.hero;
    expect([night.pick(`Go ${way}`).at, night.hero.hand]).toEqual([where, hand]);
  });

  it("does not follow a hero who escapes", () => {
    expect(at("forest", 5).pick("Talk").pick("Flee").rule("success").rule("success").isLeaving).toBe(true);
  });
});

describe("the squirrels", () => {
  it.each([
    ["picks", harvest],
    ["teases them", (night) => night.pick("Shoo")],
    ["makes to leave", (night) => night.pick("Move on")],
  ])("pelt a hero who %s: average Endurance (Strength) against Ph 5", (_, act) => {
    const night = act(at("forest", 8));
    expect([night.action, night.target]).toEqual(["average Endurance (Strength)", 13]);
  });

  it("do nothing to a hero who bears it, and pelt once a visit", () => {
    const night = harvest(at("forest", 8)).rule("success");
    expect([night.owed, night.count("fruit"), night.pick("Move on").isLeaving]).toEqual([0, 5, true]);
  });

  it.each(["failure", "mishap"])("on a %s deal 5 damage and take all fruit; the hero comes round there", (outcome) => {
    const night = harvest(at("forest", 8).give("mail").give("tainted-fruit")).rule(outcome);
    expect([night.owed, night.count("fruit"), night.count("tainted-fruit")]).toEqual([5, 0, 0]);
    expect([night.pay().at, night.aloud]).toEqual(["forest 8", expect.stringContaining("come round")]);
  });

  it("leave a hero who is out of cards to wake in the cell with one", () => {
    const night = at("forest", 8).stack(["2-moons"]).pick("Shoo").rule("failure").pay();
    expect([night.scene.site, night.hero.hand.length, night.hero.deaths]).toEqual(["cell", 1, 0]);
  });

  it("take no harm from attacks, and hold nobody", () => {
    const night = at("forest", 8).give("sword").pick("Attack").rule("success").rule("success");
    expect(night.view.creatures[0].damage).toBe(0);
    expect(night.try("Move on", "success").play("1-moons").at).toBe("road 1");
  });

  it.each([
    ["a bolt", (night) => night.pick("Cast a bolt").rule("success").rule("success")],
    ["another spell", (night) => bewitch(night).rule("success")],
  ])("are stopped by %s that works", (_, cast) => {
    expect(cast(at("forest", 8, sorcerer)).pick("Move on").isLeaving).toBe(true);
  });

  it("still pelt after a spell that fails", () => {
    const night = bewitch(at("forest", 8, sorcerer)).rule("failure");
    expect(night.pick("Move on").action).toBe("average Endurance (Strength)");
  });
});

describe("a full load", () => {
  it("is given as the reason for picking no more, until there is room", () => {
    const night = at("forest", 1).give("fruit", 5).try("Look for something", "success");
    expect(night.offers("Climb up")).toBe(false);
    expect(night.pick("no room").notes).toContain("The load is full");
    expect([night.pick("Knot a shirt").offers("Climb up"), night.offers("no room")]).toEqual([true, false]);
  });
});

describe("a second failure in the Forest", () => {
  const searchedTwice = (options) => found(found(alone(options), "failure"), "failure");
  const climbedTwice = (outcome, options) =>
    found(alone(options)).try("pick the fruit", "failure").try("pick the fruit", outcome);
  const guessedTwice = (options) =>
    at("forest", 5, options).give("fruit").pick("Offer").try("Work out", "failure").try("Work out", "failure");

  it("finds sound fruit, for -1 to the next action", () => {
    const night = searchedTwice();
    expect(bonuses(night)).toEqual(["unsettled"]);
    expect([night.try("pick the fruit", "success").count("fruit"), night.count("tainted-fruit")]).toEqual([5, 0]);
  });

  it.each([
    ["failure", 1],
    ["mishap", 3],
  ])("brings the fruit down on a %s, for %i damage", (outcome, damage) => {
    const night = climbedTwice(outcome);
    expect([night.count("fruit"), night.owed]).toEqual([5, damage]);
  });

  it("makes the hint plain, for -1 at the next site", () => {
    const night = guessedTwice().pick("Go left");
    expect([night.at, bonuses(night)]).toEqual(["fountain 4", ["shaken"]]);
  });

  it("changes nothing By the book", () => {
    expect(searchedTwice(byTheBook).offers("pick the fruit")).toBe(false);
    const night = climbedTwice("failure", byTheBook);
    expect([night.count("fruit"), night.owed]).toEqual([0, 0]);
    expect(climbedTwice("mishap", byTheBook).count("fruit")).toBe(0);
    expect(guessedTwice(byTheBook).offers("Go left")).toBe(false);
  });
});

describe("a trace in the Forest", () => {
  const afterAnother = (deed, options) => {
    const night = new Night({ heroes: [{ name: "Ada" }, { name: "Bo" }], ...options }).goto("forest", 2);
    return deed(night).do({ type: "cut", hero: "h2" }).goto("forest", 2);
  };

  it("is a tree picked bare after a harvest", () => {
    expect(afterAnother(harvest).aloud).toContain("picked bare");
    expect(afterAnother(found).aloud).not.toContain("picked bare");
  });

  it("is a warm hollow after a sleep, which heartens the finder except By the book", () => {
    const sleep = (night) => night.pick("listen");
    expect(bonuses(afterAnother(sleep))).toEqual(["heartened"]);
    expect(bonuses(afterAnother(sleep, byTheBook))).toEqual([]);
  });
});

describe("a deed in the Forest", () => {
  it.each([
    ["signed-slate", () => harvest(alone()).pick("Sign the slate")],
    ["forged-slate", () => harvest(alone()).pick("Put the blame")],
    ["climbed-again", () => found(alone()).try("pick the fruit", "failure").try("pick the fruit", "success")],
    ["stopped-song", () => at("forest", 2).pick("Attack").rule("success")],
    ["fed-parrot", () => at("forest", 5).give("fruit").pick("Offer")],
    ["pelted-parrot", () => at("forest", 5).give("fruit").pick("Throw fruit")],
    ["outstared", () => at("forest", 5).pick("Move on")],
    ["faced-volley", () => at("forest", 8).pick("Shoo")],
  ])("is marked: %s", (deed, play) => {
    expect(play().hero.deeds).toEqual([deed]);
  });
});
