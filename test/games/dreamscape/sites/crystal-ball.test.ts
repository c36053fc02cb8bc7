import { describe, expect, it } from "vitest";
import { at, Night, PLAIN_HERO } from "../../../support/night.js";

const PLEAS = ["own up", "argue", "defiance"];
const ball = (length = "book", hero = {}) => at("crystal-ball", 3, { length, hero });
const touch = (night) => night.pick("Lay hands").waive();
const rouse = (night) => touch(night).try("Bend", "success").waive();
const again = (night) => night.goto("crystal-ball", 3);
const dawn = (night) => night.do({ type: "dawn" });

describe("touching the Crystal Ball", () => {
  it("costs 1 damage, and must come before any try", () => {
    expect(ball().offers("Bend")).toBe(false);
    expect(ball().pick("Lay hands").owed).toBe(1);
  });

  it.each(["success", "failure", "mishap"])("costs 1 more for a try that is a %s", (outcome) => {
    expect(touch(ball()).try("Bend", outcome).owed).toBe(1);
  });

  it("leaves a five-card hero one card to plead with after three tries", () => {
    const night = ball().stack(["1-moons", "2-moons", "3-moons", "4-moons", "5-moons"]).pick("Lay hands").pay();
    for (const outcome of ["failure", "failure", "success"]) night.try("Bend", outcome).pay();
    expect([night.hero.hand.length, night.offers("Plead")]).toEqual([1, true]);
  });

  it("is too much for a one-card hero, who wakes in the cell", () => {
    const night = ball().stack(["9-moons"]).pick("Lay hands").pay();
    expect([night.scene.site, night.scene.cameBy, night.hero.deaths]).toEqual(["cell", "faint", 0]);
  });

  it.each([
    ["turning away", () => ball().pick("Turn away")],
    ["letting go", () => touch(ball()).pick("Let go")],
    ["letting go before the Master", () => rouse(ball()).pick("Let go")],
  ])("ends in the cell on %s", (_, leave) => {
    expect([leave().scene.site, leave().scene.cameBy, leave().owed]).toEqual(["cell", "return", 0]);
  });

  it("has no way out by card", () => {
    expect([ball(), touch(ball()), rouse(ball())].some((night) => night.offers("Move on"))).toBe(false);
  });
});

describe("waking it", () => {
  it("takes daunting Reason", () => {
    const night = touch(ball()).pick("Bend");
    expect([night.action, night.target]).toEqual(["daunting Reason", 16]);
  });

  it.each([
    ["A", true],
    ["B", false],
    ["C", false],
  ])("has a trump bonus for Reason code %s: %s", (reason, wakes) => {
    const night = touch(ball("book", { codes: { reason } })).pick("Bend");
    night.stack(["6-orbs", "1-moons"], ["2-moons", "5-swords"]).play("6-orbs").waive();
    expect(night.offers("Plead")).toBe(wakes);
  });

  it("costs 1 Reason on a mishap, and none on a failure", () => {
    expect(touch(ball()).try("Bend", "mishap").score("reason")).toBe(4);
    expect(touch(ball()).try("Bend", "failure").score("reason")).toBe(5);
  });

  it("really kills a hero who loses their last Reason to it", () => {
    expect(touch(ball("book", { abilities: { reason: 1 } })).try("Bend", "mishap").hero.ending.id).toBe("dead");
  });

  it("sends the hero back to the cell after three failures, mishaps among them", () => {
    const night = touch(ball());
    const sites = ["failure", "mishap", "failure"].map((outcome) => night.try("Bend", outcome).waive().scene.site);
    expect(sites).toEqual(["crystal-ball", "crystal-ball", "cell"]);
  });

  it.each([
    ["book", ["daunting", "daunting", "daunting"]],
    ["evening", ["daunting", "challenging", "average"]],
    ["short", ["challenging", "average", "easy"]],
  ])("over three visits at length %s is %j", (length, difficulties) => {
    const night = new Night({ length });
    const actions = difficulties.map(() => touch(again(night)).pick("Bend").action);
    expect(actions).toEqual(difficulties.map((each) => `${each} Reason`));
  });

  it("shows the Master only then, who names the crime and cannot be attacked", () => {
    expect(touch(ball()).handout.faces).toEqual([]);
    const night = rouse(ball());
    expect(night.handout.faces.map(({ name }) => name)).toEqual(["The Master"]);
    expect(night.aloud).toContain("Stealing a goose.");
    expect(night.offers("Attack")).toBe(false);
  });
});

