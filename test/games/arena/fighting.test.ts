import { describe, expect, it } from "vitest";
import { END, sand } from "../../support/arena.js";

describe("moving", () => {
  it("goes two squares, diagonals included", () => {
    const squares = sand({ hero: "d4", wolf: "h8" }).squaresOf("hero");
    expect(squares).toHaveLength(24);
    expect(squares).toEqual(expect.arrayContaining(["b2", "f6", "e6"]));
  });

  it("is blocked by friend and foe", () => {
    expect(sand({ hero: "a1", slave: "a2", wolf: "b2" }).squaresOf("hero").sort()).toEqual(["b1", "c1", "c2"]);
  });

  it("goes one square at Strength 6, but not at 5 with a weapon", () => {
    expect(sand({ hero: "d4", wolf: "h8" }, { strength: 6 }).squaresOf("hero")).toHaveLength(8);
    expect(sand({ hero: "d4", wolf: "h8" }, { strength: 5, isArmed: true }).squaresOf("hero")).toHaveLength(24);
  });

  it("has one attack, at any point in it", () => {
    const bout = sand({ hero: "d4", wolf: "d6", ape: "e6" }).attack("hero", "wolf", 3, 3);
    expect(bout.piece("hero").at).toBe("d5");
    expect(bout.odds("hero", "ape")).toBeUndefined();
    expect(bout.move("hero", "d6").squaresOf("hero")).toEqual([]);
  });

  it("is over for a piece once the next has begun", () => {
    const bout = sand({ hero: "d4", slave: "a1", wolf: "h8" }).move("hero", "d5").move("slave", "a2");
    expect(() => bout.move("hero", "d6")).toThrow(/do not allow/);
    expect(() => bout.move("wolf", "h7")).toThrow(/not the turn/);
    expect(bout.pass(2).squaresOf("hero")).toHaveLength(24);
  });
});

describe("an attack", () => {
  it("must be higher, and a miss costs nothing", () => {
    const bout = sand({ hero: "d4", serpent: "d5", wolf: "h8" });
    expect(bout.odds("hero", "serpent")).toBe(15);
    bout.attack("hero", "serpent", 3, 3);
    expect([bout.piece("hero").lives, bout.piece("serpent").lives]).toEqual([4, 1]);
    expect(bout.pass(2).attack("hero", "serpent", 4, 3).piece("serpent")).toBeUndefined();
    expect(bout.log[0].text).toContain("Hero: 4 + Strength 4 = 8; Serpent: 3 + Strength 4 = 7");
  });

  it("always hits with a 6 against a 1", () => {
    const bout = sand({ hero: "a1", guide: "d4", demon: "d5", wolf: "h8" });
    expect(bout.odds("guide", "demon")).toBe(1);
    expect(bout.attack("guide", "demon", 6, 1).piece("demon")).toBeUndefined();
  });

  it("adds 1 for a weapon, but not against Craft", () => {
    const bout = sand({ hero: "d4", serpent: "d5", ghost: "e5" }, { isArmed: true });
    expect([bout.odds("hero", "serpent"), bout.odds("hero", "ghost")]).toEqual([21, 15]);
  });

  it("adds special abilities", () => {
    const bout = sand({ hero: "d4", serpent: "d5" }, { attack: 2, defence: 1 });
    expect([bout.odds("hero", "serpent"), bout.pass().odds("serpent", "hero")]).toEqual([26, 10]);
  });

  it("kills a follower", () => {
    expect(
      sand({ hero: "a1", squire: "d4", ape: "d5" }).pass().attack("ape", "squire", 2, 1).piece("squire"),
    ).toBeUndefined();
  });

  // biome-ignore format: a table
  it.each([["helmet", 6], ["shield", 5], ["armour", 4]])("is turned by a %s on %i", (protection, least) => {
    const livesAfter = (die) =>
      sand({ hero: "d4", ogre: "d5" }, { protection }).pass().attack("ogre", "hero", 3, 3, die).piece("hero").lives;
    expect([livesAfter(least), livesAfter(least - 1)]).toEqual([4, 3]);
  });

  it("by Craft has no save", () => {
    const bout = sand({ hero: "d4", wraith: "d5" }, { protection: "armour", strength: 9 }).pass();
    expect(bout.attack("wraith", "hero", 3, 3).piece("hero").lives).toBe(3);
  });
});

