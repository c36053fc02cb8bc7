import { describe, expect, it } from "vitest";
import { at, Night, PLAIN_HERO } from "../../../support/night.js";

const PLACES = "house inn forge mill ship temple school street camp farm castle shore".split(" ");
const book = { length: "book" };
const pair = { heroes: [PLAIN_HERO, { ...PLAIN_HERO, name: "Bram" }] };
const sorcerer = { hero: { codes: { reason: "A" }, abilities: { reason: 8 } } };
const urged = (options) => at("foe", 7, options).pick("Speak");
const faces = (night) => night.handout.faces.map(({ name }) => name);
const castLight = (night) =>
  night.do({ type: "cast", spell: { art: "sorcery", effect: { kind: "other", severity: "irritating" } } });

describe("the Foe", () => {
  it.each(PLACES)("tells the %s in two ways and then briefly, with the friend in a paragraph apart", (shape) => {
    const night = new Night({ hero: { past: { ...PLAIN_HERO.past, place: `the old ${shape}` } } });
    const visits = [1, 5, 10].map((value) => night.goto("foe", value).handout.aloud);
    expect(new Set(visits.map(([place]) => place)).size).toBe(3);
    for (const [place, friend] of visits) {
      expect(place).toContain(`The old ${shape}.`);
      expect(friend).toContain("Benno");
    }
  });

  it("has different words for every place", () => {
    const openings = PLACES.map((shape) => at("foe", 1, { hero: { past: { place: shape } } }).handout.aloud[0]);
    expect(new Set(openings.map((text) => text.slice(0, 25))).size).toBe(PLACES.length);
  });

  it("remembers whether the hero saw the face change", () => {
    expect(urged().pick("Dither").goto("foe").aloud).toContain("going about with my face");
    expect(urged().goto("foe").aloud).toContain("last time");
  });
});

describe("the old possessions", () => {
  const finding = (times) => {
    const night = at("foe");
    for (let i = 0; i < times; i++) night.try("Search", "success");
    return night;
  };

  it("are found by average Perception, as often as the hero likes", () => {
    const night = at("foe").pick("Search");
    expect([night.action, night.target]).toEqual(["average Perception", 8]);
    expect(finding(4).hero.gear).toMatchObject([
      { id: "old-blade", count: 2, brittle: true },
      { id: "old-shield", count: 1, brittle: true },
      { id: "old-tool", count: 1, brittle: true },
    ]);
  });

  it("break on use and fail that action: the blade in an attack, the shield in a defence", () => {
    const night = finding(2).pick("Attack").play("9-swords");
    expect([night.count("old-blade"), night.view.creatures[0].damage]).toEqual([0, 0]);
    night.play("9-helms");
    expect([night.count("old-shield"), night.owed > 0]).toEqual([0, true]);
  });

  it("break on use and fail that action: the tool in whatever it is used for", () => {
    const night = finding(3).pick("Search").pick("Use the old tool").play("9-moons");
    expect([night.count("old-tool"), night.count("old-blade")]).toEqual([0, 1]);
  });

  it("stay lost on a failure, which costs nothing", () => {
    const night = at("foe").try("Search", "failure");
    expect([night.hero.gear, night.owed, night.modifier]).toEqual([[], 0, 0]);
  });

  it("cost 1 damage on a mishap, and -1 to actions for the journey, which counts once", () => {
    const night = at("foe").try("Search", "mishap");
    expect([night.owed, night.modifier]).toEqual([1, -1]);
    night.waive().try("Search", "mishap");
    expect([night.owed, night.modifier]).toEqual([1, -1]);
    expect(night.waive().goto("road").modifier).toBe(-1);
    expect(night.goto("cell").modifier).toBe(0);
  });
});

