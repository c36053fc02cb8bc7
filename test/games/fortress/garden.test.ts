import { expect, it } from "vitest";
import { garden } from "../../support/fortress.js";

it("the Orb can be taken only on the spot that matches Doom", () => {
  const quest = garden("@ o4 o6 o5 . .", { doom: 5 }).roll([2, 2]);
  expect(quest.move(0, "east").position.hasOrb).toBe(false);
  expect(quest.move(1, "east").position.hasOrb).toBe(true);
});

it("the Orb moves on with Doom", () => {
  const quest = garden("@ o5 o6 . .", { doom: 5 }).wait().roll();
  expect(quest.move(0, "east").position.hasOrb).toBe(false);
  expect(quest.move(1, "east").position.hasOrb).toBe(true);
});

it("the Orb cannot be taken in a round when its spot has crumbled", () => {
  const quest = garden(". @ o6 . o7", { doom: 5, relics: ["boomerang", "feather"] }).roll([2]);
  expect(quest.move(0, "east").wait().roll([3]).usable).toEqual(["feather"]);
  expect(quest.use("feather").move(0, "west").position.hasOrb).toBe(false);
});

it("House: a hero standing on the Orb's next spot takes it as it arrives", () => {
  const quest = garden("@ o1 .", { doom: 12 }).roll().move(0, "east");
  expect([quest.position.hasOrb, quest.wait().position.hasOrb]).toEqual([false, true]);
});

it("Bram destroys the untaken relic that matches Doom before it goes up, and its space is blocked", () => {
  const quest = garden(". r4 @ r3 .", { doom: 3 }).wait().roll([1, 2]);
  expect([quest.ways(0), quest.ways(1)]).toEqual([["west"], ["west"]]);
  expect(quest.move(0, "west").held).toHaveLength(1);
});

it("Bram leaves alone the space of a relic that has been taken", () => {
  const quest = garden("@ r3 .", { doom: 3, relics: ["boomerang"] })
    .roll()
    .use("boomerang")
    .aim("2,1");
  expect(quest.wait().roll([2]).move(0, "east").held).toHaveLength(2);
});

it.each([3, 6])("a gate two spaces off is left with a %i: no exact count is needed", (die) => {
  expect(garden("@ o1 G").roll([die]).move(0, "east").position.chapter).toBe("crypt");
});

it("stepping off the map from a gate costs one point", () => {
  const quest = garden("@ o1 G").roll([2]).move(0, "east");
  expect([quest.position.chapter, quest.at]).toEqual(["garden", "3,1"]);
  expect(quest.move(1, "east").position.chapter).toBe("crypt");
});

it("a gate passed along the edge is not left, and crumbles", () => {
  const quest = garden("@ G . / . . .").roll([2]).move(0, "east");
  expect([quest.status.over, quest.ways(1)]).toEqual([false, ["south"]]);
});

it("leaving without the Orb loses", () => {
  expect(garden("o1 @ G").roll([2]).move(0, "east").status).toMatchObject({
    over: true,
    outcome: "left without the Orb",
  });
});
