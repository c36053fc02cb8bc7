import { describe, expect, it } from "vitest";
import { COMBAT, chamber, crypt, END, garden, move, tower } from "../../support/fortress.js";

const EAST = move(0, "east");
/** Stone 1 is all that lock 1-3 has. The rest of the crypt's needs are down the second row. */
const cryptWith = (row, options) => crypt(`${row} / s4 s7 s10 L2 L3 L4 / . . . . . L1`, options);

describe("a warning comes before a move that", () => {
  it.each([
    ["ticks the last Terror box", () => garden("@ ^ ^ o1 G", { boxes: 2 }).roll([2]), EAST, /Terror/],
    ["ends the last round", () => garden("@ o1 G", { boxes: 2 }).wait().roll().given({ activated: 3 }), END, /Terror/],
    ["leaves without the Orb", () => garden("o1 @ G").roll([2]), EAST, /without the Orb/],
    ["meets a monster", () => tower("@ M K K K >").roll(), EAST, /monster/],
    ["reaches the stairs with too few keys", () => tower("K @ K K >").roll([3]), EAST, /keys/],
    ["leaves no legal move", () => garden("G o1 @ .").roll([1, 6, 6, 6]), EAST, /no legal move/],
    ["burns the last Fortitude", () => chamber({ fortitude: 7 }).roll(), END, /Fortitude/],
  ])("%s, and so loses", (_, start, command, cause) => {
    const quest = start();
    expect(quest.warning(command)).toMatch(/^This loses the game/);
    expect(quest.warning(command)).toMatch(cause);
    expect(quest.play(command).status.over).toBe(true);
  });

  it("crumbles a lock still shut, or steps off one", () => {
    const quest = crypt("@ L1 . . . s1 / s4 s7 s10 L2 L3 L4").roll([1, 2]);
    expect(quest.warning(move(1, "east"))).toMatch(/no stone for lock 1–3/);
    expect(quest.move(0, "east").warning(move(2, "east"))).toMatch(/lock 1–3 has crumbled, still shut/);
  });

  it("is the last chance of a stone that Bram is about to destroy", () => {
    const quest = cryptWith("@ . . s1 . .").roll().move(0, "east").move(1, "east");
    expect(quest.warning(move(2, "south"))).toMatch(/Once Bram acts, no Lore Stone is left for lock 1–3/);
    expect(quest.warning(move(2, "east"))).toBeNull();
  });

  it("cuts off a key, and says whether a relic could mend it", () => {
    const warning = (...relics) => tower("K @ . K K >", { relics }).roll().warning(EAST);
    expect(warning()).toMatch(/a key is cut off.*could not be won/);
    expect(warning("scarf")).toMatch(/a key is cut off.*Only a relic/);
  });

  it("cuts off a second key", () => {
    const quest = tower("K @_ . ._ K > / . | . | K | . . .", { relics: ["scarf", "hood"] });
    expect(quest.roll().move(0, "east").warning(move(1, "east"))).toMatch(/a key is cut off/);
  });

  it("spends the Gem on the wrong stone", () => {
    const quest = cryptWith("@ . s12 . s1 .", { doom: 12, relics: ["gem"] })
      .wait()
      .wait()
      .roll()
      .use("gem");
    expect(quest.warning({ type: "aim", space: "5,1" })).toBeNull();
    expect(quest.warning({ type: "aim", space: "3,1" })).toMatch(/no Lore Stone is left.*could not be won/);
  });

  it("but not before one that is safe, or that wins", () => {
    expect(tower("@ M K K K >").roll().warning(move(COMBAT, "east"))).toBeNull();
    expect(garden("@ ^ o1 G").roll([1]).warning(EAST)).toBeNull();
    expect(garden("@ ^ o1 G").roll([6]).warning(EAST)).toBeNull();
  });
});

