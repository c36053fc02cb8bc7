import { describe, expect, it } from "vitest";
import { END, sand } from "../../support/arena.js";

const PIECES = { hero: "d4", guide: "a1", serpent: "d5", wolf: "h8" };
const holding = (spell, own = {}, pieces = PIECES, setup = {}) => sand(pieces, { spells: [spell], ...own }, setup);

it("one spell is cast a turn, besides the attack, and is then gone", () => {
  const bout = sand(PIECES, { spells: ["speed", "weakness"] }).cast("speed", { target: "guide" });
  expect(bout.moves({ type: "cast" })).toEqual([]);
  expect(bout.odds("hero", "serpent")).toBe(15);
  expect(bout.pass().moves({ type: "cast" })).toEqual([]);
  expect(
    new Set(
      bout
        .pass()
        .moves({ type: "cast" })
        .map(({ command }) => command.spell),
    ),
  ).toEqual(new Set(["weakness"]));
  expect(() => bout.cast("speed", { target: "guide" })).toThrow(/do not allow/);
});

it("Barrier shuts a square to all but the character, for one turn", () => {
  const bout = holding("barrier", {}, { hero: "c3", guide: "a1", goblin: "a3" });
  bout.cast("barrier", { to: "b2" });
  expect(bout.squaresOf("hero")).toContain("b2");
  expect(bout.squaresOf("guide")).not.toContain("b2");
  expect(bout.pass().squaresOf("goblin")).not.toContain("c1");
  expect(bout.pass().squaresOf("guide")).toContain("b2");
});

it.each(["barrier", "hex"])("%s goes on any square, and spares whoever stands there already", (spell) => {
  const bout = holding(spell);
  expect(bout.moves({ type: "cast" })).toHaveLength(64);
  expect(bout.cast(spell, { to: "d5" }).pass().move("serpent", "d6").piece("serpent").at).toBe("d6");
});

it("Destruction removes any enemy", () => {
  expect(holding("destruction").cast("destruction", { target: "wolf" }).piece("wolf")).toBeUndefined();
});

it("Displacement puts any follower or enemy on any empty square", () => {
  const bout = holding("displacement");
  expect(bout.moves({ type: "cast" })).toHaveLength(3 * 60);
  expect(bout.cast("displacement", { target: "guide", to: "h7" }).piece("guide").at).toBe("h7");
});

it("Finger of Death kills an adjacent enemy", () => {
  const bout = holding("finger-of-death");
  expect(bout.moves({ type: "cast", target: "wolf" })).toEqual([]);
  expect(bout.cast("finger-of-death", { target: "serpent" }).piece("serpent")).toBeUndefined();
});

it("Fireball is an ordinary attack on any enemy", () => {
  const after = (...dice) => holding("fireball").cast("fireball", { target: "wolf" }, ...dice);
  expect(after(1, 3).piece("wolf")).toBeDefined();
  expect(after(2, 3).piece("wolf")).toBeUndefined();
  expect(after(2, 3).odds("hero", "serpent")).toBe(15);
});

it("Healing goes back up to 4 Lives, and never lowers them", () => {
  expect([1, 6].map((lives) => holding("healing", { lives }).cast("healing").piece("hero").lives)).toEqual([4, 6]);
});

describe("Hex", () => {
  it("kills a follower or an enemy who enters, and costs the character a Life", () => {
    const bout = holding("hex", {}, { ...PIECES, guide: "b3" }).cast("hex", { to: "c4" });
    expect(bout.move("guide", "c4").piece("guide")).toBeUndefined();
    expect(bout.move("hero", "c4").move("hero", "b4").piece("hero").lives).toBe(3);
    expect(bout.pass().move("serpent", "c4").piece("serpent")).toBeUndefined();
  });

  it("is never crossed by accident, and warns first", () => {
    const bout = holding("hex", {}, { hero: "a1", slave: "a2", wolf: "b2" }).cast("hex", { to: "b1" });
    expect(bout.squaresOf("hero")).toEqual(["b1"]);
    expect(bout.view.play.layers[0].lights.find(({ at }) => at === "b1").warning).toMatch(/cost Hero a Life/);
  });

  it("lasts three rounds, and acts on whoever is sent there", () => {
    const hexed = () => sand(PIECES, { spells: ["hex", "displacement"] }).cast("hex", { to: "g7" });
    expect(hexed().pass(5).move("wolf", "g7").piece("wolf")).toBeUndefined();
    expect(hexed().pass(7).move("wolf", "g7").piece("wolf").at).toBe("g7");
    expect(hexed().pass(2).cast("displacement", { target: "serpent", to: "g7" }).piece("serpent")).toBeUndefined();
  });
});

