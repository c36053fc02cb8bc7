import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";
import { editionOf, ITEMS, plainTexts } from "../../support/plain-forest.js";

// The Ranger is Great at speed: Epic costs 3 life, and Legendary costs 4 and makes them Sluggish.
const rangerTries = (trek, need) => trek.needing(need).try("ranger", "speed");

describe("Thick Skin", () => {
  const party = (options) => partyOf(["warrior:thick-skin", "ranger"], options);

  it("takes 1 less damage from every outcome, unasked", () => {
    const trek = party();
    expect([1, 2, 3, 4].map(() => trek.face("warrior", "force", "epic").lives.warrior)).toEqual([8, 6, 4, 2]);
  });

  it("does not soften the long way, a bad status or an ally's damage", () => {
    expect(rangerTries(party(), "epic").lives).toEqual({ warrior: 9, ranger: 7 });
    expect(party().face("warrior", "force", "legendary").statuses).toEqual({ warrior: "weakened" });
  });

  it("makes no failure of damage that it reduces to 0", () => {
    const texts = plainTexts(["epic-bog"]);
    const edition = editionOf({ ...texts, "house.yaml": texts["house.yaml"].replace("extra: 2", "extra: 0") });
    const trek = party({ edition }).face("warrior", "force", "epic");
    expect([trek.lives, trek.mark]).toEqual([{ warrior: 10, ranger: 10 }, "safe"]);
  });
});

describe("Bodyguard", () => {
  const party = () => partyOf(["warrior:bodyguard", "ranger", "bard"]);

  it("takes an ally's damage; it is still a failure, and the guard skips the long way", () => {
    const trek = rangerTries(party(), "epic").counter("bodyguard");
    expect([trek.lives, trek.mark]).toEqual([{ warrior: 7, ranger: 10, bard: 9 }, "failed"]);
  });

  it("leaves the ally their bad status", () => {
    expect(rangerTries(party(), "legendary").counter("bodyguard").statuses).toEqual({ ranger: "sluggish" });
  });

  it("takes all of it, though the ally had less life to lose", () => {
    const trek = rangerTries(party().withLife({ ranger: 1 }), "epic").counter("bodyguard");
    expect(trek.lives).toEqual({ warrior: 7, ranger: 1, bard: 9 });
  });

  it("can kill the guard", () => {
    const trek = rangerTries(party().withLife({ warrior: 2 }), "epic").counter("bodyguard");
    expect(trek.lives).toEqual({ warrior: 0, ranger: 10, bard: 9 });
  });

  it("works twice", () => {
    const trek = rangerTries(rangerTries(party(), "epic").counter("bodyguard"), "epic").counter("bodyguard");
    expect(rangerTries(trek, "epic").answers).toEqual([]);
  });

  it("is not offered for the Warrior's own damage, for a success, or by a fallen Warrior", () => {
    expect(party().needing("epic").try("warrior", "force").answers).toEqual([]);
    expect(rangerTries(party(), "great").answers).toEqual([]);
    expect(rangerTries(partyOf(["warrior:bodyguard ranger"]).withLife({ warrior: 0 }), "epic").answers).toEqual([]);
  });
});

