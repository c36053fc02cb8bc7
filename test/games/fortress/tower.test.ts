import { describe, expect, it } from "vitest";
import { COMBAT, END, tower } from "../../support/fortress.js";

describe("the tower", () => {
  it("begins on any start space, and the others are plain floor", () => {
    const quest = tower("@ . @ .");
    expect(quest.moves.map(({ command }) => command.space)).toEqual(["1,1", "3,1"]);
    expect(quest.play({ type: "start", space: "1,1" }).roll([3]).move(0, "east").at).toBe("4,1");
  });

  it("is won by three keys and then the stairs on level 3, which stop the move", () => {
    const quest = tower(["@ K tA .", "tA K tB .", "tB K > | ."]).roll([6, 6]).move(0, "east east");
    expect([quest.at, quest.position.keys]).toEqual(["1,1,3", 2]);
    expect(quest.move(1, "east").position.chapter).toBe("chamber");
  });

  it("is lost by reaching the stairs without all three keys, even with the third just beyond", () => {
    const quest = tower("@ K K > K").roll([4]).move(0, "east");
    expect([quest.status.outcome, quest.at]).toEqual(["stairs without the keys", "4,1"]);
  });

  it("has the Combat die as a fifth Movement die, with Luck, and still three activations in all", () => {
    const quest = tower("@ . . . . . . .").roll([], { combat: 2 }).move(COMBAT, "east", { luck: "add" });
    expect(quest.at).toBe("4,1");
    expect(quest.move(0, "east").move(1, "east").offered("move")).toEqual([]);
  });

  it("destroys every monster that the Combat die meets, through a teleporter too", () => {
    const quest = tower("@ M tA | tA M M .").roll([], { combat: 5 }).move(COMBAT, "east east");
    expect([quest.position.monsters, quest.at, quest.status.over]).toEqual([3, "6,1", false]);
  });

  it.each([1, 2])("is lost by meeting a monster with a Movement die of %i", (die) => {
    const quest = tower("@ M . .").roll([die]).move(0, "east");
    expect([quest.status.outcome, quest.at, quest.position.monsters]).toEqual(["met a monster", "2,1", 0]);
  });
});

describe("Bram's X", () => {
  const leaving = (one, other, options) =>
    tower("@ . . . . . . . . . . . .", options)
      .roll([1, 1, 1, one], { combat: other, orb: 4, luck: 3 })
      .move(0, "east")
      .move(1, "east")
      .move(2, "east");
  const crosses = (quest) => quest.offered("end-round").map(({ cross }) => cross);

  it("counts an unused Combat die, but neither the Orb nor Luck", () => {
    expect(crosses(leaving(1, 6, { doom: 2 }))).toEqual(["5,2", "2,5", "7,2", "2,7"]);
  });

  it("never takes a difference of 0", () => {
    expect(crosses(leaving(6, 6, { doom: 3 }))).toEqual(["12,3", "3,12"]);
  });

  it("names one space when the number is Doom", () => {
    expect(crosses(leaving(2, 2, { doom: 4 }))).toEqual(["4,4"]);
  });

  it("must go on a space that has none, and goes nowhere if all have one", () => {
    const quest = leaving(2, 2, { doom: 3 }).play({ ...END, cross: "4,3" });
    const again = () =>
      quest
        .play({ type: "adjust", doom: 3 })
        .roll([1, 1, 1, 2], { combat: 2 })
        .move(0, "east")
        .move(1, "east")
        .move(2, "east");
    expect(crosses(again())).toEqual(["3,4"]);
    quest.play({ ...END, cross: "3,4" });
    expect(again().offered("end-round")).toEqual([END]);
  });

  it("House: takes the value of one unused die, and with none there is no X", () => {
    const quest = leaving(1, 5, { doom: 9, relics: ["gloves"] })
      .use("gloves")
      .move(3, "east");
    expect(crosses(quest)).toEqual(["5,9", "9,5"]);
    expect(quest.move(COMBAT, "east").play(END).position.crosses).toEqual([]);
  });

  it("blocks that column and row of the Chamber, counted from the top left", () => {
    const quest = leaving(2, 2, { doom: 1 })
      .play({ ...END, cross: "4,1" })
      .play({ type: "skip" });
    quest.play({ type: "continue" }, [1]).play({ type: "start", space: "1,1" }).roll([2, 3]);
    expect([quest.ways(0), quest.ways(1)]).toEqual([["east", "south"], ["south"]]);
  });
});