describe("the plea", () => {
  it.each(PLEAS)("By the book is challenging Presence (Presence) against 9, and success frees the hero: %s", (plea) => {
    const night = rouse(ball()).pick(plea);
    expect([night.action, night.target]).toEqual(["challenging Presence (Presence)", 12 + 9]);
    expect(night.rule("success").hero.ending.id).toBe("free");
    expect(night.scene.aloud.join(" ")).not.toMatch(/dream|sleep|wak|woke/i);
    expect(night.aloud).toContain("Stealing a goose.");
  });

  it.each([
    ["evening", 12],
    ["short", 8],
  ])("starts, at length %s, at a difficulty of %i", (length, rating) => {
    expect(rouse(ball(length)).pick("own up").target).toBe(rating + 9);
  });

  it("may be set harder for the crime, or given a trump bonus, as a note says", () => {
    const night = rouse(ball());
    expect(night.notes).toMatch(/difficulty.*trump bonus/);
    expect(night.pick("argue").do({ type: "adjust", difficulty: "daunting", trumpBonus: true }).target).toBe(16 + 9);
    night.stack(["9-orbs", "1-moons"], ["2-moons", "9-crowns", "2-swords"]).play("9-orbs");
    expect(night.hero.ending.id).toBe("free");
  });

  it.each([
    ["book", "failure"],
    ["book", "mishap"],
    ["evening", "failure"],
  ])("returns the hero to the cell, at no further cost, at length %s on a %s", (length, outcome) => {
    const night = rouse(ball(length)).try("argue", outcome);
    expect([night.owed, night.labels]).toEqual([0, ["Go back to the cell"]]);
    expect([night.pick("Go back").scene.site, night.hero.ending]).toEqual(["cell", null]);
  });

  it.each([
    ["evening", [12, 8]],
    ["book", [12, 12, 12, 12]],
  ])(
    "is a degree easier for each that has failed, unless By the book, and the Master does not grow: %s",
    (length, ratings) => {
      const night = new Night({ length });
      const targets = ratings.map(() => {
        const { target } = rouse(again(night)).pick("own up");
        if (night.rule("failure").offers("Go back")) night.pick("Go back");
        return target;
      });
      expect(targets).toEqual(ratings.map((rating) => rating + 9));
    },
  );

  it("may be retried on the spot in a short game", () => {
    const night = rouse(ball("short")).try("own up", "failure");
    expect(night.pick("argue").action).toBe("easy Reason (Presence)");
    expect(night.rule("failure").try("own up", "success").hero.ending.id).toBe("free");
  });

  it.each(PLEAS.flatMap((plea) => ["success", "failure"].map((outcome) => [plea, outcome])))(
    "is answered differently for each of three heroes: %s, %s",
    (plea, outcome) => {
      const night = dawn(new Night({ heroes: ["Ada", "Bram", "Cleo"].map((name) => ({ ...PLAIN_HERO, name })) }));
      const answer = () => night.try(plea, outcome).handout.aloud.at(-3);
      const answers = [answer()];
      for (const name of ["Bram", "Cleo"]) {
        night.pick(`Cut to ${name}`);
        answers.push(answer());
      }
      expect(new Set(answers).size).toBe(3);
    },
  );

  it("is not used up by questions or threats", () => {
    const night = rouse(ball()).pick("other prisoners").pick("Threaten");
    expect(night.pick("own up").target).toBe(12 + 9);
  });
});

