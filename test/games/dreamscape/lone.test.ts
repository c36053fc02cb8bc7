import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../../src/games/catalogue.js";
import { Shelf } from "../../../src/table/shelf/shelf.js";
import { Friends } from "../../support/crypt.js";
import { scratchFolder } from "../../support/server.js";

function editionOf(ink, others = {}) {
  const folder = join(scratchFolder(), "well");
  mkdirSync(folder);
  for (const [file, text] of Object.entries({ "main.ink": ink, ...others })) writeFileSync(join(folder, file), text);
  return new Shelf(GAMES).stock(folder).edition("well");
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
* [Stamp on the rat]
    -> fight("rat")
`;

describe("a story with no adventure.yaml", () => {
  it.each([
    ["an action tag", "* [Go # Action: easy Agility] -> END", {}, "dreamscape"],
    ["our rules", "INCLUDE rules.ink\n> Hello.", {}, "dreamscape"],
    ["an action in an include", "INCLUDE b.ink", { "b.ink": "* [Go # action: easy Agility] -> END" }, "dreamscape"],
    ["rules of its own", "INCLUDE rules.ink\nHello.", { "rules.ink": "VAR lives = 3" }, "story"],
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
