import { describe, expect, it } from "vitest";
import { partyOf } from "../../support/forest.js";
import { ITEMS } from "../../support/plain-forest.js";

const party = (options) => partyOf(["ranger thief:slip-away", "bard"], options);

describe("an item", () => {
  it.each(ITEMS)("%s bypasses the encounter that names it, once, and its paragraph is read", (item) => {
    const trek = party().give(item).meet(`${item}-gate`).do({ type: "bypass" });
    expect([trek.aloud, trek.mark, trek.loot]).toEqual([`The ${item} gets you past.`, "bypassed", []]);
    expect(trek.lives).toEqual({ ranger: 10, thief: 10, bard: 10 });
    expect(trek.meet(`${item}-gate`).offers("bypass")).toBe(false);
  });

  it("bypasses no other encounter", () => {
    const others = ITEMS.filter((item) => item !== "net");
    expect(
      party()
        .give(...others)
        .meet("net-gate")
        .offers("bypass"),
    ).toBe(false);
  });

  it("is kept if the party uses a skill instead", () => {
    expect(party().give("rope").face("ranger", "speed", "great").loot).toEqual(["rope"]);
  });

  it("belongs to the party, and outlives whoever found it", () => {
    expect(party().meet("hoard").try("ranger", "care").withLife({ ranger: 0 }).loot).toEqual(["rope"]);
  });

  it("cannot be held twice", () => {
    expect(party().give("rope").meet("hoard").try("ranger", "care").loot).toEqual(["rope"]);
  });

  it("that is not named is a random one that the party lacks, and never an artefact", () => {
    const found = (trek) => trek.meet("hoard").try("ranger", "speed").loot;
    expect(new Set(["a", "b", "c", "d"].flatMap((seed) => found(party({ seed })))).size).toBeGreaterThan(1);
    expect(found(party().give(...ITEMS.slice(0, -1)))).toEqual(ITEMS);
    expect(found(party().give(...ITEMS))).toEqual(ITEMS);
  });
});

describe("the Healing Potion", () => {
  const drink = (trek, character) => trek.give("potion").do({ type: "drink", item: "potion", character });

  it("heals one character by 4, once", () => {
    const trek = drink(party().withLife({ ranger: 2, bard: 2 }), "ranger");
    expect([trek.lives, trek.loot]).toEqual([{ ranger: 6, thief: 10, bard: 2 }, []]);
  });

  it("never heals past 10, and leaves a status", () => {
    const trek = drink(party().withLife({ ranger: 8 }).withStatus("ranger", "sluggish"), "ranger");
    expect([trek.lives.ranger, trek.statuses]).toEqual([10, { ranger: "sluggish" }]);
  });

  it("revives nobody, and is not offered to the unhurt", () => {
    expect(party().withLife({ ranger: 0 }).give("potion").offers("drink")).toBe(false);
  });

  it("is the only item that heals", () => {
    expect(
      party()
        .withLife({ ranger: 2 })
        .give(...ITEMS.slice(1))
        .offers("drink"),
    ).toBe(false);
  });
});

describe("the Ancient Amulet", () => {
  it("heals each survivor by 3, up to 10, and revives nobody", () => {
    const trek = party().withLife({ ranger: 0, thief: 2, bard: 9 }).give("amulet").do({ type: "mend" });
    expect([trek.lives, trek.loot]).toEqual([{ ranger: 0, thief: 5, bard: 10 }, []]);
  });

  it("sheds bad statuses, and leaves good ones", () => {
    const trek = party().withStatus("ranger", "sluggish").withStatus("thief", "exposed").withStatus("bard", "sly");
    expect(trek.give("amulet").do({ type: "mend" }).statuses).toEqual({ bard: "sly" });
  });

  it("is not offered when it would do nothing", () => {
    expect(party().withLife({ ranger: 0 }).give("amulet").offers("mend")).toBe(false);
  });
});

it.each(["drink", "mend"])("healing (%s) works whenever no outcome is being read", (type) => {
  const trek = party().withLife({ thief: 9 }).withShades("bard").give("potion", "amulet");
  const now = () => [trek.phase, trek.offers(type)];
  const steps = [
    () => trek,
    () => trek.needing("epic"),
    () => trek.bet("care", "jeering"),
    () => trek.attempt("thief", "guile"),
    () => trek.continue(),
    () => trek.continue(),
  ];
  expect(steps.map((step) => step() && now())).toEqual([
    [null, true],
    ["betting", true],
    ["choosing", true],
    ["opening", false],
    ["result", false],
    ["settled", true],
  ]);
});

describe("the Champion's Mask", () => {
  const masked = (trek = party()) => trek.give("mask").needing("great").wearMask();

  it("gives a skill that the character lacks, at Great, once", () => {
    const trek = masked().try("ranger", "guile");
    expect([trek.rank, trek.mark, trek.loot]).toEqual(["Great", "safe", []]);
    expect(() => trek.needing("great").attempt("ranger", "guile")).toThrow("not among the moves");
  });

  it("raises a Good skill to Great", () => {
    const trek = masked().try("ranger", "force");
    expect([trek.rank, trek.loot]).toEqual(["Great", []]);
  });

  it("gives no skill that is not on the card", () => {
    expect(() => masked().attempt("ranger", "style")).toThrow("not among the moves");
  });

  it("adds to a status and the Ballad", () => {
    expect(masked(party().withStatus("ranger", "weakened")).attempt("ranger", "force").rank).toBe("Good");
    expect(masked().sing().attempt("ranger", "guile").rank).toBe("Epic");
  });

  it("does not let its wearer keep a status for the skill that they lack", () => {
    expect(party().give("mask").needing("good").wearMask().try("ranger", "guile").statuses).toEqual({});
  });

  it.each([
    ["it is taken off again", (trek) => trek.do({ type: "mask", on: false }).try("ranger", "force")],
    ["its wearer is Great already", (trek) => trek.try("ranger", "speed")],
    ["an item is spent instead", (trek) => trek.give("rope").do({ type: "bypass" })],
  ])("is kept if %s", (_, play) => {
    expect(play(masked()).loot).toEqual(["mask"]);
  });
});

describe("the Aegis Stone", () => {
  const facing = (need) => party().give("aegis").needing(need);

  it("cancels one encounter's harm: damage, status, the Bard's share and the long way", () => {
    const trek = facing("legendary").sing().try("ranger", "force").counter("shelter");
    expect([trek.lives, trek.statuses, trek.loot]).toEqual([{ ranger: 10, thief: 10, bard: 10 }, {}, []]);
  });

  it("is not offered when there is no harm", () => {
    expect(facing("good").try("ranger", "speed").answers).toEqual([]);
  });

  it("is kept if the result is left to stand", () => {
    expect(facing("epic").try("ranger", "speed").stand().loot).toEqual(["aegis"]);
  });
});

describe("the Wayfarer's Compass", () => {
  it("skips an encounter that is face up, once", () => {
    const trek = party().give("compass");
    expect(trek.offers("skip")).toBe(false);
    trek.meet("treacle").do({ type: "skip" });
    expect([trek.lives, trek.mark, trek.loot]).toEqual([{ ranger: 10, thief: 10, bard: 10 }, "skipped", []]);
    expect(trek.continue().offers("skip")).toBe(false);
  });
});
