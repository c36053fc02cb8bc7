import { describe, expect, it } from "vitest";
import { sand } from "../../support/arena.js";

const MERCY = { type: "mercy" };

function withTally(bout, tally) {
  Object.assign(bout.state.position.tally, tally);
  return bout;
}

describe("victory", () => {
  it("pays no gold for a spectacular miss", () => {
    const bout = sand({ hero: "d4", wolf: "d5" }).spectacular("wolf", 1, 6).pass(4);
    expect(bout.attack("hero", "wolf", 6, 1, 4).carry.Gold).toMatch(/\b4 is the reward/);
  });

  // biome-ignore format: a table
  it.each([[4, 2, 6], [6, 5, 10]])("on a roll of %i with %i spectacular kills pays %i gold", (die, kills, gold) => {
    const bout = withTally(sand({ hero: "d4", wolf: "d5" }), { spectacular: kills - 1 }).spectacular("wolf", 6, 1, die);
    expect(bout.outcome).toBe("victory");
    expect(bout.carry.Gold).toBe(`${gold}, of which ${gold} is the reward.`);
  });

  it("lists what to carry back: own followers who live, and the character's own kills", () => {
    const pieces = {
      hero: "d4",
      squire: "a1",
      guide: "h1",
      slave: "b1",
      wolf: "a2",
      ogre: "h2",
      ape: "d5",
      ghost: "e5",
    };
    const own = { gold: 2, isArmed: true, protection: "shield", setAside: "a mule", spells: ["fireball", "hex"] };
    const bout = sand(pieces, own).attack("squire", "wolf", 6, 1).attack("hero", "ape", 6, 1).pass();
    bout.attack("ogre", "guide", 6, 1).attack("ghost", "hero", 6, 1).pass();
    bout.cast("fireball", { target: "ogre" }, 6, 1).attack("hero", "ghost", 6, 1, 3);
    expect(bout.carry).toEqual({
      "Go to": "Any space in the Outer Region.",
      Scores: "Strength 4, Craft 4, 3 Lives.",
      Gold: "5, of which 3 is the reward.",
      Followers: "Squire.",
      Trophies: "Ape (3), Ogre (5) and Ghost (Craft 4): 8 Strength in all, to trade.",
      Keep: "The weapon, the shield, 1 unspent spell and all that was set aside (a mule).",
      Discard: "Fireball (cast), Guide (killed) and any follower drawn for the bout.",
    });
  });
});

it("death discards everything", () => {
  const bout = sand({ hero: "d4", slave: "a1", ogre: "d5" }, { lives: 1 }).pass().attack("ogre", "hero", 3, 3);
  expect([bout.outcome, Object.keys(bout.carry), bout.moves()]).toEqual(["death", ["Discard"], []]);
});

describe("mercy", () => {
  const pieces = { hero: "d4", squire: "a1", slave: "e4", ogre: "d5" };
  const atTen = () =>
    withTally(sand(pieces, { lives: 1 }), { livesLost: 3, followersLost: 2, destroyed: 4, spectacular: 1 });

  it("after 3 Lives, 2 followers, 4 enemies and 1 spectacular kill is granted on 9", () => {
    expect(atTen().moves(MERCY)[0].label).toBe("Ask for mercy (81/216)");
    const bout = atTen().play(MERCY, 3, 3, 3);
    expect(bout.outcome).toBe("mercy");
    expect(bout.carry).toMatchObject({ "Go to": "The City.", Followers: expect.stringMatching(/^Squire\./) });
    expect(Object.keys(bout.carry)).toEqual(["Go to", "Scores", "Followers", "Discard"]);
  });

  it("warns of the total that it needs, and when no roll can give it", () => {
    expect(atTen().view.play.mercy.warning).toMatch(/under 10\. If it is granted/);
    expect(withTally(atTen(), { followersLost: 0, destroyed: 0, spectacular: 0 }).view.play.mercy.warning).toMatch(
      /under 3\. They cannot/,
    );
  });

  it("is refused on 10, and cannot be asked again", () => {
    const bout = atTen().play(MERCY, 3, 3, 4);
    expect([bout.outcome, bout.odds("hero", "ogre")]).toEqual([undefined, 10]);
    expect(bout.pass(2).moves(MERCY)).toEqual([]);
  });

  it("counts what happens on the sand, and every spectacular attack, hit or miss", () => {
    const bout = sand({ ...pieces, wolf: "c5", ape: "e5" }, { lives: 2 })
      .spectacular("wolf", 6, 1)
      .pass();
    bout.attack("ogre", "hero", 6, 1).attack("ape", "slave", 6, 1).pass().spectacular("ape", 1, 6);
    expect(bout.view.sheet.mercy).toBe("5 so far, a chance of 4/216");
  });

  it("needs exactly 1 Life, the character's turn, and no attack yet", () => {
    expect(sand(pieces, { lives: 2 }).moves(MERCY)).toEqual([]);
    expect(atTen().pass().moves(MERCY)).toEqual([]);
    expect(() => atTen().attack("slave", "ogre", 1, 6).play(MERCY)).toThrow(/before anyone attacks/);
    expect(atTen().move("hero", "d3").moves(MERCY)).toHaveLength(1);
  });
});

describe("the Mad Emperor", () => {
  it("gives no mercy, loses one Life to a hit or a killing spell, and takes the whole game with him", () => {
    const spells = ["destruction", "finger-of-death"];
    const bout = sand({ hero: "d4", emperor: "d5" }, { lives: 1, craft: 9, spells });
    expect([bout.moves(MERCY), bout.odds("hero", "emperor")]).toEqual([[], 6]);
    bout.cast("destruction", { target: "emperor" }).attack("hero", "emperor", 6, 1).pass(2);
    expect(bout.cast("finger-of-death", { target: "emperor" }).piece("emperor").lives).toBe(1);
    expect(bout.attack("hero", "emperor", 6, 1).carry).toEqual({ "The game": "Hero has won the whole board game." });
  });
});

it("the Narrator may end a bout after ten rounds with no attack, and the Emperor does after twenty", () => {
  const bout = sand({ hero: "d4", ogre: "d5" }).attack("hero", "ogre", 1, 6).pass(20);
  expect(bout.view.stalled).toBeNull();
  expect(bout.pass(2).view.stalled).toBe(10);
  expect(bout.pass(19).outcome).toBeUndefined();
  expect(bout.pass().outcome).toBe("called off");
});
