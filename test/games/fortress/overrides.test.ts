import { describe, expect, it } from "vitest";
import { chamber, crypt, garden, libraryWith, Quest, tower } from "../../support/fortress.js";

const LANE = "@ . . . . . .";
const adjust = (changes) => ({ type: "adjust", ...changes });
const place = (column, row, level) => ({ type: "place", column, row, level });

describe("an override", () => {
  it("concedes, after which only words and settings can be changed", () => {
    const quest = garden(LANE).play({ type: "concede" });
    expect([quest.status.outcome, quest.why({ type: "skip" })]).toEqual(["conceded", expect.stringMatching(/Undo/)]);
    expect(quest.play({ type: "settings", hero: "Ada" }).status.summary).toMatch(/^Ada/);
  });

  it("counts a chapter as won, with the Orb", () => {
    expect(garden(LANE).roll().play({ type: "skip" }).position).toMatchObject({ chapter: "crypt", hasOrb: true });
  });

  it("sets Doom and Terror, or Bram and Fortitude", () => {
    expect(garden(LANE).play(adjust({ doom: 7, terror: 11 })).position).toMatchObject({ doom: 7, terror: 11 });
    expect(chamber().play(adjust({ bram: 3, fortitude: 9 })).position).toMatchObject({ bram: 3, fortitude: 9 });
  });

  it("that brings the Orb to the hero's spot takes it", () => {
    expect(
      garden("@ o7 .")
        .roll()
        .move(0, "east")
        .play(adjust({ doom: 7 })).position.hasOrb,
    ).toBe(true);
  });

  it("of Doom before the garden is entered stands in for its roll", () => {
    const quest = new Quest(libraryWith(), { dice: "real" }).play(adjust({ doom: 7 }));
    expect(quest.play({ type: "continue" }, [2]).position.doom).toBe(7);
  });

  it("corrects a die", () => {
    expect(garden(LANE).roll().play({ type: "correct", die: 2, value: 5 }).move(2, "east").at).toBe("6,1");
  });

  it("places the hero on any level, and what is there triggers", () => {
    const quest = tower(["@ . .", ". K ."]).play(place(2, 1, 2));
    expect([quest.at, quest.position.keys]).toEqual(["2,1,2", 1]);
  });

  it("places the hero on a crumbled space, which is mended but empty", () => {
    const quest = crypt(". @ s5 . / . . . .").roll([2]).move(0, "east").play(place(3, 1));
    expect([quest.position.stones, quest.ways(1)]).toEqual([[5], ["south"]]);
  });

  it("gives a relic, refreshes it, and takes it back to the deck", () => {
    const quest = garden(LANE).roll().give("boots").use("boots").hop(1, "east").give("boots");
    expect([quest.usable, quest.position.deck.length]).toEqual([["boots"], 11]);
    expect([quest.play({ type: "take", relic: "boots" }).held, quest.position.deck.length]).toEqual([[], 12]);
  });

  it("puts back a relic in hand, and ends a move that is half made", () => {
    const quest = garden(LANE, { relics: ["boots", "necklace"] })
      .roll([4])
      .use("necklace");
    expect(quest.use("boots").play(adjust({ terror: 1 })).usable).toEqual(["boots"]);
    expect(
      quest
        .move(0, "east", { length: 1 })
        .play(adjust({ terror: 2 }))
        .move(1, "east").at,
    ).toBe("3,1");
  });

  it("puts words on the TV until the next move, and leaves a half-made move alone", () => {
    const quest = garden(LANE, { relics: ["necklace"] })
      .roll([2])
      .use("necklace")
      .move(0, "east", { length: 1 });
    expect(quest.play({ type: "say", text: "<b>Tea?</b>" }).view.aloud).toEqual(["<b>Tea?</b>"]);
    expect(quest.play({ type: "turn", way: "east", length: 1 }).view.aloud).toEqual([]);
  });

  it("puts the real dice away, and the round is rolled", () => {
    expect(garden(LANE, { relics: ["ring"] }).play({ type: "settings", dice: "rolled" }).faces).toHaveLength(5);
  });

  it.each([
    [adjust({ terror: 12 }), /Box 12 is the skull/],
    [adjust({ bram: 5 }), /no Bram to set in the garden/],
    [adjust({}), /Give a number/],
    [{ type: "correct", die: 4, value: 5 }, /Luck die has only 4 sides/],
    [{ type: "correct", die: 6, value: 1 }, /No such die/],
    [place(8, 1), /off the map, which has 7 columns/],
    [place(1, 1), /there already/],
    [{ type: "take", relic: "gem" }, /does not hold the Restoration Gem/],
    [{ type: "settings" }, /Give a setting/],
  ])("that makes no sense says why: %j", (command, why) => {
    expect(garden(LANE).roll().why(command)).toMatch(why);
  });
});
