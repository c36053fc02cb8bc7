import { describe, expect, it } from "vitest";
import { parties } from "../../../src/games/dreamscape/commands/party-rules.js";
import { Content } from "../../../src/games/dreamscape/content/content.js";
import { fillMarks, mark } from "../../../src/games/dreamscape/content/marks.js";
import { setupOf } from "../../../src/games/dreamscape/views/setup.js";
import { catalog } from "../../support/catalog.js";
import { at, Night } from "../../support/night.js";

const adventure = Content.of(catalog.edition("dreamscape"));

describe("a hero's past, as players write it", () => {
  it.each([
    ["a goose", "A goose. "],
    ["Stole my lord's horse", "Stole my lord's horse. "],
    ["I hit him.", "I hit him. "],
    ["Who knows?", "Who knows? "],
  ])("gives the crime '%s' a sentence of its own", (crime, read) => {
    expect(at("friend", 1, { hero: { past: { crime } } }).do({ type: "dawn" }).aloud).toContain(`. ${read}`);
  });

  it.each(["My Lady's Chapel", "The village where I was born"])("names the place '%s' as typed", (place) => {
    const night = new Night({ hero: { past: { place } } });
    for (const site of ["friend", "foe"]) {
      for (const value of [1, 5, 10]) {
        expect(night.goto(site, value).handout.heading).toBe(place);
        expect(night.aloud).toMatch(new RegExp(`(\\. |: ["“])${place}\\.`));
      }
    }
  });

  it("gives a keepsake a sentence of its own", () => {
    const night = at("friend", 1, { hero: { past: { keepsake: "Silver locket" } } });
    expect(night.try("Search", "success").aloud).toContain(". Silver locket. ");
  });

  it.each([
    ["Goblins, The Reeve and Black Tam", "every stone. Goblins, The Reeve and Black Tam. "],
    ["None", "every stone in it is smooth"],
    ["", "every stone in it is smooth"],
  ])("puts the foes '%s' on the headstones", (foes, read) => {
    const night = at("graveyard", 1, { hero: { past: { foes } } }).pick(/^Look/);
    expect(night.try("Read", "success").aloud).toContain(read);
  });

  it.each([
    ["This is @, long after.", "This is the old mill, long after."],
    ["You see @ by night.", "You see the old mill by night."],
    ['"@," you begin.', '"The old mill," you begin.'],
    ["You see @. It is dark.", "You see the old mill. It is dark."],
  ])("does not stop the sentence '%s' with a full stop of its own", (text, filled) => {
    for (const marked of [mark("past", "place"), mark("place", "friend")]) {
      expect(fillMarks(text.replace("@", marked), () => "the old mill.")).toBe(filled);
    }
  });
});

describe("the party offered for the next game", () => {
  const offered = (setup) => {
    const night = new Night({ heroes: [{ name: "Ada" }, { name: "Bo" }], ...setup });
    night.do({ type: "end", hero: "h1", ending: "dead" });
    const { places } = setupOf(adventure, parties.of(night.state, night.world.library));
    return places.slice(0, 3).map(({ sheet, isDead, inParty }) => [sheet.name, isDead, inParty].join(" "));
  };

  it("marks a hero who really died, and leaves them out", () => {
    expect(offered()).toEqual(["Ada true false", "Bo false true", "Mira false false"]);
  });

  it("has a ready-made hero in it if nobody lived", () => {
    expect(offered({ heroes: [{ name: "Ada" }] })).toEqual(["Ada true false", "Mira false true", "Tobin false false"]);
  });

  it("keeps them if losses fade", () => {
    expect(offered({ lossesFade: true })[0]).toBe("Ada false true");
  });
});

describe("like creatures", () => {
  const withRats = () => {
    const night = at("cell");
    for (const _ of [1, 2, 3]) night.do({ type: "summon", name: "rat" });
    return night;
  };
  const attacks = ({ labels }) => labels.filter((label) => label.startsWith("Attack"));

  it("are numbered in the moves, on the console and on the TV", () => {
    const night = withRats();
    expect(attacks(night)).toEqual(["Attack rat 1", "Attack rat 2", "Attack rat 3"]);
    expect(night.view.creatures.map(({ name }) => name)).toEqual(["Rat 1", "Rat 2", "Rat 3"]);
    expect(night.handout.faces.map(({ name }) => name)).toEqual(["Rat 1", "Rat 2", "Rat 3"]);
  });

  it("keep their numbers when one has gone", () => {
    const night = withRats().do({ type: "change", creature: 0, presence: "gone" });
    expect(attacks(night)).toEqual(["Attack rat 2", "Attack rat 3"]);
  });

  it("do not give away by their numbers one that is hidden", () => {
    const night = at("cell")
      .do({ type: "summon", name: "rat", presence: "hidden" })
      .do({ type: "summon", name: "rat" });
    expect(night.handout.faces.map(({ name }) => name)).toEqual(["The rat"]);
  });
});

describe("a new name", () => {
  it.each([
    ["owl", "It is an owl"],
    ["unicorn", "It is a unicorn"],
    ["the heron", "It is a heron"],
    ["Old Tom", "It is Old Tom"],
  ])("such as %s takes the right article", (name, sentence) => {
    expect(at("road", 8).rule("failure").do({ type: "rename", what: "creature", id: "cat", name }).aloud).toContain(
      sentence,
    );
  });

  it.each(["birds", "squirrels"])("may make the %s one creature, since no verb depends on their number", (id) => {
    const lines = adventure.story("forest.ink").outline.flatMap(({ entries }) => entries);
    const subject = new RegExp(`(^|[.!?] )(${mark("an", id)}|${mark("the", id)})`);
    const spoken = lines.filter(({ kind, text }) => kind === "aloud" && text.includes(`=${id}`));
    expect(spoken.length).toBeGreaterThan(3);
    expect(spoken.filter(({ text }) => subject.test(text))).toEqual([]);
  });

  it("given to one creature in its scene is used by the story too", () => {
    const night = at("road", 5).rule("failure").do({ type: "change", creature: 0, name: "Old Tom" });
    expect(night.pick("Attack").aloud).toContain("says Old Tom");
  });

  it.each([
    ["@ nods.", "The cat nods."],
    ["It rains. @ nods.", "It rains. The cat nods."],
    ['"Go!" @ runs.', '"Go!" The cat runs.'],
    ['"Go!" @ says.', '"Go!" the cat says.'],
    ["You see @.", "You see the cat."],
  ])("has a capital only at the start of a sentence: %s", (text, filled) => {
    expect(fillMarks(text.replace("@", mark("the", "cat")), () => "the cat")).toBe(filled);
  });
});