describe("Scout Ahead", () => {
  const party = () => partyOf(["ranger:scout-ahead", "bard"]);
  const scout = (trek) => trek.do({ type: "scout" });
  const walk = (trek, cards) => (cards === 0 ? trek : walk(trek.continue().do({ type: "walk-past" }), cards - 1));

  it("shows the next two cards to the Ranger's player, and to no other screen", () => {
    const trek = scout(party());
    const [next, second] = trek.cardsAhead;
    expect(trek.phone("p1").scouted.map(({ title }) => title)).toEqual([next, second]);
    expect(JSON.stringify([trek.handout, trek.phone("p2")])).not.toMatch(new RegExp(`${next}|${second}`));
  });

  it("may swap them, for no further use", () => {
    const trek = scout(party());
    const [next, second, ...rest] = trek.cardsAhead;
    expect([trek.do({ type: "swap" }).cardsAhead, trek.usesOf("ranger")]).toEqual([[second, next, ...rest], 1]);
  });

  it("offers no swap before looking, or once the next card is turned up", () => {
    expect(party().offers("swap")).toBe(false);
    expect(scout(party()).continue().offers("swap")).toBe(false);
  });

  it("works twice, and the second look may swap too", () => {
    const trek = scout(walk(scout(party()), 1));
    expect([trek.offers("swap"), walk(trek, 1).offers("scout")]).toEqual([true, false]);
  });

  it("sees only the last card when one is left, and is not offered after that", () => {
    const trek = scout(walk(party(), 8));
    expect([trek.phone("p1").scouted.length, trek.offers("swap")]).toEqual([1, false]);
    expect(walk(trek, 1).offers("scout")).toBe(false);
  });

  it("is not offered while an outcome is being read", () => {
    expect(party().needing("good").attempt("bard", "speed").offers("scout")).toBe(false);
  });
});

describe("Pathfinder", () => {
  const party = () => partyOf(["ranger:pathfinder", "shaman:herb-lore", "bard"]);

  it("skips the long way for everyone, whoever failed", () => {
    expect(rangerTries(party(), "epic").counter("pathfinder").lives).toEqual({ ranger: 7, shaman: 10, bard: 10 });
    const trek = party().needing("epic").try("bard", "speed").counter("pathfinder");
    expect(trek.lives).toEqual({ ranger: 10, shaman: 10, bard: 7 });
  });

  it("works three times", () => {
    const trek = party();
    for (let use = 1; use <= 3; use++) rangerTries(trek, "epic").counter("pathfinder");
    expect(trek.needing("epic").try("bard", "speed").answers).toEqual([]);
  });

  it("is not offered when the long way would cost nothing", () => {
    expect(rangerTries(party(), "great").answers).toEqual([]);
    expect(rangerTries(party().withLife({ shaman: 1, bard: 1 }), "epic").answers).toEqual([]);
  });
});

describe("Light Fingers", () => {
  const party = () => partyOf(["thief:light-fingers", "ranger"]);

  it.each(["thief", "ranger"])("gains an item after the %s's success", (actor) => {
    const { loot } = party().needing("great").try(actor, "care").counter("light-fingers");
    expect(ITEMS.filter((item) => loot.includes(item))).toHaveLength(1);
  });

  it("gains one that the party lacks", () => {
    const trek = rangerTries(party().give(...ITEMS.slice(1)), "great").counter("light-fingers");
    expect(trek.loot.toSorted()).toEqual(ITEMS.toSorted());
  });

  it("gains one besides what the outcome gives", () => {
    expect(party().meet("hoard").try("thief", "care").counter("light-fingers").loot).toHaveLength(2);
  });

  it("works once", () => {
    expect(rangerTries(rangerTries(party(), "great").counter("light-fingers"), "great").answers).toEqual([]);
  });

  it("is not offered after a failure or a bypass", () => {
    expect(rangerTries(party(), "epic").answers).toEqual([]);
    expect(party().give("rope").needing("good").do({ type: "bypass" }).answers).toEqual([]);
  });

  it("is not offered when no item would be left to gain", () => {
    expect(rangerTries(party().give(...ITEMS), "great").answers).toEqual([]);
    const lacking = (item) => party().give(...ITEMS.filter((each) => each !== item));
    expect(lacking("net").meet("hoard").try("thief", "guile").answers).toEqual([]);
    expect(lacking("rope").meet("hoard").try("thief", "care").answers).toEqual([]);
    expect(lacking("net").meet("hoard").try("thief", "care").answers).toEqual(["light-fingers"]);
  });
});

