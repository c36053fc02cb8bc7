import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";
import { ITEMS } from "../../support/plain-forest.js";

/** The first of these has fallen, and has chosen to linger. */
const hauntedBy = (shade, ...living) => partyOf([shade, ...living]).withShades(shade);
const playerOf = (trek, character) => trek.character(character).player;
const choose = (trek, type, character) => trek.do({ type, player: playerOf(trek, character) });
const pick = (trek, character, skill, haunt) =>
  trek.do({ type: "bet", player: playerOf(trek, character), skill, haunt });

describe("running out of life", () => {
  const killed = () => partyOf(["warrior", "ranger"]).withLife({ warrior: 1 }).face("warrior", "force", "epic");

  it("is the first that the players' screens say of Shades", () => {
    const trek = partyOf(["warrior", "ranger"]).withLife({ warrior: 3 });
    const screens = () => JSON.stringify([trek.handout, trek.phone("p1"), trek.phone("p2")]);
    trek.face("warrior", "force", "epic");
    expect(screens()).not.toMatch(/Shade/);
    trek.face("warrior", "force", "epic");
    expect(screens()).toMatch(/Shade/);
  });

  it("lets that player become a Shade or leave the game", () => {
    const trek = killed();
    expect(trek.commands(trek.seat("warrior")).map(({ type }) => type)).toEqual(["linger", "depart"]);
    expect(choose(trek, "linger", "warrior").needing("good").phase).toBe("betting");
  });

  it("leaves the choice to that player, however often the Narrator continues", () => {
    const trek = killed().needing("good");
    expect([trek.fateOf("warrior"), trek.phase]).toEqual(["fallen", "choosing"]);
    expect(trek.try("ranger", "speed").continue().fateOf("warrior")).toBe("fallen");
  });

  it("takes a late answer in mid-encounter, and the first bet on the next card", () => {
    const trek = killed().needing("good");
    expect(trek.phone("p1")).toMatchObject({
      ask: "You have fallen. Will you linger?",
      lesson: expect.stringContaining("as a Shade"),
    });
    expect(choose(trek, "linger", "warrior").phase).toBe("choosing");
    expect(trek.try("ranger", "speed").continue().phase).toBe("betting");
  });

  it("brings no bets from a player who has left", () => {
    const trek = choose(killed(), "depart", "warrior").needing("good");
    expect([trek.phase, trek.commands(trek.seat("warrior"))]).toEqual(["choosing", []]);
  });

  it("lets a Shade leave later, and come back, between encounters", () => {
    const trek = choose(killed(), "linger", "warrior").needing("good").bet("care", "wounding");
    expect(trek.offers("depart")).toBe(false);
    choose(trek.try("ranger", "force"), "depart", "warrior");
    expect([trek.fateOf("warrior"), choose(trek, "linger", "warrior").fateOf("warrior")]).toEqual(["gone", "shade"]);
  });

  it("makes no Shade of a player until all their characters have fallen, and then one with both abilities", () => {
    const trek = partyOf(["warrior bard", "ranger"]).withLife({ warrior: 0 }).face("ranger", "speed", "great");
    expect(trek.fateOf("warrior")).toBe("living");
    const bets = trek.withShades("bard").needing("good").offered("bet");
    expect(new Set(bets.map(({ haunt }) => haunt))).toEqual(new Set(["wounding", "jeering"]));
  });
});

describe("the bet", () => {
  const betting = (...living) => hauntedBy("bard", "ranger", ...living).needing("great");

  it("comes after the reveal, and before the party can choose", () => {
    const trek = betting().give("rope", "compass");
    expect(trek.aloud).toBe("You come to the great-bog.");
    expect(["attempt", "bypass", "skip"].filter((type) => trek.offers(type))).toEqual([]);
  });

  it("is on one of the card's skills, with a Shade's own ability", () => {
    expect(betting().offered("bet")).toEqual(
      ["care", "force", "guile", "speed"].map((skill) => ({ type: "bet", skill, haunt: "jeering" })),
    );
  });

  it("is secret until the party commits", () => {
    const [onCare, onSpeed] = ["care", "speed"].map((skill) => pick(betting(), "bard", skill, "jeering"));
    const seen = (trek) => [trek.handout, trek.phone("p2"), trek.log.map((entry) => entry.public)];
    expect(seen(onCare)).toEqual(seen(onSpeed));
    expect(onCare.attempt("ranger", "force").handout.news.join()).toContain("bet on care");
  });

  it("is made afresh for each card", () => {
    const trek = betting().bet("speed", "jeering").try("ranger", "care").needing("great").bet("care", "jeering");
    expect(trek.attempt("ranger", "speed").rank).toBe("Great");
  });

  it("falls to chance if the table will not wait", () => {
    expect(betting().continue().state.encounter).toMatchObject({ phase: "choosing", bet: { haunt: "jeering" } });
  });

  it("loses to an item bypass, and to the Compass", () => {
    const robbed = () =>
      hauntedBy("thief", "ranger").give("rope", "compass", "net").needing("good").bet("care", "pilfering");
    expect(robbed().do({ type: "bypass" }).loot).toEqual(["compass", "net"]);
    expect(robbed().do({ type: "skip" }).loot).toEqual(["rope", "net"]);
  });

  it("stays as it is after Second Sight, and is judged again", () => {
    const retried = (first, second) => {
      const trek = betting("shaman:second-sight").bet("speed", "jeering").try("ranger", first);
      expect(trek.do({ type: "second-sight" }).offers("bet")).toBe(false);
      return trek.attempt("ranger", second).rank;
    };
    expect([retried("speed", "care"), retried("care", "speed"), retried("speed", "speed")]).toEqual([
      "Great",
      "Good",
      "Good",
    ]);
  });
});

