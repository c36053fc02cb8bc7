import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { compileSource } from "../../../src/catalog/compile.js";
import { sourcesAt } from "../../../src/catalog/sources.js";
import { GAMES } from "../../../src/games/index.js";
import { Friends } from "../../support/crypt.js";
import { scratchFolder } from "../../support/server.js";

function wellOf(ink, others = {}) {
  const folder = join(scratchFolder(), "well");
  mkdirSync(folder);
  for (const [file, text] of Object.entries({ "main.ink": ink, ...others })) writeFileSync(join(folder, file), text);
  return folder;
}

const editionOf = (ink, others) => new Catalog(GAMES).load(dirname(wellOf(ink, others))).edition("well");

function complaintsOf(ink, others) {
  const { faults, warnings } = compileSource(GAMES, sourcesAt(join(wellOf(ink, others), "main.ink"))[0]);
  return [...faults, ...warnings].map(({ line, message }) => `${line}: ${message}`);
}

const playing = (ink) => new Friends({ edition: editionOf(ink) });

const WELL = `# title: The Old Well
# creature: eel, Ph 30, Def 2
# item: rusty-sword, weapon 9
> A rope hangs down the well.
The rope is rotten.
* [Climb down # ACTION: easy Agility]
    { outcome == success:
        ~ give("rusty-sword")
        > {hero()} finds a sword.
    - else:
        -> wound(1) ->
    }
    ~ appear("eel")
* [Jump]
    -> die
- > Something stirs.
* [Climb out]
    > You go home.
    -> END
* [Stamp on the rat # player: Stamp about]
    -> fight("rat")
`;