describe("Slip Away", () => {
  const party = () => partyOf(["thief:slip-away", "ranger"]);
  const caught = (trek) => trek.needing("legendary").try("thief", "guile");

  it("cancels the Thief's own damage and status, so that there is no failure", () => {
    const trek = caught(party()).counter("slip-away");
    expect([trek.lives, trek.statuses, trek.mark]).toEqual([{ thief: 10, ranger: 10 }, {}, "safe"]);
  });

  it("leaves the Thief a status that they already held", () => {
    expect(caught(party().withStatus("thief", "focused")).counter("slip-away").statuses).toEqual({ thief: "focused" });
  });

  it("works once", () => {
    expect(caught(caught(party()).counter("slip-away")).answers).toEqual([]);
  });

  it("is not offered for an ally, or against a good status", () => {
    expect(rangerTries(party(), "epic").answers).toEqual([]);
    expect(party().needing("good").try("thief", "guile").answers).toEqual([]);
  });
});

describe("Second Sight", () => {
  const party = (...others) => partyOf(["shaman:second-sight", "ranger", ...others]);
  const foresee = (trek) => trek.do({ type: "second-sight" });

  it("takes back an outcome, even a death, and the party faces the same scene again", () => {
    const trek = foresee(party().withLife({ shaman: 1 }).meet("treacle").try("shaman", "guile"));
    expect([trek.lives, trek.statuses, trek.state.turned]).toEqual([{ shaman: 1, ranger: 10 }, {}, 1]);
    expect(trek.aloud).toBe("You come to the treacle.");
  });

  it("lets any character, skill or item try", () => {
    const trek = party().give("rope").needing("epic");
    const before = trek.commands();
    expect(foresee(trek.try("ranger", "speed")).commands()).toEqual(before);
  });

  it("works once", () => {
    expect(foresee(rangerTries(party(), "epic")).try("ranger", "speed").lives.ranger).toBe(7);
  });

  it("is offered after a success too, but not before the result or after it is settled", () => {
    const trek = party().needing("great").attempt("ranger", "speed");
    expect([trek.answers, trek.continue().answers, trek.continue().answers]).toEqual([[], ["second-sight"], []]);
  });

  it("gives back the status that was used, and counts the card once for statuses", () => {
    const trek = foresee(rangerTries(party().withStatus("ranger", "energetic"), "legendary")).try("shaman", "guile");
    expect(trek.character("ranger").status).toEqual({ id: "energetic", left: 2 });
  });

  it("refunds the uses and artefacts that went into the outcome", () => {
    const trek = party("warrior:bodyguard").give("mask", "aegis").needing("epic").wearMask().try("ranger", "guile");
    foresee(trek.counter("bodyguard").counter("shelter")).do({ type: "walk-past" });
    expect([trek.loot, trek.usesOf("warrior"), trek.usesOf("shaman")]).toEqual([["mask", "aegis"], 2, 0]);
  });

  it("ends the Ballad, which may be sung again", () => {
    const foreseen = () => foresee(party("bard:ballad").needing("legendary").sing().try("ranger", "speed"));
    expect(foreseen().attempt("ranger", "speed").rank).toBe("Great");
    expect(foreseen().sing().attempt("ranger", "speed").rank).toBe("Epic");
  });
});

describe("Herb Lore", () => {
  const party = () => partyOf(["shaman:herb-lore ranger"]);
  const tend = (trek, character = "ranger") => trek.do({ type: "herbs", character });

  it("heals 2 and clears a bad status", () => {
    const trek = tend(rangerTries(party(), "legendary"));
    expect([trek.lives.ranger, trek.statuses]).toEqual([8, {}]);
  });

  it("leaves a good status, and never heals past 10", () => {
    const trek = tend(party().withLife({ shaman: 9 }).withStatus("shaman", "sly"), "shaman");
    expect([trek.lives.shaman, trek.statuses]).toEqual([10, { shaman: "sly" }]);
  });

  it("works twice", () => {
    const trek = tend(tend(party().withLife({ ranger: 1 })));
    expect([trek.lives.ranger, trek.offers("herbs")]).toEqual([5, false]);
  });

  it("is offered for the hurt and the afflicted, but not for the well or the fallen", () => {
    expect(party().withStatus("ranger", "confused").offered("herbs")).toEqual([{ type: "herbs", character: "ranger" }]);
    expect(party().withStatus("ranger", "sharp").offers("herbs")).toBe(false);
    expect(party().withLife({ ranger: 0 }).offers("herbs")).toBe(false);
  });

  it("is not offered while an outcome is being read", () => {
    const trek = party().withLife({ ranger: 1 }).needing("epic");
    expect([trek.offers("herbs"), trek.attempt("ranger", "speed").offers("herbs")]).toEqual([true, false]);
  });
});