describe("the friendly face", () => {
  it.each([1, 4, 7, 10])("is here on a %i, and the TV shows it as the friend", (value) => {
    const night = at("foe", value);
    expect(night.handout.faces).toEqual(at("friend").handout.faces);
    expect(JSON.stringify(night.pick("Speak").handout)).not.toContain("Cressida");
  });

  it("urges the Road if spoken to, and not before", () => {
    expect(at("foe").offers("advice")).toBe(false);
    expect(urged().aloud).toContain("You want the road");
  });

  it.each([
    ["2-moons", "graveyard 3"],
    ["5-moons", "road 6"],
    ["10-dragons", "road 10"],
  ])("raises the leaving card by 1, not above 10, if heeded: %s leads to %s", (card, arrival) => {
    expect(urged().pick("advice").play(card).at).toBe(arrival);
  });

  it("leaves the card alone for a hero who never speaks", () => {
    expect(at("foe").pick("Move on").play("5-moons").at).toBe("graveyard 5");
  });

  it("puts up with anything until it has spoken", () => {
    const night = at("foe", 7, sorcerer).try("Search", "failure").give("fruit").pick("Eat");
    expect(castLight(night).rule("success").isFighting).toBe(false);
    expect(faces(night)).toEqual(["Benno"]);
  });

  it.each([
    ["arguing", (night) => night.pick("argue")],
    ["searching", (night) => night.pick("search")],
    ["dithering", (night) => night.pick("Dither")],
    ["eating", (night) => night.give("fruit").pick("Eat")],
    ["drinking", (night) => night.give("water").pick("Drink")],
    ["a spell that works", (night) => castLight(night).rule("success")],
    ["a spell that fails", (night) => castLight(night).rule("failure")],
  ])("becomes an old rival and attacks after any delay, with the usual chance of surprise: %s", (_, delay) => {
    const night = delay(urged(sorcerer));
    expect([night.isFighting, faces(night)]).toEqual([true, ["Cressida"]]);
    expect([night.action, night.target]).toEqual(["average Perception (Agility)", 8 + 6]);
  });

  it("has a free blow, of Ph 6 + 2, at a hero whom it surprises", () => {
    const night = urged().pick("Dither").rule("failure");
    expect(night.deed).toBe("Defend against Cressida");
    expect(night.rule("failure").owed).toBe(8);
    expect(urged().pick("Dither").rule("success").deed).toBe("Attack Cressida");
  });

  it("shows itself to a hero who strikes first, and has no surprise", () => {
    expect(at("foe").pick("Attack").deed).toBe("Attack Cressida");
    expect(urged().pick("Attack").deed).toBe("Attack Cressida");
  });

  it("leaves the wreckage to a hero who beats it, and its advice lapses", () => {
    const night = urged().give("sword").pick("Dither").rule("success").rule("success").rule("success");
    expect([night.isFighting, night.offers("advice"), night.offers("Speak")]).toEqual([false, false, false]);
    expect(night.try("Search", "success").count("old-blade")).toBe(1);
  });

  it("is left by an unchanged card after an escape", () => {
    const night = urged().pick("Dither").rule("success").pick("Flee").rule("success").rule("success");
    expect(night.play("5-moons").at).toBe("graveyard 5");
  });

  it("does not attack again once the Narrator has ended the fight, or removed it", () => {
    const calmed = urged().pick("Dither").do({ type: "calm" });
    const removed = urged().do({ type: "change", creature: 0, presence: "gone" });
    for (const night of [calmed, removed]) expect(night.give("fruit").pick("Eat").isFighting).toBe(false);
  });
});

describe("failing forward at the Foe", () => {
  const twice = (options) => at("foe", 7, options).try("Search", "failure").try("Search", "failure");

  it("turns up a brittle possession at the second failed search, for -1 to the next action", () => {
    const night = twice();
    expect(night.hero.gear).toMatchObject([{ id: "old-blade", brittle: true }]);
    expect([night.modifier, night.offers("Search")]).toEqual([-1, true]);
  });

  it("changes nothing By the book", () => {
    const night = twice(book);
    expect([night.hero.gear, night.modifier]).toEqual([[], 0]);
  });
});

describe("what a hero leaves behind at the Foe", () => {
  const won = () => urged().give("sword").pick("Dither").rule("success").rule("success").rule("success");

  it.each([
    ["braved-the-fire", () => at("foe").pick("flames")],
    ["asked-why", () => urged().pick("argue")],
    ["never-asked", () => urged().pick("advice")],
    ["ran-from-rival", () => urged().pick("Dither").rule("success").pick("Flee").rule("success").rule("success")],
    ["spared-rival", () => won().pick("Drag")],
    ["owned-the-quarrel", () => won().pick("Admit")],
    ["denied-the-quarrel", () => won().pick("Swear")],
  ])("marks the deed %s", (deed, play) => {
    expect(play().hero.deeds).toEqual([deed]);
  });

  it("allows one last word over a beaten rival", () => {
    expect(won().pick("Admit").offers("Drag")).toBe(false);
  });

  it.each([
    ["evening", 1],
    ["book", 0],
  ])("leaves a trace of a rescue, which at the length %s gives the next hero +%i", (length, modifier) => {
    const night = at("foe", 7, { ...pair, length }).pick("flames");
    night.pick("Cut to Bram").goto("foe");
    expect([night.scene.trace, night.modifier]).toEqual(["rescue", modifier]);
  });
});
