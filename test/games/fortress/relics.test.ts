import { describe, expect, it } from "vitest";
import { COMBAT, crypt, END, garden, RELICS, tower } from "../../support/fortress.js";

const LANE = "@ . . . . . . . . . .";
const holding = (...relics) => ({ relics });
const turn = (way, length) => ({ type: "turn", way, length });
const reflect = (relic) => ({ type: "reflect", relic });
const trade = (give, take) => ({ type: "trade", give, take });

describe("the deck", () => {
  it.each([
    ["garden", garden, 12],
    ["crypt", crypt, 14],
    ["tower", tower, 17],
  ])("has each card of the %s once", (_, start, count) => {
    expect(start(LANE).position.deck.toSorted()).toEqual(RELICS.slice(0, count).sort());
  });

  it("gives each card once, and nothing when it is empty", () => {
    const quest = crypt("@ r r r r .")
      .given({ deck: ["belt", "gem"] })
      .roll([4])
      .move(0, "east");
    expect([quest.held.toSorted(), quest.position.deck]).toEqual([["belt", "gem"], []]);
  });

  it("a relic works once a chapter, and all refresh between chapters", () => {
    const quest = garden(LANE, { relics: ["boots", "belt"], maps: { crypt: "@ | . . ." } }).roll();
    expect(quest.use("boots").hop(1, "east").wait().roll().use("belt").usable).toEqual([]);
    quest.play({ type: "skip" }).play({ type: "continue" }).roll();
    expect([quest.ways(0), quest.position.deck.includes("boots")]).toEqual([[], false]);
    expect(quest.use("belt").move(0, "east").usable).toEqual(["boots"]);
  });

  it("a relic that is put back before it is aimed is not spent", () => {
    expect(garden(LANE, holding("boots")).roll().use("boots").play({ type: "put-back" }).usable).toEqual(["boots"]);
  });
});

describe("Agility Necklace", () => {
  it("turns one move freely, for exactly its number", () => {
    const quest = garden("@ . . / . . . / . . .", holding("necklace")).roll([4, 2]).use("necklace");
    quest.move(0, "east", { length: 1 }).play(turn("south", 1)).play(turn("west", 1));
    expect(quest.moves.map(({ command }) => command)).toEqual([turn("south", 1)]);
    expect([quest.play(turn("south", 1)).at, quest.ways(1)]).toEqual(["1,3", ["east"]]);
  });

  it("offers no leg from which the move cannot be finished", () => {
    expect(garden(". . @ . . .", holding("necklace")).roll([3]).use("necklace").ways(0)).not.toContain("west");
  });

  it("still owes a teleporter its jump", () => {
    const quest = garden("@ tA . | tA . / . . . | . .", holding("necklace")).roll([4]).use("necklace");
    expect(quest.move(0, "east", { length: 1 }).play(turn("south", 1)).play(turn("east", 1)).at).toBe("5,2");
  });
});

describe("Eagle Feather", () => {
  const start = () => garden(". . @ ^ r5 .", holding("feather")).roll([3, 3, 4]).move(0, "east").use("feather");

  it("crosses crumbled spaces, but must end on an open one", () => {
    expect([start().ways(1), start().ways(2)]).toEqual([[], ["west"]]);
  });

  it("finds them empty, and lasts one move", () => {
    const quest = start().move(2, "west");
    expect([quest.position.terror, quest.held.length, quest.position.declared]).toEqual([1, 2, []]);
  });

  it("House: does not cross a space that Bram destroyed", () => {
    expect(garden("@ r1 .", holding("feather")).wait().roll([2]).use("feather").ways(0)).toEqual([]);
  });
});

describe("Frog Boots", () => {
  it("make a straight move of up to 6, which Luck cannot stretch", () => {
    const hops = garden(LANE, holding("boots"))
      .roll()
      .use("boots")
      .moves.map(({ command }) => command);
    expect(hops).toEqual([1, 2, 3, 4, 5, 6].map((length) => ({ type: "hop", length, ways: ["east"] })));
  });

  it("are free, and trigger and crumble as any move does", () => {
    const quest = garden("@ ^ . . . . .", holding("boots")).roll().use("boots").hop(2, "east");
    expect([quest.position.terror, quest.ways(0)]).toEqual([1, ["east"]]);
    expect(quest.move(0, "east").move(1, "east").offered("end-round")).toEqual([]);
  });

  it("can leave by a gate after the third die", () => {
    const quest = garden("@ o1 . . G", holding("boots")).roll().move(0, "east").move(1, "east").move(2, "east");
    expect(quest.use("boots").hop(2, "east").position.chapter).toBe("crypt");
  });

  it("House: are not touched by declared relics, which wait for a die", () => {
    const quest = garden("@ ^ | ^ .", holding("boots", "belt", "cloak"))
      .roll()
      .use("belt", "cloak", "boots");
    expect(quest.offered("hop")).toHaveLength(1);
    expect([quest.hop(1, "east").move(0, "east").at, quest.position.terror]).toEqual(["3,1", 1]);
  });
});

