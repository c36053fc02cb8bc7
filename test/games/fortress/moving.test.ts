import { describe, expect, it } from "vitest";
import { COMBAT, crypt, END, garden, tower } from "../../support/fortress.js";

const YARD = ". . . . . / . . . . . / . . @ . . / . . . . . / . . . . .";

describe("a die", () => {
  it.each([
    ["north", "3,1"],
    ["east", "5,3"],
    ["south", "3,5"],
    ["west", "1,3"],
  ])("moves exactly its number, in a straight line %s", (way, end) => {
    expect(garden(YARD).roll([2]).move(0, way).at).toBe(end);
  });

  it.each([
    ["a wall", "@ . | . ."],
    ["a closed door", "@ . D . ."],
    ["the map's edge", "@ ."],
  ])("may not move at all with %s in the way", (_, sketch) => {
    const quest = crypt(sketch).roll([2, 1]);
    expect([quest.ways(0), quest.ways(1)]).toEqual([[], ["east"]]);
  });

  it("cannot walk off one level of the tower onto the next", () => {
    expect(tower([". / @", ". / ."]).roll().ways(0)).toEqual(["north"]);
  });

  it("crumbles every space left behind, the start too, and none can be crossed or ended on", () => {
    const quest = garden(". . . . / . @ . . / . . . .").roll([2]).move(0, "east");
    expect(quest.ways(1)).toEqual(["north", "south"]);
    quest.move(1, "south").move(2, "west").play(END).roll([1, 2]);
    expect([quest.ways(0), quest.ways(1)]).toEqual([["west"], ["west"]]);
    expect(quest.move(0, "west").ways(2)).toEqual(["west"]);
  });
});

describe("Luck", () => {
  it("changes one die a round", () => {
    const quest = garden("@ . . . . . . . .").roll([], { luck: 2 }).move(0, "east", { luck: "add" });
    expect([quest.at, quest.ways(1, "add"), quest.ways(1, "take")]).toEqual(["4,1", [], []]);
    expect(quest.wait().roll().ways(1, "add")).toEqual(["east"]);
  });

  it.each([3, 4])("of %i taken from a 3 is a move of 0, which crumbles nothing and is one of the three", (luck) => {
    const quest = garden("@ . . .").roll([3], { luck });
    const { ground } = quest.position;
    expect([quest.move(0, "", { luck: "take" }).at, quest.position.ground]).toEqual(["1,1", ground]);
    expect(quest.move(1, "east").move(2, "east").offered("end-round")).toEqual([END]);
  });
});

describe("what lies on the way", () => {
  it("a trap ticks Terror, and does not stop the move", () => {
    const quest = garden("@ ^ ^ . .").roll([3]).move(0, "east");
    expect([quest.at, quest.position.terror]).toEqual(["4,1", 2]);
  });

  it("a trap triggers on entry, and not on leaving", () => {
    expect(garden("@ ^ . .").roll().move(0, "east").move(1, "east").position.terror).toBe(1);
  });

  it("an item is taken at once, so a stone opens a lock further on, but not one behind it", () => {
    expect(crypt("@ s2 L1 L2 s5 . .").roll([5]).move(0, "east").position).toMatchObject({
      stones: [2, 5],
      openLocks: [1],
    });
  });

  it("a relic's card is drawn when the move ends, and can be used from then", () => {
    const quest = garden("@ r5 . .", { relics: ["necklace"] })
      .given({ deck: ["belt"] })
      .roll([2])
      .use("necklace");
    expect(quest.move(0, "east", { length: 1 }).held).toEqual(["necklace"]);
    expect(quest.play({ type: "turn", way: "east", length: 1 }).usable).toEqual(["belt"]);
  });

  it("a relic entered on the winning move is still drawn", () => {
    const quest = garden("@ o1 r5 G").roll([6]).move(0, "east");
    expect([quest.position.chapter, quest.held.length]).toEqual(["crypt", 1]);
  });
});

