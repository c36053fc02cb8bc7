import { describe, expect, it } from "vitest";
import { COMBAT, chamber, chamberWith, crypt, END, move, ORB, RELICS } from "../../support/fortress.js";

const attack = (relics = 0) => ({ type: "attack", relics });
const starts = (quest) => quest.offered("start").map(({ space }) => space);

describe("entering the Chamber", () => {
  it("Bram is 40 - 2 x monsters - stones, and the hero is monsters + stones", () => {
    const quest = crypt("@ s1 s2 s4 s7 s10 L1 L2 L3 L4", { maps: { tower: "@ M M M K K K >" } });
    quest.roll([5, 4]).move(0, "east").move(1, "east").play({ type: "continue" });
    quest.roll([4], { combat: 3 }).move(COMBAT, "east").move(0, "east");
    expect(quest.position).toMatchObject({ chapter: "chamber", bram: 29, fortitude: 8 });
  });

  it("begins on any corner that has no X", () => {
    expect(starts(chamberWith([[12, 1]]))).toEqual(["1,1", "1,12", "12,12"]);
  });

  it("begins on any free edge space if every corner has an X", () => {
    const offered = starts(
      chamberWith([
        [1, 1],
        [12, 1],
        [1, 12],
        [12, 12],
        [5, 1],
      ]),
    );
    expect(offered).toHaveLength(44 - 5);
    expect(offered.filter((space) => space === "5,1" || !/\b(1|12)\b/.test(space))).toEqual([]);
  });

  it("rolls Doom at the start, and again after each round, and has no Terror", () => {
    const quest = chamber();
    expect(quest.roll().play(END).roll([], { doom: 9 }).position).toMatchObject({ doom: 9, terror: 0 });
    expect(quest.view.sheet.terror).toBeNull();
    const fresh = crypt("@ .", { doom: 3 }).play({ type: "skip" }).play({ type: "skip" });
    expect(fresh.play({ type: "continue" }, [11]).position.doom).toBe(11);
  });

  it("gives no relic its power", () => {
    expect(chamber({ relics: RELICS }).roll().usable).toEqual([]);
  });
});

describe("the dice", () => {
  it("all move, the Orb too, and then nothing burns", () => {
    const quest = chamber().roll().move(ORB, "east", { luck: "add" });
    for (const die of [0, 1, 2, 3, COMBAT]) quest.move(die, "east");
    expect([quest.at, quest.play(END).position.fortitude]).toEqual(["8,1", 50]);
  });

  it("are blocked by an X and by a crumbled space", () => {
    expect(
      chamber({ crosses: [[3, 1]] })
        .roll()
        .move(0, "east")
        .ways(1),
    ).toEqual(["south"]);
  });

  it("burn their total when unused, Luck and the Orb included", () => {
    const quest = chamber().roll([1, 2, 3, 4], { combat: 5, orb: 6, luck: 4 }).move(1, "east");
    expect(quest.play(END).position.fortitude).toBe(50 - (1 + 3 + 4 + 5 + 6 + 4));
  });

  it("House: Luck that makes a move of 0 has altered a move, so neither die burns", () => {
    expect(chamber().roll([3], { luck: 4 }).move(0, "", { luck: "take" }).play(END).position.fortitude).toBe(45);
  });
});

describe("the Orb", () => {
  it.each([
    [1, 3, 4, true],
    [1, 4, 4, false],
    [1, 3, 5, false],
    [4, 10, 1, true],
    [12, 2, 5, true],
    [9, 4, 8, true],
    [7, 9, 9, true],
    [6, 12, 12, true],
  ])("strikes only from Bram's section: Doom %i, hero on (%i,%i): %s", (doom, column, row, canStrike) => {
    const quest = chamber({ doom }).play({ type: "place", column, row }).roll();
    expect(quest.offered("attack")).toEqual(canStrike ? [attack()] : []);
  });

  it("deals its value, which Luck cannot change, and then does not move or burn", () => {
    const quest = chamber().roll([], { orb: 5, luck: 3 }).play(attack());
    expect([quest.position.bram, quest.ways(ORB), quest.offered("attack")]).toEqual([25, [], []]);
    expect(quest.play(END).position.fortitude).toBe(50 - 5 - 3);
  });

  it("cannot strike once it has moved", () => {
    expect(chamber().roll().move(ORB, "east").offered("attack")).toEqual([]);
  });
});