describe("a story with no adventure.yaml", () => {
  it.each([
    ["an action tag", "* [Go # Action: easy Agility] -> END", {}, "dreamscape"],
    ["our rules", "INCLUDE rules.ink\n> Hello.", {}, "dreamscape"],
    ["an action in an include", "INCLUDE b.ink", { "b.ink": "* [Go # action: easy Agility] -> END" }, "dreamscape"],
    ["rules of its own", "INCLUDE rules.ink\nHello.", { "rules.ink": "VAR lives = 3" }, "story"],
    ["a stage direction", "He bows. # action: bow", {}, "story"],
    ["an action in a comment", "// # action: easy Agility\nHello.", {}, "story"],
  ])("with %s goes to the right game", (_, ink, others, game) => {
    expect(editionOf(ink, others).game).toBe(game);
  });

  it("is played by a party, keeps its notes private, and ends when it does", () => {
    const friends = playing(WELL);
    expect([friends.handout.heading, friends.aloud, friends.notes]).toEqual([
      "The Old Well",
      "A rope hangs down the well.",
      "The rope is rotten.",
    ]);
    friends.turnTo("Kesh").try("Climb down", "success");
    expect(friends.view.hero.gear.at(-1).text).toBe("rusty sword (+9)");
    expect([friends.pick("Climb out").status.over, friends.aloud]).toEqual([true, "You go home."]);
  });

  it("is over at once if it has no choices", () => {
    const friends = playing("INCLUDE rules.ink\n> Hello.");
    expect([friends.status.over, friends.aloud, friends.handout.heading]).toEqual([true, "Hello.", "Well"]);
  });

  it("gives a creature the scores in its tag, and otherwise ordinary ones", () => {
    expect(playing(WELL).try("Climb down", "success").pick("Stamp").view.creatures).toMatchObject([
      { name: "Eel", co: 5, ph: 30, def: -2 },
      { name: "Rat", co: 5, ph: 5, def: 0 },
    ]);
  });

  it.each(["eel Ph 30 Def 2", "eel; PH=30; def: –2", "“eel”,Ph30,Def-2", "pike, Ph 2 # creature: eel, Ph 30, Def 2"])(
    "reads the scores in # creature: %s",
    (tag) => {
      const friends = playing(WELL.replace("eel, Ph 30, Def 2", tag)).try("Climb down", "success");
      expect(friends.view.creatures).toMatchObject([{ name: "Eel", ph: 30, def: -2 }]);
    },
  );

  it("fights a creature that is named in a variable", () => {
    const friends = playing('INCLUDE rules.ink\nVAR beast = "wolf"\n* [Fight] -> fight(beast)');
    expect(friends.pick("Fight").view.creatures).toMatchObject([{ name: "Wolf" }]);
  });

  it("has no complaint of a sound story, though it has both a rat and a bat", () => {
    expect(complaintsOf(WELL.replace("-> die", '-> fight("bat")'))).toEqual([]);
  });

  // biome-ignore format: a table
  it.each([
    ["a misspelt action tag, which must not make the story a plain one", "ACTION:", "acton:", /^6: .*Did you mean "action"/],
    ["an action with no colon", "ACTION:", "action", /^6: .*needs a colon/],
    ["an action with no name", "ACTION:", "", /^6: .*needs its name/],
    ["a misspelt creature tag", "creature:", "creture:", /^2: .*Did you mean "creature"/],
    ["an item tag with no colon", "item:", "item", /^3: .*needs a colon/],
    ["a score given twice", "Def 2", "Ph 2", /^2: ph is given twice/],
    ["a creature that is nearly another", 'fight("rat', 'fight("eal', /^21: .*Did you mean "eel"/],
    ["an item that is nearly another", 'give("rusty-sword', 'give("rusty-swrod', /^8: .*Did you mean "rusty-sword"/],
    ["a creature that never comes", "{hero()}", '{he("dragon")}', /^9: .*# creature: dragon$/],
    ["a site", "-> die", '-> go_to("yard")', /^15: "yard" is not a site. One ink file has none/],
    ["a missing picture", "The rope is rotten.", "# IMAGE: well.png", /^5: "well.png" is not a picture/],
    ["a second picture", "The rope is rotten.", "# IMAGE: a.svg\n# IMAGE: b.svg", /^6: .*only its first picture, a.svg/],
    ["no line to read aloud", /(?<!-)> /g, "", /^1: The TV will show no words/],
    ["a hub with no way out", /\* \[Jump[\s\S]*/, "- -> hub\n== hub\n+ [Wait] -> hub", /^15: This hub is a dead end/],
    ["words after a fight", 'fight("rat")', 'fight("rat")\n> It is dead.', /^21: A fight never comes back/],
    ["a fight as a tunnel", 'fight("rat")', 'fight("rat") ->', /^21: A fight never comes back/],
    ["a memory that is never made", "The rope is rotten.", '~ remember("wet-feet", "night")\n{recall("wet-fet")}', /^6: .*Did you mean "wet-feet"/],
    ["a misspelt knot, and not of the outcome behind it", /\{ outcome[\s\S]*/, "-> botom\n== bottom\n{outcome}\n-> END", /^7: "botom" is not a knot/],
  ])("tells of %s", (_, right, wrong, message) => {
    expect(complaintsOf(WELL.replace(right, wrong), { "a.svg": "<svg/>", "b.svg": "<svg></svg>" })).toEqual([expect.stringMatching(message)]);
  });

  it("keeps its place, with no hub, through overrides and a fight of the players' making", () => {
    const friends = playing(WELL).try("Climb down", "failure");
    friends.do({ type: "fight", creature: friends.do({ type: "summon", name: "bat" }).view.creatures.length - 1 });
    friends.pay().do({ type: "calm" }).do({ type: "heal", cards: 1 }).turnTo("Tobin");
    expect(friends.pick("Attack the eel").do({ type: "calm" }).labels.slice(0, 2)).toEqual([
      "Climb out",
      "Stamp on the rat",
    ]);
  });

  it("offers the rest of the party the other choices, when one has killed a hero", () => {
    const friends = playing(WELL).pick("Jump");
    expect([friends.tabs[0], friends.offers("Jump")]).toEqual(["Dead", false]);
    expect(friends.try("Climb down", "success").aloud).toContain("Tobin finds a sword.");
  });

  it.each([
    ["a misspelt difficulty", WELL.replace("easy", "eazy"), {}, /main\.ink:6: .*"easy"/],
    ["a misspelt score", WELL.replace("Ph 30", "Phh 30"), {}, /main\.ink:2: .*phh/],
    [
      "an item that nothing gives",
      WELL.replace("* [Jump]", '* {has("rusty-swrd")} [Jump]'),
      {},
      /main\.ink:14: .*"rusty-sword"/,
    ],
    [
      "another rules.ink",
      `INCLUDE rules.ink\n${WELL}`,
      { "rules.ink": "VAR lives = 3" },
      /rules\.ink:1: .*something else/,
    ],
  ])("is refused for %s, at its own line", (_, ink, others, message) => {
    expect(() => editionOf(ink, others)).toThrow(message);
  });
});
