import { describe, expect, it } from "vitest";
import { at, PLAIN_HERO } from "../../../support/night.js";

const DRINK = /^Drink( anyway)?$/;
const hurt = (value = 8) => at("fountain", value).stack(["1-moons", "2-moons"]);
const cards = (night) => night.hero.hand.length;

describe("the Fountain", () => {
  it.each([
    [1, ["toad"], 1],
    [3, ["toad"], 1],
    [4, ["giant-toad"], 0],
    [6, ["giant-toad"], 0],
    [7, [], 0],
    [10, [], 0],
  ])("holds on a %i %j, of whom the TV shows %i", (value, kinds, shown) => {
    const night = at("fountain", value);
    expect([night.scene.creatures.map(({ kind }) => kind), night.handout.faces.length]).toEqual([kinds, shown]);
  });

  it.each(["basin", "spring", "ford"])("mentions the bushes in every telling of the %s", (shape) => {
    const night = at("fountain", 8);
    if (night.hero.shapes["site fountain"] !== shape) night.do({ type: "reshape", shape });
    const tellings = [night.handout.aloud[0], ...[2, 3, 4].map(() => night.goto("fountain", 8).handout.aloud[0])];
    expect(new Set(tellings).size).toBe(4);
    for (const text of tellings) expect(text).toContain("bushes");
  });
});

describe("a drink", () => {
  it("returns one card now and one at each exit, up to the full hand", () => {
    const night = hurt().pick(DRINK);
    expect(cards(night)).toBe(3);
    expect(cards(night.pick("Move on").play("1-moons"))).toBe(4);
    expect([1, 2].map(() => cards(night.goto("fountain", 8)))).toEqual([5, 5]);
  });

  it("works for later wounds even if drunk unhurt", () => {
    const night = at("fountain", 8).pick(DRINK);
    expect(cards(night)).toBe(5);
    expect(cards(night.stack(["1-moons"]).goto("road"))).toBe(2);
  });

  it("adds nothing the second time in a journey", () => {
    const night = hurt().pick(DRINK).pick(DRINK);
    expect([cards(night), cards(night.goto("road"))]).toEqual([3, 4]);
  });

  it("lasts for the journey", () => {
    const night = hurt().pick(DRINK).goto("cell").stack(["1-moons"]);
    expect(cards(night.goto("fountain", 8))).toBe(1);
    expect(cards(night.pick(DRINK))).toBe(2);
  });
});

describe("carried water", () => {
  it.each(["cup", "bucket", "flask"])("goes in the %s, one drink to a vessel", (vessel) => {
    const night = at("fountain", 8).give(vessel).pick("Fill");
    expect([night.count("water"), night.count(vessel), night.offers("Fill")]).toEqual([1, 1, false]);
  });

  it("goes in nothing else", () => {
    const night = at("fountain", 8).give("plate").give("sack");
    expect([night.offers("Fill"), night.pick("carry some").count("water")]).toEqual([false, 0]);
  });

  it("breaks a stolen flask, and is lost", () => {
    const night = at("fountain", 8).give("flask", 1, true).give("cup").pick("Fill");
    expect([night.count("water"), night.count("flask")]).toEqual([1, 1]);
    expect([night.pick("Fill").count("water"), night.count("flask")]).toEqual([1, 0]);
  });

  it("heals one who has not drunk, and does nothing more for one who has", () => {
    const carried = (night) => night.give("cup").pick("Fill").goto("forest", 8).stack(["1-moons"]);
    expect(cards(carried(hurt()).pick("Drink the water"))).toBe(2);
    expect(cards(carried(hurt().pick(DRINK)).pick("Drink the water"))).toBe(1);
  });

  it("is valued by the giant", () => {
    expect(at("fountain", 8).give("cup").pick("Fill").goto("prisoner", 9).offers("Offer him water")).toBe(true);
  });
});

describe("a hero who hesitates", () => {
  it("tries average Perception", () => {
    const night = at("fountain", 8).pick("Hesitate");
    expect([night.action, night.target]).toEqual(["average Perception", 8]);
  });

  it.each([
    ["success", /DRINK, AND BE MENDED/],
    ["failure", /looks wet/],
    ["mishap", /skull.*bones/],
  ])("sees on a %s %s, and the water heals all the same", (outcome, sight) => {
    const night = hurt().try("Hesitate", outcome);
    expect(night.aloud).toMatch(sight);
    expect(cards(night.pick(DRINK))).toBe(3);
  });
});

describe("the normal toad", () => {
  it("lets the hero drink", () => {
    expect(at("fountain", 2).pick("Poke").pick(DRINK).isFighting).toBe(false);
  });

  it("brings -1 to actions for the journey if it is killed, and not if it only drops", () => {
    const night = at("fountain", 2).pick("Attack").rule("success").rule("success");
    expect([night.modifier, night.pick("Kill").modifier]).toEqual([0, -1]);
    expect([night.goto("road").modifier, night.goto("cell").modifier]).toEqual([-1, 0]);
  });
});

