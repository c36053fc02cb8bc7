import { describe, expect, it } from "vitest";
import { at, Night } from "../../../support/night.js";

const byTheBook = { length: "book" };
const bonuses = (night) => night.hero.boons.map(({ id }) => id);
const [WHITE, RED, BLACK] = [2, 5, 8];
const indoors = (value, options) => at("tower", value, options).pick("Knock");
const invited = () => indoors(WHITE).pick("Explain");
const strong = { hero: { abilities: { strength: 6 } } };

describe("the Tower's door", () => {
  it.each([
    ["knocking", (night) => night.pick("Knock")],
    ["breaking it", (night) => night.try("Break", "success")],
    ["picking it", (night) => night.try("Pick the lock", "success")],
    ["walking away", (night) => night.pick("Move on")],
  ])("brings the wizard for %s, and the scene moves indoors", (_, approach) => {
    const night = at("tower", WHITE);
    expect([night.handout.faces, night.scene.scenery]).toEqual([[], null]);
    approach(night);
    expect(night.handout.faces.map(({ name }) => name)).toEqual([expect.stringMatching(/^The (wizard|elf)$/)]);
    expect([night.at, night.scene.scenery, night.isLeaving]).toEqual(["tower 2", "indoors", false]);
  });

  it("is broken by daunting Strength, or picked by daunting Dexterity", () => {
    expect(at("tower").pick("Break").action).toBe("daunting Strength");
    expect(at("tower").pick("Pick the lock").action).toBe("daunting Dexterity");
  });

  it.each(["Break", "Pick the lock"].flatMap((way) => ["success", "failure", "mishap"].map((how) => [way, how])))(
    "makes even a friendly wizard hostile for merely trying: %s, %s",
    (way, outcome) => {
      const night = at("tower", WHITE).try(way, outcome);
      expect([night.isFighting, night.view.range]).toEqual([true, "near missile"]);
    },
  );

  it.each([
    [1, "friendly"],
    [3, "friendly"],
    [4, "neutral"],
    [6, "neutral"],
    [7, "hostile"],
    [10, "hostile"],
  ])("otherwise leaves his mood to the aura: a %i is %s", (value, mood) => {
    for (const way of ["Knock", "Move on"]) {
      const night = at("tower", value).pick(way);
      const moods = { friendly: night.offers("Explain"), neutral: night.offers("Talk"), hostile: night.isFighting };
      expect(Object.keys(moods).filter((each) => moods[each])).toEqual([mood]);
    }
  });

  it("opens on an empty room if the Narrator has removed him", () => {
    const night = at("tower", BLACK).do({ type: "change", creature: 0, presence: "gone" }).pick("Knock");
    expect([night.handout.faces, night.labels]).toEqual([[], ["Move on"]]);
  });
});

describe("a friendly wizard", () => {
  it("asks what the hero wants", () => {
    expect(indoors(WHITE).aloud).toContain("what you want");
  });

  it.each(["Explain", "directions"])("invites the hero to the library with no action: %s", (words) => {
    expect(indoors(WHITE).offers("Go up")).toBe(false);
    expect(indoors(WHITE).pick(words).offers("Go up to")).toBe(true);
  });

  it("gives no invitation for any other request", () => {
    expect(indoors(WHITE).pick("something else").offers("Go up")).toBe(false);
  });
});

describe("a neutral wizard", () => {
  it("invites the hero for average Presence (Spirit), against his Es 9", () => {
    const night = indoors(RED).pick("words alone");
    expect([night.action, night.target]).toEqual(["average Presence (Spirit)", 17]);
    expect(night.rule("success").offers("Go up")).toBe(true);
  });

  it.each([
    ["water", "water"],
    ["fruit", "fruit"],
    ["tainted-fruit", "fruit"],
  ])("grants a trump bonus for %s, which is used up", (item, words) => {
    const plead = (label) =>
      indoors(RED).give(item).pick(label).stack(["6-orbs", "1-moons"], ["2-moons", "6-swords"]).play("6-orbs");
    expect([plead(`gift of ${words}`).offers("Go up"), plead(`gift of ${words}`).count(item)]).toEqual([true, 0]);
    expect([plead("words alone").offers("Go up"), plead("words alone").count(item)]).toEqual([false, 1]);
  });

  it("keeps a gift that fails to move him", () => {
    expect(indoors(RED).give("fruit", 3).try("gift of fruit", "failure").count("fruit")).toBe(2);
  });

  it("orders the hero off on a failure, to leave by card play", () => {
    const night = indoors(RED).try("Talk", "failure");
    expect([night.isFighting, night.offers("Talk"), night.offers("Go up")]).toEqual([false, false, false]);
    expect(night.pick("Move on").play("5-moons").at).toBe("cave 5");
  });

  it("is rid of a hero who lingers, by a secret card", () => {
    expect(indoors(RED).try("Talk", "failure").pick("Refuse").scene.cameBy).toBe("drift");
  });

  it("attacks on a mishap", () => {
    const night = indoors(RED).try("Talk", "mishap");
    expect([night.isFighting, night.view.range]).toEqual([true, "near missile"]);
  });
});

