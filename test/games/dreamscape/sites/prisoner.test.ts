import { describe, expect, it } from "vitest";
import { at, Night } from "../../../support/night.js";

const byTheBook = { length: "book" };
const bonuses = (night) => night.hero.boons.map(({ id }) => id);
const [WHITE, RED, BLACK] = [2, 5, 8];
const freed = (value) => at("prisoner", value).try("Pick the padlock", "success");

describe("the Prisoner", () => {
  it("demands freedom, and answers nothing until he has it", () => {
    const night = at("prisoner", WHITE).pick("Speak");
    expect(night.aloud).toContain("points at the padlock");
    expect(night.offers("Ask")).toBe(false);
  });

  it("is unlocked by daunting Dexterity, which may be retried", () => {
    const night = at("prisoner", RED).pick("Pick the padlock");
    expect([night.action, night.target]).toEqual(["daunting Dexterity", 16]);
    expect(night.rule("mishap").try("Pick the padlock", "success").offers("Ask about")).toBe(true);
  });

  it("cannot be freed by force or by a spell", () => {
    const night = at("prisoner", WHITE, { hero: { codes: { reason: "A" } } }).pick("Break the lock");
    night.do({ type: "cast", spell: { art: "sorcery", effect: { kind: "damage", amount: 20 } } }).rule("success");
    expect(night.aloud).toContain("drinks the spell");
    expect(night.offers("Pick the padlock")).toBe(true);
  });

  it("fights to the death when attacked, and takes no gift then", () => {
    const night = at("prisoner", WHITE).give("fruit").pick("Attack");
    expect(night.offers("Offer")).toBe(false);
    expect(night.view.warnings[0]).toContain("cannot win this");
    expect(night.rule("failure").rule("failure").owed).toBe(38 + 15);
  });

  it("attacks a hero who leaves him chained, until the range is opened once", () => {
    const night = at("prisoner", WHITE).pick("Move on");
    expect([night.isFighting, night.view.range]).toEqual([true, "melee"]);
    expect(night.pick("Flee").rule("success").isLeaving).toBe(true);
  });

  it("is friendly on a white aura: he tears a fifth hole, and is lost on the way out by card play", () => {
    const night = freed(WHITE);
    expect(night.aloud).toContain("fifth hole");
    night.pick("Go along").play("4-moons");
    expect(night.at).toBe("cave 4");
    expect(night.view.creatures.map(({ kind }) => kind)).toEqual(["dragon"]);
  });

  it("is neutral on a red aura, and lets the hero be", () => {
    const night = freed(RED);
    expect(night.offers("Go along")).toBe(false);
    expect(night.pick("Move on").isLeaving).toBe(true);
  });

  it("is hostile on a black aura: he laughs and attacks, and opening the range gets away", () => {
    const night = freed(BLACK);
    expect(night.aloud).toContain("laugh");
    expect([night.isFighting, night.offers("Ask about"), night.offers("Move on")]).toEqual([true, false, false]);
    expect(night.pick("Flee").rule("success").isLeaving).toBe(true);
  });

  it.each(["fruit", "tainted-fruit", "water"])("turns friendly for %s, before he is freed or in mid-attack", (gift) => {
    const early = at("prisoner", BLACK).give(gift).pick("Offer").try("Pick the padlock", "success");
    const late = at("prisoner", BLACK).give(gift).try("Pick the padlock", "success").pick("Offer");
    for (const night of [early, late]) {
      expect([night.isFighting, night.offers("Go along"), night.count(gift)]).toEqual([false, true, 0]);
    }
  });

  it.each(["fruit", "water"])("takes one gift of %s in his chains, though he would be friendly without it", (gift) => {
    const night = at("prisoner", WHITE);
    expect(night.notes).toContain("friendly, with or without a gift");
    night.give(gift, 2).pick("Offer");
    expect([night.count(gift), night.offers("Offer")]).toEqual([1, false]);
    expect(night.try("Pick the padlock", "success").offers("Go along")).toBe(true);
  });

  it("is drawn in chains only until he is freed", () => {
    expect([at("prisoner", RED).scene.scenery, freed(RED).scene.scenery]).toEqual([null, "unchained"]);
  });

  it.each([
    ["prickly", "forest 3"],
    ["wet", "fountain 3"],
    ["with the door", "tower 3"],
    ["round thing", "crystal-ball 3"],
    ["empty", "cell 3"],
  ])("gives the clue %s, which leads to %s", (clue, place) => {
    expect(freed(WHITE).pick("Ask about").pick(clue).at).toBe(place);
  });

  it("has no empty clue unless he made the fifth hole, and can fetch nothing out", () => {
    const night = freed(RED).pick("Ask about");
    expect([night.offers("round thing"), night.offers("empty")]).toEqual([true, false]);
    expect(night.pick("fetch").hero.gear).toEqual([]);
  });

  it("never leads to the Forest, the Fountain or the Tower by an opening picked at random", () => {
    const sites = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(
      (value) => freed(RED).pick("Move on").play(`${value}-dragons`).scene.site,
    );
    expect(new Set(sites)).toEqual(new Set(["crystal-ball", "cave", "cell"]));
  });
});

describe("a second failure at the padlock", () => {
  const twice = (options) => at("prisoner", RED, options).try("padlock", "failure").try("padlock", "mishap");

  it("ends the picking, and opens it for 2 damage", () => {
    const night = twice();
    expect([night.offers("padlock"), night.pick("Bear it").owed]).toEqual([false, 2]);
    expect([night.waive().offers("Ask about"), night.hero.deeds]).toEqual([
      true,
      ["bore-the-spring", "unchained-giant"],
    ]);
  });

  it("jams it for a hero who pulls free, and who may then leave in peace", () => {
    const night = twice().pick("Snatch");
    expect([night.offers("padlock"), night.offers("Ask about")]).toEqual([false, false]);
    expect(night.pick("Move on").isLeaving).toBe(true);
  });

  it("changes nothing By the book", () => {
    const night = twice(byTheBook);
    expect([night.offers("padlock"), night.offers("Bear it")]).toEqual([true, false]);
    expect(night.pick("Move on").isFighting).toBe(true);
  });
});

describe("a trace at the Prisoner", () => {
  const afterAnother = (deed, options) =>
    deed(new Night({ heroes: 2, ...options }).goto("prisoner", 2))
      .do({ type: "cut", hero: "h2" })
      .goto("prisoner", 2);

  it("is a broken chain, which leaves the finder heartened except By the book", () => {
    const deed = (night) => night.try("padlock", "success");
    const [night, book] = [afterAnother(deed), afterAnother(deed, byTheBook)];
    expect([night.aloud, bonuses(night)]).toEqual([expect.stringContaining("broken chain"), ["heartened"]]);
    expect([book.aloud, bonuses(book)]).toEqual([expect.stringContaining("broken chain"), []]);
    expect(afterAnother((idle) => idle).aloud).not.toContain("broken chain");
  });
});

describe("a deed at the Prisoner", () => {
  it.each([
    [["unchained-giant"], () => freed(RED)],
    [["fed-giant"], () => at("prisoner").give("fruit").pick("Offer")],
    [["left-giant"], () => at("prisoner").pick("Move on")],
    [[], () => at("prisoner").try("padlock", "failure").pick("Move on")],
    [["struck-giant"], () => at("prisoner").pick("Attack")],
    [["swore-to-giant"], () => at("prisoner").pick("Speak").pick("Swear")],
    [["levelled-with-giant"], () => at("prisoner").pick("Speak").pick("Admit")],
  ])("is marked: %j", (deeds, play) => {
    expect(play().hero.deeds).toEqual(deeds);
  });
});
