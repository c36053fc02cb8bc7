import { describe, expect, it } from "vitest";
import { atPeace, inFight, inTrap } from "../../support/tomb.js";

const outcome = ({ ann, state }) => ({ hp: ann.hp, owed: ann.owed, monster: state.peril?.hp });
const trickAt = (challenge) => ({ type: "trick", who: "p1", challenge });
const archer = () =>
  atPeace({ ability: "friend" }).do(
    { type: "take-bow", who: "p1" },
    { type: "monster", challenge: 3, hp: 20 },
    { type: "aim", who: "p1" },
  );

describe("the worked cases", () => {
  it.each([
    [5, { hp: 6, owed: 0, monster: 18 }],
    [3, { hp: 6, owed: 1, monster: 20 }],
    [1, { hp: 4, owed: 0, monster: 20 }],
  ])("monster 3, and a roll of %i", (die, expected) => expect(outcome(inFight().roll(die))).toEqual(expected));

  it.each([
    [5, { hp: 6, owed: 0 }],
    [4, { hp: 6, owed: 1 }],
    [2, { hp: 4, owed: 0 }],
  ])("trap 4, and a roll of %i", (die, expected) => expect(outcome(inTrap().roll(die))).toEqual(expected));

  it.each([
    [4, { hp: 6, owed: 0, ruling: "worked" }],
    [3, { hp: 5, owed: 0, ruling: "failed" }],
  ])("trick 4, and a roll of %i", (die, expected) =>
    expect(atPeace().do(trickAt(4)).roll(die).ann).toMatchObject(expected),
  );

  it("monster 3, and a roll of 1 with a bow", () => expect(archer().roll(1).ann).toMatchObject({ hp: 6, arrows: 5 }));
});

describe("a fight", () => {
  it("gives each living character one roll a round, in any order", () => {
    const party = inFight().roll(4, "p3").roll(4, "p1");
    expect(() => party.roll(4, "p1")).toThrow("Ann has rolled already");
    expect(party.roll(4, "p2").roll(4, "p1").state).toMatchObject({ round: 2, peril: { hp: 16 } });
  });

  it("readies the Special that the player picks, and only one", () => {
    const party = inFight({ good: ["shrug", "heal"] })
      .roll(3)
      .do({ type: "ready", who: "p1", special: "shrug" });
    expect(party.ann.specials.filter(({ state }) => state === "ready")).toMatchObject([{ id: "shrug" }]);
    expect(() => party.do({ type: "ready", who: "p1", special: "heal" })).toThrow("not open to Ann");
  });

  it("bars the way until the monster is at 0, and then reads how it ends", () => {
    const party = atPeace().do({ type: "go", room: "grudges" }, { type: "monster", hp: 3 });
    expect(() => party.do({ type: "go", room: "bridge" })).toThrow("The Grudge is in the way");
    expect(party.roll(6).tv.aloud[0]).toMatch(/^The Grudge comes apart/);
    expect(party.moves()).toContainEqual({ type: "go", room: "bridge" });
  });

  it("tells no quip twice, and leaves the room's own words up", () => {
    const party = atPeace().do({ type: "go", room: "grudges" }, { type: "monster", hp: 99 });
    const { aloud } = party.tv;
    const quips = ["p1", "p2", "p3", "p1", "p2"].flatMap((who) => party.roll(4, who).tv.quips);
    expect([quips.length, new Set(quips).size]).toEqual([3, 3]);
    expect(party.tv.aloud).toEqual(aloud);
  });

  it("is fled by a trick at 3, and the monster recovers", () => {
    const party = atPeace().do({ type: "go", room: "grudges" });
    const { most } = party.state.peril;
    party.roll(5, "p3").do({ type: "flee", who: "p1" }).roll(2);
    expect([party.state.room, party.ann.hp]).toEqual(["grudges", 5]);
    expect(party.do({ type: "flee", who: "p2" }).roll(3, "p2").state).toMatchObject({ room: "gift-shop", peril: null });
    expect(party.moves()).not.toContainEqual({ type: "go", room: "bridge" });
    expect(party.do({ type: "go", room: "grudges" }).state.peril.hp).toBe(most);
  });

  it("is won, not fled, if the parting shot kills", () => {
    const party = atPeace({ good: ["inflict"] }).do({ type: "go", room: "grudges" }, { type: "monster", hp: 1 });
    party.do({ type: "flee", who: "p1" }).declare("inflict").roll(6);
    expect(party.state).toMatchObject({ room: "grudges", peril: null });
  });
});

