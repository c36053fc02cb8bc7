import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";

describe("the worked cases", () => {
  it("one of three lost, with 8 life and one item left, is 13 points: some survived, paragraph 825", () => {
    const trek = partyOf(["warrior", "ranger", "thief"]).withLife({ warrior: 5, ranger: 3, thief: 0 }).give("rope");
    trek.do({ type: "go-home" });
    expect(trek.state.ending).toEqual({ score: 13, homecoming: "some", paragraph: 825 });
    expect(trek.handout.paragraph).toBe(825);
  });

  it("a Sluggish Ranger's speed is Good for three more encounters, then Great", () => {
    const speedAfter = (encounters) => {
      const trek = partyOf(["ranger", "warrior"]).face("ranger", "speed", "legendary");
      for (let passed = 0; passed < encounters; passed++) trek.face("warrior", "force", "great");
      return trek.needing("good").attempt("ranger", "speed").rank;
    };
    expect([0, 1, 2, 3].map(speedAfter)).toEqual(["Good", "Good", "Good", "Great"]);
  });

  it("an Energetic Thief under the Ballad has Epic speed", () => {
    const trek = partyOf(["thief", "bard:ballad"]).withStatus("thief", "energetic").needing("epic");
    expect(trek.sing().attempt("thief", "speed").rank).toBe("Epic");
  });

  it("under the Ballad, a Thick Skin Warrior and the Bard each lose 2 to an outcome that costs 3", () => {
    const trek = partyOf(["warrior:thick-skin", "bard:ballad"]).needing("epic").sing().try("warrior", "care");
    expect(trek.lives).toEqual({ warrior: 8, bard: 8 });
  });

  it("a character with 1 life keeps it when another fails", () => {
    const trek = partyOf(["ranger", "thief", "bard"]).withLife({ thief: 1, bard: 6 }).face("ranger", "speed", "epic");
    expect(trek.lives).toEqual({ ranger: 7, thief: 1, bard: 5 });
  });
});