describe("the Arcane Ritual", () => {
  const party = (lives = {}) => partyOf(["sorcerer:arcane-ritual ranger", "bard"]).withLife({ ranger: 0, ...lives });
  const prepare = (trek) => trek.do({ type: "ritual", character: "ranger" });
  const gift = (trek, character, life) => trek.do({ type: "gift", character, life });
  const giveAll = (trek, character) => {
    const more = trek
      .offered("gift")
      .find((each) => each.character === character && each.life > trek.state.ritual.gifts[character]);
    return more ? giveAll(trek.do(more), character) : trek;
  };
  const raise = (trek) => trek.do({ type: "raise" });

  it("raises one who has died, with as much from each of the living as the Sorcerer says", () => {
    const trek = raise(gift(gift(gift(prepare(party()), "bard", 2), "bard", 3), "sorcerer", 0));
    expect(trek.lives).toEqual({ sorcerer: 10, ranger: 3, bard: 7 });
  });

  it("leaves each donor at least 1", () => {
    const trek = giveAll(giveAll(prepare(party({ sorcerer: 1, bard: 4 })), "bard"), "sorcerer");
    expect(raise(trek).lives).toEqual({ sorcerer: 1, ranger: 3, bard: 1 });
  });

  it("leaves at least 1 to a donor who has been hurt since they were asked", () => {
    const trek = giveAll(prepare(party({ bard: 6 })), "bard").face("bard", "speed", "epic");
    expect(raise(trek).lives).toEqual({ sorcerer: 8, ranger: 3, bard: 1 });
  });

  it("never takes more than the 10 that it can give", () => {
    const trek = raise(giveAll(giveAll(prepare(party()), "bard"), "sorcerer"));
    expect(trek.lives).toEqual({ sorcerer: 9, ranger: 10, bard: 1 });
  });

  it("works once", () => {
    expect(raise(prepare(party())).withLife({ ranger: 0 }).offers("ritual")).toBe(false);
  });

  it("costs nothing if it is called off", () => {
    const trek = prepare(party()).do({ type: "ritual" });
    expect([trek.lives, trek.usesOf("sorcerer")]).toEqual([{ sorcerer: 10, ranger: 0, bard: 10 }, 1]);
  });

  it("is not offered with nobody dead, no life to spare or no life given", () => {
    expect(party({ ranger: 1 }).offers("ritual")).toBe(false);
    expect(party({ sorcerer: 1, bard: 1 }).offers("ritual")).toBe(false);
    expect(gift(gift(prepare(party()), "bard", 0), "sorcerer", 0).offers("raise")).toBe(false);
  });

  it("dies with the Sorcerer", () => {
    const trek = prepare(party()).withLife({ sorcerer: 0 });
    expect([trek.offers("raise"), trek.offers("ritual")]).toEqual([false, false]);
  });

  it("works whenever no outcome is being read", () => {
    const trek = prepare(party()).needing("great");
    const offered = [
      trek.offers("raise"),
      trek.attempt("bard", "speed").offers("raise"),
      trek.continue().offers("raise"),
    ];
    expect(offered).toEqual([true, false, true]);
  });
});

