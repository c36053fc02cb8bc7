import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";
import { editionOf, plainTexts } from "../../support/plain-forest.js";

const texts = plainTexts();
texts["house.yaml"] = texts["house.yaml"]
  .replace(/^miss:.*/m, "miss: { extra: 4, most: 7, statusFrom: 2, lessOnEasy: 3, lessIfFew: [2, 1] }")
  .replace("heals: 4", "heals: 4, cures: true")
  .replace("name: Rations", "name: Rations, gives: mighty");
const edition = editionOf(texts);
const CHARACTERS = ["ranger", "bard:rousing-song", "sorcerer", "thief:light-fingers"];
const party = (size = 4, options = {}) => partyOf(CHARACTERS.slice(0, size), { edition, ...options });

it.each([
  [4, "normal", 5],
  [3, "normal", 4],
  [2, "hard", 3],
  [2, "easy", 2],
  [4, "easy", 2],
])("has a miss by one cost a party of %i, on %s, %i life", (size, difficulty, cost) => {
  expect(party(size, { difficulty, extra: "none" }).face("ranger", "speed", "epic").lives.ranger).toBe(10 - cost);
});

describe("an item", () => {
  it("lifts a bad status, even from someone unhurt", () => {
    const trek = party().give("potion").needing("good").withStatus("ranger", "sluggish");
    trek.do({ type: "drink", item: "potion", character: "ranger" });
    expect([trek.character("ranger").status, trek.loot]).toEqual([null, []]);
  });

  it("gives a status, to anyone who has its skill", () => {
    const trek = party().give("rations").needing("good");
    expect(trek.offered("use").map(({ character }) => character)).toEqual(["ranger", "sorcerer"]);
    trek.do({ type: "use", item: "rations", character: "sorcerer" });
    expect([trek.attempt("sorcerer", "force").rank, trek.loot]).toEqual(["Epic", []]);
  });
});

describe("a Shade", () => {
  it("of the Ranger sends even a lone survivor the long way, though never for their last life", () => {
    const alone = (life) =>
      party(2)
        .withShades("ranger")
        .withLife({ bard: life })
        .needing("epic")
        .bet("speed", "misleading")
        .try("bard", "speed")
        .stand();
    expect([10, 5].map((life) => alone(life).lives.bard)).toEqual([10 - 3 - 2, 1]);
  });

  it("may also jeer, if their own ability could not matter", () => {
    const haunts = (trek) =>
      new Set(
        trek
          .withShades("thief")
          .needing("good")
          .offered("bet")
          .map(({ haunt }) => haunt),
      );
    expect(haunts(party().give("rope"))).toEqual(new Set(["pilfering"]));
    expect(haunts(party())).toEqual(new Set(["pilfering", "jeering"]));
  });
});
