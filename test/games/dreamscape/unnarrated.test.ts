import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { GAMES } from "../../../src/games/index.js";
import { catalog } from "../../support/catalog.js";
import { hub, tale } from "../../support/tales.js";
import { Unnarrated } from "../../support/unnarrated.js";

const RAT = { name: "rat", co: 1, ph: 40, in: 9, es: 1, dmg: 0, def: 0 };
const HALL = hub(
  "+ [Wait]",
  "  > Time passes.",
  "+ [Find the poisoned needle # player: Search the {2} shelves # action: easy Perception]",
  "  > Dust.",
  "+ [Look about]",
  "  ~ looked = true",
  "  > There is a lever.",
  "+ [Pull the lever # noticed: {looked}]",
  '  -> ending("out")',
  "+ [Let them off # noticed: false]",
  "+ [Listen]",
  "  > A scream.",
  "  ~ cliffhanger()",
  "+ [Poke the straw]",
  '  -> ambush("rat", "usual")',
  "+ [Whistle]",
  '  ~ appear("rat")',
  "- -> hub",
  "VAR looked = false",
);
const CHART = { hall: { "1-10": "yard" }, yard: { "1-10": "hall" } };

function loaded(stories, manifest) {
  const own = new Catalog(GAMES).load(tale(stories, manifest));
  const [[id, { warnings }]] = own.entries;
  return { edition: () => own.edition(id), warnings };
}

function house(setup, manifest) {
  const stories = { hall: HALL, yard: hub("+ [Sit]", "- -> hub") };
  return new Unnarrated(loaded(stories, { chart: CHART, creatures: { rat: RAT }, ...manifest }).edition(), setup);
}

const siteOf = ({ dream }, hero = "h1") => dream.scenes.find(({ heroes }) => heroes.includes(hero)).site;

describe("a player with no Narrator", () => {
  it("gets the players' wordings in the order of the alphabet, and a choice once it is noticed", () => {
    const game = house();
    const choices = () => game.seat().play.options.flatMap(({ kind, label }) => (kind === "choice" ? [label] : []));
    expect(choices()).toEqual(["Listen", "Look about", "Poke the straw", "Search the 2 shelves", "Wait", "Whistle"]);
    game.tap("Look about");
    expect(choices()).toContain("Pull the lever");
    expect(game.tap("Search").seat().asked.deed).toBe("Search the 2 shelves");
    expect(game.log.flatMap((entry) => entry.public ?? []).join()).not.toContain("needle");
  });

  it("leaves a Narrator every choice, as it is labelled", () => {
    const game = house().do({ type: "narrator", present: true });
    const labels = GAMES[0].rules.moves(game.state, "narrator", game.library).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(["Find the poisoned needle", "Pull the lever", "Let them off"]));
    expect(() => game.do({ type: "pick", option: 0 })).toThrow(/no Narrator/);
  });

  it("is offered nothing but cards against a foe that is still hidden", () => {
    const game = house().tap("Poke");
    expect(new Set(game.moves().map(({ command }) => command.type))).toEqual(new Set(["play"]));
    expect(JSON.stringify([game.seat(), game.moves()])).not.toMatch(/\brat\b/i);
  });

  it("may cast whatever they could pay for unresisted, and spends all they have on a target that resists", () => {
    // Reason 4 gives 16 points. The spell costs 5 + 2 + 1 + 1 + 2 = 11, and the rat adds 9.
    const game = house({ heroes: [{ abilities: { reason: 4 }, codes: { reason: "A" } }] }).tap("Whistle");
    const spell = { art: "sorcery", time: "instant", range: "melee", duration: "instant", people: 1 };
    const cast = (more) => game.do({ type: "build-spell", hero: "h1", target: 0, spell: { ...spell, ...more } });
    expect(() => cast({ range: "artillery", effect: { kind: "damage", amount: 20 } })).toThrow(/you have 16/);
    cast({ effect: { kind: "damage", amount: 5 } }).tap("Play");
    expect(game.dream.heroes[0].spent.sorcery).toBe(16);
  });

  it("cannot use a real deck", () => {
    expect(() => house({ cards: "real" })).toThrow(/needs a Narrator/);
  });
});