describe("Image Mirror", () => {
  it("acts as a spent relic, once", () => {
    const quest = garden(LANE, holding("mirror", "boots")).roll().use("boots").hop(2, "east");
    expect([quest.use("mirror").play(reflect("boots")).hop(3, "east").at, quest.usable]).toEqual(["6,1", []]);
  });

  it("acts as an unspent relic, and leaves it unspent", () => {
    const quest = garden("@ | . .", holding("mirror", "belt")).roll().use("mirror");
    expect(quest.offered("reflect")).toEqual([reflect("belt")]);
    expect(quest.play(reflect("belt")).move(0, "east").usable).toEqual(["belt"]);
  });

  it("does nothing by itself", () => {
    expect(garden(LANE, holding("mirror")).roll().usable).toEqual([]);
  });
});

describe("Luck Ring", () => {
  const start = () => crypt(LANE, holding("ring")).roll([1, 2, 3, 4], { orb: 5, luck: 2 }).move(0, "east").use("ring");

  it("sets one unused die to any other face that it has", () => {
    const faces = (die) =>
      start()
        .offered("set")
        .flatMap((set) => (set.die === die ? set.value : []));
    expect([0, 1, 4, 5].map(faces)).toEqual([[], [1, 3, 4, 5, 6], [1, 2, 3, 4, 6], [1, 3, 4]]);
    const quest = start().play({ type: "set", die: 1, value: 6 });
    expect([quest.faces, quest.usable, quest.offered("set")]).toEqual([[1, 6, 3, 4, 5, 2], [], []]);
  });

  it("or rerolls any of the pool, once", () => {
    const quest = start().play({ type: "pick-up", die: 5 }).play({ type: "pick-up", die: 2 });
    expect(quest.offered("set")).toEqual([]);
    expect([quest.play({ type: "reroll" }, [6, 4]).faces, quest.usable]).toEqual([[1, 2, 6, 4, 5, 4], []]);
  });
});

describe("Magic Boomerang", () => {
  it("takes one relic or stone within 2 by Manhattan distance, past blocks and barriers", () => {
    const quest = crypt("@ s1 | s5 s6 / ^ r s7 . / L1 . . .", holding("boomerang")).wait().roll().use("boomerang");
    expect(quest.aims).toEqual(["3,1", "2,2"]);
    expect([quest.aim("3,1").position.stones, quest.at, quest.aims]).toEqual([[5], "1,1", []]);
  });

  it("takes the Orb from Doom's spot alone", () => {
    const quest = garden("o2 @ . o1", holding("boomerang")).roll().use("boomerang");
    expect([quest.aims, quest.aim("4,1").position.hasOrb]).toEqual([["4,1"], true]);
  });

  it("takes a key on its own level, and no monster, and leaves the space open and empty", () => {
    const quest = tower(["M @ K .", "K K . ."], holding("boomerang")).roll([2]).use("boomerang");
    expect(quest.aims).toEqual(["3,1,1"]);
    expect(quest.aim("3,1,1").move(0, "east").position.keys).toBe(1);
  });

  it("House: opens the lock underfoot with the stone that it fetches", () => {
    const quest = crypt("@ L2 . s5", holding("boomerang")).roll().move(0, "east").use("boomerang").aim("4,1");
    expect(quest.position.openLocks).toEqual([2]);
  });
});

describe("Phase Belt", () => {
  it("takes one move through walls and doors, but not off the edge", () => {
    const quest = crypt("@ | . D . . | .", holding("belt")).roll([3, 5]).use("belt");
    expect([quest.ways(0), quest.ways(1)]).toEqual([["east"], []]);
    expect([quest.move(0, "east").ways(2), quest.position.openDoors]).toEqual([[], []]);
  });

  it("does not cross a blocked space", () => {
    expect(garden(". @ . r1 .", holding("belt")).roll().move(0, "east").wait().roll([2]).use("belt").ways(0)).toEqual(
      [],
    );
  });

  it("House: waits through a move of 0, a door and the round's end", () => {
    const quest = crypt(". D @ | .", holding("belt")).roll().use("belt").move(0, "", { luck: "take" });
    expect(quest.play({ type: "door", die: 1, way: "west" }).wait().roll().move(0, "east").at).toBe("3,1");
  });
});

