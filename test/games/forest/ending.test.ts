import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";
import { ITEMS } from "../../support/plain-forest.js";

const party = () => partyOf(["warrior", "ranger", "bard"]);
const home = (trek) => trek.do({ type: "go-home" });

describe("the Finishing Post", () => {
  it("is reached after the last card, and not before", () => {
    const trek = party();
    for (let card = 1; card <= 12; card++) expect(trek.face("ranger", "speed", "great").status.over).toBe(false);
    expect(trek.continue().status).toMatchObject({ over: true, outcome: "all home" });
    expect(trek.commands()).toEqual([]);
  });

  it("leaves time to raise the dead after the last card", () => {
    const trek = partyOf(["sorcerer:arcane-ritual ranger"]).withLife({ ranger: 0 });
    for (let card = 1; card <= 9; card++) trek.face("sorcerer", "force", "great");
    trek.do({ type: "ritual", character: "ranger" }).do({ type: "raise" });
    expect(trek.continue().state.ending).toEqual({ score: 10, homecoming: "all", paragraph: 820 });
  });
});

describe("the score", () => {
  it.each([
    ["the life that is left", [], 12],
    ["5 for each unused item, the Potion among them", ["rope", "potion"], 22],
    ["10 for each unused artefact", ["amulet", "mask", "aegis", "compass"], 52],
  ])("counts %s", (_, loot, score) => {
    expect(
      home(
        party()
          .withLife({ warrior: 7, ranger: 5, bard: 0 })
          .give(...loot),
      ).state.ending.score,
    ).toBe(score);
  });

  it("counts nothing that was used", () => {
    const trek = party().give("rope", "compass").needing("good").do({ type: "bypass" }).continue().do({ type: "skip" });
    expect(home(trek).state.ending.score).toBe(30);
  });
});

describe("the ending", () => {
  /** The first survivor's life, and items, make up whatever the others' 1 life each does not. */
  function homeWith(score, survivors) {
    const rest = score - (survivors - 1);
    const items = Math.max(0, Math.ceil((rest - 10) / 5));
    const lives = { warrior: rest - 5 * items, ranger: survivors > 1 ? 1 : 0, bard: survivors > 2 ? 1 : 0 };
    return home(
      party()
        .withLife(lives)
        .give(...ITEMS.slice(0, items)),
    );
  }

  describe.each([
    ["all", 3, [820, 821, 822, 823]],
    ["some", 2, [824, 825, 826, 827]],
    ["one", 1, [828, 829, 830, 831]],
  ])("when %s came home", (homecoming, survivors, paragraphs) => {
    it.each([
      [survivors, 10, paragraphs[0]],
      [11, 19, paragraphs[1]],
      [20, 29, paragraphs[2]],
      [30, 60, paragraphs[3]],
    ])("from %i to %i points is paragraph %i", (least, most, paragraph) => {
      for (const score of [least, most]) {
        const trek = homeWith(score, survivors);
        expect([trek.state.ending, trek.handout.paragraph]).toEqual([{ score, homecoming, paragraph }, paragraph]);
      }
    });
  });

  it('for one survivor of two is "only one", which wins over "some"', () => {
    expect(home(partyOf(["warrior", "bard"]).withLife({ bard: 0 })).state.ending.homecoming).toBe("one");
  });

  it("counts characters, not players", () => {
    expect(home(partyOf(["warrior bard", "ranger"]).withLife({ bard: 0 })).state.ending.homecoming).toBe("some");
  });

  it("counts the character of a player who has left the game among the fallen", () => {
    const trek = party().withLife({ bard: 1 }).face("bard", "speed", "epic").do({ type: "depart", player: "p3" });
    expect(home(trek).state.ending.homecoming).toBe("some");
  });

  it("is told the quest, who came home and who fell", () => {
    expect(home(party().withLife({ warrior: 0, bard: 0 })).aloud).toBe(
      "Home from the fever: the Ranger. Lost: the Warrior and the Bard.",
    );
  });

  it("gives way to word of their loss if all fall, whatever they carried", () => {
    const trek = partyOf(["ranger", "bard:ballad"]).withLife({ ranger: 3, bard: 3 }).give("rope", "amulet", "potion");
    trek.needing("legendary").sing().try("ranger", "speed");
    expect([trek.status.over, trek.state.ending, trek.commands()]).toEqual([true, null, []]);
    expect(trek.aloud).toBe(
      "Your speed misses it. Nobody comes home. The forest keeps you all. The Ranger and the Bard fell at legendary-bog.",
    );
  });
});
