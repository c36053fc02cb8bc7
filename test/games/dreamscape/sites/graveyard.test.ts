import { describe, expect, it } from "vitest";
import { Content } from "../../../../src/games/dreamscape/content/content.js";
import { catalog } from "../../../support/catalog.js";
import { at, PLAIN_HERO } from "../../../support/night.js";

const GIVEAWAY = /grave|headstone|barrow|burial|funeral|mourner|sexton|ghoul|scarecrow/i;
const sorcerer = { hero: { codes: { reason: "A" }, abilities: { reason: 8 } } };
const SHAPES = ["churchyard", "barrows", "strand"];
const inShape = (shape, value = 1) => {
  const night = at("graveyard", value);
  return night.hero.shapes["site graveyard"] === shape ? night : night.do({ type: "reshape", shape });
};
const looking = (value, options) => at("graveyard", value, options).pick("Look around");
const castLight = (night) =>
  night.do({ type: "cast", spell: { art: "sorcery", effect: { kind: "other", severity: "irritating" } } });

describe("the Graveyard", () => {
  it.each(SHAPES.flatMap((shape) => [1, 5, 8].map((value) => [shape, value])))(
    "passes for something innocent as the %s on a %i, in every telling",
    (shape, value) => {
      const night = inShape(shape, value);
      const openings = [1, 2, 3, 4].map((visit) => {
        const { handout } = visit === 1 ? night : night.goto("cell").goto("graveyard", value);
        expect(JSON.stringify(handout)).not.toMatch(GIVEAWAY);
        return handout.aloud[0];
      });
      expect(new Set(openings).size).toBe(4);
      expect(night.log.map((entry) => entry.public).join(" ")).not.toMatch(/graveyard|barrow|burial/i);
    },
  );

  it("is not given away by a question, a knock, a detail or a complication", () => {
    const { questions, knocks, details, complications } = Content.of(catalog.edition("dreamscape")).extrasAt(
      "graveyard",
    );
    expect(JSON.stringify([questions, knocks, details, complications])).not.toMatch(GIVEAWAY);
  });

  it.each(SHAPES.flatMap((shape) => ["Look around", "rest or stroll"].map((look) => [shape, look])))(
    "as the %s shows graves to a casual look, with no action: %s",
    (shape, look) => {
      const night = inShape(shape).pick(look);
      expect([night.action, night.scene.scenery]).toEqual([undefined, null]);
      expect(night.aloud).toMatch(/grave/);
    },
  );

  it.each([
    [1, []],
    [3, []],
    [4, ["mourner"]],
    [6, ["mourner"]],
    [7, ["ghoul"]],
    [10, ["ghoul"]],
  ])("holds on a %i: %j", (value, kinds) => {
    expect(at("graveyard", value).scene.creatures.map(({ kind }) => kind)).toEqual(kinds);
  });

  it("lets the hero walk out of an empty garden none the wiser", () => {
    const night = at("graveyard", 2).pick("Move on");
    expect(night.scene.scenery).toBe("garden");
    expect(night.play("8-moons").at).toBe("cave 8");
  });

  it("remembers whether the hero saw their own grave", () => {
    expect(looking(5).pick("Follow").rule("success").goto("graveyard").aloud).toContain("One patch");
    expect(looking(1).goto("graveyard").aloud).toContain("last time");
  });
});

describe("the headstones", () => {
  it("name each foe that the hero has ever beaten, for average Perception", () => {
    const night = looking(1).pick("Read");
    expect([night.action, night.target]).toEqual(["average Perception", 8]);
    expect(night.rule("success").aloud).toContain(". The Reeve, Black Tam.");
  });

  it("name those beaten tonight as well", () => {
    const night = looking(8).give("sword").rule("success").rule("success").rule("success");
    expect(night.try("Read", "success").aloud).toMatch(/The Reeve, Black Tam, and a (ghoul|scarecrow)\./);
  });

  it("give nothing on a failure, and may be read again", () => {
    const night = looking(1).try("Read", "failure");
    expect([night.action, night.offers("Read")]).toEqual([undefined, true]);
    expect(night.aloud).not.toMatch(/Reeve|Ada/);
  });

  it("show the hero's own grave on a mishap, each time", () => {
    const night = looking(1).try("Read", "mishap");
    expect(night.aloud).toMatch(/Ada.*stealing a goose/i);
    expect(night.rule("success").try("Read", "mishap").action).toBe("daunting Spirit");
  });
});