describe("a chapter that can no longer be won", () => {
  const hopeless = (quest) => quest.view.hopeless;
  const stoneLost = (row, ...relics) => cryptWith(row, { relics }).wait();
  const gateBehind = (...relics) => garden("G @ o1 . . .", { relics }).roll([2]).move(0, "east");

  it.each([
    [/every gate is cut off/, () => gateBehind()],
    [
      /every gate has crumbled/,
      () =>
        garden("@ G o1 . .", { relics: ["feather"] })
          .roll([2])
          .move(0, "east"),
    ],
    [/every Orb spot has crumbled/, () => garden("@ o2 . . G").roll([2]).move(0, "east")],
    [/no Lore Stone is left for lock 1–3/, () => stoneLost("@ . . s1 . .", "belt")],
    [/lock 1–3 has crumbled/, () => crypt("@ L1 . . . s1 / s4 s7 s10 L2 L3 L4").roll([2]).move(0, "east")],
    [/a key is cut off/, () => tower("K @ . K K >").roll().move(0, "east")],
    [/the stairs are cut off/, () => tower("> @ . K K K").roll().move(0, "east")],
  ])("says so, plays on, and can be conceded: %s", (cause, start) => {
    const quest = start();
    expect([hopeless(quest), quest.status.over]).toEqual([expect.stringMatching(cause), false]);
    expect(quest.play({ type: "concede" }).status.outcome).toBe("conceded");
  });

  it.each(["feather", "scarf", "hood", "rod"])("is not claimed while the %s could reach the gate", (relic) => {
    expect(hopeless(gateBehind(relic))).toBeNull();
  });

  it("is not claimed while the relic is declared or in hand, or the Mirror could repeat it", () => {
    expect(hopeless(gateBehind("feather").use("feather"))).toBeNull();
    expect(hopeless(gateBehind("scarf").use("scarf"))).toBeNull();
    expect(hopeless(gateBehind("feather", "mirror").use("feather").move(1, "east"))).toBeNull();
    expect(hopeless(gateBehind("feather").use("feather").move(1, "east"))).toMatch(/gate/);
  });

  it("is not claimed for a door, or while an Orb teleporter leads there", () => {
    expect(hopeless(tower("@ D K K K >"))).toBeNull();
    expect(hopeless(tower("@ | o4 K K K >"))).toBeNull();
  });

  it("is not claimed while the Gem is held, or could be drawn or traded for", () => {
    expect(hopeless(stoneLost("@ . . s1 . .", "gem"))).toBeNull();
    expect(hopeless(stoneLost("@ . . s1 . .", "rod"))).toBeNull();
    expect(hopeless(stoneLost("@ r . s1 . ."))).toBeNull();
  });

  it.each(["boomerang", "belt"])(
    "is not claimed while the %s could get at a walled-in card, which may be the Gem",
    (relic) => {
      expect(hopeless(stoneLost("r_ | @ . s1 . ."))).toMatch(/no Lore Stone/);
      expect(hopeless(stoneLost("r_ | @ . s1 . .", relic))).toBeNull();
    },
  );

  it("is not claimed while the Gem could unblock the way", () => {
    const blocked = (...relics) => crypt("@ s1 s4 s7 s10 L1 L2 L3 L4", { relics }).wait();
    expect(hopeless(blocked())).not.toBeNull();
    expect(hopeless(blocked("gem"))).toBeNull();
  });

  it("is not claimed while the Gem could bring back a card to draw", () => {
    const quest = garden("G @ o1 . r1", { relics: ["gem"] })
      .roll()
      .move(0, "east")
      .wait();
    expect(hopeless(quest)).toBeNull();
  });

  it("is claimed all the same if the Gem has nothing to bring back", () => {
    expect(hopeless(gateBehind("gem"))).toMatch(/gate/);
  });
});

describe("why a move is not allowed", () => {
  it.each([
    [/East: a wall after 1 space/, () => garden("@ . | . .").roll([2]), EAST],
    [/East: a closed door is in the way/, () => crypt("@ D .").roll(), EAST],
    [/East: the map's edge after 2 spaces/, () => garden("@ . .").roll([3]), EAST],
    [/East: a blocked space/, () => garden("@ r1 .").wait().roll(), EAST],
    [/East: a crumbled space/, () => garden(". . @").roll().move(1, "west"), EAST],
    [
      /East: it would end on a crumbled/,
      () =>
        garden(". . @", { relics: ["feather"] })
          .roll()
          .move(1, "west")
          .use("feather"),
      EAST,
    ],
    [/East, then west: a wall/, () => garden("@ tA | tA .").roll([3]), move(0, "east west")],
  ])("is in the refusal, and on the console: %s", (why, start, command) => {
    const quest = start();
    expect(quest.why(command)).toMatch(why);
    expect(quest.view.play.blocked.map((each) => each.why)).toContainEqual(expect.stringMatching(why));
  });

  const lane = (...relics) => crypt("@ o1 . . . . .", { relics }).roll([2]).move(0, "east");
  const use = (relic) => ({ type: "use", relic });

  it.each([
    [/die has been used/, () => lane(), EAST],
    [/Luck has been used/, () => lane().move(1, "", { luck: "take" }), move(2, "east", { luck: "add" })],
    [/Three dice have been used/, () => lane().move(1, "east").move(2, "east"), move(3, "east")],
    [/Activate 2 more dice/, () => lane(), END],
    [/crumbled Orb teleporter 1/, () => lane(), { type: "orb" }],
    [/relic is in hand/, () => lane("boots").use("boots"), move(1, "east")],
    [/1 point left/, () => lane("necklace").use("necklace").move(1, "east", { luck: "add", length: 1 }), END],
    [/do not hold the Phase Belt/, () => lane(), use("belt")],
    [/Phase Belt is spent/, () => lane("belt").use("belt"), use("belt")],
    [/Calming Charm would do nothing/, () => lane("charm"), use("charm")],
    [/no powers in the Chamber/, () => chamber({ relics: ["belt"] }).roll(), use("belt")],
    [/stand in section 6/, () => chamber({ doom: 6 }).roll(), { type: "attack", relics: 0 }],
    [/game is over/, () => lane().play({ type: "concede" }), END],
  ])("is in the refusal: %s", (why, start, command) => {
    expect(start().why(command)).toMatch(why);
  });
});

it("starts with a die picked that has a safe move, if any has", () => {
  // The 4 can only leave without the Orb. The 1 can go west, and take it.
  expect(garden(". o1 @ . . G / . . . . . .").roll([4, 1]).view.play.first).toBe("1");
});

it("asks for no more dice when none can move and only a relic is left to try", () => {
  // No 6 fits, even with 1 taken off. The Boots could hop to the row where one would stop at the stairs.
  const quest = tower("@ . . . / K K K >", { relics: ["boots"] }).roll([6, 6, 6, 6], { luck: 1, combat: 6 });
  expect([quest.status.over, quest.view.play.isStuck]).toEqual([false, true]);
  expect(quest.view.play.ask).toBe("No die can move. Unless a relic opens a way, the game is lost");
});

it("has a door in the legend of a map that has one, and of no other", () => {
  const namesOn = (sketch) => tower(sketch).view.board.legend.map(([, name]) => name);
  expect(namesOn("@ D K K K >")).toContain("Door");
  expect(namesOn("@ K K K >")).not.toContain("Door");
});