describe("a lettered teleporter", () => {
  const PAIR = "@ tA . . | . . tA . .";

  it("costs a point to enter and a point to jump, and cannot be walked past", () => {
    const quest = garden(PAIR).roll([2, 3]);
    expect(quest.ways(1)).toEqual(["east east", "east west"]);
    expect(quest.move(0, "east").at).toBe("7,1");
  });

  it("takes the first point of the next die, if the move ends on it", () => {
    const quest = garden(PAIR).roll([1, 3]).move(0, "east");
    expect([quest.at, quest.ways(2)]).toEqual(["2,1", [""]]);
    expect(quest.move(1, "west").at).toBe("5,1");
  });

  it("stays owed across rounds, and through a move of 0", () => {
    const quest = garden(PAIR).roll().move(0, "east").move(1, "", { luck: "take" });
    expect(quest.wait().roll().move(0, "").at).toBe("7,1");
  });

  it("does not trigger again on arriving", () => {
    expect(garden(PAIR).roll([2]).move(0, "east").move(1, "east").at).toBe("8,1");
  });

  it("chains into another pair", () => {
    expect(garden("@ tA | tA tB | . . tB").roll([6]).move(0, "east east west").at).toBe("5,1");
  });

  it("is no move at all if the points left cannot be spent from the twin", () => {
    expect(garden("@ tA . . . | tA .").roll([4]).ways(0)).toEqual([]);
  });

  it("has its jump cancelled by an Orb jump, and then its twin is plain floor", () => {
    const quest = crypt("@ tA | o1 tA . . .").roll([1, 2]).move(0, "east").play({ type: "orb" });
    expect(quest.move(1, "east").at).toBe("5,1");
  });

  it.each([
    ["hood", "5,1", "6,1"],
    ["scarf", "1,1", "1,2"],
  ])("has its jump cancelled by the %s", (relic, landing, end) => {
    const quest = crypt(". @ tA . . . tA / . . . . . . .", { relics: [relic] })
      .roll()
      .move(0, "east");
    expect(
      quest
        .use(relic)
        .aim(landing)
        .move(1, relic === "hood" ? "east" : "south").at,
    ).toBe(end);
  });

  it("House: takes the first point of the Boots, which are a move and no jump", () => {
    expect(
      garden(PAIR, { relics: ["boots"] })
        .roll()
        .move(0, "east")
        .use("boots")
        .hop(2, "east").at,
    ).toBe("8,1");
  });

  it("House: is still owed after a door is opened from it", () => {
    const quest = crypt("@ tA D . tA .").roll().move(0, "east").play({ type: "door", die: 1, way: "east" });
    expect(quest.move(2, "").at).toBe("4,1");
  });
});

describe("a door", () => {
  it("is opened from beside it by any Movement die, as one of the three, and stays open", () => {
    const quest = crypt("@ . D . . .").roll([1, 6, 1]);
    expect(quest.offered("door")).toEqual([]);
    quest.move(0, "east").play({ type: "door", die: 1, way: "east" });
    expect([quest.at, quest.ways(1), quest.offered("door")]).toEqual(["2,1", [], []]);
    expect(quest.move(2, "east").offered("end-round")).toEqual([END]);
  });

  it("takes the Combat die too, but neither the Orb nor Luck", () => {
    const dice = tower("@= / .")
      .roll()
      .offered("door")
      .map(({ die }) => die);
    expect(dice).toEqual([0, 1, 2, 3, COMBAT]);
  });

  it("is not opened by a fourth die", () => {
    const quest = crypt("@ . . . D .").roll().move(0, "east").move(1, "east").move(2, "east");
    expect(quest.offered("door")).toEqual([]);
  });
});

describe("the Orb die", () => {
  it("jumps once to the teleporter with its number, crumbles the space left, and is not one of the three", () => {
    const quest = crypt("o2 . @ o4 . . . .").roll([], { orb: 4 }).play({ type: "orb" });
    expect([quest.at, quest.offered("orb"), quest.ways(0)]).toEqual(["4,1", [], ["east"]]);
    expect(quest.move(0, "east").move(1, "east").offered("end-round")).toEqual([]);
  });

  it("jumps between the tower's levels", () => {
    expect(tower(["@ .", ". o3"]).roll([], { orb: 3 }).play({ type: "orb" }).at).toBe("2,1,2");
  });

  it("is optional, and can still be used after the third die", () => {
    const quest = crypt("o1 @ . . .").roll().move(0, "east").move(1, "east").move(2, "east");
    expect(quest.moves.map(({ command }) => command.type).sort()).toEqual(["end-round", "orb"]);
  });

  it("finds its space plain floor when walked over, and cannot jump there once it has crumbled", () => {
    const quest = crypt("@ o1 . . o2").roll([2]).move(0, "east");
    expect([quest.at, quest.offered("orb")]).toEqual(["3,1", []]);
  });

  it("is no Movement die before the Chamber", () => {
    expect(crypt("@ . .").roll().ways(4)).toEqual([]);
  });
});