describe("a relic given up", () => {
  const relics = ["belt", "ring"];

  it("buys a step of one onto a free space, which crumbles the last and uses no die", () => {
    const quest = chamber({ relics, crosses: [[1, 2]] }).roll();
    expect(quest.offered("step")).toEqual([{ type: "step", way: "east" }]);
    quest.play({ type: "step", way: "east" });
    expect([quest.at, quest.held.length, quest.ways(0)]).toEqual(["2,1", 1, ["east", "south"]]);
  });

  it("buys +1 to an Orb attack, each", () => {
    const quest = chamber({ relics }).roll([], { orb: 4 }).play(attack(2));
    expect([quest.position.bram, quest.held, quest.offered("step"), quest.offered("shift")]).toEqual([24, [], [], []]);
  });

  it.each([
    [12, 1, 1],
    [1, -1, 12],
    [2, -1, 1],
  ])("buys Doom %i moved by %i, to %i", (doom, by, next) => {
    const quest = chamber({ relics, doom }).roll().play({ type: "shift", by });
    expect([quest.position.doom, quest.held.length, quest.offered("attack").length > 0]).toEqual([next, 1, next === 1]);
  });
});

describe("the end", () => {
  it("the hero loses at 0 Fortitude, and not at 1", () => {
    expect(chamber({ fortitude: 8 }).roll().play(END).status.over).toBe(false);
    expect(chamber({ fortitude: 7 }).roll().play(END).status.outcome).toBe("out of Fortitude");
  });

  it("the hero loses at the end of a round that began with no free neighbouring space, and not before", () => {
    const quest = chamber({
      fortitude: 30,
      crosses: [
        [3, 1],
        [2, 2],
      ],
    })
      .roll()
      .play(move(0, "east"));
    expect(quest.play(attack()).status.over).toBe(false);
    expect(quest.play(END).status.over).toBe(false);
    expect(quest.roll().play(END).status.outcome).toBe("cornered by Bram");
  });

  it("the first round can start that way too, after a warning, and its Orb can still win", () => {
    const [quest, start] = [
      chamberWith([
        [2, 1],
        [1, 2],
      ]),
      { type: "start", space: "1,1" },
    ];
    expect(quest.warning(start)).toMatch(/hems you in.*this round/);
    quest.play(start).given({ doom: 1, bram: 6, fortitude: 4 }).roll([], { orb: 6 });
    expect(quest.view.play.ask).toMatch(/^Hemmed in/);
    expect(quest.play(attack()).status.outcome).toBe("Useful");
  });

  it("Bram at 0 or less is beaten at once, with no burn, and the score is Fortitude + relics kept", () => {
    const quest = chamber({ bram: 7, fortitude: 2, relics: ["belt", "ring", "gem"] }).roll([6, 6, 6, 6], { orb: 6 });
    expect(quest.play({ type: "settings", hero: "Ada" }).play(attack(1)).status).toEqual({
      over: true,
      outcome: "Useful",
      summary: expect.stringMatching(/^Ada the Useful.*Score 4\b/),
    });
  });

  const TITLES = ["Useless", "Useful", "Hopeful", "Popular", "Respectable", "Revered", "Famous", "Champion"];
  const won = (fortitude) => chamber({ bram: 1, fortitude }).roll([], { orb: 6 }).play(attack());

  it.each(TITLES.map((title, rank) => [3 * rank + 1, rank === 7 ? 60 : 3 * rank + 3, title]))(
    "a score of %i to %i is %s",
    (least, most, title) => {
      expect([won(least).status.outcome, won(most).status.outcome]).toEqual([title, title]);
    },
  );

  it("each title has its own line on how the village takes it", () => {
    expect(new Set(TITLES.map((_, rank) => won(3 * rank + 1).view.aloud.at(-1))).size).toBe(8);
  });
});
