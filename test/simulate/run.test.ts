import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { GAMES } from "../../src/games/index.js";
import { runOnce } from "../../src/simulate/run.js";
import { summarise } from "../../src/simulate/summary.js";
import { catalog } from "../support/catalog.js";
import { hub, tale } from "../support/tales.js";

const editionOf = (folder) => new Catalog(GAMES).load(folder).edition("Bob's tale");

function simulated(folder, count, heroes = 1) {
  const edition = editionOf(folder);
  const setup = dreamscape.rules.schemas.setup.parse({ heroes });
  const runs = Array.from({ length: count }, (_, run) => runOnce(dreamscape, edition, setup, `${run}`));
  return summarise(runs, dreamscape.simulation.coverage(edition));
}

const OUT = '+ [Go home] -> ending("out")';
const RAT = { rat: { name: "rat", co: 1, ph: 2, in: 1, es: 1, dmg: 0, def: 0 } };

describe("choices", () => {
  it("are known by their place, whatever their labels, in an included file too", () => {
    const hall = hub(
      "+ [Knock] -> hub",
      "+ {false} [Knock] -> hub",
      "+ [Ask {hero()} {&once|again}] -> hub",
      "+ {deaths() > 9} [Lift {hero()} # action: easy Strength] -> song",
      OUT,
      "+ -> hub",
    ).replace("> Here you are.", "INCLUDE song.ink");
    const { choices } = simulated(tale({ hall }, {}, { "song.ink": "=== song ===\n\n* Sing[!] aloud\n  -> hub" }), 5);
    expect(choices.written).toBe(6);
    expect(choices.neverTaken).toEqual([]);
    expect(choices.neverOffered.toSorted()).toEqual([
      "hall.ink:6: Knock",
      "hall.ink:8: Lift {hero()}",
      "song.ink:3: Sing!",
    ]);
  });

  it("that were offered are told apart from those that never were", () => {
    const [a, b, c] = ["a.ink:1: A", "a.ink:2: B", "a.ink:3: C"];
    const coverage = [
      ["offers", a],
      ["offers", b],
      ["choices", a],
    ];
    const expected = [a, b, c].map((name) => ["choices", name]);
    expect(summarise([{ seed: "", moves: 1, outcome: "over", coverage, figures: {} }], expected).choices).toEqual({
      written: 3,
      neverOffered: [c],
      neverTaken: [b],
    });
  });
});

it("counts deaths by site, and names the sites and endings that nobody reached", () => {
  const stories = {
    hall: hub('+ [Down] -> go("pit", 1)'),
    pit: hub("+ [Jump] -> die"),
    attic: hub(OUT),
  };
  expect(simulated(tale(stories, { death: "final" }), 4)).toMatchObject({
    outcomes: { "all dead": 4 },
    perRun: { scenes: { least: 2, median: 2, most: 2 } },
    sights: { deaths: { pit: 4 } },
    neverReached: { scenes: ["attic"], endings: ["out"] },
  });
});

it("counts a death by lost Spirit too", () => {
  const hall = hub("+ [Look]", '  ~ lose("Spirit", 99)', "  -> hub");
  expect(simulated(tale({ hall }), 2).sights.deaths).toEqual({ hall: 2 });
});

it.each(["", " # seems: tempting"])("gives a party's action to the hero who is best at it%s", (hint) => {
  const hall = hub(`+ [Heave # action: easy Strength${hint}]`, '  -> ending("out")');
  const edition = editionOf(tale({ hall }, { party: "together" }));
  const heroes = [3, 9, 5].map((strength) => ({ name: `Strength ${strength}`, abilities: { strength } }));
  const { log } = runOnce(dreamscape, edition, dreamscape.rules.schemas.setup.parse({ heroes }), "a", {
    keepsLog: true,
  });
  expect(log.filter((line) => / played the /.test(line))).toEqual([expect.stringMatching(/^Strength 9 /)]);
});