describe("several Shades", () => {
  const council = () => hauntedBy("bard", "warrior", "ranger").withShades("warrior").needing("epic");

  it("must agree on one skill and one ability, which may be any of theirs", () => {
    const trek = pick(council(), "bard", "speed", "wounding");
    expect(trek.phase).toBe("betting");
    expect(pick(trek, "warrior", "care", "wounding").phase).toBe("betting");
    expect(pick(trek, "warrior", "speed", "jeering").phase).toBe("betting");
    expect(pick(trek, "warrior", "speed", "wounding").try("ranger", "speed").lives.ranger).toBe(5);
    expect(trek.rank).toBe("Great");
  });

  it("see each other's picks, which the living do not", () => {
    const trek = pick(council(), "bard", "speed", "wounding");
    expect([trek.phone("p2").council.join(), trek.phone("p3").council]).toEqual([expect.stringContaining("speed"), []]);
  });

  it("are spoken for by whoever picked first, wherever they sit", () => {
    for (const [first, second] of [
      ["bard", "warrior"],
      ["warrior", "bard"],
    ]) {
      const trek = pick(pick(council(), first, "speed", "wounding"), second, "care", "wounding");
      expect(trek.continue().state.encounter.bet.skill).toBe("speed");
    }
  });

  it("are spoken for by one who has picked, if the table will not wait", () => {
    const { bet } = pick(council(), "warrior", "guile", "jeering").continue().state.encounter;
    expect(bet).toMatchObject({ skill: "guile", haunt: "jeering" });
  });

  it("lose the ability of one who leaves", () => {
    const trek = choose(council().continue().do({ type: "walk-past" }), "depart", "bard").needing("good");
    expect(new Set(trek.offered("bet").map(({ haunt }) => haunt))).toEqual(new Set(["wounding"]));
  });
});

describe("a wrong bet does nothing", () => {
  it.each([
    ["warrior", "wounding"],
    ["ranger", "misleading"],
    ["thief", "pilfering"],
    ["shaman", "hexing"],
    ["sorcerer", "silencing"],
    ["bard", "jeering"],
  ])("for the %s's Shade", (shade, haunt) => {
    const [actor, other] = ["warrior:bodyguard", "sorcerer", "ranger"]
      .filter((entry) => !entry.startsWith(shade))
      .slice(0, 2);
    const [actorId, otherId] = [actor, other].map((entry) => entry.split(":")[0]);
    const trek = hauntedBy(shade, actor, other).give("rope", "aegis").needing("epic").bet("care", haunt);
    expect(trek.try(actorId, "force").answers).toEqual(["shelter"]);
    expect(trek.stand().lives).toMatchObject({ [actorId]: 7, [otherId]: 9 });
    expect([trek.statuses, trek.loot]).toEqual([{}, ["rope", "aegis"]]);
  });
});

describe("the Warrior's Shade", () => {
  const wounded = (need, skill, ...others) =>
    hauntedBy("warrior", "ranger", ...others)
      .needing(need)
      .bet(skill, "wounding");

  it("makes a failure cost 2 more, even beyond 5", () => {
    expect(wounded("epic", "speed", "bard").try("ranger", "speed").lives).toMatchObject({ ranger: 5, bard: 9 });
    expect(wounded("legendary", "force").try("ranger", "force").lives.ranger).toBe(3);
  });

  it("adds nothing to a success", () => {
    expect(wounded("great", "speed").try("ranger", "speed").lives.ranger).toBe(10);
  });

  it("comes before Slip Away and the Bard's share", () => {
    expect(wounded("epic", "care", "thief:slip-away").try("thief", "care").counter("slip-away").lives.thief).toBe(10);
    const { lives } = wounded("legendary", "speed", "bard").sing().try("ranger", "speed");
    expect(lives).toMatchObject({ ranger: 5, bard: 5 });
  });
});

