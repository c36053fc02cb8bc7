import { describe, expect, it } from "vitest";
import { at } from "../../../support/night.js";

const freed = () => at("friend").try("Free Benno", "success");
const found = () => at("friend").try("Search", "success");
const sorcerer = { hero: { codes: { reason: "A" }, abilities: { reason: 8 } } };

describe("the Friend", () => {
  it("is a place from the hero's past, with someone they trusted in it, in each of three tellings", () => {
    const night = at("friend");
    const openings = [1, 5, 10].map((value) => night.goto("friend", value).handout.aloud[0]);
    expect(new Set(openings).size).toBe(3);
    for (const opening of openings) expect(opening).toMatch(/The salt mill\..*Benno/);
    expect(night.handout.faces.map(({ name }) => name)).toEqual(["Benno"]);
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