describe("the bot, with no hints,", () => {
  it("goes deep, past a way out at every step", () => {
    const rooms = [1, 2, 3, 4, 5, 6].flatMap((room) => [`=== r${room} ===`, `+ [On] -> r${room + 1}`, OUT]);
    const report = simulated(tale({ hall: hub("+ [On] -> r1", OUT, ...rooms, "=== r7 ===", OUT) }), 4);
    expect(report.choices.neverOffered).toEqual([]);
  });

  it("repeats itself, fails, attacks, uses things and leaves on high cards", () => {
    const after = (knot) => [`=== ${knot} ===`, "+ [Well] -> hub"];
    const hall = hub(
      '~ appear("rat")',
      '+ {not has("bun")} [Take]',
      '  ~ give("bun")',
      "  -> hub",
      "+ (pull) [Pull] -> hub",
      "+ {pull >= 4} [Enter] -> hub",
      "+ [Try # action: challenging Reason]",
      "  {outcome == success: -> won | -> lost}",
      ...["won", "lost", "on_attack", "on_use(item)"].flatMap(after),
    );
    const manifest = {
      creatures: RAT,
      items: { bun: { name: "bun", use: { label: "Eat", text: "Yum." } } },
      sites: { hall: { name: "Hall", meetings: { "1-10": "rat" } }, low: { name: "Low" }, top: { name: "Top" } },
      chart: { hall: { "1-8": "low", "9-10": "top" } },
    };
    const report = simulated(tale({ hall, low: hub(OUT), top: hub(OUT) }, manifest), 60);
    expect(report.choices).toEqual({ written: 10, neverOffered: [], neverTaken: [] });
    expect(report.stuck).toBe(0);
  });

  it.each(["alone", "together"])("wins a fight that bars the way, with heroes %s", (party) => {
    const hall = hub('+ [Fight] -> fight("rat")', "=== after_fight(who, how) ===", '{how == "fled": -> hub}', OUT);
    const report = simulated(tale({ hall }, { party, creatures: RAT }), 5, 3);
    expect(report).toMatchObject({ stuck: 0, outcomes: { "all out": 5 } });
  });
});

describe("a game that cannot end is given up, with the reason:", () => {
  const chart = { hall: { "1-10": "yard" }, yard: { "1-10": "hall" } };
  it.each([
    [
      "no ending",
      { hall: hub("-> DONE"), yard: hub("-> DONE") },
      { chart },
      /No site has an ending.*coming back to hall and yard/,
    ],
    [
      "a loop",
      { hall: hub("+ [Wait] -> hub", '+ {false} [Go] -> ending("out")') },
      {},
      /ended\. It kept choosing "hall.ink:5: Wait"/,
    ],
  ])("%s", (_, stories, manifest, why) => {
    const run = runOnce(dreamscape, editionOf(tale(stories, manifest)), dreamscape.rules.readyMade, "a");
    expect(run.stuck).toMatch(why);
    expect(run.moves).toBeLessThan(1500);
  });
});

it("charts the ways by card and by go(), from the first site", () => {
  const stories = { hall: hub('+ [A] -> go("yard", 7)', '+ [B] -> go("yard", 2)'), yard: hub(OUT) };
  const chart = { hall: { "1-2": "yard", "3-9": "hall", 10: "yard" }, yard: { "1-10": "hall" } };
  expect(dreamscape.simulation.chart(editionOf(tale(stories, { chart, first: "yard" })))).toEqual({
    sites: [
      { id: "yard", name: "Yard" },
      { id: "hall", name: "Hall" },
    ],
    ways: [
      { from: "yard", to: "hall", label: "1-10", byStory: false },
      { from: "hall", to: "yard", label: "1-2, 10", byStory: false },
      { from: "hall", to: "yard", label: "2, 7", byStory: true },
      { from: "hall", to: "hall", label: "3-9", byStory: false },
    ],
  });
});

it("follows the dreamscape's hints, unless it is told to explore", () => {
  const setup = dreamscape.rules.schemas.setup.parse({ heroes: 1, length: "short" });
  const by = (bot) => runOnce(dreamscape, catalog.edition("dreamscape"), setup, "a", { bot });
  expect(by("sensible").coverage).not.toEqual(by("explorer").coverage);
});
