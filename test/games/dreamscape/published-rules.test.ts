import { describe, expect, it } from "vitest";
import { BRUTE, fighting } from "../../support/fight.js";
import { at } from "../../support/night.js";

describe("the birds", () => {
  it("are driven off by any hit, even one too weak to drop them, and do not strike back", () => {
    const night = at("forest", 1, { hero: { abilities: { strength: 1 } } }).goto("forest", 1);
    expect(night.view.creatures[0].ph).toBe(2);
    night.try("Attack the birds", "success");
    expect([night.isFighting, night.deed, night.handout.faces]).toEqual([false, null, []]);
    expect(night.pick("Move on").modifier).toBe(0);
  });

  it("strike back after a miss", () => {
    expect(at("forest", 1).try("Attack the birds", "failure").deed).toBe("Defend against the birds");
  });
});

it("lets a foe that has dropped land one last blow, never two", () => {
  const night = fighting({ ...BRUTE, ph: 2 }).rule("success");
  expect(night.rule("mishap").owed).toBe(4);
  expect([night.waive().isFighting, night.deed]).toEqual([false, null]);
});

it("has the Foe attack a hero who moves on after it has urged the Road, and not before", () => {
  expect(at("foe").pick("Move on").isLeaving).toBe(true);
  const night = at("foe").pick("Speak to").pick("Move on");
  expect([night.isLeaving, night.deed]).toEqual([false, "Avoid being surprised"]);
});

it.each(["success", "failure", "mishap"])("gives the giant toad no surprise after a search that is a %s", (outcome) => {
  const night = at("fountain", 5).try("Search the bushes", outcome).pick("Drink");
  expect(night.deed).toBe("Attack the giant toad");
});

it("makes fleeing the giant an average action", () => {
  const night = at("prisoner", 5).pick("Move on").pick("Flee");
  expect([night.action, night.target]).toEqual(["average Agility (Agility)", 14]);
  expect(night.rule("success").isLeaving).toBe(true);
});

describe.each([
  ["evening", true],
  ["short", true],
  ["book", false],
])("House rules that soften a published one, at the length %s", (length, isSoft) => {
  it("decide whether a hero may walk away from the parrot", () => {
    const night = at("forest", 5, { length }).pick("Move on");
    expect([night.isLeaving, night.isFighting]).toEqual([isSoft, !isSoft]);
  });

  it("decide whether a hero may walk out of a fight with the cat", () => {
    const night = at("road", 8, { length }).rule("failure").pick("Attack the cat");
    expect([night.offers("Move on"), /holds nobody/.test(night.notes)]).toEqual([isSoft, isSoft]);
  });

  it("leave the squirrels holding nobody", () => {
    expect(at("forest", 8, { length }).pick("Attack the squirrels").offers("Move on")).toBe(true);
  });

  it("decide whether the wizard's word eases the search", () => {
    const night = at("tower", 1, { length }).pick("Knock").pick("Ask for directions").pick("Ask what is special");
    expect(night.pick("Go up to").pick("Search for the book").target).toBe(isSoft ? 8 : 16);
  });
});
