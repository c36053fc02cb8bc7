import { describe, expect, it } from "vitest";
import { examined, MARSH, marshWith } from "../../support/marsh.js";
import { Night } from "../../support/night.js";

const starting = (place, words = "") => expect.stringMatching(new RegExp(`^${place}: .*${words}`));
const meaning = (word) => `Did you mean "${word}"\\?$`;
const BRANCHES = /\{ outcome:[^}]*\}/;
const MISHAP = "    - mishap:\n        > The mud finds you.\n";

it("finds nothing wrong in a sound adventure", () => {
  expect(examined(MARSH)).toMatchObject({ faults: [], warnings: [], edition: { title: "Zoë’s Marsh" } });
});

describe("one mistake is one fault, with its line and its cure", () => {
  // biome-ignore format: a table
  it.each([
    ["a difficulty", "challenging", "chalenging", "causeway.ink:8", meaning("challenging")],
    ["an ability", "Dexterity", "Dexterty", "causeway.ink:8", meaning("dexterity")],
    ["an opposing ability", "Dexterity", "Dexterity (Spirt)", "causeway.ink:8", meaning("spirit")],
    ["an ability after a computed difficulty", "challenging Dexterity", '{eased("easy", 1)} welth', "causeway.ink:8", meaning("wealth")],
    ["an action the wrong way round", "challenging Dexterity", "Dexterity easy", "causeway.ink:8", 'Write "easy Dexterity"'],
    ["a tag's name", "# action:", "# acton:", "causeway.ink:8", meaning("action")],
    ["a tag with no colon", "# action:", "# action", "causeway.ink:8", "needs a colon"],
    ["a tag's value", "tempting", "temting", "causeway.ink:8", meaning("tempting")],
    ["a tag outside the brackets", "the heron]", "the heron] # action: easy Presence", "causeway.ink:18", "inside its choice's brackets"],
    ["a creature in a call", 'fight("heron', 'fight("herron', "causeway.ink:19", meaning("heron")],
    ["a creature in a comparison", 'who == "heron', 'who == "herron', "causeway.ink:26", meaning("heron")],
    ["a creature in YAML", "10: heron", "10: herron", "adventure.yaml:8", meaning("heron")],
    ["a creature that is nowhere", 'fight("heron', 'fight("dragon', "causeway.ink:19", "add it under creatures"],
    ["a fight's end", '"won"', '"wonn"', "causeway.ink:26", meaning("won")],
    ["an item", 'has("lantern', 'has("lanten', "causeway.ink:20", meaning("lantern")],
    ["an item to start with", "endings:", "gear: [Lantern, lanten]\nendings:", "adventure.yaml:20", meaning("lantern")],
    ["a bonus, in a file that two sites include", 'bonus("dry-feet', 'bonus("dry-feat', "weather.ink:3", meaning("dry-feet")],
    ["a site in a call", 'go("old-mill', 'go("old-mil', "causeway.ink:22", meaning("old-mill")],
    ["a card's value", 'mill", 1)', 'mill", 11)', "causeway.ink:22", "Use 1 to 10"],
    ["a site in the chart", "1-5: old-mill", "1-5: old-mil", "adventure.yaml:11", meaning("old-mill")],
    ["a row of the chart", "  old-mill:\n", "  old-mil:\n", "adventure.yaml:12", meaning("old-mill")],
    ["the first site", "first: causeway", "first: casueway", "adventure.yaml:2", meaning("causeway")],
    ["an ending", 'ending("home', 'ending("hom', "old-mill.ink:8", meaning("home")],
    ["an outcome", "- success:", "- sucess:", "causeway.ink:10", `not an outcome. ${meaning("success")}`],
    ["an outcome in quotes", "- failure:", '- "failur":', "causeway.ink:13", meaning("failure")],
    ["a gap in the chart", "6-10", "8-10", "adventure.yaml:11", "nothing is given for 6 and 7"],
    ["an overlap in the chart", "6-10", "4-10", "adventure.yaml:11", "4 and 5 are given twice"],
    ["a span past 10", "6-10", "6-11", "adventure.yaml:11", "within 1 to 10"],
    ["a span made into a date", "1-5", "2024-01-05", "adventure.yaml:11", '"2024-01-05" is not a span'],
    ["a missing picture", "picture: pictures/wet", "picture: pictures/wat", "adventure.yaml:6", meaning("pictures/wet road.svg")],
    ["a picture outside", "picture: pictures/", "picture: ../", "adventure.yaml:6", "outside this adventure's folder"],
    ["a site's file", /^old-mill.ink$/, "old-mil.ink", "adventure.yaml:9", meaning("old-mil.ink")],
    ["a private line that could reach the TV", "not on you.", "not on you. <>", "weather.ink:2", "Glue"],
    ["a knot", "-> rain ->", "-> rian ->", "causeway.ink:21", meaning("rain")],
    ["a function", "~ give(", "~ giev(", "causeway.ink:11", meaning("give")],
    ["a variable", "{ outcome:", "{ outcom:", "causeway.ink:9", meaning("outcome")],
    ["a block left open", "finds you.\n    }", "finds you.\n", "causeway.ink:9", "never closed"],
    ["a block with no colon", "{ outcome:", "{ outcome", "causeway.ink:9", "colon"],
    ["a brace in an included file", "It rains", "It {rains", "weather.ink:2", "braces"],
    ["a bracket left open", "the heron]", "the heron", "causeway.ink:18", "Add the \\]"],
    ["a quote left open", 'give("lantern")', 'give("lantern)', "causeway.ink:11", "quote"],
    ["a knot's name, however often it is used", "=== rain ===", "=== rain storm ===", "weather.ink:1", "one word"],
    ["a knot written twice", "=== after_fight", "=== hub ===\n-> DONE\n=== after_fight", "causeway.ink:25", "already declared"],
    ["a name of the rules' own", "The eels are harmless.", "VAR target = 1", "causeway.ink:4", "rules.ink uses"],
    ["a knot that the rules cannot enter", "=== hub ===\n+ [Go", "=== after_fight ===\n-> hub\n=== hub ===\n+ [Go", "old-mill.ink:6", "after_fight\\(who, how\\)"],
    ["no rules.ink", /INCLUDE rules.ink\n(?=.*\n> “)/, "\n", "causeway.ink:1", "INCLUDE rules.ink"],
    ["a lost include", /weather(?=.ink\n> “)/, "sky", "causeway.ink:2", "not a file"],
    ["an include cycle", "=== rain", "INCLUDE weather.ink\n=== rain", "weather.ink:1", "cycle: weather.ink includes weather.ink"],
    ["a field that is needed", "    name: Causeway", "    nmae: Causeway", "adventure.yaml:5", meaning("name")],
    ["a section", "creatures:", "monsters:", "adventure.yaml:14", '"monsters"'],
    ["several missing scores", "co: 4, ph: 1, ", "", "adventure.yaml:15", "co and ph are missing"],
    ["a listed word", "lasts: journey", "lasts: jorney", "adventure.yaml:19", meaning("journey")],
    ["two names that differ in case", "items:\n", "items:\n  Lantern: { name: lamp }\n", "adventure.yaml:18", '"Lantern" on line 17'],
    ["a brace left open in YAML", "name: Old Mill }", "name: Old Mill", "adventure.yaml:9", "Add the }"],
    ["an empty adventure.yaml", /^title.*/s, "", "adventure.yaml:1", "empty.*title, first and sites"],
  ])("%s", (_, right, wrong, place, words) => {
    const { faults, warnings } = examined(marshWith([right, wrong]));
    expect([...faults, ...warnings]).toEqual([starting(place, words)]);
    expect(warnings).toEqual([]);
  });
});