describe("the shock", () => {
  const shocked = (options) => looking(1, options).try("Read", "mishap");

  it("takes daunting Spirit", () => {
    expect([shocked().action, shocked().target]).toEqual(["daunting Spirit", 16]);
    expect(shocked().rule("success").score("spirit")).toBe(5);
  });

  it("costs 1 Spirit on a failure, which stays lost", () => {
    const night = shocked().rule("failure");
    expect([night.at, night.score("spirit"), night.score("reason")]).toEqual(["graveyard 1", 4, 5]);
    expect(night.goto("cell").score("spirit")).toBe(4);
  });

  it("is real death if that was the last point", () => {
    expect(shocked({ hero: { abilities: { spirit: 1 } } }).rule("failure").hero.ending.id).toBe("dead");
  });

  it("kills on a mishap: the hero wakes in the cell with 1 less Spirit and 1 less Reason", () => {
    const night = shocked().rule("mishap");
    expect([night.scene.site, night.score("spirit"), night.score("reason")]).toEqual(["cell", 4, 4]);
  });
});

describe("the mourner", () => {
  const chased = () => looking(5).pick("Refuse");
  const held = () => chased().pick("Stand still");

  it("thanks a peaceful hero for coming, and leads the way to their own grave", () => {
    const night = looking(5);
    expect(night.aloud).toContain("Thank you");
    expect(night.pick("Follow").aloud).toMatch(/Ada.*stealing a goose/i);
    expect(night.action).toBe("daunting Spirit");
  });

  it("meets a hero who only tries to leave, and the grave then shows the garden for what it is", () => {
    const night = at("graveyard", 5).pick("Move on");
    expect([night.isLeaving, night.scene.scenery]).toEqual([false, "garden"]);
    expect(night.pick("Follow").scene.scenery).toBe(null);
  });

  it.each([
    ["refuses", () => chased().pick("Keep out")],
    ["walks off", () => looking(5).pick("Move on")],
    ["refuses and walks off", () => chased().pick("Move on")],
  ])("chases a hero who %s to personal range, unless average Agility (Agility) stops it", (_, resist) => {
    expect([resist().action, resist().target]).toEqual(["average Agility (Agility)", 8 + 6]);
    expect(resist().rule("success").view.range).toBe("melee");
    for (const outcome of ["failure", "mishap"]) {
      const night = resist().rule(outcome);
      expect([night.view.range, night.offers("Break free")]).toEqual(["personal", true]);
    }
  });

  it("lets a hero who keeps it off leave, and keeps after one who stays", () => {
    expect(looking(5).try("Move on", "success").isLeaving).toBe(true);
    const night = chased().try("Keep out", "success");
    expect([night.offers("Read"), night.offers("Keep out")]).toEqual([false, true]);
    expect(night.pick("Move on").isLeaving).toBe(true);
  });

  it("grabs without an action, and without a fight", () => {
    const night = held();
    expect([night.view.range, night.action, night.isFighting]).toEqual(["personal", undefined, false]);
  });

  it.each(["Break free", "Move on"])("holds on against all but average Strength (Strength): %s", (move) => {
    const night = held().pick(move);
    expect([night.action, night.target]).toEqual(["average Strength (Strength)", 8 + 27]);
    expect(night.rule("failure").action).toBe("daunting Spirit");
    expect(held().try(move, "success").aloud).not.toMatch(/stealing a goose/i);
  });

  it("drags a hero who does not struggle to the grave", () => {
    expect(held().pick("Stop struggling").action).toBe("daunting Spirit");
  });

  it.each([
    ["followed it", () => looking(5).pick("Follow").rule("failure")],
    ["was dragged", () => held().try("Break free", "mishap").rule("success")],
    ["broke free", () => held().try("Break free", "success")],
    ["found the grave unaided", () => looking(5).try("Read", "mishap").rule("success")],
  ])("afterwards leaves alone a hero who %s", (_, after) => {
    const night = after();
    expect([night.view.range, night.offers("Follow"), night.offers("Read")]).toEqual(["melee", false, true]);
    expect(night.pick("Move on").isLeaving).toBe(true);
  });

  it("fights to kill if attacked, with blows of Ph 27 + 8", () => {
    const night = looking(5).stack(["1-moons", "2-moons"]).pick("Attack").rule("failure").rule("failure");
    expect(night.owed).toBe(35);
    expect([night.pay().scene.site, night.hero.deaths]).toEqual(["cell", 1]);
  });

  it("has no hold on the hero once the Narrator removes it", () => {
    expect(held().do({ type: "change", creature: 0, presence: "gone" }).pick("Move on").isLeaving).toBe(true);
  });
});

