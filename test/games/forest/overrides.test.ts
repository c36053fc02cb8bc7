import { describe, expect, it } from "vitest";
import { forest } from "../../../src/games/forest/index.js";
import { partyOf, Trek } from "../../support/forest.js";

const party = () => partyOf(["ranger", "bard", "warrior:bodyguard"]);
/** The Ranger has missed by one, and the Warrior may yet step in. */
const waiting = () => party().needing("epic").try("ranger", "speed");

describe("join", () => {
  it("brings a latecomer in with a free character, and leaves the path as it is", () => {
    const trek = party().needing("good").do({ type: "join", name: "Dev" });
    expect([trek.lives.thief, trek.state.cards.length]).toEqual([10, 12]);
    expect(trek.attempt("thief", "guile").rank).toBe("Great");
  });

  it("is refused when every character is taken", () => {
    const trek = partyOf(["ranger bard", "warrior thief", "shaman sorcerer"]);
    expect(() => trek.do({ type: "join", name: "Dev" })).toThrow("Every character is taken");
  });
});

describe("leaving and joining again", () => {
  const back = (trek, player, name) => trek.do({ type: "dismiss", player }).do({ type: "join", name });

  it("gives a player their own character, with its wounds, status and spent ability", () => {
    const trek = party().withLife({ warrior: 3 }).withStatus("warrior", "weakened");
    back(trek.do({ type: "recharge", character: "warrior", uses: 0 }), "p3", "cleo");
    expect(trek.character("warrior")).toMatchObject({ life: 3, ability: "bodyguard", uses: 0 });
    expect(trek.statuses).toEqual({ warrior: "weakened" });
  });

  it("gives back both characters, and raises no Shade", () => {
    const trek = partyOf(["ranger bard", "thief"]).withLife({ ranger: 0 }).withShades("bard");
    expect([back(trek, "p1", "Ada").lives, trek.fateOf("bard")]).toEqual([{ ranger: 0, bard: 0, thief: 10 }, "shade"]);
  });

  it("keeps the character for its player while there is another for a newcomer", () => {
    const trek = back(party().withLife({ warrior: 3 }), "p3", "Dev").do({ type: "join", name: "Cleo" });
    expect(trek.lives).toEqual({ ranger: 10, bard: 10, thief: 10, warrior: 3 });
  });

  it("does not heal the only free character for a new name", () => {
    const trek = partyOf(["ranger", "bard", "warrior", "thief", "shaman", "sorcerer"]).withLife({ bard: 2 });
    expect(back(trek, "p2", "Gus").lives.bard).toBe(2);
  });

  it("leaves a status with whoever has gained it since", () => {
    const trek = party().withStatus("bard", "sluggish").do({ type: "dismiss", player: "p2" });
    expect(trek.withStatus("ranger", "sluggish").do({ type: "join", name: "Ben" }).statuses).toEqual({
      ranger: "sluggish",
    });
  });
});

describe("going on while someone is still choosing", () => {
  it("is asked about first, by name", () => {
    const trek = new Trek({ players: [{ name: "Ada" }] });
    expect(trek.view.choices.warning).toContain("Still choosing: Ada");
    trek.do({ type: "take", player: "p1", character: "bard", ability: "ballad" });
    expect(trek.view.choices.warning).toBeNull();
  });
});

describe("rename", () => {
  it("renames a seat, but not to nothing", () => {
    const trek = party().do({ type: "rename", player: "p1", name: "Mira" });
    expect(forest.seating.seats(trek.state)[0]).toEqual({ id: "p1", name: "Mira" });
    expect(() => trek.do({ type: "rename", player: "p1", name: " " })).toThrow("must not be blank");
  });
});

describe("dismiss", () => {
  it("takes a player's characters out, and they do not count as fallen", () => {
    const trek = party().do({ type: "dismiss", player: "p2" }).do({ type: "go-home" });
    expect([trek.lives, trek.state.ending.homecoming]).toEqual([{ ranger: 10, warrior: 10 }, "all"]);
  });

  it("has the party choose again, if that player was facing the card", () => {
    const trek = waiting().do({ type: "dismiss", player: "p1" });
    expect([trek.phase, trek.aloud]).toEqual(["choosing", "You come to the epic-bog."]);
  });

  it("ends the betting, if that player was the only Shade", () => {
    expect(party().withShades("bard").needing("good").do({ type: "dismiss", player: "p2" }).phase).toBe("choosing");
  });

  it("is refused for the last player", () => {
    expect(() => partyOf(["ranger bard"]).do({ type: "dismiss", player: "p1" })).toThrow("the last player");
  });
});