it("Immobility stops an enemy's next move and attack", () => {
  const bout = holding("immobility").cast("immobility", { target: "serpent" }).pass();
  expect(bout.moves({ piece: "serpent" })).toEqual([]);
  expect(bout.pass(2).odds("serpent", "hero")).toBe(15);
});

it("Invisibility keeps attacks off the character for one turn", () => {
  const bout = holding("invisibility").cast("invisibility").pass();
  expect(bout.moves({ target: "hero" })).toEqual([]);
  expect(bout.pass(2).odds("serpent", "hero")).toBe(15);
});

it("Lightning Bolt stops an enemy's next attack, but not its move", () => {
  const bout = holding("lightning-bolt").cast("lightning-bolt", { target: "serpent" }).pass();
  expect(bout.odds("serpent", "hero")).toBeUndefined();
  expect(bout.squaresOf("serpent")).toContain("d7");
  expect(bout.pass(2).odds("serpent", "hero")).toBe(15);
});

it("Misdirection moves an enemy up to its own allowance", () => {
  const bout = holding("misdirection");
  expect(bout.moves({ type: "cast", target: "wolf" })).toHaveLength(15);
  expect(bout.cast("misdirection", { target: "wolf", to: "h5" }).pass().squaresOf("wolf")).toContain("h2");
});

describe("Preservation", () => {
  const CROWDED = { hero: "d4", guide: "c4", slave: "e4", ogre: "d5", ogre2: "d3" };

  it.each([
    ["life", "hero", 4, true],
    ["life", "guide", 4, false],
    ["last-life", "hero", 2, false],
    ["last-life", "hero", 1, true],
    ["company", "guide", 4, true],
    ["company", "slave", 4, false],
    ["anyone", "slave", 4, true],
  ])(
    "kept for %s, with a hit on the %s at %i Lives, is cast on the enemy's turn: %s",
    (preserve, who, lives, isCast) => {
      const bout = holding("preservation", { lives }, CROWDED).play({ ...END, preserve });
      const before = bout.piece(who).lives;
      bout.attack("ogre", who, 6, 1);
      expect(bout.piece(who)?.lives ?? 0).toBe(isCast ? before : before - 1);
      expect(bout.state.hand).toEqual(isCast ? [] : ["preservation"]);
    },
  );

  it("works once, inside the bot's turn", () => {
    const bout = holding("preservation", {}, { hero: "d4", ogre: "d5", ogre2: "d3" }, { enemy: "bot" });
    expect(bout.play(END, 6, 1, 6, 1).piece("hero").lives).toBe(3);
    expect(bout.view.news.lines[0]).toBe("Ogre 1 attacks Hero: Preservation saves Hero");
    expect(bout.state.position.side).toBe("arena");
  });

  it("is not wasted on a blow that the armour turns", () => {
    const bout = holding("preservation", { protection: "armour" }).pass().attack("serpent", "hero", 6, 1, 4);
    expect(bout.state.hand).toEqual(["preservation"]);
  });
});

it("Psionic Blast adds starting Craft to Strength until the caster's next turn", () => {
  const bout = holding("psionic-blast", { startingCraft: 2 }).cast("psionic-blast");
  expect([bout.odds("hero", "serpent"), bout.pass().odds("serpent", "hero")]).toEqual([26, 6]);
  expect(bout.pass().odds("hero", "serpent")).toBe(15);
});