describe("the Ranger's Shade", () => {
  it("makes the long way cost 2, but never a last life", () => {
    const trek = hauntedBy("ranger", "bard", "thief", "sorcerer", "warrior").withLife({ sorcerer: 2, warrior: 1 });
    trek.needing("epic").bet("speed", "misleading").try("bard", "speed");
    expect(trek.lives).toEqual({ ranger: 0, bard: 7, thief: 8, sorcerer: 1, warrior: 1 });
  });

  it("sends nobody the long way after a success", () => {
    const trek = hauntedBy("ranger", "bard", "warrior").needing("great").bet("speed", "misleading");
    expect(trek.try("bard", "speed").lives.warrior).toBe(10);
  });
});

describe("the Thief's Shade", () => {
  const robbed = (loot, need = "great") =>
    hauntedBy("thief", "ranger")
      .give(...loot)
      .needing(need)
      .bet("speed", "pilfering")
      .try("ranger", "speed");

  it.each(["great", "epic"])("takes one item, whatever the outcome (against %s)", (need) => {
    expect(robbed(ITEMS, need).loot).toHaveLength(9);
  });

  it("takes no artefact, and nothing from a party with no items", () => {
    expect(robbed(["mask", "net", "compass"]).loot).toEqual(["mask", "compass"]);
    expect(robbed(["mask"]).loot).toEqual(["mask"]);
  });

  it("is stopped by the Aegis Stone, which is offered only if there is something to lose", () => {
    expect(robbed(["aegis", "net"]).counter("shelter").loot).toEqual(["net"]);
    expect(robbed(["aegis"]).answers).toEqual([]);
  });
});

describe("the Shaman's Shade", () => {
  const hexed = (need, skill, ...living) =>
    hauntedBy("shaman", ...living)
      .needing(need)
      .bet(skill, "hexing");

  it("gives the skill's bad status, which makes no failure of a success", () => {
    const trek = hexed("great", "care", "ranger", "bard").try("ranger", "care");
    expect([trek.statuses, trek.lives.bard, trek.mark]).toEqual([{ ranger: "reckless" }, 10, "safe"]);
  });

  it("gives it in place of a good status that was earned, or another bad one", () => {
    expect(hexed("good", "care", "ranger").try("ranger", "care").statuses).toEqual({ ranger: "reckless" });
    const trek = hauntedBy("shaman", "ranger").meet("treacle").bet("care", "hexing").try("ranger", "care");
    expect(trek.statuses).toEqual({ ranger: "reckless" });
  });

  it("is stopped by Ward, and then the earned status is kept", () => {
    const warded = hexed("good", "care", "ranger", "sorcerer:ward").try("ranger", "care").counter("ward");
    expect(warded.statuses).toEqual({ ranger: "focused" });
    expect(hexed("great", "force", "sorcerer:ward").try("sorcerer", "force").statuses).toEqual({});
  });
});

