import { describe, expect, it } from "vitest";
import { at, Night } from "../../../support/night.js";

const meeting = (value, options) => at("road", value, options).rule("failure");
const byTheBook = { length: "book" };
const bonuses = (night) => night.hero.boons.map(({ id }) => id);
const sorcerer = { hero: { codes: { reason: "A" }, abilities: { reason: 8 } } };

describe("the Road", () => {
  it.each([
    [1, "peddler"],
    [3, "peddler"],
    [4, "minstrel"],
    [6, "minstrel"],
    [7, "cat"],
    [10, "cat"],
  ])("brings on a %i the %s, whom the TV shows only on meeting", (value, kind) => {
    const night = at("road", value);
    expect(night.view.creatures.map((each) => each.kind)).toEqual([kind]);
    expect(night.handout.faces).toEqual([]);
    expect(night.rule("failure").handout.faces).toHaveLength(1);
  });

  it("starts the meeting at near missile range for average Perception, and otherwise in melee", () => {
    expect(at("road").action).toBe("average Perception");
    expect(at("road").rule("success").view.range).toBe("near missile");
    expect(at("road").rule("failure").view.range).toBe("melee");
  });
});

describe("the peddler", () => {
  const browsing = () => meeting(2).pick("Look over");

  it("chats, and has something new to say each time", () => {
    const night = meeting(2);
    expect(new Set([1, 2, 3].map(() => night.pick("Chat").handout.aloud.at(-1))).size).toBe(3);
  });

  it.each([
    ["sword", { weapon: 4 }],
    ["mail", { armour: 3 }],
    ["shield", { shield: 1 }],
    ["sack", {}],
    ["flask", {}],
    ["charm", {}],
    ["whatever", {}],
  ])("sells the %s for challenging wealth, and it is real", (ware, numbers) => {
    const night = browsing().pick(new RegExp(`Buy (the )?${ware}`));
    expect([night.action, night.target]).toEqual(["challenging wealth", 12]);
    expect(night.rule("success").hero.gear).toMatchObject([{ ...numbers, brittle: false }]);
  });

  it("keeps his goods when the action fails", () => {
    expect(browsing().try("sword", "failure").hero.gear).toEqual([]);
  });

  it("comes down to average after haggling, average Presence (Spirit) against his Es 6", () => {
    const night = browsing().pick("Haggle");
    expect([night.action, night.target]).toEqual(["average Presence (Spirit)", 14]);
    expect(night.rule("success").pick("sword").action).toBe("average wealth");
    expect(browsing().try("Haggle", "failure").pick("sword").action).toBe("challenging wealth");
  });

  it.each([
    ["threats", () => meeting(2).try("Rob", "success")],
    [
      "force",
      () =>
        meeting(2)
          .give("cot-leg")
          .do({ type: "change", creature: 0, def: 0 })
          .pick("Attack")
          .rule("success")
          .rule("success"),
    ],
    [
      "a spell",
      () =>
        meeting(2, sorcerer)
          .do({
            type: "cast",
            creature: 0,
            spell: { art: "sorcery", effect: { kind: "other", severity: "hindering" } },
          })
          .rule("success"),
    ],
  ])("gives up to %s goods that look fine, then break on use and fail that action", (_, rob) => {
    const night = rob().pick("Take the sword");
    expect(night.handout.active.gear).toContain("sword (+4)");
    night
      .goto("road", 7)
      .rule("failure")
      .pick("Attack")
      .stack(["9-swords", "1-moons"], ["2-moons", "9-orbs"])
      .play("9-swords");
    expect(night.view.sums[0]).toMatch(/= 23 against 14: failure/);
    expect(night.count("sword")).toBe(0);
    expect(night.view.creatures[0].damage).toBe(0);
  });
});

describe("the minstrel", () => {
  it("sings of a mad prisoner, and holds out a hat", () => {
    expect(meeting(5).aloud).toMatch(/mad prisoner.*hat/);
  });

  it("gives advice for a good tip, average wealth, that leads to the Fountain on a 6 with no card", () => {
    const night = meeting(5).pick("Tip");
    expect(night.action).toBe("average wealth");
    expect(night.rule("success").aloud).toMatch(/water.*bushes/);
    const { hand } = night.hero;
    expect(night.pick("Go the way").at).toBe("fountain 6");
    expect(night.hero.hand).toEqual(hand);
  });

  it.each([
    ["gives nothing", (night) => night.pick(/Give (him|her) nothing/)],
    ["fails to tip", (night) => night.try("Tip", "failure")],
    ["walks off", (night) => night.pick("Move on")],
  ])("casts a 3-damage fire spell, which armour does not stop, at a hero who %s", (_, slight) => {
    const night = slight(meeting(5).give("mail"));
    expect([night.action, night.target]).toEqual(["average Perception (Reason)", 8 + 7]);
    expect(night.rule("failure").owed).toBe(3);
  });

  it("casts once, and not again unless fought", () => {
    const night = meeting(5, byTheBook).try("Tip", "failure").rule("success");
    expect(night.isFighting).toBe(false);
    expect(night.try("Tip", "failure").action).toBeUndefined();
    expect(night.pick("Move on").isLeaving).toBe(true);
  });

  it("has three fire spells in all, and then his fists", () => {
    const night = meeting(5)
      .pick(/Give (him|her) nothing/)
      .rule("success")
      .pick("Attack");
    const answers = [1, 2, 3].map(() => {
      const { deed } = night.rule("failure");
      night.rule("success");
      return deed;
    });
    expect(answers).toEqual(["Avoid the fire spell", "Avoid the fire spell", expect.stringMatching(/^Defend/)]);
  });
});

