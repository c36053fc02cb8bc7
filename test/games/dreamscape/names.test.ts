import { describe, expect, it } from "vitest";
import { fillMarks, mark } from "../../../src/games/dreamscape/marks.js";
import { at } from "../../support/night.js";

describe("a hero's past, as players write it", () => {
  const past = { place: "My father's mill.", friend: "his sister Anna", crime: "For Stealing a horse" };

  it("is made to stand in the story's sentences", () => {
    const night = at("friend", 1, { hero: { past } });
    expect(night.handout.heading).toBe("Your Father's Mill");
    expect(night.aloud).toMatch(/your sister Anna/i);
    expect(night.aloud).not.toMatch(/My |mill\.[,:]/);
    expect(night.do({ type: "dawn" }).aloud).toMatch(/(for|of|yes:) stealing a horse\./);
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