describe("the giant toad", () => {
  const spotted = () => at("fountain", 5).try("Search", "success");

  it("hides so well that the TV is the same as with nobody there, even after a failed search", () => {
    expect(at("fountain", 5).handout).toEqual(at("fountain", 8).handout);
    const empty = at("fountain", 8).try("Search", "success").handout;
    for (const outcome of ["failure", "mishap"])
      expect(at("fountain", 5).try("Search", outcome).handout).toEqual(empty);
  });

  it.each([
    ["without searching", (night) => night.pick(DRINK)],
    ["from a cup", (night) => night.give("cup").pick("Fill").pick("Drink the water")],
  ])("surprises a hero who drinks %s, once the water has done its work", (_, drink) => {
    const night = drink(hurt(5));
    expect([night.deed, cards(night)]).toEqual([expect.stringMatching(/^Defend against the giant /), 3]);
  });

  it("is found by average Perception, which cancels the surprise", () => {
    const night = at("fountain", 5).pick("Search");
    expect([night.action, night.target]).toEqual(["average Perception", 8]);
    expect([night.rule("success").handout.faces.length, night.isFighting]).toEqual([1, false]);
    expect(night.pick(DRINK).deed).toMatch(/^Attack the giant /);
  });

  it("attacks only a hero who drinks or strikes", () => {
    for (const night of [at("fountain", 5), spotted()]) {
      expect(night.try("Hesitate", "success").give("cup").pick("Fill").pick("Move on").isLeaving).toBe(true);
    }
    expect(spotted().pick("Attack").isFighting).toBe(true);
  });

  it("strikes for Ph 10 + 4, and swallows whole", () => {
    const night = at("fountain", 5).pick(DRINK).rule("failure");
    expect(night.owed).toBe(14);
    expect(night.waive().action).toBe("average Agility (Dexterity)");
    expect([night.rule("failure").scene.site, night.hero.deaths]).toEqual(["cell", 1]);
  });

  it("brings no ill luck if it is killed, and leaves the water free", () => {
    const night = spotted().do({ type: "change", creature: 0, damage: 10 }).pick("Kill").pick(DRINK);
    expect([night.modifier, night.isFighting]).toEqual([0, false]);
  });

  it("does not start again after the Narrator ends the fight", () => {
    expect(at("fountain", 5).pick(DRINK).do({ type: "calm" }).pick(DRINK).isFighting).toBe(false);
  });

  it("does not follow a hero who escapes", () => {
    expect(spotted().pick(DRINK).pick("Flee").rule("success").rule("success").isLeaving).toBe(true);
  });
});

describe("failing twice at the water", () => {
  const twice = (label, length, value = 8, outcome = "failure") =>
    at("fountain", value, { length }).try(label, outcome).try(label, outcome);

  it("shows its words to a hero who studies it, for 1 damage", () => {
    const night = twice("Hesitate", "evening");
    expect([night.aloud, night.owed]).toEqual([expect.stringContaining("DRINK"), 1]);
    expect(night.waive().offers("Hesitate")).toBe(false);
  });

  it("ends the search of the bushes with a cup, whether or not anything hides there", () => {
    const night = twice("Search", "evening", 5);
    expect([night.count("cup"), night.offers("Search")]).toEqual([1, false]);
    expect(night.handout).toEqual(twice("Search", "evening", 8, "success").handout);
  });

  it.each(["Hesitate", "Search"])("changes nothing By the book: %s", (label) => {
    const night = twice(label, "book");
    expect([night.owed, night.count("cup"), night.offers(label)]).toEqual([0, 0, true]);
  });
});

describe("deeds at the water", () => {
  it.each([
    [["drank-regardless"], (night) => night.try("Hesitate", "mishap").pick(DRINK)],
    [["dared-not-drink"], (night) => night.try("Hesitate", "success").pick("Move on")],
    [["returned-ring"], (night) => night.pick("Hang up")],
    [["kept-ring"], (night) => night.pick("Keep the lost ring")],
    [["wetted-toad"], (night) => night.pick("Lift")],
    [["killed-harmless-toad"], (night) => night.pick("Attack").rule("success").rule("success").pick("Kill")],
    [[], (night) => night.try("Hesitate", "success").pick(DRINK).pick("Move on")],
  ])("are recorded as %j", (deeds, play) => {
    expect(play(at("fountain", 2)).hero.deeds).toEqual(deeds);
  });
});

/** Bo comes here, after Ada has done something. */
function afterAda(value, deed, length = "evening") {
  const night = deed(at("fountain", value, { length, heroes: [PLAIN_HERO, { name: "Bo" }] }));
  return night.do({ type: "cut", hero: "h2" }).goto("fountain", 8);
}

describe("traces at the water", () => {
  it.each([
    ["knee-prints", (night) => night.pick(DRINK)],
    ["ring-hung", (night) => night.pick("Hang up")],
    ["ring-gone", (night) => night.pick("Keep the lost ring")],
    ["tiny-cairn", (night) => night.pick("Attack").rule("success").rule("success").pick("Kill")],
  ])("tell the next hero of %s", (trace, deed) => {
    const night = afterAda(2, deed);
    // The arrival and the trace, and then the ring, unless Ada has dealt with it.
    const paragraphs = trace.startsWith("ring-") ? 2 : 3;
    expect([night.scene.trace, night.handout.aloud.length]).toEqual([trace, paragraphs]);
  });

  it.each([
    ["evening", 1],
    ["book", 0],
  ])("of a returned ring give, at the length %s, a bonus of %i", (length, bonus) => {
    expect(afterAda(8, (ada) => ada.pick("Hang up"), length).modifier).toBe(bonus);
  });
});