describe("a hostile wizard", () => {
  it("throws a 5-damage bolt from near missile range, which armour does not stop", () => {
    const night = indoors(BLACK).give("mail");
    expect(night.view.range).toBe("near missile");
    night.pick("Hold back");
    expect([night.action, night.target]).toEqual(["average Perception (Reason)", 8 + 9]);
    expect(night.rule("failure").owed).toBe(5);
  });

  it("pays 12 + the hero's Perception for each from 81 points, and then closes to melee", () => {
    const night = indoors(BLACK);
    for (const spent of [17, 34, 51, 68]) {
      expect(night.pick("Hold back").rule("success").scene.creatures[0].spent).toBe(spent);
    }
    expect(night.deed).toMatch(/^Keep the (wizard|elf) from closing$/);
    expect(night.rule("failure").view.range).toBe("melee");
  });

  it("is not turned by a gift", () => {
    expect(indoors(BLACK).give("fruit").give("water").offers("gift")).toBe(false);
  });

  it("leaves card play to a hero who escapes", () => {
    const night = indoors(BLACK).pick("Flee").rule("success");
    expect(night.isLeaving).toBe(true);
    expect(night.play("2-moons").at).toBe("prisoner 2");
  });

  it("leaves only card play to a hero who beats him, even one who had been invited", () => {
    const night = indoors(WHITE, strong).pick("Explain").pick("Attack").rule("success").rule("success");
    expect([night.isFighting, night.offers("Go up")]).toEqual([false, false]);
    expect(night.pick("Kill").pick("Move on").play("8-moons").scene.site).toBe("cell");
  });

  it("turns neutral if the Narrator ends the fight", () => {
    expect(indoors(BLACK).do({ type: "calm" }).offers("words alone")).toBe(true);
  });

  it("is remembered on a return, when he has grown", () => {
    const night = indoors(BLACK).goto("tower", RED);
    expect(night.aloud).toContain("more bolts");
    expect(night.pick("Knock").pick("Talk").target).toBe(8 + 10);
  });
});

describe("the invitation", () => {
  it("leads to the Library on a 3, with no card", () => {
    const night = invited();
    const { hand } = night.hero;
    expect([night.pick("Go up").at, night.hero.hand]).toEqual(["library 3", hand]);
  });

  it("brings word of The Master's Eye only to a hero who asks what is special there", () => {
    expect(invited().aloud).not.toContain("Eye");
    expect(invited().pick("special").aloud).toContain("The Master's Eye");
  });

  it("may be turned down for card play", () => {
    expect(invited().pick("Move on").play("4-moons").at).toBe("cave 4");
  });
});

describe("a renamed wizard", () => {
  it("takes the pronoun that the Narrator chose, even in text already on the TV", () => {
    const night = indoors(RED);
    night.do({ type: "rename", what: "creature", id: "wizard", name: "monk", pronoun: "he" });
    expect(night.aloud).toMatch(/a monk.*He looks.*brought him anything/i);
    night.do({ type: "rename", what: "creature", id: "wizard", name: "witch", pronoun: "she" });
    expect(night.aloud).toMatch(/a witch.*She looks.*brought her anything.*she says/i);
    expect(night.try("words alone", "success").aloud).not.toMatch(/\b(he|him|his)\b/i);
  });
});

describe("a second failure to talk the wizard round", () => {
  const twice = (options) =>
    indoors(RED, options).try("Talk", "failure").goto("tower", RED).pick("Knock").try("Talk", "failure");

  it("earns the invitation, and the hero goes up shaken", () => {
    const night = twice().pick("Go up");
    expect([night.at, bonuses(night)]).toEqual(["library 3", ["shaken"]]);
  });

  it("is another refusal By the book", () => {
    const night = twice(byTheBook);
    expect([night.offers("Go up"), night.offers("Refuse"), bonuses(night)]).toEqual([false, true, []]);
  });
});

describe("a trace at the Tower", () => {
  const afterAnother = (deed, options) =>
    deed(new Night({ heroes: 2, ...options }).goto("tower", 2))
      .do({ type: "cut", hero: "h2" })
      .goto("tower", 2);

  it("is a guest's cup, which leaves the finder heartened except By the book", () => {
    const deed = (night) => night.pick("Knock").pick("Explain");
    const [night, book] = [afterAnother(deed), afterAnother(deed, byTheBook)];
    expect([night.aloud, bonuses(night)]).toEqual([expect.stringContaining("half drunk"), ["heartened"]]);
    expect([book.aloud, bonuses(book)]).toEqual([expect.stringContaining("half drunk"), []]);
    expect(afterAnother((idle) => idle).aloud).not.toContain("half drunk");
  });
});

describe("a deed at the Tower", () => {
  it.each([
    [["told-wizard"], () => invited()],
    [["posed-as-scholar"], () => indoors(WHITE).pick("scholar")],
    [["forced-door"], () => at("tower").try("Break", "failure")],
    [["dared-not-knock"], () => at("tower").pick("Move on")],
    [["stood-on-mat"], () => indoors(RED).try("Talk", "failure").pick("Refuse")],
    [
      ["struck-host", "tended-wizard"],
      () => indoors(WHITE, strong).pick("Attack").rule("success").rule("success").pick("comfortable"),
    ],
    [
      ["faced-bolts", "killed-wizard"],
      () => indoors(BLACK).do({ type: "change", creature: 0, damage: 4 }).pick("Kill"),
    ],
  ])("is marked: %j", (deeds, play) => {
    expect(play().hero.deeds).toEqual(deeds);
  });
});