describe("a feint", () => {
  const pieces = { hero: "d4", slave: "e4", ape: "d5" };

  it("is by Craft, or 2 for a piece with none, and a tie fails", () => {
    const bout = sand(pieces);
    expect(bout.odds("hero", "ape", "feint")).toBe(26);
    expect(bout.feint("hero", "ape", 1, 3).odds("slave", "ape")).toBe(15);
    expect(bout.odds("hero", "ape")).toBeUndefined();
  });

  it("takes 2 from defence alone, until the end of this side's next turn", () => {
    const bout = sand(pieces).feint("hero", "ape", 2, 3);
    expect(bout.odds("slave", "ape")).toBe(26);
    expect(bout.pass().odds("ape", "slave")).toBe(15);
    expect(bout.pass().odds("slave", "ape")).toBe(26);
    expect(bout.pass(2).odds("slave", "ape")).toBe(15);
  });

  it("lasts as long for the enemy, and does not stack", () => {
    const bout = sand({ ...pieces, ape2: "e5" })
      .pass()
      .feint("ape", "slave", 6, 1)
      .feint("ape2", "slave", 6, 1);
    expect(bout.pass(2).odds("ape", "slave")).toBe(26);
    expect(bout.pass(2).odds("ape", "slave")).toBe(15);
  });
});

describe("a spectacular attack", () => {
  const pieces = { hero: "d4", slave: "e4", wolf: "d5", serpent: "e5" };

  it("is the character's alone, at -2", () => {
    const bout = sand(pieces);
    expect([bout.odds("hero", "wolf", "spectacular"), bout.odds("slave", "wolf", "spectacular")]).toEqual([
      15,
      undefined,
    ]);
  });

  it("that misses forbids attacking next turn", () => {
    const bout = sand(pieces).spectacular("wolf", 3, 3).pass(2);
    expect(bout.odds("hero", "wolf")).toBeUndefined();
    expect(bout.pass(2).odds("hero", "wolf")).toBe(26);
  });

  it("that kills gives enemies -1 against the character on their next turn", () => {
    const bout = sand(pieces).spectacular("wolf", 4, 3).pass();
    expect([bout.odds("serpent", "hero"), bout.odds("serpent", "slave")]).toEqual([10, 21]);
    expect(bout.pass(2).odds("serpent", "hero")).toBe(15);
  });
});

describe("the bot", () => {
  it("takes its whole turn inside the move before it, and the screens say what it did", () => {
    const bout = sand({ hero: "a1", guide: "d4", ogre: "d6", giant: "h8" }, {}, { enemy: "bot" }).play(END, 3, 3);
    expect(bout.state.position).toMatchObject({ side: "arena", round: 2 });
    expect(bout.view.news.lines).toEqual(["Ogre attacks Guide: Guide dies", "Giant advances"]);
  });

  it("walks round a Hex", () => {
    const bout = sand({ hero: "a1", giant: "h8" }, { spells: ["hex"] }, { enemy: "bot" });
    expect(["g8", "h7"]).toContain(bout.cast("hex", { to: "g7" }).pass().piece("giant").at);
  });
});

describe("the crowd", () => {
  it("does not repeat itself while it has more to say", () => {
    const bout = sand({ hero: "d4", ogre: "d5" });
    const heard = Array.from({ length: 8 }, () => {
      const [{ text }] = bout.attack("hero", "ogre", 1, 6).view.passage;
      bout.pass(2);
      return text;
    });
    expect(new Set(heard).size).toBe(8);
  });
});

it("lists the nearest foe first, and says what feints and spectacular attacks are for", () => {
  const [hero, slave] = sand({ hero: "d4", slave: "c5", wolf: "d7", ogre: "d5" }).view.play.layers;
  expect(hero.rows.map(({ title, choices }) => [title, choices[0].key])).toEqual([
    ["Ogre, d5", "a"],
    ["Wolf, d7", "d"],
  ]);
  expect(hero.stakes).toMatch(/spectacular attack adds 1 to mercy.*feint.*-2/);
  expect(slave.stakes).toMatch(/^A feint/);
});

it("gives the first letter to the likeliest kill, among foes equally near", () => {
  for (const [ogre, wolf] of [
    ["c5", "e5"],
    ["e5", "c5"],
  ]) {
    const [hero] = sand({ hero: "d4", ogre, wolf }).view.play.layers;
    expect(hero.rows[0]).toMatchObject({ title: `Wolf, ${wolf}`, choices: [{ key: "a" }, {}, {}] });
  }
});
