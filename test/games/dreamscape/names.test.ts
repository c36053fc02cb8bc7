import { describe, expect, it } from "vitest";
import { newHero } from "../../../src/games/dreamscape/hero.js";
import { fillMarks, mark } from "../../../src/games/dreamscape/marks.js";
import { hasFoes, pastInWords } from "../../../src/games/dreamscape/past.js";
import { at } from "../../support/night.js";

const PAST = { place: "a", friend: "b", rival: "c", keepsake: "d", crime: "e" };
const ROSTER = { heroes: [], blanks: [{ name: "Ada", past: PAST }] };

describe("a hero's past, as players write it", () => {
  it.each([
    ["a goose", "A goose"],
    ["Stole my lord's horse", "Stole my lord's horse"],
  ])("gives the crime %s a sentence of its own", (crime, read) => {
    const { aloud } = at("friend", 1, { hero: { past: { crime } } }).do({ type: "dawn" });
    expect(aloud).toContain(`. ${read}.`);
  });

  it.each(["My Lady's Chapel", "The village where I was born"])("names the place %s as typed", (place) => {
    const night = at("friend", 1, { hero: { past: { place } } });
    expect(night.handout.heading).toBe(place);
    expect(night.aloud).toMatch(new RegExp(`(\\. |: ["“])${place}\\.`));
  });

  it.each([
    ["keepsake", "Silver locket", "Silver locket", true],
    ["foes", "Goblins, The Reeve and Black Tam", "Goblins, The Reeve and Black Tam", true],
    ["foes", "None", "nobody", false],
    ["foes", "", "nobody", false],
  ])("reads the %s '%s' as '%s'", (field, typed, read, anyFoes) => {
    const hero = newHero({ past: { foes: "a troll", [field]: typed } }, { heroes: [], handSize: null }, ROSTER);
    expect(pastInWords(hero, field, String)).toBe(read);
    expect(hasFoes(hero)).toBe(anyFoes);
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
