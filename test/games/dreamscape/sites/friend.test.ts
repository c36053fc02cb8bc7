import { describe, expect, it } from "vitest";
import { at, Night, PLAIN_HERO } from "../../../support/night.js";

const PLACES = "house inn forge mill ship temple school street camp farm castle shore".split(" ");
const book = { length: "book" };
const pair = { heroes: [PLAIN_HERO, { ...PLAIN_HERO, name: "Bram" }] };
const freed = () => at("friend").try("Free Benno", "success");
const found = () => at("friend").try("Search", "success");
const sorcerer = { hero: { codes: { reason: "A" }, abilities: { reason: 8 } } };

describe("the Friend", () => {
  it.each(PLACES)("tells the %s in two ways and then briefly, with the friend in a paragraph apart", (shape) => {
    const night = new Night({ hero: { past: { ...PLAIN_HERO.past, place: `the old ${shape}` } } });
    const visits = [1, 5, 10].map((value) => night.goto("friend", value).handout.aloud);
    expect(new Set(visits.map(([place]) => place)).size).toBe(3);
    for (const [place, friend] of visits) {
      expect(place).toContain(`The old ${shape}.`);
      expect(friend).toContain("Benno");
    }
  });

  it("has different words for every place", () => {
    const openings = PLACES.map((shape) => at("friend", 1, { hero: { past: { place: shape } } }).handout.aloud[0]);
    expect(new Set(openings.map((text) => text.slice(0, 25))).size).toBe(PLACES.length);
  });

  it("shows the friend's face", () => {
    expect(at("friend").handout.faces.map(({ name }) => name)).toEqual(["Benno"]);
  });

  it.each([
    ["left stuck", () => at("friend"), "went by once before"],
    ["freed", freed, "all your trouble"],
    ["attacked", () => at("friend").pick("Attack"), "flinches"],
  ])("remembers a friend who was %s", (_, before, words) => {
    expect(before().goto("cell").goto("friend").aloud).toContain(words);
  });
});

describe("the keepsake", () => {
  it("is found by average Perception, and gives +1 to actions", () => {
    const night = at("friend").pick("Search");
    expect([night.action, night.target]).toEqual(["average Perception", 8]);
    expect(night.rule("success").aloud).toContain(". A glass bead.");
    expect(night.modifier).toBe(1);
  });

  it.each(["failure", "mishap"])("may be looked for again after a %s, which costs nothing", (outcome) => {
    const night = at("friend").try("Search", outcome);
    expect([night.modifier, night.owed]).toEqual([0, 0]);
    expect(night.try("Search", "success").modifier).toBe(1);
  });

  it("is the only one, however long they look", () => {
    const night = found().pick("Search");
    expect([night.action, night.modifier]).toEqual([undefined, 1]);
    night.do({ type: "end-bonus", bonus: "keepsake" }).goto("friend").pick("Search");
    expect([night.action, night.modifier]).toEqual([undefined, 0]);
  });

  it("lasts for the journey, and can be found again on the next", () => {
    const night = found();
    expect(night.goto("forest").modifier).toBe(1);
    expect(night.goto("cell").modifier).toBe(0);
    expect(night.goto("friend").try("Search", "success").modifier).toBe(1);
  });
});

