import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";
import { STATUSES } from "../../support/plain-forest.js";

// None of these can answer a result, so each is settled as soon as it is read.
const trio = () => partyOf(["ranger:scout-ahead", "shaman:herb-lore", "bard:rousing-song"]);

describe("facing an encounter", () => {
  it("starts with its scene read aloud, and its note kept for the Narrator", () => {
    const trek = trio().meet("crossroads");
    expect(trek.aloud).toBe("You come to the crossroads.");
    expect(JSON.stringify(trek.view)).toContain("A note for the Narrator.");
    expect(JSON.stringify([trek.handout, trek.phone("p1")])).not.toContain("A note for the Narrator.");
  });

  it("takes a skill shown on both the character and the card", () => {
    const trek = partyOf(["warrior", "bard"]).needing("good", "care");
    expect(trek.offered("attempt").map(({ character, skill }) => `${character} ${skill}`)).toEqual([
      "warrior care",
      "warrior force",
      "bard guile",
      "warrior speed",
      "bard speed",
    ]);
    expect(() => trek.attempt("warrior", "guile")).toThrow("not among the moves");
    expect(() => trek.attempt("warrior", "style")).toThrow("not among the moves");
  });

  it.each([
    ["warrior", "force style", "care speed"],
    ["ranger", "speed care", "force wits"],
    ["thief", "guile care", "speed style"],
    ["shaman", "guile wits", "force style"],
    ["sorcerer", "force wits", "care guile"],
    ["bard", "style speed", "guile wits"],
  ])("the %s is Great at %s, and Good at %s", (character, great, good) => {
    const rankIn = (skill) => {
      const trek = partyOf([character]).needing("good", skill);
      return trek.offered("attempt").some((each) => each.character === character && each.skill === skill)
        ? trek.attempt(character, skill).rank
        : null;
    };
    for (const skill of Object.keys(STATUSES)) {
      expect(rankIn(skill)).toBe(great.includes(skill) ? "Great" : good.includes(skill) ? "Good" : null);
    }
  });

  it("has no turn order", () => {
    expect(trio().face("bard", "speed", "great").face("bard", "speed", "great").state.turned).toBe(2);
  });

  it("is never for the fallen", () => {
    const trek = partyOf(["ranger bard", "shaman"]).withLife({ bard: 0 }).needing("good");
    expect(trek.offered("attempt").map(({ character }) => character)).not.toContain("bard");
  });

  it("cannot be passed by Continue", () => {
    expect(() => trio().needing("good").continue()).toThrow("not among the moves");
  });
});

describe("an outcome", () => {
  it.each([
    ["good", "beats", 1],
    ["great", "meets", 2],
    ["epic", "misses", 3],
  ])(
    "has two parts: the skill's paragraph, then, for a need of %s, the one where Great %s it",
    (need, verdict, further) => {
      const trek = trio().needing(need).attempt("ranger", "speed");
      const opening = trek.handout.paragraph;
      expect([trek.aloud, trek.lives.ranger]).toEqual(["You try speed.", 10]);
      expect([trek.continue().aloud, trek.handout.paragraph]).toEqual([`Your speed ${verdict} it.`, opening + further]);
    },
  );

  it("stands once reading starts", () => {
    const trek = trio().withLife({ bard: 5 }).give("rope", "potion", "compass", "mask", "amulet").needing("epic");
    expect(trek.attempt("ranger", "speed").commands()).toEqual([{ type: "continue" }]);
  });

  it("that meets the need is safe, and earns nothing", () => {
    const trek = trio().face("ranger", "speed", "great");
    expect([trek.lives, trek.statuses, trek.loot]).toEqual([{ ranger: 10, shaman: 10, bard: 10 }, {}, []]);
  });

  it("that beats the need earns a good status", () => {
    expect(trio().face("ranger", "speed", "good").statuses).toEqual({ ranger: "energetic" });
  });

  it.each([
    [1, 3, "speed", "epic", {}],
    [2, 4, "speed", "legendary", { ranger: "sluggish" }],
    [3, 5, "force", "legendary", { ranger: "weakened" }],
  ])("that misses by %i costs %i life, and from 2 a bad status", (_, cost, skill, need, statuses) => {
    const trek = trio().face("ranger", skill, need);
    expect([trek.lives.ranger, trek.statuses]).toEqual([10 - cost, statuses]);
  });

  it("costs 5 at most", () => {
    const trek = trio().withStatus("ranger", "weakened").face("ranger", "force", "legendary");
    expect([trek.rank, trek.lives.ranger]).toEqual(["Fair", 5]);
  });

  it("never takes life below 0", () => {
    expect(trio().withLife({ ranger: 2 }).face("ranger", "force", "legendary").lives.ranger).toBe(0);
  });

  it.each([
    ["success", "good"],
    ["failure", "legendary"],
  ])("lets the party move on after a %s", (_, need) => {
    expect(trio().face("ranger", "speed", need).continue().state.turned).toBe(2);
  });
});

describe("the long way around", () => {
  it("costs each of the others 1 life after a failure", () => {
    const trek = trio().face("ranger", "speed", "epic");
    expect([trek.lives, trek.mark]).toEqual([{ ranger: 7, shaman: 9, bard: 9 }, "failed"]);
  });

  it("costs the same however bad the failure", () => {
    expect(trio().face("ranger", "force", "legendary").lives).toEqual({ ranger: 5, shaman: 9, bard: 9 });
  });

  it("never takes a last life", () => {
    const trek = trio().withLife({ shaman: 1, bard: 2 }).face("ranger", "speed", "epic");
    expect(trek.face("ranger", "speed", "epic").lives).toEqual({ ranger: 4, shaman: 1, bard: 1 });
  });

  it("is taken by a player's other character too", () => {
    expect(partyOf(["ranger bard"]).face("ranger", "speed", "epic").lives).toEqual({ ranger: 7, bard: 9 });
  });

  it("is still taken if the actor dies, and the others go on", () => {
    const trek = trio().withLife({ ranger: 3 }).face("ranger", "speed", "epic");
    expect(trek.lives).toEqual({ ranger: 0, shaman: 9, bard: 9 });
    expect(trek.continue().state.turned).toBe(2);
  });
});