describe("Recall Scarf", () => {
  it("jumps to an open space orthogonally beside a crumbled one, past barriers, which triggers as usual", () => {
    const quest = garden(". . . . / ^ | @_ . . / . . . .", holding("scarf")).roll().move(0, "east").use("scarf");
    expect(quest.aims).toEqual(["2,1", "1,2", "2,3"]);
    expect([quest.aim("1,2").at, quest.position.terror]).toEqual(["1,2", 1]);
  });

  it("goes back to another level", () => {
    const quest = tower([". @ tA", "tA . ."], holding("scarf")).roll([2]).move(0, "east").use("scarf");
    expect(quest.aim("1,1,1").at).toBe("1,1,1");
  });

  it("House: does not count a space that Bram destroyed as crumbled, nor land on one", () => {
    expect(garden(". r1 @ . .", holding("scarf")).wait().roll().move(0, "east").usable).toEqual([]);
  });
});

describe("Restoration Gem", () => {
  it("brings back a lost relic, and unblocks its space", () => {
    const quest = garden("@ r1 . r2", holding("gem")).wait().roll([2]).use("gem");
    expect(quest.aims).toEqual(["2,1"]);
    expect([quest.aim("2,1").held.length, quest.move(0, "east").held.length]).toEqual([1, 2]);
  });

  it("brings back a lost Lore Stone", () => {
    expect(
      crypt("@ s1 . .", holding("gem")).wait().roll().use("gem").aim("2,1").move(0, "east").position.stones,
    ).toEqual([1]);
  });

  it("does not bring back what was taken", () => {
    expect(crypt("@ s1 . .", holding("gem")).roll([2]).move(0, "east").wait().roll().usable).toEqual([]);
  });

  it("erases one X in the tower", () => {
    const quest = tower(LANE, holding("gem"))
      .given({ crosses: [1, 12] })
      .roll()
      .use("gem");
    expect(quest.offered("erase").map(({ cross }) => cross)).toEqual(["2,1", "1,2"]);
    expect(quest.play({ type: "erase", cross: "2,1" }).position.crosses).toEqual([12]);
  });
});

it("Rogue Cloak: one move ignores every trap", () => {
  const quest = garden("@ ^ ^ ^ .", holding("cloak")).roll([2]).use("cloak");
  expect([quest.move(0, "east").position.terror, quest.move(1, "east").position.terror]).toEqual([0, 1]);
});

describe("Speed Gloves", () => {
  const threeSteps = (quest) => quest.move(0, "east").move(1, "east").move(2, "east");

  it("allow up to all the dice, the Combat die too, for this round alone", () => {
    const quest = threeSteps(tower(LANE, holding("gloves")).roll()).use("gloves");
    expect(quest.offered("end-round")).not.toEqual([]);
    expect(quest.move(3, "east").move(COMBAT, "east").at).toBe("6,1");
    expect(threeSteps(quest.play(END).roll()).offered("move")).toEqual([]);
  });

  it("House: still ask for three", () => {
    expect(garden(LANE, holding("gloves")).roll().use("gloves").move(0, "east").offered("end-round")).toEqual([]);
  });
});

it.each([
  [5, 3],
  [1, 0],
])("Calming Charm: erases two ticks of Terror, from %i to %i", (terror, left) => {
  expect(garden(LANE, holding("charm")).play({ type: "adjust", terror }).roll().use("charm").position.terror).toBe(
    left,
  );
});

describe("Knock Stone", () => {
  const knock = (space, way) => ({ type: "knock", space, way });

  it("opens any two doors, on any level, with no die", () => {
    const quest = tower(["@ D . D . / . . .", ".= . . / . . ."], holding("knock")).roll([1, 2]).use("knock");
    quest.play(knock("1,1,2", "south"));
    expect(quest.why({ type: "put-back" })).toMatch(/no unused relic/);
    quest.play(knock("1,1,1", "east"));
    expect([quest.ways(0), quest.ways(1), quest.offered("knock")]).toEqual([["east", "south"], [], []]);
    expect(quest.position.activated).toBe(0);
  });

  it("opens one, if only one is shut", () => {
    expect(crypt("@ D .", holding("knock")).roll().use("knock").play(knock("1,1", "east")).ways(0)).toEqual(["east"]);
  });
});

describe("Morphing Rod", () => {
  it("trades a spent relic for any in the deck, unspent, and the old one goes back", () => {
    const quest = crypt(LANE, holding("rod", "belt")).roll().use("belt", "rod");
    expect(quest.offered("trade")).toHaveLength(2 * 12);
    quest.play(trade("belt", "boots"));
    expect([quest.held, quest.usable]).toEqual([["rod", "boots"], ["boots"]]);
    expect(quest.position.deck.filter((id) => ["belt", "boots"].includes(id))).toEqual(["belt"]);
  });

  it("trades itself", () => {
    const quest = crypt(LANE, holding("rod")).roll().use("rod").play(trade("rod", "cloak"));
    expect([quest.held, quest.usable]).toEqual([["cloak"], ["cloak"]]);
  });
});