it("no fault hides another", () => {
  const { faults } = examined(
    marshWith(
      ["name: lantern }", "name: lantern"],
      ["co: 4", "co: four"],
      ["6-10", "7-10"],
      ["challenging Dexterity", "chalenging Dexterty"],
      ["You find mud", "You {find mud"],
      ["the heron]", "the heron"],
      ["-> rain ->", "-> rian ->"],
      ["It rains", "It } rains"],
      ['ending("home', 'ending("hom'],
    ),
  );
  expect(faults.map((fault) => fault.split(": ")[0]).sort()).toEqual([
    ...[11, 15, 17].map((line) => `adventure.yaml:${line}`),
    ...[14, 18, 21, 8, 8].map((line) => `causeway.ink:${line}`),
    "old-mill.ink:8",
    "weather.ink:2",
  ]);
});

describe("a doubt is told, and the adventure still plays", () => {
  const offTheChart = ["1-5: old-mill, 6-10", "1-10"];
  const noGo = ['-> go("old-mill", 1)', "-> die"];
  const noRow = ["  old-mill:\n    1-10: causeway\n", ""];

  // biome-ignore format: a table
  it.each([
    ["a site that nobody can reach", [offTheChart, noGo], "adventure.yaml:9", 'Nobody can reach "old-mill"'],
    ["a dead end", [noRow, ['-> ending("home")', "-> hub"]], "adventure.yaml:9", "dead end"],
    ["a loose end", [['-> ending("home")', "> Not yet."]], "old-mill.ink:8", "loose end"],
    ["an action whose outcome nothing reads", [[BRANCHES, "> Splash."]], "causeway.ink:8", "Nothing looks at this action's outcome"],
    ["a test whose outcome nothing reads", [["The eels are harmless.", '-> test("easy Reason") ->']], "causeway.ink:4", "outcome"],
    ["a switch with no mishap", [[MISHAP, ""]], "causeway.ink:9", "no branch for mishap"],
    ["a switch with no failure", [[/ {4}- failure:\n.*\n/, ""]], "causeway.ink:9", "no branch for failure"],
    ["a knot that the rules will miss", [["after_fight(", "after_figth("]], "causeway.ink:25", 'Did you mean "after_fight"'],
    ["a tag that does nothing", [["Go home", "Go to room #12"]], "old-mill.ink:7", "is not a tag"],
    ["a comment left open", [['("home")\n', '("home")\n/* More\n']], "old-mill.ink:9", "never closed"],
  ])("%s", (_, swaps, place, words) => {
    expect(examined(marshWith(...swaps))).toMatchObject({ faults: [], warnings: [starting(place, words)] });
  });

  it("a file that no site uses", () => {
    const files = { ...MARSH, "attic.ink": "INCLUDE dust.ink", "dust.ink": "" };
    expect(examined(files)).toMatchObject({ faults: [], warnings: [starting("attic.ink:1", "No site uses")] });
  });

  it("of the first site that is cut off, but not of those behind it", () => {
    const files = marshWith([
      "chart:\n",
      "  pond: { name: Pond }\n  weir: { name: Weir }\nchart:\n  weir: { 1-10: pond }\n",
    ]);
    const story = 'INCLUDE rules.ink\n-> ending("home")';
    expect(examined({ ...files, "pond.ink": story, "weir.ink": story }).warnings).toEqual([
      starting("adventure.yaml:11", "weir"),
    ]);
  });

  // biome-ignore format: a table
  it.each([
    ["a site reached only by go()", [offTheChart]],
    ["a site reached only at dawn", [offTheChart, noGo, ["sites:", "dawn: old-mill\nsites:"]]],
    ["a site reached only by go_to()", [offTheChart, ['go("old-mill", 1)', 'go_to("Old Mill")']]],
    ["an ending that is not listed", [['ending("home', 'ending("Fled']]],
    ["a site with an ending and no row", [noRow]],
    ["an else", [["- failure:", "- else:"], [MISHAP, ""]]],
    ["a success told below branches that divert", [[BRANCHES, "{ outcome:\n- failure: -> hub\n- mishap: -> hub\n}\n> Got it."]]],
    ["a look at success alone", [[BRANCHES, "{ outcome == success:\n> Got it.\n}"]]],
    ["an outcome read in another knot", [[BRANCHES, "-> wet"], ["=== after", "=== wet ===\n{outcome}\n-> hub\n=== after"]]],
    ["an outcome read at the gather", [[BRANCHES, ""], ["- -> hub", "- {outcome}\n-> hub"]]],
    ["prose that looks like a call", [["The eels are harmless.", 'They go("splash") and take("it").']]],
  ])("but there is none about %s", (_, swaps) => {
    expect(examined(marshWith(...swaps))).toMatchObject({ faults: [], warnings: [] });
  });

  it.each([
    ["a switch", []],
    [
      "a list of conditions",
      [
        ["{ outcome:", "{"],
        [/- (success|failure)/g, "- outcome == $1"],
      ],
    ],
  ])("%s with no mishap tells its failure", (_, swaps) => {
    const { edition } = examined(marshWith([MISHAP, ""], ...swaps));
    const told = ["success", "failure", "mishap"].map((outcome) => new Night({ edition }).try("Wade", outcome).aloud);
    expect(told).toEqual(["You fish up a lantern.", "You find mud.", "You find mud."]);
  });

  it("a loose end goes back to the hub", () => {
    const { edition } = examined(marshWith(["- -> hub\n", ""]));
    expect(new Night({ edition }).try("Wade", "failure").offers("Shoo the heron")).toBe(true);
  });
});