describe("the ghoul", () => {
  it.each([
    ["looks around", (night) => night.pick("Look around")],
    ["picks flowers", (night) => night.pick("rest or stroll")],
    ["eats", (night) => night.give("fruit").pick("Eat")],
    ["casts", (night) => castLight(night).rule("success")],
    ["only tries to leave", (night) => night.pick("Move on")],
  ])("sneaks up from the bushes on a hero who %s", (_, deed) => {
    const night = deed(at("graveyard", 8, sorcerer));
    expect([night.action, night.target]).toEqual(["challenging Perception (Agility)", 12 + 5]);
    expect(JSON.stringify(night.handout)).not.toMatch(/ghoul|scarecrow/i);
  });

  it("has a free blow, of Ph 6 + 6, at a hero whom it surprises", () => {
    const night = looking(8).rule("failure");
    expect(night.deed).toMatch(/^Defend against the (ghoul|scarecrow)$/);
    expect(night.rule("failure").owed).toBe(12);
  });

  it("paralyses for six minutes, at 11 damage a minute that armour and shield do not reduce", () => {
    const night = looking(8).give("mail").give("shield").rule("failure").rule("failure").waive();
    expect([night.action, night.target]).toEqual(["average Endurance (Strength)", 8 + 6]);
    night.rule("failure");
    const minutes = [];
    for (; night.owed > 0; night.waive()) minutes.push(night.owed);
    expect(minutes).toEqual([11, 11, 11, 11, 11, 11]);
  });

  it("fights to kill", () => {
    const night = looking(8).stack(["1-moons", "2-moons"]).rule("failure").rule("failure").pay();
    expect([night.scene.site, night.hero.deaths]).toEqual(["cell", 1]);
  });

  it("can be escaped, and then the hero plays a card", () => {
    expect(looking(8).rule("success").pick("Flee").rule("success").rule("success").isLeaving).toBe(true);
  });

  it("springs only once, even if the Narrator began and ended the fight", () => {
    const night = at("graveyard", 8).do({ type: "fight", creature: 0 }).do({ type: "calm" });
    expect(night.pick("Look around").pick("Move on").isLeaving).toBe(true);
  });
});

describe("a second failure at reading", () => {
  const twice = (length) => looking(1, { length }).try("Read", "failure").try("Read", "failure");

  it("finds the names, for -1 to the next action", () => {
    const night = twice("evening");
    expect(night.aloud).toContain("The Reeve, Black Tam");
    expect([night.modifier, night.offers("Read")]).toEqual([-1, false]);
  });

  it("changes nothing By the book", () => {
    const night = twice("book");
    expect(night.aloud).not.toContain("Reeve");
    expect([night.modifier, night.offers("Read")]).toEqual([0, true]);
  });
});

describe("deeds among the graves", () => {
  const shocked = (outcome) => looking(5).pick("Follow").rule(outcome);

  it.each([
    [["tended-stranger"], () => looking(1).pick("Tidy")],
    [["took-ferry-fare"], () => looking(1).pick("Pocket")],
    [["gloated-over-graves"], () => looking(1).try("Read", "success").pick("had it coming")],
    [["bore-own-grave"], () => shocked("success")],
    [["owned-epitaph"], () => shocked("failure").pick("is true")],
    [["defaced-epitaph"], () => shocked("failure").pick("Scratch out")],
    [["ran-from-funeral"], () => looking(5).try("Move on", "success")],
    [[], () => looking(1).pick("Move on")],
  ])("are recorded as %j", (deeds, play) => {
    expect(play().hero.deeds).toEqual(deeds);
  });
});

/** Bo comes here, after Ada has done something. */
function afterAda(value, deed, length = "evening") {
  const night = deed(at("graveyard", value, { length, heroes: [PLAIN_HERO, { name: "Bo" }] }));
  return night.do({ type: "cut", hero: "h2" }).goto("graveyard", 1);
}

describe("traces among the graves", () => {
  it.each([
    ["tidied", 1, (night) => night.pick("Tidy")],
    ["pocketed", 1, (night) => night.pick("Pocket")],
    ["long-stand", 5, (night) => night.pick("Follow").rule("success")],
    ["black-rag", 5, (night) => night.try("Move on", "success")],
    ["broken-bush", 8, (night) => night.give("sword").rule("success").rule("success").rule("success")],
  ])("tell the next hero of %s, and keep up the disguise", (trace, value, deed) => {
    const night = afterAda(value, (ada) => deed(ada.pick("Look around")));
    expect([night.scene.trace, night.handout.aloud.length]).toEqual([trace, 2]);
    expect(night.aloud).not.toMatch(GIVEAWAY);
  });

  it.each([
    ["evening", 1],
    ["book", 0],
  ])("of a tidied grave give, at the length %s, a bonus of %i", (length, bonus) => {
    expect(afterAda(1, (ada) => ada.pick("Look around").pick("Tidy"), length).modifier).toBe(bonus);
  });
});