describe("the rules, in the Narrator's place", () => {
  it.each([
    ["on arriving somewhere", (game) => game.tap("Move on").tap("Play")],
    ["at a cliffhanger", (game) => game.tap("Listen")],
    ["after eight moves", (game) => Array.from({ length: 8 }, () => game.tap("Wait"))],
  ])("cut %s, once the hero's player has read on", (_, play) => {
    const game = house({ heroes: 2 });
    const [, { name }] = game.dream.heroes;
    play(game);
    expect([game.labels("h1"), game.labels("h2")]).toEqual([[`Go on to ${name}`], []]);
    expect(game.tap("Go on").dream.spotlight).toBe("h2");
    expect(game.labels("h2")).toContain("Wait");
  });

  it("move a hero on after fifteen choices at one site", () => {
    const game = house();
    for (let times = 0; times < 15; times++) game.tap("Wait");
    expect(game.labels()).toEqual(["Go on"]);
    expect(siteOf(game.tap("Go on"))).toBe("yard");
  });

  it("call dawn when the length's scenes are spent", () => {
    const game = house({}, { lengths: { brief: { name: "Brief", about: "Two scenes.", dawnAfter: 2 } } });
    game.tap("Move on").tap("Play").tap("Go on");
    expect(game.isOver).toBe(true);
  });

  it("have a foe break off after twenty exchanges", () => {
    const game = house().tap("Whistle").tap("Attack");
    game.dream.scenes[0].fight.exchange = 20;
    expect(game.tap("Go on").dream.scenes[0].fight).toBeNull();
  });

  it("take the Narrator's own choice when a player has none", () => {
    const hall = hub("+ [The roof falls in # noticed: false]", '  -> ending("out")');
    const game = new Unnarrated(loaded({ hall }).edition());
    expect(game.labels()).toEqual(["Go on"]);
    expect(game.tap("Go on").dream.heroes[0].ending.id).toBe("out");
  });

  it("pass a party's turn round, and let anyone step up", () => {
    const game = house({ heroes: 3 }, { party: "together" });
    expect(game.tap("Wait").dream.spotlight).toBe("h2");
    expect(game.seat("h3").scene.aloud).toEqual(["Time passes."]);
    expect(game.tap("Let me act", "h1").dream.spotlight).toBe("h1");
  });

  it("let a waiting player grant one trump bonus a scene", () => {
    const game = house({ heroes: 2 }).tap("Search");
    expect(game.labels("h1").join()).not.toContain("good idea");
    game.tap("A good idea of", "h2");
    expect(game.dream.scenes[0].agenda[0].trumpBonus).toBe(true);
    expect(game.tap("Play").tap("Search").labels("h2")).toEqual([]);
  });

  it("add a waiting player's answer to the words, and take none away", () => {
    const game = new Unnarrated(catalog.edition("dreamscape"), { heroes: 2 }).tap("Begin").tap("Go on");
    const before = game.seat("h1").scene.aloud;
    game.do({ type: "suggest", hero: "h2", about: "h1", text: "A smell of oranges." });
    expect(game.seat("h1").scene.aloud).toEqual([...before, expect.any(String), "A smell of oranges."]);
  });
});

describe("check's advice on labels", () => {
  const manifest = {
    creatures: { rat: RAT },
    items: { apple: { name: "apple" }, bad: { name: "poisoned apple", seems: "apple" } },
  };
  const remarksOn = (...lines) => {
    const hall = hub(...lines, "+ [Poke the straw]", '  -> fight("rat")', "- -> hub", "VAR seen = false");
    return loaded({ hall }, manifest).warnings.filter(({ isRemark }) => isRemark);
  };

  it.each([
    ["Stamp on the rat", "names a creature"],
    ['Feed {the("rat")}', "names a creature"],
    ["Eat the poisoned apple", "really is"],
    ["If the hero sings", "speaks to the Narrator"],
    ["They wait", "speaks to the Narrator"],
    ["Climb, average Agility", "difficulty"],
    ["Open the chest (a trap)", "outcome"],
    ["Dither, or do anything else", "whatever a player may say"],
    ["Jump, for 3 damage", "number"],
  ])("points at: %s", (label, why) => {
    expect(remarksOn(`+ [${label}]`)).toMatchObject([
      { file: "hall.ink", line: 5, message: expect.stringContaining(why) },
    ]);
  });

  it.each([
    "+ [Ask what they want]",
    "+ [Take the easy road # action: average Agility]",
    "+ [Eat the apple # note: 3 damage to the hero]",
    "+ [Pay 2 coins to pull the grate]",
    "+ [Stamp on the rat # player: Stamp about]",
    "+ [Stamp on the rat # noticed: {seen}]",
    "+ {seen} [Stamp on the rat]",
    "+ [If the hero sings # noticed: false]",
  ])("lets this be: %s", (line) => {
    expect(remarksOn(line)).toEqual([]);
  });

  it("points at a site that may leave a player no choice, unless they can move on", () => {
    const hall = hub("+ [Pull the lever # noticed: {returns}]", '  -> ending("out")');
    const remarks = (more) => loaded({ hall }, more).warnings.filter(({ isRemark }) => isRemark);
    expect(remarks()).toMatchObject([{ line: 5, message: expect.stringContaining("no choice") }]);
    expect(remarks({ chart: { hall: { "1-10": "hall" } } })).toEqual([]);
  });
});