describe("the trial", () => {
  const honest = (length) => rouse(again(new Night({ length }).pick("Shout").pick("is not yours")));

  it.each([
    ["own up", "Presence"],
    ["defiance", "Spirit"],
    ["argue", "Reason"],
  ])("takes the plea '%s' with %s against Presence", (plea, ability) => {
    expect(rouse(ball("evening")).pick(plea).action).toContain(` ${ability} (Presence)`);
  });

  it.each(["evening", "book"])("names the crime and then the deeds, at length %s", (length) => {
    expect(honest(length).aloud).toMatch(/Stealing a goose.*My clerk/);
  });

  it.each([
    ["evening", "argue", true],
    ["evening", "own up", false],
    ["evening", "defiance", false],
    ["book", "argue", false],
  ])("at length %s, counts an honest deed toward '%s': %s", (length, plea, counts) => {
    const { log } = honest(length).pick(plea).play("2-moons");
    expect(log.some(({ text }) => text.includes("+ deeds of honesty 1"))).toBe(counts);
  });

  it.each(["success", "failure"])("answers a %s by how the deeds stood", (outcome) => {
    const answers = ["is not yours", "it is yours", "no answer"].map((said) =>
      dawn(new Night().pick("Shout").pick(said)).try("argue", outcome).handout.aloud.at(-2),
    );
    expect(new Set(answers).size).toBe(3);
  });

  it("calls witnesses only once the Master is there", () => {
    expect(touch(ball("evening")).scene.evidence).toBeFalsy();
    expect(rouse(ball("evening")).scene.evidence).toEqual({});
  });

  it("takes one word about the others, as a deed", () => {
    const night = rouse(ball()).pick("other prisoners");
    expect([night.hero.deeds, night.offers("put you up")]).toEqual([["spoke-for-others"], false]);
  });

  it.each([
    ["evening", 1],
    ["book", 0],
  ])("at length %s, the trace of a freed hero gives the next +%i", (length, bonus) => {
    const night = new Night({ length, heroes: ["Ada", "Bram"].map((name) => ({ ...PLAIN_HERO, name })) });
    again(rouse(again(night)).try("own up", "success").pick("Cut to Bram"));
    expect([night.scene.trace, night.modifier]).toEqual(["thaw", bonus]);
  });
});

describe("dawn", () => {
  it.each([
    ["in the cell", () => new Night()],
    ["in a fight", () => at("tower", 8).pick("Knock")],
    ["owing a wound at the Ball", () => ball("evening").pick("Lay hands")],
  ])("brings a hero who was %s straight before the Master", (_, before) => {
    const night = dawn(before());
    expect([night.scene.site, night.handout.faces[0].name, night.owed]).toEqual(["crystal-ball", "The Master", 0]);
    expect(night.aloud).toContain("Stealing a goose.");
    expect(night.offers(/Lay hands|Bend|Let go|Turn away/)).toBe(false);
    expect(night.try("own up", "success").hero.ending.id).toBe("free");
  });

  it.each(["book", "evening", "short"])("allows one last plea at length %s, and failure is captivity", (length) => {
    expect(dawn(new Night({ length })).try("argue", "failure").hero.ending.id).toBe("captive");
  });

  it("leaves a silent hero captive", () => {
    expect(dawn(new Night()).pick("Stay silent").hero.ending.id).toBe("captive");
  });

  it("counts earlier pleas, in the difficulty and in the epilogue", () => {
    const night = dawn(rouse(ball("evening")).try("argue", "failure")).pick("own up");
    expect(night.target).toBe(8 + 9);
    expect(night.rule("failure").do({ type: "epilogue" }).aloud).toContain("more than once");
  });

  it("gives each of three heroes their own summons and their own plea", () => {
    const night = dawn(new Night({ heroes: ["Ada", "Bram", "Cleo"].map((name) => ({ ...PLAIN_HERO, name })) }));
    expect(new Set(night.state.dream.scenes.map(({ aloud }) => aloud[0])).size).toBe(3);
    night.try("argue", "success").pick("Cut to Bram").try("argue", "mishap").pick("Cut to Cleo").pick("Stay silent");
    expect(night.state.dream.heroes.map(({ ending }) => ending.id)).toEqual(["free", "captive", "captive"]);
  });
});
