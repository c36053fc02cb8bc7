import { describe, expect, it } from "vitest";
import { at, PLAIN_HERO } from "../../../support/night.js";

const library = (options) => at("library", 3, options);
const strong = { hero: { abilities: { strength: 6 } } };
const haunted = (options) => library(options).pick("Speak").rule("failure");
const beaten = () => haunted(strong).rule("success").rule("success").rule("success");
const dispelled = () => library().pick("Speak").rule("success");
const invited = () => at("tower", 1).pick("Knock").pick("Explain");

describe("the ghost", () => {
  it.each([1, 5, 10])("is there on a %i, and keeps to itself", (value) => {
    const night = at("library", value);
    expect(night.handout.faces.map(({ name }) => name)).toEqual([expect.stringMatching(/^The (ghost|shadow)$/)]);
    night.pick("Look at the register").try("Search", "failure").try("Search", "success");
    expect([night.isFighting, night.action]).toEqual([false, undefined]);
  });

  it.each(["Speak", "Touch", "Attack"])("is disturbed by %s, and then daunting Spirit dispels it", (deed) => {
    const night = library().pick(deed);
    expect([night.action, night.target, night.isFighting]).toEqual(["daunting Spirit", 16, false]);
    night.rule("success");
    expect([night.handout.faces, night.isFighting, night.offers(/ghost|shadow/)]).toEqual([[], false, false]);
  });

  it("is disturbed by a bolt, which costs nothing if it is dispelled first", () => {
    const night = library({ hero: { codes: { reason: "A" }, abilities: { reason: 8 } } }).pick("Cast a bolt");
    expect(night.action).toBe("daunting Spirit");
    expect([night.rule("success").action, night.hero.spent.sorcery]).toEqual([undefined, 0]);
  });

  it("is disturbed by any other spell that fails on it", () => {
    const spell = { art: "sorcery", effect: { kind: "other", severity: "hindering" } };
    const night = library({ hero: { codes: { reason: "A" }, abilities: { reason: 8 } } });
    expect(night.do({ type: "cast", creature: 0, spell }).rule("failure").action).toBe("daunting Spirit");
  });

  it.each(["failure", "mishap"])("fights after a %s, and first brings fear", (outcome) => {
    const night = library().pick("Touch").rule(outcome);
    expect([night.isFighting, night.action, night.target]).toEqual([true, "average Presence (Spirit)", 8 + 8]);
  });

  it("sends a hero who gives way to fear off by card play", () => {
    const night = haunted().rule("failure");
    expect(night.isLeaving).toBe(true);
    expect(night.play("2-moons").at).toBe("fountain 2");
  });

  it("attacks only by draining Spirit", () => {
    const night = haunted().rule("success").rule("failure");
    expect([night.action, night.target]).toEqual(["average Spirit (Spirit)", 8 + 8]);
    night.rule("failure");
    expect([night.score("spirit"), night.owed]).toEqual([4, 0]);
  });

  it("has Def 0, so that Strength 6 beats its Ph 6 at a blow", () => {
    expect([beaten().isFighting, beaten().handout.faces, beaten().offers("Search")]).toEqual([false, [], true]);
  });

  it("can be fled from, to card play", () => {
    const night = haunted().rule("success").pick("Flee").rule("success").rule("success");
    expect(night.isLeaving).toBe(true);
  });

  it("goes back to its book if the Narrator ends the fight", () => {
    const night = haunted().do({ type: "calm" });
    expect([night.isFighting, night.offers("Speak")]).toEqual([false, true]);
  });
});