describe("the cat", () => {
  it("bites for 1 damage when petted", () => {
    expect(meeting(8).pick("Pet").owed).toBe(1);
  });

  it("gets underfoot when ignored: -1 to actions, and the range cannot be opened", () => {
    const night = meeting(8).pick("Ignore").pick("Attack");
    expect(night.modifier).toBe(-1);
    expect([night.offers("Flee"), night.offers("Back away")]).toEqual([false, false]);
    expect(meeting(8).pick("Attack").offers("Flee")).toBe(true);
  });

  it("stays underfoot until it is killed", () => {
    const night = meeting(8, { hero: { abilities: { strength: 10 } } })
      .pick("Ignore")
      .pick("Attack");
    expect(night.rule("success").rule("success").modifier).toBe(-1);
    expect(night.pick("Kill").modifier).toBe(0);
  });

  it("stays behind on the Road", () => {
    const night = meeting(8).pick("Ignore").pick("Move on").play("2-moons");
    expect([night.at, night.modifier]).toEqual(["fountain 2", 0]);
  });

  it("turns into a beast when attacked, and strikes for Ph 5 + 5", () => {
    const night = meeting(8);
    const asCat = night.handout.faces[0].portrait;
    expect(night.pick("Attack").handout.faces[0].portrait).not.toBe(asCat);
    expect(night.rule("failure").rule("failure").owed).toBe(10);
  });

  it("holds nobody, even in a fight", () => {
    expect(meeting(8).pick("Ignore").pick("Attack").pick("Move on").play("5-moons").at).toBe("forest 5");
    expect(meeting(2).pick("Attack").offers("Move on")).toBe(false);
  });
});

describe("a second failure on the Road", () => {
  const twice = (label, options) => meeting(2, options).pick("Look over").try(label, "failure").try(label, "failure");
  const tippedTwice = (options) => meeting(5, options).try("Tip", "failure").rule("success").try("Tip", "failure");

  it("ends the haggling, but carrying the load lowers the price for 1 damage", () => {
    const night = twice("Haggle");
    expect([night.offers("Haggle"), night.pick("Shoulder").owed]).toEqual([false, 1]);
    expect(night.pay().pick("sword").action).toBe("average wealth");
  });

  it("makes the sale for -1 at the next site, and shuts the shop", () => {
    const night = twice("sword");
    expect(night.hero.gear).toMatchObject([{ id: "sword", brittle: false }]);
    expect(night.offers(/Buy|Look over/)).toBe(false);
    expect(bonuses(night.pick("Move on").play("2-moons"))).toEqual(["shaken"]);
  });

  it("ends the tipping, but the true story buys the advice for -1 at the next site", () => {
    const night = tippedTwice();
    expect(night.offers("Tip")).toBe(false);
    night.pick("true story").pick("Go the way");
    expect([night.at, bonuses(night)]).toEqual(["fountain 6", ["shaken"]]);
  });

  it("changes nothing By the book", () => {
    expect(["Haggle", "Shoulder"].map((label) => twice("Haggle", byTheBook).offers(label))).toEqual([true, false]);
    expect(["Tip", "true story"].map((label) => tippedTwice(byTheBook).offers(label))).toEqual([true, false]);
    const night = twice("sword", byTheBook);
    expect([night.count("sword"), night.offers("sword"), bonuses(night)]).toEqual([0, true, []]);
  });
});

describe("a trace on the Road", () => {
  const afterAnother = (value, deed, options) => {
    const strong = { name: "Ada", abilities: { strength: 10 } };
    const night = new Night({ heroes: [strong, { name: "Bo" }], ...options }).goto("road", value).rule("failure");
    return deed(night).do({ type: "cut", hero: "h2" }).goto("road", 5);
  };
  const kill = (night) => night.pick("Attack").rule("success").rule("success").pick("Kill");

  it("is a small new grave after a killing, which unsettles the finder except By the book", () => {
    const night = afterAnother(8, kill);
    expect([night.aloud, bonuses(night)]).toEqual([expect.stringContaining("grave"), ["unsettled"]]);
    const book = afterAnother(8, kill, byTheBook);
    expect([book.aloud, bonuses(book)]).toEqual([expect.stringContaining("grave"), []]);
  });

  it("is a verse in the minstrel's song after a good tip", () => {
    expect(afterAnother(5, (night) => night.try("Tip", "success")).rule("failure").aloud).toContain("new verse");
    expect(afterAnother(5, (night) => night).rule("failure").aloud).not.toContain("new verse");
  });
});

describe("a deed on the Road", () => {
  const bought = () => meeting(2).pick("Look over").try("sword", "success");

  it.each([
    ["returned-gold", () => bought().pick("Hand back").pick("Move on")],
    ["kept-gold", () => bought().pick("Keep the gold")],
    ["kept-gold", () => bought().pick("Move on")],
    ["robbed-peddler", () => meeting(2).try("Rob", "success")],
    ["filled-hat", () => meeting(5).try("Tip", "success")],
    ["spoke-for-prisoner", () => meeting(5).pick("Speak up")],
    ["mocked-prisoner", () => meeting(5).pick("Laugh along")],
    ["forgave-bite", () => meeting(8).pick("Pet").pay().pick("Forgive")],
  ])("is marked: %s, case %#", (deed, play) => {
    expect(play().hero.deeds).toEqual([deed]);
  });
});
