import { describe, expect, it } from "vitest";
import { at, Night } from "../../../support/night.js";

const byTheBook = { length: "book" };
const bonuses = (night) => night.hero.boons.map(({ id }) => id);
const cave = (options) => at("cave", 5, options);
const mayGo = (night) => night.pick("Move on").isLeaving;
const promised = () => cave().try("Promise", "success");

describe("the Cave", () => {
  it.each([1, 5, 10])("holds on a %i a dragon at near missile range, who wants tribute", (value) => {
    const night = at("cave", value);
    expect([night.view.creatures[0].kind, night.view.range]).toEqual(["dragon", "near missile"]);
    expect(night.aloud).toContain("Tribute");
  });

  it("has three tellings", () => {
    const night = cave();
    expect(new Set([1, 2, 3].map(() => night.goto("cave", 5).handout.aloud[0])).size).toBe(3);
  });
});

describe("the tribute", () => {
  it("is named to a hero who asks", () => {
    expect(cave().pick("Ask what").aloud).toMatch(/Gold.*enchanted.*Five.*promise/);
  });

  it.each([
    ["Offer money", "impossible wealth", 24],
    ["Promise", "daunting Presence", 16],
  ])("may be met by %s, which is %s and may be retried By the book", (label, action, target) => {
    const night = cave(byTheBook).pick(label);
    expect([night.action, night.target]).toEqual([action, target]);
    expect(night.rule("failure").try(label, "mishap").isFighting).toBe(false);
    expect(mayGo(night.try(label, "success"))).toBe(true);
    expect(mayGo(cave().try(label, "failure"))).toBe(false);
  });

  it.each([
    ["charm", "the charm"],
    ["oddment", "special order"],
  ])("may be the peddler's %s, unless it was stolen and breaks", (item, label) => {
    const [bought, stolen] = [false, true].map((brittle) => cave().give(item, 1, brittle).pick(label));
    expect([bought.count(item), stolen.count(item), stolen.isFighting]).toEqual([0, 0, false]);
    expect([mayGo(bought), mayGo(stolen)]).toEqual([true, false]);
    expect(cave().offers(label)).toBe(false);
  });

  it("may be any other magic item that the Narrator accepts", () => {
    expect(mayGo(cave().pick("another magic item"))).toBe(true);
  });

  it.each(["fruit", "tainted-fruit"])("may be five pieces of %s", (item) => {
    const night = cave().give(item, 7).pick("five fruits");
    expect([night.count(item), mayGo(night)]).toEqual([2, true]);
  });

  it("may not be four", () => {
    const night = cave().give("fruit", 4);
    expect(night.offers("five fruits")).toBe(false);
    expect([night.pick("what fruit").count("fruit"), mayGo(night)]).toEqual([4, false]);
  });

  it("once paid, lets the hero leave by card play", () => {
    const night = cave().give("charm").pick("the charm");
    expect(night.offers("Offer")).toBe(false);
    expect(night.pick("Move on").play("2-moons").at).toBe("library 2");
  });

  it("is wanted again on every visit", () => {
    expect(mayGo(cave().try("Offer money", "success").goto("cave", 5))).toBe(false);
  });
});

describe("a promised treasure", () => {
  it("falls due on a return in this journey: pay another way, or fight", () => {
    const back = () => promised().goto("tower").goto("cave", 5);
    expect([back().aloud, back().offers("Promise")]).toEqual([expect.stringContaining("my treasure"), false]);
    expect(back().pick("Move on").isFighting).toBe(true);
    const night = back().give("fruit", 5).pick("five fruits");
    expect(mayGo(night)).toBe(true);
    expect(night.goto("cave", 5).aloud).not.toContain("my treasure");
  });

  it("is forgotten when the journey ends", () => {
    expect(promised().goto("cell").goto("cave", 5).offers("Promise")).toBe(true);
  });
});