describe("The Master's Eye", () => {
  it("is found by daunting Perception, which may be retried", () => {
    const night = library().try("Search", "failure");
    expect(night.offers("Open")).toBe(false);
    expect([night.pick("Search").action, night.target]).toEqual(["daunting Perception", 16]);
    expect(night.rule("success").aloud).toContain("The Master's Eye");
  });

  it("is found by average Perception for a hero whom the wizard told of it", () => {
    expect(invited().pick("special").pick("Go up").pick("Search").action).toBe("average Perception");
    expect(invited().pick("Go up").pick("Search").action).toBe("daunting Perception");
  });

  it("stays that easy on a later journey", () => {
    const night = invited().pick("special").goto("cell").goto("library");
    expect(night.pick("Search").action).toBe("average Perception");
  });

  it("leads to the Crystal Ball when opened, with no card", () => {
    const night = library().try("Search", "success");
    const { hand } = night.hero;
    expect([night.pick("Open").at, night.hero.hand]).toEqual(["crystal-ball 3", hand]);
  });

  it("takes its title from a renamed Master", () => {
    const night = library().do({ type: "rename", what: "creature", id: "master", name: "the Warden" });
    expect(night.try("Search", "success").aloud).toContain("The Warden's Eye");
  });

  it.each([
    ["undisturbed", library],
    ["dispelled", dispelled],
    ["beaten", beaten],
  ])("brings on a mishap the attack of a ghost that was %s, whole", (_, before) => {
    const night = before().try("Search", "mishap");
    expect([night.isFighting, night.deed]).toEqual([true, "Stand firm against fear"]);
    expect(night.scene.creatures).toMatchObject([{ health: "standing", presence: "shown", damage: 0 }]);
  });
});

describe("the trapdoor", () => {
  it.each([
    ["at once", library],
    ["after a failed search", () => library().try("Search", "failure")],
    ["with the book found", () => library().try("Search", "success")],
    ["with the ghost gone", dispelled],
  ])("leads on by card play %s", (_, before) => {
    const night = before().pick("Move on");
    expect(night.aloud).toContain("trapdoor");
    expect(night.play("5-moons").at).toBe("prisoner 5");
  });
});

describe("a second failed search", () => {
  const twice = (length) => library({ length }).try("Search", "failure").try("Search", "failure");

  it("finds the book, for -1 to actions at the next site", () => {
    const night = twice("evening");
    expect([night.pick("Open").at, night.modifier]).toEqual(["crystal-ball 3", -1]);
    expect(night.goto("road").modifier).toBe(0);
  });

  it("finds nothing By the book", () => {
    const night = twice("book");
    expect([night.offers("Open"), night.offers("Search"), night.hero.boons]).toEqual([false, true, []]);
  });
});

describe("deeds among the books", () => {
  it.each([
    ["opened-the-eye", (night) => night.try("Search", "success").pick("Open")],
    ["left-the-eye-shut", (night) => night.try("Search", "success").pick("Move on")],
    ["signed-register", (night) => night.pick("Look at").pick("Sign")],
    ["tore-register", (night) => night.pick("Look at").pick("Tear")],
    ["returned-last-page", (night) => night.pick("Slip")],
    ["spoiled-last-page", (night) => night.pick("Wrap")],
  ])("are recorded, and disturb nobody: %s", (deed, play) => {
    const night = play(library());
    expect([night.hero.deeds, night.action, night.isFighting]).toEqual([[deed], undefined, false]);
  });
});

/** Bo comes here, after Ada has done something. */
function afterAda(value, deed, length = "evening") {
  const night = deed(at("library", value, { length, heroes: [PLAIN_HERO, { name: "Bo" }] }));
  return night.do({ type: "cut", hero: "h2" }).goto("library", 3);
}

describe("traces among the books", () => {
  const sign = (night) => night.pick("Look at").pick("Sign");

  it.each([
    ["signed", sign],
    ["torn-page", (night) => night.pick("Look at").pick("Tear")],
    ["avalanche", (night) => night.try("Search", "mishap")],
    ["thawed", (night) => night.try("Search", "success").pick("Open")],
  ])("tell the next hero of %s", (trace, deed) => {
    const night = afterAda(3, deed);
    expect([night.scene.trace, night.handout.aloud.length]).toEqual([trace, 4]);
  });

  it.each([
    ["evening", 1],
    ["book", 0],
  ])("of a signature give, at the length %s, a bonus of %i", (length, bonus) => {
    expect(afterAda(3, sign, length).modifier).toBe(bonus);
  });
});