describe("life", () => {
  it("sets a character's life, up to 10, and sends nobody the long way", () => {
    expect(party().withLife({ ranger: 4, bard: 99 }).lives).toEqual({ ranger: 4, bard: 10, warrior: 10 });
  });

  it("can raise a Shade", () => {
    const trek = party().withShades("bard").needing("good").withLife({ bard: 2 });
    expect([trek.fateOf("bard"), trek.phase]).toEqual(["living", "choosing"]);
  });

  it("ends the game when all have fallen, and takes it up again when one is raised", () => {
    const trek = party().needing("good").withLife({ ranger: 0, bard: 0, warrior: 0 });
    expect(trek.status.over).toBe(true);
    expect([trek.withLife({ bard: 1 }).status.over, trek.offers("attempt")]).toEqual([false, true]);
  });

  it("settles a waiting result, if it fells the only one who could answer it", () => {
    expect(waiting().withLife({ warrior: 0 }).lives).toEqual({ ranger: 7, bard: 9, warrior: 0 });
  });

  it("works the ending out again", () => {
    const trek = party().do({ type: "go-home" }).withLife({ bard: 0 });
    expect([trek.state.ending.paragraph, trek.handout.paragraph]).toEqual([826, 826]);
  });
});

describe("status", () => {
  it("gives one by the usual rules, or clears it", () => {
    const trek = party().withStatus("ranger", "sluggish").withStatus("bard", "sluggish").withStatus("warrior", "sly");
    expect(trek.statuses).toEqual({ bard: "sluggish" });
    expect(trek.withStatus("bard", undefined).statuses).toEqual({});
  });

  it("is refused for the fallen", () => {
    expect(() => party().withLife({ bard: 0 }).withStatus("bard", "sly")).toThrow("has fallen");
  });
});

describe("recharge", () => {
  it("sets the uses that are left", () => {
    expect(party().do({ type: "recharge", character: "warrior", uses: 5 }).usesOf("warrior")).toBe(5);
  });

  it("takes back an answer that can no longer be paid for", () => {
    const trek = waiting().give("aegis").counter("bodyguard").do({ type: "recharge", character: "warrior", uses: 0 });
    expect(trek.stand().lives).toEqual({ ranger: 7, bard: 9, warrior: 9 });
  });

  it("is refused for an ability that never runs out", () => {
    expect(() => party().do({ type: "recharge", character: "bard", uses: 1 })).toThrow("never runs out");
  });
});

describe("give and lose", () => {
  it("add and remove items and artefacts, never two of one", () => {
    expect(party().give("rope", "mask", "rope", "net").do({ type: "lose", loot: "net" }).loot).toEqual([
      "rope",
      "mask",
    ]);
  });

  it("take off a Mask that is lost before it is used", () => {
    const trek = party().give("mask").needing("good").wearMask().do({ type: "lose", loot: "mask" });
    expect(trek.attempt("ranger", "force").rank).toBe("Good");
  });

  it("suggest what a misspelt name meant", () => {
    expect(() => party().give("lantren")).toThrow('Did you mean "lantern"?');
  });
});

describe("dare", () => {
  it("lets anyone try a skill of the card's at any rank", () => {
    const trek = party().needing("epic").do({ type: "dare", character: "ranger", skill: "guile", rank: 4 });
    expect([trek.rank, trek.continue().mark]).toEqual(["Epic", "safe"]);
  });

  it("is refused for a skill with no paragraph, and names those that have one", () => {
    const dare = { type: "dare", character: "bard", skill: "style", rank: 2 };
    expect(() => party().needing("good").do(dare)).toThrow(/no paragraph for style.*care, force, guile or speed/);
  });
});

