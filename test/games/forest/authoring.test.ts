import { describe, expect, it } from "vitest";
import { forest } from "../../../src/games/forest/index.js";
import { Faults, faultInWords } from "../../../src/util/faults.js";
import { partyOf } from "../../support/forest.js";
import { editionOf, plainTexts } from "../../support/plain-forest.js";

const BOG = "good-bog.ink";
const TEXTS = plainTexts(["good-bog"]);

const edited = (texts, file, right, wrong) => ({ ...texts, [file]: texts[file].replace(right, wrong) });

function faultsIn(texts) {
  try {
    editionOf(texts);
    return [];
  } catch (error) {
    if (!(error instanceof Faults)) throw error;
    return error.faults.map(faultInWords);
  }
}

/** `at` is some words of the line that the author should be sent to. */
function expectFault(texts, file, at, message) {
  const line = texts[file].split("\n").findIndex((each) => each.includes(at)) + 1;
  const faults = faultsIn(texts);
  expect(faults.map((fault) => fault.split(": ")[0])).toEqual([`${file}:${line}`]);
  expect(faults[0].replace(/^\S+ /, "")).toMatch(message);
}

describe("a fault in an encounter gives the file, its line or its paragraph's, and the cure", () => {
  it.each([
    ["a misspelt skill", "skill: care", "skill: cear", "cear", /^"cear" is not a skill\. Did you mean "care"\?$/],
    ["a misspelt bypass", "item: rope", "item: roap", "roap", /^"roap" is not an item\. Did you mean "rope"\?$/],
    ["an artefact as the bypass", "item: rope", "item: amulet", "amulet", /^"amulet" is not an item/],
    ["a skill offered twice", "skill: force", "skill: care", "= p1000", /offers five choices.*its own skill/],
    ["no bypass", " # item: rope", "", "= p1000", /offers five choices/],
    ["an effect in the scene", "A note for the Narrator.", "~ safe()", "= p1000", /^A scene has no effect/],
    [
      "a misspelt need",
      '"good", -> p1021',
      '"god", -> p1021',
      '"god"',
      /^"god" is not a need\. Did you mean "good"\?$/,
    ],
    ["an opening with no by_rank", /-> by_rank\("good", -> p1021.*/, "-> END", "= p1020", /ends with -> by_rank/],
    ["an effect in an opening", "> You try force.", "~ safe()", "= p1020", /^An opening paragraph has no effect/],
    ["a result with no effect", '~ earn("mighty")', "", "= p1021", /^A last paragraph calls one of/],
    [
      "a result with two",
      '~ earn("mighty")',
      '~ earn("mighty")\n~ safe()',
      "= p1021",
      /^A last paragraph calls one of/,
    ],
    ["damage for a success", 'earn("mighty")', 'suffer("weakened")', "= p1021", /only the paragraph for a miss/],
    ["a misspelt status", "mighty", "mihgty", "mihgty", /^"mihgty" is not a good status\. Did you mean "mighty"\?$/],
    ["a bad status earned", "mighty", "weakened", 'earn("weakened', /^"weakened" is not a good status/],
    ["a good status suffered", "weakened", "mighty", 'suffer("mighty', /^"mighty" is not a bad status/],
    ["a misspelt find", 'earn("mighty")', 'find("ax")', '"ax"', /^"ax" is not an item\. Did you mean "axe"\?$/],
    ["an artefact found", 'earn("mighty")', 'find("compass")', "compass", /^"compass" is not an item/],
    [
      "a reward for a bypass",
      "past.\n~ safe()",
      'past.\n~ find("net")',
      "= p1050",
      /^An item's paragraph calls safe\(\)/,
    ],
    ["a paragraph that nothing leads to", "-> p1021, ", "-> p1022, ", "= p1021", /^Nothing leads to paragraph 1021\.$/],
    ["a turn to no paragraph", "-> p1050", "-> p1051", "-> p1051", /p1051/],
    ["a private line glued to a public one", "good-bog.", "good-bog. <>", "<>", /^Glue.*one whole line/],
  ])("for %s", (_, right, wrong, at, message) => {
    expectFault(edited(TEXTS, BOG, right, wrong), BOG, at, message);
  });

  it("for a fault that only one side, or only one quest, would meet", () => {
    for (const when of ["side == west", 'quest == "wyrm"']) {
      const texts = edited(TEXTS, BOG, '~ earn("mighty")', `{ ${when}:\n~ safe()\n}\n~ earn("mighty")`);
      expectFault(texts, BOG, "= p1021", /^A last paragraph calls one of/);
    }
  });

  it("for every misspelt word of an encounter in one pass, and none for capitals", () => {
    const swaps = [
      ["skill: care", "skill: cear"],
      ["good-bog.", "good-bog. <>"],
      ["mighty", "mihgty"],
      ["weakened", "weekened"],
    ];
    const texts = swaps.reduce((each, swap) => edited(each, BOG, ...swap), TEXTS);
    expect(faultsIn(texts).map((fault) => /Glue|"\w+"/.exec(fault)[0])).toEqual([
      "Glue",
      '"cear"',
      '"mihgty"',
      '"weekened"',
    ]);
    expect(faultsIn(edited(TEXTS, BOG, 'earn("mighty")', "find(“Axe”)"))).toEqual([]);
  });

  it("for a number that another file has", () => {
    const texts = edited(TEXTS, BOG, /p1050/g, "p825");
    expectFault(texts, BOG, "= p825", /^frame\.ink has a paragraph 825 too\. Give this one a new number\.$/);
  });

  it("for a file that does not include the rules", () => {
    expect(faultsIn(edited(TEXTS, BOG, "INCLUDE rules.ink", ""))[0]).toBe(
      "good-bog.ink:1: Start this file with INCLUDE rules.ink",
    );
  });
});

describe("a fault in the YAML gives its file and line", () => {
  it.each([
    ["adventure.yaml", "a card with no story", "  good-bog:", "  good-bag:", /Did you mean "good-bog\.ink"\?$/],
    ["adventure.yaml", "a misspelt grant", "grants: aegis", "grants: egis", /Did you mean "aegis"\?$/],
    ["adventure.yaml", "a quest with no paragraph", "paragraph: 3", "paragraph: 33", /^"33" is not a paragraph/],
    ["adventure.yaml", "an ending with no paragraph", "some: 825", "some: 852", /^"852" is not a paragraph/],
    [
      "adventure.yaml",
      "a missing picture",
      "quests:",
      "home: { picture: post.svg }\nquests:",
      /"post\.svg" is not a picture/,
    ],
    ["house.yaml", "a misspelt skill", "great: [speed, care]", "great: [sped, care]", /Did you mean "speed"\?$/],
    ["house.yaml", "a short row of paths", "[6, 9, 11, 13, 15]", "[6, 9]", /^paths, easy needs at least 5/],
    ["house.yaml", "a number that is none", "life: 10", "life: ten", /^life must be a whole number/],
  ])("in %s, for %s", (file, _, right, wrong, message) => {
    expectFault(edited(TEXTS, file, right, wrong), file, wrong.split("\n")[0], message);
  });
});

it("finds a book's frame and pictures in any letter case", () => {
  const texts = edited(TEXTS, "adventure.yaml", "frame: frame.ink", "frame: Frame.ink\nopening: { picture: Gate.SVG }");
  const folder = { texts, pictures: { "gate.svg": "the gate" } };
  expect([forest.content.compile(folder).cover, forest.content.warnings(folder)]).toEqual(["the gate", []]);
});

it("an author hears of the faults in every file at once", () => {
  const texts = edited(edited(TEXTS, BOG, "skill: care", "skill: cear"), "adventure.yaml", "aegis", "egis");
  expect(faultsIn(texts).map((fault) => fault.split(":")[0])).toEqual(["adventure.yaml", BOG]);
});

describe("an edited book", () => {
  const texts = plainTexts(["epic-bog", "epic-court"]);
  const first = editionOf(texts);

  /** A party on its first card, whose book has just been changed to this. */
  function partyWhoseBookBecomes(changed) {
    const editions = [first];
    const library = { latest: () => editions.at(-1), edition: (hash) => editions.find((each) => each.hash === hash) };
    const trek = partyOf(["ranger", "bard"], { library }).meet("epic-bog");
    editions.push(editionOf(changed));
    return trek;
  }

  it("takes over at the next card, words and numbers alike, and not before", () => {
    const reworded = (file) => [file, texts[file].replaceAll("misses it", "falls short")];
    const trek = partyWhoseBookBecomes({
      ...edited(texts, "house.yaml", "longWay: 1", "longWay: 3"),
      ...Object.fromEntries(["epic-bog.ink", "epic-court.ink"].map(reworded)),
    });
    expect([trek.try("ranger", "speed").aloud, trek.lives.bard]).toEqual(["Your speed misses it.", 9]);
    expect([trek.continue().try("ranger", "speed").aloud, trek.lives.bard]).toEqual(["Your speed falls short.", 6]);
  });

  it("is passed over if it has lost a card of this path", () => {
    const trek = partyWhoseBookBecomes(plainTexts(["epic-bog"]))
      .try("ranger", "speed")
      .continue();
    expect([trek.aloud, trek.state.edition]).toEqual(["You come to the epic-court.", first.hash]);
  });
});

describe("looking up a paragraph", () => {
  const edition = editionOf(plainTexts(["crossroads"]));
  const lookUp = (asked) => forest.views.lookUp(edition, asked);

  it("gives a scene, its notes, and where each skill leads from each side", () => {
    const { title, lines, turns } = lookUp("1000").paragraph;
    expect([title, lines.map(({ aloud }) => aloud), turns.length]).toEqual(["crossroads", [true, false], 9]);
    expect(turns.slice(0, 2)).toEqual([
      { when: "Care (Use care), from the north", turnTo: 1010 },
      { when: "Care (Use care), from the east, south and west", turnTo: 1014 },
    ]);
  });

  it("gives an opening's need, and its three results", () => {
    const { ruling, turns } = lookUp("1010").paragraph;
    expect([ruling, turns.map(({ turnTo }) => turnTo)]).toEqual(["Care needs Good.", [1011, 1012, 1013]]);
  });

  it.each([
    ["1011", /Focused/],
    ["1012", /No harm/],
    ["1013", /5 at most.*Reckless/],
  ])("says what result %s does", (asked, ruling) => {
    expect(lookUp(asked).paragraph.ruling).toMatch(ruling);
  });

  it.each(["825", " 825 ", "p825", "§825."])("finds an ending by %j", (asked) => {
    expect(lookUp(asked).paragraph).toMatchObject({ number: 825, title: "Ending: some came home, from 11 points" });
  });

  it("names the nearest numbers when there is none", () => {
    expect(lookUp("900")).toEqual({
      paragraph: null,
      problem: "There is no paragraph 900. Nearest to it: 831 and 1000.",
    });
  });

  it.each(["", "heron", "8 25"])("asks for a number when given %j", (asked) => {
    expect(lookUp(asked)).toEqual({ paragraph: null, problem: "Type a paragraph's number, such as 825." });
  });
});
