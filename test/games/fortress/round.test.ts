import { describe, expect, it } from "vitest";
import { chamber, crypt, END, garden, move, tower } from "../../support/fortress.js";

const LANE = "@ . . . . . . . .";
const threeSteps = (quest) => quest.roll().move(0, "east").move(1, "east").move(2, "east");

describe("a round", () => {
  it.each([
    ["garden", garden, ["luck"]],
    ["crypt", crypt, ["orb", "luck"]],
    ["tower", tower, ["combat", "orb", "luck"]],
    ["chamber", () => chamber(), ["combat", "orb", "luck"]],
  ])("rolls four Movement dice and the chapter's others, in the %s", (_, start, others) => {
    const kinds = start(LANE)
      .roll()
      .position.dice.map(({ kind }) => kind);
    expect(kinds).toEqual([...Array(4).fill("movement"), ...others]);
  });

  it("activates exactly three dice, each once, and discards the rest", () => {
    const quest = garden(LANE).roll().move(0, "east").move(1, "east");
    expect([quest.offered("end-round"), quest.ways(0)]).toEqual([[], []]);
    expect(quest.move(3, "east").moves.map(({ command }) => command)).toEqual([END]);
    expect(quest.play(END).position).toMatchObject({ round: 2, dice: [] });
  });

  it.each([
    [5, 6],
    [12, 1],
  ])("ends with Doom going from %i to %i, and a tick of Terror", (doom, next) => {
    expect(threeSteps(garden(LANE, { doom })).play(END).roll().position).toMatchObject({ doom: next, terror: 1 });
  });

  it("carries Doom into chapters 2 and 3, and drops the rest of a winning round", () => {
    const quest = garden("@ o8 G", { doom: 7, maps: { crypt: "@ s1 s4 s7 s10 L1 L2 L3 L4" } });
    quest.wait().roll([3]).move(0, "east").play({ type: "continue" });
    expect(quest.position).toMatchObject({ chapter: "crypt", doom: 8, round: 1 });
    quest.wait().roll([4, 4]).move(0, "east").move(1, "east").play({ type: "continue" });
    expect(quest.position).toMatchObject({ chapter: "tower", doom: 9, round: 1 });
  });

  it("gives each chapter a fresh Terror track", () => {
    const quest = garden("@ ^ ^ o1 G").roll([4, 1]).move(0, "east");
    expect(quest.position.terror).toBe(2);
    expect(quest.move(1, "east").position).toMatchObject({ chapter: "crypt", terror: 0 });
  });
});

describe("the last Terror box", () => {
  it("counts the skull: three boxes are three rounds", () => {
    const quest = garden(LANE, { boxes: 3 }).wait().wait();
    expect(quest.status.over).toBe(false);
    expect(quest.wait().status).toMatchObject({ over: true, outcome: "lost to Terror" });
    expect(quest.moves).toEqual([]);
  });

  it("loses on the trap that ticks it, though the gate is further along the same move", () => {
    const quest = garden("@ o1 ^ ^ r2 G", { boxes: 2 }).roll([6]).move(0, "east");
    expect([quest.status.outcome, quest.at, quest.held]).toEqual(["lost to Terror", "4,1", []]);
  });

  it("House: a move that would lose on the way must still have a clear way", () => {
    expect(garden("@ ^ ^ | .", { boxes: 2 }).roll([3]).ways(0)).toEqual([]);
  });
});

describe("no legal move", () => {
  const SIXES = [6, 6, 6, 6];

  it("loses as the dice are rolled", () => {
    expect(garden("@ . .").roll(SIXES).status).toMatchObject({ over: true, outcome: "no legal move" });
  });

  it("loses in mid-round, but not once three dice are used", () => {
    expect(garden("@ . .").roll([1, 1, 6, 6]).move(0, "east").move(1, "east").status.outcome).toBe("no legal move");
    const quest = garden("@ . . .").roll([1, 1, 1, 6]).move(0, "east").move(1, "east").move(2, "east");
    expect(quest.offered("end-round")).toEqual([END]);
  });

  it("does not lose while Luck or a door can supply one", () => {
    expect(garden("@ . .").roll(SIXES, { luck: 4 }).offered("move")).toContainEqual(move(0, "east", { luck: "take" }));
    expect(crypt("@ D .").roll(SIXES).offered("door")).toHaveLength(4);
  });

  it("does not lose while the Orb can supply one, but does if its jump leads nowhere", () => {
    const cell = "@ | o2 | o3 . . . . . .";
    expect(crypt(cell).roll(SIXES, { orb: 3 }).status.over).toBe(false);
    expect(crypt(cell).roll(SIXES, { orb: 2 }).status.outcome).toBe("no legal move");
  });

  it.each([
    ["belt", "@ | . . . . . ."],
    ["hood", "@ | . . . . . . ."],
    ["necklace", "@ . . . / . . . ."],
    ["ring", "@ ."],
    ["dagger", "@ ."],
    ["rod", "@ ."],
    ["boots", "@ | . . . . . . / . . . . . . ."],
    ["boomerang", "@ | r"],
  ])("does not lose while the %s can supply one", (relic, sketch) => {
    expect(crypt(sketch).roll(SIXES).status.over).toBe(true);
    expect(crypt(sketch, { relics: [relic] }).roll(SIXES).status.over).toBe(false);
  });

  it("loses with only relics that cannot help", () => {
    const relics = ["cloak", "gloves", "charm", "sword", "feather", "mirror"];
    expect(garden("@ . .", { relics }).wait().roll(SIXES).status.outcome).toBe("no legal move");
  });

  it("does not lose while the Charm would let the Boots cross a trap", () => {
    const quest = garden("@ | . . . . . . / ^ . . . . . .", { boxes: 2, relics: ["boots", "charm"] });
    quest.wait().roll(SIXES).use("charm", "boots").hop(1, "south");
    expect(quest.ways(0)).toEqual(["east"]);
  });

  it("does not lose while the Ring could reroll both the Orb die and a Movement die", () => {
    const quest = crypt("@ | o2 .", { relics: ["ring"] }).roll([1, 6, 6, 6], { orb: 5 });
    quest.move(0, "", { luck: "take" }).use("ring");
    quest.play({ type: "pick-up", die: 1 }).play({ type: "pick-up", die: 4 }).play({ type: "reroll" }, [1, 2]);
    expect(quest.play({ type: "orb" }).ways(1)).toEqual(["east"]);
  });
});
