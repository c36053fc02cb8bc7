import { describe, expect, it } from "vitest";
import { at, Night } from "../../support/night.js";

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const onRoad = (value = 2, options = {}) => at("road", value, options).rule("failure");
const scores = ({ co, ph, in: intellect, es, dmg, def }) => [co, ph, intellect, es, dmg, def];
const killed = (night) => night.goto("prisoner").pick("Attack").rule("failure").rule("failure").pay();

describe("leaving a site", () => {
  it("takes a card, whose value picks the next site and who is there, and which is replaced", () => {
    const night = new Night().try("floor grate", "success").pick("Move on");
    night.stack(["5-swords", "1-orbs"], ["2-moons"]).play("5-swords");
    expect([night.at, night.view.creatures[0].name]).toEqual(["road 5", "Minstrel"]);
    expect([night.hero.hand, night.state.dream.deck.discards]).toEqual([["2-moons", "1-orbs"], ["5-swords"]]);
  });

  it("spends no card on an assumed value", () => {
    const night = at("prisoner", 5).try("padlock", "success").pick("Ask about");
    const { deck } = night.state.dream;
    expect([night.pick("prickly").at, night.state.dream.deck]).toEqual(["forest 3", deck]);
  });

  it("may be done for a lingering hero by the top card, in secret, which is shuffled back in", () => {
    const night = onRoad().stack(["1-orbs"], ["7-crowns"]).do({ type: "drift" });
    expect([night.at, night.hero.hand, night.handout.played]).toEqual(["forest 7", ["1-orbs"], null]);
    expect(night.state.dream.deck.pile).toContain("7-crowns");
    expect(night.log.map((entry) => entry.public).join()).not.toMatch(/Crowns/);
  });

  it("must wait until a fight is won or escaped", () => {
    const night = onRoad().pick("Attack");
    expect(() => night.do({ type: "leave" })).toThrow(/not among Ada's moves/);
    expect(night.try("Flee", "success").isLeaving).toBe(false);
    expect([night.rule("success").view.range, night.isLeaving]).toEqual(["far missile", true]);
  });

  it.each([
    ["cat", true],
    ["squirrels", true],
    ["parrot", false],
  ])("is allowed in a fight with the %s: %s", (kind, allowed) => {
    const night = new Night().try("floor grate", "success").do({ type: "summon", kind });
    expect(night.pick("Attack").offers("Move on")).toBe(allowed);
  });

  it("leaves every creature behind, and the next meeting begins at melee range", () => {
    const night = onRoad().pick("Attack").try("Flee", "success").rule("success").play("1-orbs").goto("prisoner");
    expect([night.view.creatures.map(({ name }) => name), night.view.range]).toEqual([["Hill giant"], "melee"]);
  });
});

describe("the chart", () => {
  it.each([
    ["cell", { friend: 3, road: 6, foe: 10 }],
    ["friend", { forest: 5, road: 8, graveyard: 10 }],
    ["foe", { forest: 2, graveyard: 5, road: 10 }],
    ["road", { fountain: 3, forest: 8, graveyard: 10 }],
    ["forest", { road: 2, prisoner: 6, fountain: 8, graveyard: 10 }],
    ["graveyard", { road: 3, prisoner: 7, cave: 10 }],
    ["fountain", { tower: 7, prisoner: 10 }],
    ["prisoner", { "crystal-ball": 2, cave: 5, cell: 10 }],
    ["tower", { prisoner: 3, cave: 6, cell: 10 }],
    ["cave", { library: 3, tower: 8, cell: 10 }],
    ["library", { fountain: 3, prisoner: 6, cell: 10 }],
  ])("leads from the %s, on cards up to these values, to %j", (site, highest) => {
    const reached = (value) =>
      at(site)
        .stack(["1-orbs"], [`${value}-dragons`])
        .do({ type: "drift" }).at;
    const charted = (value) => `${Object.keys(highest).find((next) => value <= highest[next])} ${value}`;
    expect(VALUES.map(reached)).toEqual(VALUES.map(charted));
  });
});

describe("the creatures", () => {
  it.each([
    ["Friend", "friend", 1, [5, 5, 5, 5, 0, 0], /^$/],
    ["Foe", "foe", 7, [6, 6, 6, 6, 2, -2], /^$/],
    ["Peddler", "road", 1, [5, 5, 5, 6, 3, -3], /^$/],
    ["Minstrel", "road", 4, [6, 6, 7, 5, 2, -2], /fire spell, 3 damage.*3 spells left/],
    ["Cat", "road", 7, [7, 5, 4, 4, 5, -5], /holds nobody/],
    ["Birds", "forest", 1, [8, 1, 1, 1, 2, 0], /any hit drives it off/],
    ["Parrot", "forest", 4, [6, 3, 5, 5, 2, -2], /^$/],
    ["Squirrels", "forest", 7, [8, 5, 1, 1, 2, -2], /only spells/],
    ["Mourner", "graveyard", 4, [6, 27, 9, 9, 8, -5], /^$/],
    ["Ghoul", "graveyard", 7, [5, 6, 3, 3, 6, -2], /paralysis/],
    ["Normal toad", "fountain", 1, [4, 1, 1, 1, 0, -2], /^$/],
    ["Giant toad", "fountain", 4, [6, 10, 1, 1, 4, -3], /swallows whole/],
    ["Hill giant", "prisoner", 1, [6, 38, 3, 4, 15, -2], /escape is at near missile/],
    ["Wizard", "tower", 1, [5, 4, 9, 9, 2, -2], /81 spell points/],
    ["Dragon", "cave", 1, [9, 39, 8, 8, 12, -8], /swallows whole.*breath.*dragonawe/],
    ["Ghost", "library", 1, [5, 6, 7, 8, 0, 0], /drains Spirit.*fear/],
  ])("include the %s, at the %s on a %i: %j", (name, site, value, row, also) => {
    const [creature] = at(site, value).view.creatures;
    expect([creature.name, scores(creature)]).toEqual([name, row]);
    expect(creature.traits.join()).toMatch(also);
  });
});

describe("a return to a site", () => {
  it("gives its creatures +1 to Co, Ph, In and Es, which does not pile up", () => {
    const night = at("prisoner").goto("prisoner");
    expect(scores(night.view.creatures[0])).toEqual([7, 39, 4, 5, 15, -2]);
    expect(scores(night.goto("cell").goto("prisoner").view.creatures[0])).toEqual([7, 39, 4, 5, 15, -2]);
  });

  it("strengthens a creature that was not met before, in health and in damage", () => {
    const night = at("road", 7, { hero: { abilities: { strength: 8 } } }).goto("road", 1);
    night.rule("failure").pick("Attack").rule("success");
    expect(night.view.creatures[0]).toMatchObject({ damage: 8 - 3, standing: ["+1 for a return"] });
    expect(night.rule("failure").owed).toBe(6 + 3);
  });

  it("carries into spell points", () => {
    expect(at("tower").goto("tower").view.creatures[0].traits).toContain("100 spell points");
  });

  it("counts only this hero's own visits", () => {
    const night = at("prisoner", 1, { heroes: 2 }).do({ type: "cut", hero: "h2" }).goto("prisoner");
    expect(night.view.creatures[0].ph).toBe(38);
  });
});

describe("the cell", () => {
  it("sends the hero out with no gear", () => {
    expect(new Night({ heroes: 3 }).state.dream.heroes.flatMap(({ gear }) => gear)).toEqual([]);
  });

  it("ends dream things and the journey's effects, but not the night's", () => {
    const night = onRoad().give("sword").do({ type: "bonus", name: "luck", amount: 2 });
    night.do({ type: "bonus", name: "vow", amount: 1, lasts: "night" }).goto("prisoner");
    expect([night.count("sword"), night.modifier]).toEqual([1, 3]);
    expect([night.goto("cell").count("sword"), night.modifier]).toEqual([0, 1]);
  });

  it("keeps wounds until the hero rests, and lost points even then", () => {
    const night = onRoad().stack(["1-orbs"]).do({ type: "lose", ability: "strength", points: 2 }).goto("cell");
    expect(night.hero.hand).toEqual(["1-orbs"]);
    expect([night.pick("Rest").hero.hand.length, night.score("strength")]).toEqual([5, 3]);
  });

  it("takes in, with one card, a hero who is out of cards with nothing hostile near", () => {
    const night = onRoad(8).stack(["1-orbs"]).pick("Pet").pay();
    expect([night.scene.site, night.hero.hand.length, night.score("spirit")]).toEqual(["cell", 1, 5]);
  });
});

describe("dying", () => {
  const frail = (abilities) => killed(new Night({ hero: { abilities } }).stack(["1-orbs"]).give("sword"));

  it("in the dream wakes the hero in the cell, healed, with 1 less Spirit and 1 less Reason", () => {
    const night = frail({ spirit: 2, reason: 7 });
    expect([night.scene.site, night.hero.hand.length, night.hero.gear]).toEqual(["cell", 5, []]);
    expect([night.score("spirit"), night.score("reason"), night.score("strength")]).toEqual([1, 6, 5]);
    expect(night.status.over).toBe(false);
  });

  it.each(["spirit", "reason"])("is real when it takes %s to 0", (ability) => {
    const night = frail({ [ability]: 1 });
    expect([night.hero.ending.id, night.status.over, night.moves]).toEqual(["dead", true, []]);
  });

  it.each([
    ["spirit", "dead"],
    ["reason", "dead"],
    ["strength", undefined],
  ])("comes of %s at 0 from any cause: %s", (ability, ending) => {
    expect(new Night().do({ type: "lose", ability, points: 5 }).hero.ending?.id).toBe(ending);
  });

  it("ends the game only when every other hero is free or really dead too", () => {
    const night = new Night({ heroes: 2 }).do({ type: "lose", ability: "spirit", points: 10 });
    expect(night.status.over).toBe(false);
    expect(night.pick("Cut to").do({ type: "end", ending: "free" }).status.over).toBe(true);
  });
});

describe("a failed action", () => {
  it("may be retried, and after a third failure the console suggests moving on", () => {
    const night = new Night({ length: "book" }).try("floor grate", "failure").try("floor grate", "mishap");
    expect(night.try("loose stone", "failure").view.prompt.stalled).toBeNull();
    expect(night.try("floor grate", "failure").view.prompt.stalled).toMatch(/3 times/);
    expect(night.try("floor grate", "success").view.prompt.stalled).toBeNull();
  });
});