describe("a bow", () => {
  it("is for one Rascal, and has six arrows", () => {
    expect(() => atPeace().do({ type: "take-bow", who: "p1" })).toThrow("not open to Ann");
    const party = archer().do(
      { type: "excuse", who: "p2" },
      { type: "dismiss", who: "p2" },
      { type: "dismiss", who: "p3" },
    );
    for (let shot = 0; shot < 7; shot++) party.roll(2);
    expect(party.ann).toMatchObject({ arrows: 0, hp: 5 });
    expect(party.do({ type: "settle" }).moves()).not.toContainEqual({ type: "take-bow", who: "p1" });
  });

  it("hurts after all, if the Narrator says that it would", () => {
    const party = archer().roll(1);
    expect(party.do(party.view.rulings[0].answers[0].command).ann.hp).toBe(4);
    expect(party.view.rulings).toEqual([]);
  });
});

describe("a trap", () => {
  it("has its other effects on an exact roll or a low one, and the party passes regardless", () => {
    const party = atPeace().do({ type: "goto", room: "bridge" }).roll(5).roll(4, "p2").roll(1, "p3");
    expect(party.state.players.map(({ character: { edge, scars } }) => [edge, scars.length])).toEqual([
      [0, 0],
      [-1, 1],
      [-1, 1],
    ]);
    expect(party.state.peril).toBeNull();
  });

  it("can send a ready Special back to waiting", () => {
    const party = atPeace({ good: ["shrug"] }).do({ type: "special", who: "p1", special: "shrug", state: "ready" });
    expect(party.do({ type: "goto", room: "beards" }).roll(3).ann.specials[0].state).toBe("waiting");
  });
});

describe("a trick", () => {
  it("may just be allowed, and the Narrator then says what it does", () => {
    const party = inFight().do({ type: "trick", who: "p1" });
    const { command } = party.view.rulings[0].answers.find(({ label }) => label === "Deals 3");
    expect(party.do(command).state.peril.hp).toBe(17);
    expect(party.ann).toMatchObject({ hasRolled: true, ruling: null });
  });

  it("that the room has written down does what it says, and is then off the list", () => {
    const party = atPeace().do({ type: "go", room: "grudges" }, { type: "monster", hp: 9 });
    party.do({ type: "trick", who: "p1", written: "ladle" }).roll(3);
    expect([party.state.peril.hp, party.view.tricks.map(({ id }) => id)]).toEqual([5, ["apologise"]]);
    expect(party.do({ type: "trick", who: "p2", written: "apologise" }).roll(4, "p2").tv.quips[0]).toMatch(
      /if you feel/,
    );
    expect(party.do({ type: "trick", who: "p3", written: "apologise" }).roll(5, "p3").state.peril).toBeNull();
  });
});

describe("marks", () => {
  const marked = (count) => inFight({}, { marks: true }).do(...Array(count).fill({ type: "mark", who: "p1" }));

  it("buy nothing until there are four", () => expect(marked(3).roll(1).ann.hp).toBe(4));

  it("buy one reroll for four", () => {
    const party = marked(5).roll(1).withDie(5, { type: "reroll", who: "p1" });
    expect([party.ann.hp, party.state.peril.hp, party.state.players[0].marks]).toEqual([6, 18, 1]);
  });

  it("may be saved", () => {
    const party = marked(4).roll(1).do({ type: "keep", who: "p1" });
    expect([party.ann.hp, party.state.players[0].marks]).toEqual([4, 4]);
  });
});