describe("the Sorcerer's Shade", () => {
  const silenced = (need, skill, ...living) =>
    hauntedBy("sorcerer", ...living)
      .needing(need)
      .bet(skill, "silencing");

  it("lets no ability or artefact answer the result", () => {
    const trek = silenced("epic", "care", "thief:slip-away", "warrior:bodyguard", "ranger:pathfinder", "shaman");
    trek.give("aegis").try("thief", "care");
    expect([trek.phase, trek.lives.thief, trek.lives.ranger, trek.loot]).toEqual(["settled", 7, 9, ["aegis"]]);
    expect(silenced("great", "care", "thief:light-fingers").try("thief", "care").answers).toEqual([]);
  });

  it("suppresses Thick Skin", () => {
    expect(silenced("epic", "force", "warrior:thick-skin").try("warrior", "force").lives.warrior).toBe(7);
  });

  it("suppresses the Ward of a Sorcerer who was raised after the bet was sealed", () => {
    const trek = partyOf(["sorcerer:ward", "bard", "ranger"]).withShades("sorcerer", "bard").needing("legendary");
    trek.bet("force", "silencing").withLife({ sorcerer: 10 }).try("sorcerer", "force");
    expect(trek.statuses).toEqual({ sorcerer: "weakened" });
  });

  it("leaves a status to count", () => {
    expect(silenced("epic", "speed", "ranger").withStatus("ranger", "energetic").try("ranger", "speed").mark).toBe(
      "safe",
    );
  });

  it("refunds the Mask, and the same player picks again from their own skills, and nothing else", () => {
    const trek = silenced("great", "guile", "ranger", "bard")
      .withLife({ bard: 5 })
      .give("mask", "rope", "compass", "amulet");
    trek.wearMask().attempt("ranger", "guile");
    expect(trek.commands()).toEqual(
      ["care", "force", "speed"].map((skill) => ({ type: "attempt", character: "ranger", skill })),
    );
    expect([trek.try("ranger", "force").rank, trek.loot]).toEqual(["Good", ["mask", "rope", "compass", "amulet"]]);
  });

  it("cancels the Ballad, and still holds when another skill is picked", () => {
    const trek = silenced("epic", "speed", "ranger:pathfinder", "bard:ballad").sing().attempt("ranger", "speed");
    expect([trek.try("ranger", "care").rank, trek.phase]).toEqual(["Great", "settled"]);
    expect(trek.lives).toMatchObject({ ranger: 7, bard: 9 });
  });

  it("holds for that encounter only", () => {
    const trek = silenced("epic", "speed", "ranger", "bard:ballad")
      .sing()
      .attempt("ranger", "speed")
      .try("ranger", "care");
    expect(trek.needing("epic").bet("care", "silencing").sing().attempt("ranger", "speed").rank).toBe("Epic");
  });
});

describe("the Bard's Shade", () => {
  it("makes the attempt one rank lower", () => {
    const trek = hauntedBy("bard", "ranger").needing("great").bet("speed", "jeering").try("ranger", "speed");
    expect([trek.rank, trek.lives.ranger]).toEqual(["Good", 7]);
  });

  it("lowers the Mask's rank too", () => {
    const trek = hauntedBy("bard", "ranger").give("mask").needing("great").bet("guile", "jeering");
    expect(trek.wearMask().attempt("ranger", "guile").rank).toBe("Good");
  });
});

describe("reviving a Shade", () => {
  const prepared = () =>
    hauntedBy("bard", "sorcerer:arcane-ritual", "ranger").needing("great").do({ type: "ritual", character: "bard" });
  const sorcererMayRaise = (trek) => trek.commands(trek.seat("sorcerer")).some(({ type }) => type === "raise");
  const answer = (trek, willing) => trek.do({ type: "consent", willing });

  it("waits for their consent, which only they can give", () => {
    const trek = prepared();
    const mayAnswer = (id) => trek.commands(trek.seat(id, true)).some(({ type }) => type === "consent");
    expect(["bard", "sorcerer", "ranger"].filter(mayAnswer)).toEqual(["bard"]);
    expect([sorcererMayRaise(trek), sorcererMayRaise(answer(trek, true))]).toEqual([false, true]);
  });

  it("can be done by a Narrator who has asked aloud, but not against a refusal", () => {
    expect(prepared().offers("raise")).toBe(true);
    expect(answer(prepared(), false).offers("raise")).toBe(false);
    expect(answer(answer(prepared(), false), true).offers("raise")).toBe(true);
  });

  it("asks a player who has become a Shade since the Ritual was prepared", () => {
    const trek = partyOf(["bard thief", "sorcerer:arcane-ritual"]).withLife({ bard: 0, thief: 1 });
    expect(sorcererMayRaise(trek.do({ type: "ritual", character: "bard" }))).toBe(true);
    expect(sorcererMayRaise(trek.face("thief", "care", "epic"))).toBe(false);
    expect(sorcererMayRaise(answer(trek, true))).toBe(true);
  });

  it("makes them one of the living again, and the last Shade's bet goes with them", () => {
    const trek = answer(prepared().bet("speed", "jeering"), true).do({ type: "raise" });
    expect([trek.fateOf("bard"), trek.attempt("bard", "speed").rank]).toEqual(["living", "Great"]);
  });

  it("lets the party choose at once, if the last Shade had yet to bet", () => {
    expect(prepared().do({ type: "raise" }).phase).toBe("choosing");
  });
});

describe("the Shades win", () => {
  it("if nobody gets home", () => {
    const trek = hauntedBy("bard", "ranger").withLife({ ranger: 1 }).needing("epic").continue().try("ranger", "speed");
    expect([trek.status.outcome, trek.handout.news.at(-1)]).toEqual([
      "nobody home",
      expect.stringContaining("Shades win"),
    ]);
  });
});