describe("Ward", () => {
  const party = () => partyOf(["sorcerer:ward", "ranger"]);

  it("makes the Sorcerer immune to bad statuses, for no use, but not to damage", () => {
    const trek = party()
      .do({ type: "recharge", character: "sorcerer", uses: 0 })
      .face("sorcerer", "force", "legendary");
    expect([trek.lives.sorcerer, trek.statuses]).toEqual([6, {}]);
    expect(party().face("sorcerer", "force", "legendary").usesOf("sorcerer")).toBe(2);
  });

  it("lets the Sorcerer gain a good status, and keep it", () => {
    const trek = party().face("sorcerer", "care", "fair").face("sorcerer", "force", "legendary");
    expect(trek.statuses).toEqual({ sorcerer: "focused" });
  });

  it("shields an ally from a bad status, but not from damage", () => {
    const trek = rangerTries(party(), "legendary").counter("ward");
    expect([trek.lives, trek.statuses]).toEqual([{ sorcerer: 9, ranger: 6 }, {}]);
  });

  it("shields twice", () => {
    const trek = rangerTries(rangerTries(party(), "legendary").counter("ward"), "legendary").counter("ward");
    expect(rangerTries(trek.withLife({ ranger: 10 }), "legendary").statuses).toEqual({ ranger: "sluggish" });
  });

  it("is not offered when no bad status is coming", () => {
    expect(rangerTries(party(), "epic").answers).toEqual([]);
    expect(rangerTries(party(), "good").answers).toEqual([]);
  });

  it("is not offered for an ally who will not live to bear the status", () => {
    expect(rangerTries(party().withLife({ ranger: 4 }), "legendary").answers).toEqual([]);
  });
});

describe("the Soul-Binding Ballad", () => {
  const party = (...others) => partyOf(["bard:ballad", "ranger", ...others]);
  const bound = (trek, need) => trek.needing(need).sing().try("ranger", "speed");

  it("gives an ally a rank, for one encounter", () => {
    const trek = bound(party(), "epic");
    expect([trek.rank, trek.lives]).toEqual(["Epic", { bard: 10, ranger: 10 }]);
    expect([rangerTries(trek, "epic").rank, trek.lives]).toEqual(["Great", { bard: 9, ranger: 7 }]);
  });

  it("costs the Bard what the ally loses, in place of the long way", () => {
    expect(bound(party("shaman:herb-lore"), "legendary").lives).toEqual({ bard: 7, ranger: 7, shaman: 9 });
  });

  it("costs the Bard only what an ally with little life really lost", () => {
    expect(bound(party().withLife({ ranger: 2 }), "legendary").lives).toEqual({ bard: 8, ranger: 0 });
  });

  it("costs the Bard nothing, not even the long way, when a Bodyguard takes the damage", () => {
    const trek = bound(party("warrior:bodyguard"), "legendary").counter("bodyguard");
    expect(trek.lives).toEqual({ bard: 10, ranger: 10, warrior: 7 });
  });

  it("costs the Bard nothing when the ally slips away", () => {
    const trek = party("thief:slip-away").needing("legendary").sing().try("thief", "guile").counter("slip-away");
    expect(trek.lives).toEqual({ bard: 10, ranger: 10, thief: 10 });
  });

  it("shares no status", () => {
    expect(party().needing("legendary").sing().try("ranger", "force").statuses).toEqual({ ranger: "weakened" });
  });

  it("can kill the Bard", () => {
    expect(bound(party().withLife({ bard: 1 }), "legendary").lives).toEqual({ bard: 0, ranger: 7 });
  });

  it("is at will", () => {
    const trek = party();
    expect([1, 2, 3, 4, 5].map(() => bound(trek, "epic").rank)).toEqual(Array(5).fill("Epic"));
  });

  it("is declared, or dropped, before reading", () => {
    const trek = party().needing("epic").sing().do({ type: "ballad", on: false }).attempt("ranger", "speed");
    expect([trek.rank, trek.offers("ballad")]).toEqual(["Great", false]);
  });

  it("is never on the Bard", () => {
    const trek = party().needing("epic").sing().try("bard", "speed");
    expect([trek.rank, trek.lives]).toEqual(["Great", { bard: 7, ranger: 9 }]);
    expect(partyOf(["bard:ballad ranger"]).withLife({ ranger: 0 }).needing("epic").offers("ballad")).toBe(false);
  });

  it("grants no skill that the ally lacks", () => {
    expect(() => party().needing("fair").sing().attempt("ranger", "guile")).toThrow("not among the moves");
  });
});