describe("the dragon, refused", () => {
  const diving = () => cave().pick("Refuse").pick("Hold back");
  const inMelee = () => diving().rule("success").rule("success").rule("failure").rule("success");

  it.each(["Refuse", "Move on", "Attack"])("fights a hero who chooses to %s", (label) => {
    expect(cave().pick(label).isFighting).toBe(true);
  });

  it("fights a hero who pays and then attacks", () => {
    expect(promised().pick("Attack").isFighting).toBe(true);
  });

  it("takes a minute to get airborne, and then dives: awe, breath, then melee", () => {
    const night = diving();
    expect([night.action, night.target]).toEqual(["daunting Spirit (Presence)", 16 + 8]);
    expect([night.rule("success").action, night.target]).toEqual(["average Agility (Dexterity)", 8 + 9]);
    expect([night.rule("success").deed, night.view.range]).toEqual([expect.stringMatching(/^Attack the/), "melee"]);
    expect(night.rule("failure").rule("failure").owed).toBe(39 + 12);
  });

  it("breathes for its Ph of 39", () => {
    expect(diving().rule("success").rule("failure").owed).toBe(39);
  });

  it("tries once to close on a hero who leaves melee, and then breathes", () => {
    const night = inMelee().pick("Flee").rule("success");
    expect(night.deed).toMatch(/^Keep the (dragon|firebird) from closing$/);
    expect(night.rule("success").deed).toBe("Dodge the breath");
    expect(night.rule("success").rule("success").deed).toBe("Dodge the breath");
  });

  it("is escaped only at visual range", () => {
    const night = inMelee().do({ type: "range", range: "near missile" }).pick("Flee");
    for (const range of ["far missile", "artillery"]) {
      expect([night.rule("success").view.range, night.isFighting]).toEqual([range, true]);
      night.rule("success");
    }
    expect(night.rule("success").isLeaving).toBe(true);
  });

  it("lets the hero go if it drops, or if the Narrator ends the fight", () => {
    expect(mayGo(cave().pick("Refuse").do({ type: "change", creature: 0, damage: 39 }).pick("Kill"))).toBe(true);
    expect(mayGo(cave().pick("Refuse").do({ type: "calm" }))).toBe(true);
  });
});

describe("a second failed offer", () => {
  const twice = (label, options) => cave(options).try(label, "failure").try(label, "failure");

  it("of money ends such offers, and the hero may work it off and leave shaken", () => {
    const night = twice("Offer money");
    expect(night.offers("Offer money")).toBe(false);
    night.pick("Work it off").pick("Move on").play("2-moons");
    expect([night.at, bonuses(night)]).toEqual(["library 2", ["shaken"]]);
  });

  it("of a promise is taken for 2 damage, and still falls due", () => {
    const night = twice("Promise");
    expect([night.owed, mayGo(night.waive())]).toEqual([2, true]);
    expect(night.goto("cave", 5).offers("Promise")).toBe(false);
  });

  it.each(["Offer money", "Promise"])("changes nothing By the book: %s", (label) => {
    const night = twice(label, byTheBook);
    expect([night.owed, night.offers(label), night.offers("Work it off")]).toEqual([0, true, false]);
  });
});

describe("a trace in the Cave", () => {
  const afterAnother = (deed, options) =>
    deed(new Night({ heroes: 2, ...options }).goto("cave", 2))
      .do({ type: "cut", hero: "h2" })
      .goto("cave", 2);

  it("is a melted floor, which leaves the finder unsettled except By the book", () => {
    const deed = (night) => night.pick("Refuse");
    const [night, book] = [afterAnother(deed), afterAnother(deed, byTheBook)];
    expect([night.aloud, bonuses(night)]).toEqual([expect.stringContaining("has set again"), ["unsettled"]]);
    expect([book.aloud, bonuses(book)]).toEqual([expect.stringContaining("has set again"), []]);
    expect(afterAnother((idle) => idle).aloud).not.toContain("has set again");
  });
});

describe("a deed in the Cave", () => {
  it.each([
    [["refused-dragon"], () => cave().pick("Refuse")],
    [["owned-poverty"], () => cave().pick("Admit")],
    [["informed-to-dragon"], () => cave().pick("other prisoners")],
    [["invented-treasure", "heartened-dragon"], () => promised().pick("something kind")],
    [["invented-treasure", "belittled-dragon"], () => promised().pick("how small")],
  ])("is marked: %j", (deeds, play) => {
    expect(play().hero.deeds).toEqual(deeds);
  });
});