describe("Random", () => {
  const own = { startingStrength: 2, startingCraft: 3, gold: 5 };

  it.each([
    [2, [2, 4, 4, 5]],
    [3, [4, 3, 4, 5]],
    [4, [4, 4, 4, 0]],
    [5, [5, 4, 4, 5]],
    [6, [4, 4, 5, 5]],
  ])("on a %i leaves Strength, Craft, Lives and gold at %j", (die, scores) => {
    const bout = holding("random", own).cast("random", {}, die);
    const { strength, craft, lives } = bout.piece("hero");
    expect([strength, craft, lives, bout.view.gear.gold]).toEqual(scores);
  });

  it("on a 3 loses the spells that the Craft no longer holds", () => {
    const bout = sand(PIECES, { ...own, craft: 6, spells: ["random", "hex", "speed"] }).cast("random", {}, 3);
    expect(bout.state.hand).toEqual(["hex"]);
  });

  it("on a 1 makes a toad for three turns: 1/1, moving 1, with no gear or spells", () => {
    const gear = { isArmed: true, protection: "armour", spells: ["random", "speed", "preservation"] };
    const bout = sand(PIECES, gear).cast("random", {}, 1).pass(4);
    expect([bout.odds("hero", "serpent"), bout.odds("hero", "serpent", "feint")]).toEqual([3, 10]);
    expect(bout.squaresOf("hero")).toHaveLength(7);
    expect(bout.moves({ type: "cast" })).toEqual([]);
    expect(bout.pass().attack("serpent", "hero", 3, 3).piece("hero").lives).toBe(3);
    expect(bout.pass().odds("hero", "serpent")).toBe(21);
  });
});

it("Slow Motion holds an enemy to 1 square for two turns", () => {
  const bout = holding("slow-motion").cast("slow-motion", { target: "wolf" });
  expect([1, 2, 2].map((turns) => bout.pass(turns).squaresOf("wolf").length)).toEqual([3, 3, 15]);
});

it("Speed doubles a move for one turn", () => {
  const bout = holding("speed").cast("speed", { target: "guide" });
  expect(bout.squaresOf("guide")).toContain("a5");
  expect(bout.pass(2).squaresOf("guide")).toHaveLength(8);
});

it("Teleport takes the character to any empty square, and leaves the move", () => {
  const bout = holding("teleport");
  expect(bout.moves({ type: "cast" })).toHaveLength(60);
  expect(bout.cast("teleport", { to: "h1" }).squaresOf("hero")).toContain("h3");
});

describe("Temporal Warp", () => {
  it("gives the character alone three turns, each with a move, an attack and a spell", () => {
    const bout = sand(PIECES, { spells: ["temporal-warp", "healing", "healing", "healing", "healing"] });
    bout.attack("hero", "serpent", 1, 6).cast("temporal-warp");
    for (const to of ["c4", "d4", "e4"]) {
      expect(bout.squaresOf("guide")).toEqual([]);
      bout.move("hero", to).attack("hero", "serpent", 1, 6).cast("healing").pass();
    }
    expect(bout.squaresOf("guide")).toHaveLength(8);
    expect([bout.odds("hero", "serpent"), bout.moves({ type: "cast" })]).toEqual([undefined, []]);
  });

  it("runs no duration down", () => {
    const bout = holding("temporal-warp").feint("hero", "serpent", 6, 1).cast("temporal-warp");
    expect(bout.pass(5).odds("hero", "serpent")).toBe(26);
  });
});

it("Weakness takes 1 Strength for good, not below 0, and nothing from a Craft enemy", () => {
  const bout = sand({ hero: "d4", boar: "a8", ghost: "h8" }, { spells: ["weakness", "weakness", "weakness"] });
  for (const target of ["boar", "boar", "ghost"]) bout.cast("weakness", { target }).pass(2);
  expect([bout.piece("boar"), bout.piece("ghost")]).toMatchObject([{ strength: 0 }, { strength: null, craft: 4 }]);
});

it("a Hex laid under a piece kills it if it leaves and comes back", () => {
  const bout = holding("hex").cast("hex", { to: "d5" }).pass().move("serpent", "d6");
  expect(bout.move("serpent", "d5").piece("serpent")).toBeUndefined();
});
