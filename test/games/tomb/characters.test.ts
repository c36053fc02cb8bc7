import { describe, expect, it } from "vitest";
import { tomb } from "../../../src/games/tomb/index.js";
import { atPeace, inFight, Party } from "../../support/tomb.js";

const mix = ({ specials }) => [true, false].map((side) => specials.filter(({ isGood }) => isGood === side).length);
const refresh = (more) => ({ type: "refresh", who: "p1", ...more });
const kill = (who) => ({ type: "hurt", who, amount: 99 });

describe("making a character", () => {
  it("gives a Hero four good and two bad, and a Rascal two, four and an ability", () => {
    const [hero, rascal] = [atPeace().ann, atPeace({ calling: "rascal" }).ann];
    expect([hero.hp, mix(hero), hero.abilities.length]).toEqual([6, [4, 2], 0]);
    expect([rascal.hp, mix(rascal), rascal.abilities.length]).toEqual([6, [2, 4], 1]);
    expect(hero.specials.every(({ state }) => state === "waiting")).toBe(true);
  });

  it("takes a listed Special's name for that Special, and never twice", () => {
    const { specials } = atPeace({ good: ["heal", "HEAL an ally", "Yodel"] }).ann;
    expect(specials.slice(0, 2).map(({ id }) => id)).toEqual(["heal", "Yodel"]);
    expect(new Set(specials.map(({ id }) => id)).size).toBe(6);
  });

  it.each([
    [{ bad: ["suffer", "pathetic", "wrong-place"] }, "That is 3 bad Specials, and there is room for 2. Drop 1."],
    [{ good: ["pathetic"] }, '"Be hilariously pathetic" is a bad Special'],
    [{ good: ["yodel"], bad: ["yodel"] }, '"Yodel" is a good Special'],
    [{ calling: "hero", ability: "ninja" }, "Only a Rascal"],
  ])("refuses %j", (picks, message) => expect(() => atPeace(picks)).toThrow(message));

  it("has ready-made players step aside for people, and makes what is unmade on setting out", () => {
    const party = new Party();
    expect([party.state.players.length, tomb.seating.seats(party.state)]).toEqual([4, []]);
    party.do({ type: "join", name: "Ida" }, { type: "join" }, { type: "join", name: "Jo" }, { type: "begin" });
    expect(party.state.players.map(({ name, character }) => [name, character.hp])).toEqual([
      ["Ida", 6],
      ["", 6],
      ["Jo", 6],
    ]);
    expect(tomb.seating.seats(party.state)).toHaveLength(3);
  });
});

describe("refreshing", () => {
  it("waits until all six are used", () => expect(() => atPeace().do(refresh())).toThrow("all six"));

  it("turns two good and four bad into three and three, and adds a die to hit points", () => {
    const { ann } = atPeace({ calling: "rascal" })
      .do({ type: "hurt", who: "p1", amount: 2 })
      .spendAll()
      .withDie(5, refresh());
    expect([mix(ann), ann.hp, ann.most]).toEqual([[3, 3], 9, 11]);
    expect(ann.specials.every(({ state }) => state === "waiting")).toBe(true);
  });

  it("takes a kept bonus to damage from 1 to 2, and damage an ally from 2 to 1", () => {
    const party = atPeace({ good: ["damage-bonus", "heal", "clever", "shrug"], bad: ["damage-ally"] }).spendAll();
    party.do(refresh({ good: ["damage-bonus", "inflict"], bad: ["damage-ally"] }));
    const levels = Object.fromEntries(party.ann.specials.map(({ id, level }) => [id, level]));
    expect(levels).toMatchObject({ "damage-bonus": 2, inflict: 1, "damage-ally": 1 });
  });

  it("stops at six good, and at 3", () => {
    const party = atPeace();
    for (let time = 0; time < 4; time++) party.spendAll().do(refresh());
    expect([mix(party.ann), party.ann.specials[0].level]).toEqual([[6, 0], 3]);
  });

  it("gives monsters one more hit point for each character", () => {
    const meet = (party) => party.do({ type: "go", room: "grudges" }).state.peril.hp;
    expect(meet(atPeace().spendAll().do(refresh())) - meet(atPeace())).toBe(3);
  });

  it("can be rascally: another ability, even a repeat, and nothing else", () => {
    const spent = (rascally) => atPeace({ ability: "ninja" }, { rascally }).spendAll();
    expect(() => spent(false).do(refresh({ ability: "ninja" }))).toThrow("rascally refresh is off");
    const { ann } = spent(true).do(refresh({ ability: "ninja" }));
    expect([mix(ann), ann.most, ann.abilities.map(({ id }) => id)]).toEqual([[2, 4], 6, ["ninja", "ninja"]]);
  });
});

describe("life and death", () => {
  it("heals a die at a shrine, up to the maximum, once for each character", () => {
    const party = atPeace().do({ type: "hurt", who: "p1", amount: 4 }, { type: "hurt", who: "p2", amount: 1 });
    party.do({ type: "goto", room: "ale-shrine" }).withDie(3, { type: "shrine", who: "p1" });
    expect(() => party.do({ type: "shrine", who: "p1" })).toThrow("not open");
    party.do({ type: "goto", room: "gift-shop" }, { type: "go", room: "ale-shrine" });
    expect([party.ann.hp, party.withDie(6, { type: "shrine", who: "p2" }).bob.hp]).toEqual([5, 6]);
  });

  it("brings a replacement in at the next room, and only for the dead", () => {
    const party = inFight().do({ type: "sheet", who: "p1", hp: 2 });
    expect(() => party.do({ type: "make", who: "p1" })).toThrow("Ann is still alive");
    party.roll(1).do({ type: "make", who: "p1", name: "Dot" });
    expect(() => party.roll(6)).toThrow("Dot joins in the next room");
    party.do({ type: "settle" }, { type: "go", room: "grudges" });
    expect([party.ann.standing, party.state.fallen]).toMatchObject([
      "alive",
      [{ name: "Ann", where: "The Gift Shop" }],
    ]);
  });

  it("lets the Narrator raise the dead", () => {
    const party = atPeace().do(kill("p1"), { type: "sheet", who: "p1", hp: 8 });
    expect([party.ann, party.state.fallen]).toMatchObject([{ standing: "alive", hp: 8, most: 8 }, []]);
  });

  it("is lost when all are dead at once, though a replacement is on the way", () => {
    const party = inFight().do(kill("p1"), { type: "make", who: "p1" }, kill("p2"), kill("p3"));
    expect([party.status.outcome, party.moves()]).toEqual(["defeat", []]);
    expect(party.tv.aloud[0]).toMatch(/^The tomb knows/);
  });

  it("is won by killing the king, even with the last character's last breath", () => {
    const party = atPeace({ bad: ["suffer"] }).do(kill("p2"), kill("p3"), { type: "goto", room: "throne" });
    party.do({ type: "monster", hp: 1 }, { type: "sheet", who: "p1", hp: 1 }).declare("suffer").roll(6);
    expect([party.status.outcome, party.ann.standing]).toEqual(["victory", "dead"]);
    expect(party.tv.aloud.join()).toMatch(/axe slides.*ten shillings/);
  });

  it("can be conceded", () => expect(inFight().do({ type: "concede" }).status.outcome).toBe("conceded"));
});