describe("the friend who is stuck", () => {
  it("is freed by average Spirit (Presence), against Es 5", () => {
    const night = at("friend").pick("Free Benno");
    expect([night.action, night.target]).toEqual(["average Spirit (Presence)", 13]);
  });

  it("has Es 6 for a hero who has been here before", () => {
    expect(at("friend").goto("friend").pick("Free Benno").target).toBe(14);
  });

  it.each(["failure", "mishap"])("stays stuck after a %s, and gives no advice", (outcome) => {
    const night = at("friend").try("Free Benno", outcome).pick("Talk");
    expect([night.offers("Free Benno"), night.offers("advice")]).toEqual([true, false]);
  });

  it("points toward the forest once free", () => {
    expect(freed().aloud).toContain("Make for the forest");
    expect(freed().offers("Free Benno")).toBe(false);
  });

  it.each([
    ["6-moons", "forest 5"],
    ["9-moons", "road 8"],
    ["10-dragons", "graveyard 9"],
    ["1-moons", "forest 1"],
  ])("lowers the leaving card by 1, not below 1, if heeded: %s leads to %s", (card, arrival) => {
    expect(freed().pick("advice").play(card).at).toBe(arrival);
  });

  it("leaves the card alone for a hero who goes their own way, or frees nobody", () => {
    expect(freed().pick("Move on").play("6-moons").at).toBe("road 6");
    expect(at("friend").pick("Move on").play("6-moons").at).toBe("road 6");
  });

  it.each([
    ["while stuck", () => at("friend"), "Attack"],
    ["once free", freed, "Attack"],
    ["with a spell", () => at("friend", 1, sorcerer), "Cast a bolt"],
  ])("sends a hero who attacks %s to the Road on a 10, with no card", (_, start, attack) => {
    const night = start();
    const { hand } = night.hero;
    expect(night.pick(attack).at).toBe("road 10");
    expect([night.hero.hand, night.isFighting]).toEqual([hand, false]);
  });

  it("cannot be freed once the Narrator has dropped them, and killing them is an attack", () => {
    const night = at("friend").do({ type: "change", creature: 0, damage: 5 });
    expect([night.offers("Free"), night.offers("Talk")]).toEqual([false, false]);
    expect(night.pick("Kill").at).toBe("road 10");
  });

  it("lets the hero run from a fight that the Narrator starts", () => {
    const night = at("friend").do({ type: "fight", creature: 0 });
    expect(night.pick("Flee").rule("success").rule("success").isLeaving).toBe(true);
  });
});

describe("failing forward at the Friend", () => {
  const twice = (label, night = at("friend")) => night.try(label, "failure").try(label, "failure");

  it("frees the friend at the second failure, for -1 at the next site", () => {
    const night = twice("Free Benno");
    expect([night.offers("Free Benno"), night.hero.deeds]).toEqual([false, ["shared-the-weight", "freed-friend"]]);
    expect(night.pick("advice").play("7-moons").hero.boons).toMatchObject([{ id: "shaken", actions: -1 }]);
  });

  it("ends the search at the second failure, and the keepsake comes free with the friend", () => {
    const night = twice("Search");
    expect([night.offers("Search"), night.modifier]).toEqual([false, 0]);
    expect(night.try("Free Benno", "success").modifier).toBe(1);
  });

  it("turns up the keepsake at a price, if the friend is already free", () => {
    expect(twice("Search", freed()).hero.boons.map(({ id }) => id)).toEqual(["keepsake", "unsettled"]);
  });

  it.each(["Free Benno", "Search"])("changes nothing By the book: %s", (label) => {
    const night = twice(label, at("friend", 1, book));
    expect([night.offers(label), night.hero.boons]).toEqual([true, []]);
  });
});

describe("what a hero leaves behind at the Friend", () => {
  it.each([
    [["freed-friend", "owned-forgetting"], () => freed().pick("Own up")],
    [["kind-lie"], () => at("friend").pick("Talk").pick("kind lie")],
    [["left-friend"], () => at("friend").pick("Move on")],
    [["struck-friend"], () => at("friend").pick("Attack")],
  ])("marks the deeds %j", (deeds, play) => {
    expect(play().hero.deeds).toEqual(deeds);
  });

  it("takes one answer to the friend's question, and none before it is asked", () => {
    expect(at("friend").offers("Own up")).toBe(false);
    expect(freed().pick("kind lie").offers("Own up")).toBe(false);
  });

  it.each([
    ["evening", 1],
    ["book", 0],
  ])("leaves a trace of a rescue, which at the length %s gives the next hero +%i", (length, modifier) => {
    const night = at("friend", 1, { ...pair, length }).try("Free Benno", "success");
    night.pick("Cut to Bram").goto("friend");
    expect([night.scene.trace, night.modifier]).toEqual(["let-go", modifier]);
  });
});