it("Fate Dagger: turns every unactivated d6 over, and Luck to any face", () => {
  const quest = tower(LANE, holding("dagger"))
    .roll([1, 2, 3, 6], { combat: 5, orb: 4, luck: 2 })
    .move(0, "east")
    .use("dagger");
  expect(quest.offered("turn-over").map(({ luck }) => luck)).toEqual([1, 2, 3, 4]);
  expect(quest.play({ type: "turn-over", luck: 4 }).faces).toEqual([1, 5, 4, 1, 2, 3, 4]);
});

describe("Portal Hood", () => {
  it("jumps to an unblocked space within 3 on its level, past blocks and barriers, touching nothing between", () => {
    const quest = tower([". @ | ^ ^ K . / . . . . . .", ". . . . . . / . . . . . ."], holding("hood"));
    quest.roll().move(0, "west").use("hood");
    expect(quest.aims).toEqual(["3,1,1", "4,1,1", "1,2,1", "2,2,1", "3,2,1"]);
    expect(quest.aim("4,1,1").position).toMatchObject({ terror: 1, activated: 1 });
  });

  it("owes the jump of a teleporter that it lands on", () => {
    expect(tower("@ . tA | . tA", holding("hood")).roll().use("hood").aim("3,1").move(0, "").at).toBe("5,1");
  });

  it.each(["hood", "scarf"])("landing on a monster by the %s loses, even with the Sword declared", (relic) => {
    const quest = tower("M @ . .", holding(relic, "sword")).roll().move(0, "east").use("sword", relic).aim("1,1");
    expect(quest.status.outcome).toBe("met a monster");
  });
});

it("Smiting Sword: the next Movement die counts as the Combat die, and the one after does not", () => {
  const quest = tower("@ M M M .", holding("sword")).roll([2]).use("sword").move(0, "east");
  expect([quest.position.monsters, quest.ways(COMBAT)]).toEqual([2, ["east"]]);
  expect(quest.move(1, "east").status.outcome).toBe("met a monster");
});

describe("relics combined", () => {
  it("five declared relics and Luck all act on one move", () => {
    const relics = ["necklace", "feather", "belt", "cloak", "sword"];
    const quest = tower("^ | @ . / M . .", { relics })
      .roll([1, 2])
      .move(0, "east")
      .use(...relics);
    quest.move(1, "west", { luck: "add", length: 2 }).play(turn("south", 1));
    expect([quest.at, quest.position.terror, quest.position.monsters]).toEqual(["1,2", 0, 1]);
  });

  it("the Necklace and Feather go into a dead end and back, and its trap springs once", () => {
    const quest = garden(". @ . ^", holding("necklace", "feather")).roll([5]).use("necklace", "feather");
    expect([quest.move(0, "east", { length: 2 }).play(turn("west", 3)).at, quest.position.terror]).toEqual(["1,1", 1]);
  });

  it("the Feather cannot leave by a crumbled gate, which is empty", () => {
    const quest = garden("@ / G / o1", holding("feather", "necklace")).roll([2, 2]).move(0, "south");
    expect(quest.use("necklace", "feather").ways(1)).toEqual([]);
  });

  it("the Gem restores a stone for the Boomerang to fetch", () => {
    const quest = crypt("@ | . s1", holding("gem", "boomerang")).wait().roll();
    expect(quest.use("gem").aim("3,1").use("boomerang").aim("3,1").position.stones).toEqual([1]);
  });

  it("the Rod fetches the Mirror, which acts as the Rod, and there it ends", () => {
    const quest = crypt(LANE, holding("rod", "cloak")).roll().use("rod").play(trade("cloak", "mirror"));
    quest.use("mirror").play(reflect("rod"));
    expect(quest.offered("trade").filter(({ take }) => take === "rod" || take === "mirror")).toEqual([]);
    expect(quest.play(trade("mirror", "belt")).usable).toEqual(["belt"]);
  });

  it("the Dagger, used after the third die, changes Bram's X", () => {
    const quest = tower(LANE, { relics: ["dagger"], doom: 8 })
      .roll()
      .move(0, "east")
      .move(1, "east")
      .move(2, "east");
    expect(quest.use("dagger").play({ type: "turn-over", luck: 1 }).offered("end-round")[0].cross).toBe("12,8");
  });
});