describe("decree", () => {
  const ruled = (trek, margin) => trek.do({ type: "decree", margin }).stand();

  it.each([
    ["beaten", 10, { ranger: "energetic" }],
    ["met", 10, {}],
    ["missed", 7, {}],
  ])("rules that the need is %s, whatever the rank", (margin, life, statuses) => {
    const trek = ruled(party().needing("great").attempt("ranger", "speed"), margin);
    expect([trek.lives.ranger, trek.statuses]).toEqual([life, statuses]);
  });

  it("replaces a waiting result, and the answers to it", () => {
    const trek = ruled(waiting().give("aegis").counter("bodyguard"), "met");
    expect([trek.mark, trek.usesOf("warrior")]).toEqual(["safe", 2]);
  });

  it("is refused when no outcome is being read", () => {
    expect(() => ruled(party().needing("good"), "met")).toThrow("No outcome is being read");
    expect(() => ruled(waiting().stand(), "met")).toThrow("No outcome is being read");
  });
});

describe("replace", () => {
  it("changes the card that is being faced, and starts it afresh", () => {
    const trek = waiting().do({ type: "replace", encounter: "hoard" });
    expect([trek.aloud, trek.state.turned, trek.lives.ranger]).toEqual(["You come to the hoard.", 1, 10]);
  });

  it("changes the next card between encounters, without telling the players which", () => {
    const trek = party().do({ type: "replace", encounter: "hoard" });
    expect(trek.cardsAhead[0]).toBe("hoard");
    expect(JSON.stringify([trek.handout, trek.log.map((entry) => entry.public)])).not.toContain("hoard");
  });

  it("changes places with a card that lies further on", () => {
    const trek = party();
    const [first, second, third, ...rest] = trek.cardsAhead;
    expect(trek.do({ type: "replace", encounter: third }).cardsAhead).toEqual([third, second, first, ...rest]);
  });

  it("is refused when no card is left", () => {
    expect(() => party().do({ type: "go-home" }).do({ type: "replace", encounter: "hoard" })).toThrow("no card left");
  });
});

describe("walk-past", () => {
  it("ends the encounter at no cost, and it counts for statuses", () => {
    const trek = waiting().withStatus("bard", "sly").do({ type: "walk-past" });
    expect([trek.mark, trek.lives.ranger, trek.character("bard").status.left]).toEqual(["skipped", 10, 2]);
  });
});

describe("go-home", () => {
  it("goes straight to the ending, even from the middle of an outcome, but only once", () => {
    const trek = waiting().do({ type: "go-home" });
    expect(trek.state.ending).toEqual({ score: 30, homecoming: "all", paragraph: 823 });
    expect(() => trek.do({ type: "go-home" })).toThrow("over already");
  });
});

describe("say", () => {
  it("puts the Narrator's own words on the TV, and changes no move", () => {
    const trek = waiting();
    const before = trek.commands();
    expect(trek.do({ type: "say", text: "An owl.\n\nAnother." }).handout.aloud).toEqual(["An owl.", "Another."]);
    expect(trek.commands()).toEqual(before);
  });
});

describe("settings", () => {
  it("change the difficulty until the cards are dealt", () => {
    const trek = new Trek({ players: 2 }).do({ type: "settings", difficulty: "hard" }).continue();
    expect(trek.cardsAhead).toHaveLength(9);
    expect(() => trek.do({ type: "settings", difficulty: "easy" })).toThrow("The cards are dealt");
  });

  it("empty the Narrator's chair, or stop the lessons, at any time", () => {
    const { state } = waiting().do({ type: "settings", difficulty: "hard", narrator: false, teach: false });
    expect([forest.seating.isUnnarrated(state), state.teach]).toEqual([true, false]);
  });
});

describe("an override that comes too soon", () => {
  it.each([
    { type: "life", character: "warrior", life: 3 },
    { type: "give", loot: "rope" },
    { type: "replace", encounter: "hoard" },
    { type: "go-home" },
  ])("$type is refused before the quest", (command) => {
    expect(() => new Trek().do(command)).toThrow("no quest yet");
  });

  it.each([{ type: "walk-past" }, { type: "dare", character: "bard", skill: "speed", rank: 2 }])(
    "$type is refused between encounters",
    (command) => expect(() => waiting().stand().do(command)).toThrow("No encounter is being faced"),
  );
});

it("puts the Narrator's own words in front of the scene, until the next move", () => {
  const trek = partyOf(["warrior", "ranger"]).needing("good", "force");
  const scene = trek.handout.aloud;
  expect(trek.do({ type: "say", text: "A twig snaps." }).handout.aloud).toEqual(["A twig snaps."]);
  expect(trek.do({ type: "say" }).handout.aloud).toEqual(scene);
  expect(trek.do({ type: "say", text: "Again." }).give("rope").handout.aloud).toEqual(scene);
});