describe("Rousing Song", () => {
  const party = () => partyOf(["bard:rousing-song ranger"]);
  const rouse = (trek, character, skill) => trek.do({ type: "song", character, skill });

  it("gives a good status, in time for the card that is face up", () => {
    const trek = rouse(party().needing("epic"), "ranger", "speed");
    expect([trek.statuses, trek.attempt("ranger", "speed").rank]).toEqual([{ ranger: "energetic" }, "Epic"]);
  });

  it("takes the place of a bad one", () => {
    expect(rouse(party().withStatus("bard", "confused"), "bard", "style").statuses).toEqual({ bard: "dashing" });
  });

  it("works twice", () => {
    expect(rouse(rouse(party(), "ranger", "care"), "bard", "style").offers("song")).toBe(false);
  });

  it("is offered only for the living, and the skills that they have", () => {
    const songs = party().withLife({ ranger: 0 }).offered("song");
    expect(songs.map(({ character, skill }) => `${character} ${skill}`)).toEqual([
      "bard guile",
      "bard speed",
      "bard wits",
      "bard style",
    ]);
  });

  it("is not offered while an outcome is being read", () => {
    expect(party().needing("epic").attempt("ranger", "speed").offers("song")).toBe(false);
  });
});

describe("when several can answer a result", () => {
  const everyone = () =>
    partyOf([
      "thief:slip-away",
      "warrior:bodyguard",
      "ranger:pathfinder",
      "sorcerer:ward",
      "shaman:second-sight",
      "bard",
    ])
      .give("aegis")
      .needing("legendary")
      .try("thief", "guile");
  const usesIn = (trek) => ["thief", "warrior", "ranger", "sorcerer", "shaman"].map((id) => trek.usesOf(id));

  it("nothing is paid while it waits", () => {
    const trek = everyone().counter("bodyguard");
    expect([new Set(Object.values(trek.lives)), usesIn(trek)]).toEqual([new Set([10]), [1, 2, 3, 2, 1]]);
  });

  it("one Continue passes every offer, and spends nothing", () => {
    const trek = everyone();
    expect(trek.answers).toEqual(["slip-away", "bodyguard", "ward", "pathfinder", "shelter", "second-sight"]);
    expect(trek.continue().lives).toEqual({ thief: 6, warrior: 9, ranger: 9, sorcerer: 9, shaman: 9, bard: 9 });
    expect([trek.phase, trek.loot, usesIn(trek)]).toEqual(["settled", ["aegis"], [1, 2, 3, 2, 1]]);
  });

  it("their answers add up", () => {
    const trek = everyone().counter("bodyguard").counter("ward").counter("pathfinder").continue();
    expect(trek.lives).toEqual({ thief: 10, warrior: 6, ranger: 10, sorcerer: 10, shaman: 10, bard: 10 });
    expect([trek.statuses, usesIn(trek)]).toEqual([{}, [1, 1, 2, 1, 1]]);
  });

  it("an answer that would change nothing more is no longer offered", () => {
    expect(everyone().counter("slip-away").answers).toEqual(["second-sight"]);
  });

  it("an answer that a later one makes needless is not spent", () => {
    const trek = everyone().counter("bodyguard").counter("ward").counter("pathfinder").counter("slip-away").continue();
    expect(usesIn(trek)).toEqual([0, 2, 3, 2, 1]);
  });
});
