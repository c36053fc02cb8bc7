import { describe, expect, it } from "vitest";
import { boosted, RANKS } from "../../../src/games/forest/rules/skills.js";
import { partyOf } from "../../support/forest.js";
import { STATUSES } from "../../support/plain-forest.js";

const GREAT_AT = { care: "ranger", force: "sorcerer", guile: "shaman", speed: "bard", wits: "shaman", style: "bard" };

const party = () => partyOf(["ranger:scout-ahead", "shaman:herb-lore", "sorcerer:arcane-ritual", "bard:ballad"]);
const sluggish = () => party().withStatus("ranger", "sluggish");
const passing = (trek) => trek.face("shaman", "guile", "great");

describe.each(Object.entries(STATUSES))("in %s", (skill, [good, bad]) => {
  const actor = GREAT_AT[skill];
  const rankWhen = (status) => party().withStatus(actor, status).needing("good", skill).attempt(actor, skill).rank;

  it(`${good} is one step up`, () => expect(rankWhen(good)).toBe("Epic"));

  it(`${bad} is one step down`, () => expect(rankWhen(bad)).toBe("Good"));

  it("either can come of an outcome", () => {
    expect(party().face(actor, skill, "good").statuses).toEqual({ [actor]: good });
    expect(party().face(actor, skill, "legendary").statuses).toEqual({ [actor]: bad });
  });
});

describe("a status", () => {
  it("leaves other skills, and other characters, as they are", () => {
    expect(sluggish().needing("good").attempt("ranger", "care").rank).toBe("Great");
    expect(sluggish().needing("good").attempt("bard", "speed").rank).toBe("Great");
  });

  it("adds to other boosts", () => {
    expect(sluggish().needing("good").sing().attempt("ranger", "speed").rank).toBe("Great");
  });

  it("never lifts a rank past Epic", () => {
    const trek = party().withStatus("ranger", "energetic").needing("legendary").sing().try("ranger", "speed");
    expect([trek.rank, trek.mark]).toEqual(["Epic", "failed"]);
  });

  it("never drops a rank below Fair", () => {
    const trek = partyOf(["ranger", "bard"]).withShades("bard").withStatus("ranger", "weakened").needing("fair");
    trek.bet("force", "jeering").try("ranger", "force");
    expect([trek.rank, trek.mark]).toEqual(["Fair", "safe"]);
  });

  it("is added up with everything else before the rank is kept within bounds", () => {
    // The Bard's Shade and the Ballad never meet in play, so the sum is put to the rule itself.
    expect(boosted(RANKS.great, [+1, +1, -1])).toBe(RANKS.epic);
    expect(boosted(RANKS.good, [-1, -1, +1])).toBe(RANKS.fair);
  });
});

describe("a status ends", () => {
  it.each([
    ["faced by another", passing],
    ["faced by the holder with another skill", (trek) => trek.face("ranger", "care", "great")],
    ["bypassed with an item", (trek) => trek.give("rope").needing("good").do({ type: "bypass" })],
    ["skipped with the Compass", (trek) => trek.give("compass").needing("good").do({ type: "skip" })],
  ])("after three encounters %s", (_, pass) => {
    const trek = party().face("ranger", "speed", "legendary");
    expect([1, 2, 3].map(() => pass(trek).statuses.ranger)).toEqual(["sluggish", "sluggish", undefined]);
  });

  it("at once if the holder lacks its skill", () => {
    const trek = party().meet("treacle").try("shaman", "guile");
    expect([trek.lives.shaman, trek.statuses]).toEqual([6, {}]);
  });

  it("when the holder gains another", () => {
    expect(sluggish().face("ranger", "care", "good").statuses).toEqual({ ranger: "focused" });
  });

  it.each([
    ["sluggish", "good"],
    ["energetic", "epic"],
  ])("when the holder uses its skill, having counted for that use (%s)", (status, need) => {
    const trek = party().withStatus("ranger", status).face("ranger", "speed", need);
    expect([trek.aloud, trek.statuses]).toEqual(["Your speed meets it.", {}]);
  });

  it("when someone else gains the same one", () => {
    expect(sluggish().face("bard", "speed", "legendary").statuses).toEqual({ bard: "sluggish" });
  });

  it("when the holder gains one for a skill that they lack", () => {
    expect(party().withStatus("shaman", "sharp").meet("treacle").try("shaman", "guile").statuses).toEqual({});
  });

  it("when someone who lacks its skill gains the same one", () => {
    expect(sluggish().meet("treacle").try("shaman", "guile").statuses).toEqual({});
  });

  it("when the holder falls", () => {
    expect(sluggish().withLife({ ranger: 1 }).face("ranger", "care", "legendary").statuses).toEqual({});
  });
});

describe("a status does not end", () => {
  it("when someone else uses its skill, or gains its opposite", () => {
    expect(sluggish().face("bard", "speed", "good").statuses).toEqual({ ranger: "sluggish", bard: "energetic" });
  });

  it("early for being gained again: it starts its three encounters afresh", () => {
    const trek = passing(passing(sluggish())).meet("treacle").try("ranger", "care");
    expect([1, 2, 3].map(() => passing(trek).statuses.ranger)).toEqual(["sluggish", "sluggish", undefined]);
  });
});
