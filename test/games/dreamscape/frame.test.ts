import { describe, expect, it } from "vitest";
import { at, Night, PLAIN_HERO } from "../../support/night.js";

const PLEAS = ["own up", "defiance", "argue"];
const dawn = (night) => night.do({ type: "dawn" });
const epilogue = (night, hero = "h1") => night.do({ type: "epilogue", hero }).handout.aloud;
const refused = (plea, options = {}) =>
  at("crystal-ball", 3, options).pick("Lay hands").waive().try("Bend", "success").waive().try(plea, "failure");
const die = (night) => night.do({ type: "lose", ability: "spirit", points: 5 });

describe("an epilogue", () => {
  it.each([
    ["freed", (plea) => dawn(new Night()).try(plea, "success")],
    ["captive", (plea) => dawn(new Night()).try(plea, "failure")],
    ["dead", (plea) => die(refused(plea))],
  ])("answers the plea of a %s hero", (_, end) => {
    expect(new Set(PLEAS.map((plea) => epilogue(end(plea))[1])).size).toBe(3);
  });

  it("answers the last plea, and not an earlier one", () => {
    const [, answer] = epilogue(dawn(new Night()).try("argue", "success"));
    expect(epilogue(dawn(refused("own up")).try("argue", "success"))[1]).toBe(answer);
  });

  it.each([
    ["freed", (night) => dawn(night).try("own up", "success")],
    ["captive", (night) => dawn(night).pick("Stay silent")],
    ["dead", die],
  ])("recalls two things from a %s hero's night", (_, end) => {
    const night = end(new Night().pick("Shout").pick("is not yours").try("floor grate", "success").pick("Stay put"));
    expect(epilogue(night).join(" ")).toMatch(/open doorway.*a penny too much/);
  });

  it.each(["success", "failure"])("shares no paragraph among four heroes whose like pleas end in %s", (outcome) => {
    const names = ["Ada", "Bram", "Cleo", "Dov"];
    const night = dawn(new Night({ heroes: names.map((name) => ({ ...PLAIN_HERO, name })) }));
    night.try("own up", outcome);
    for (const name of names.slice(1)) night.pick(`Cut to ${name}`).try("own up", outcome);
    const paragraphs = names.flatMap((name, place) =>
      epilogue(night, `h${place + 1}`).map((paragraph) => paragraph.replaceAll(name, "")),
    );
    expect(new Set(paragraphs).size).toBe(paragraphs.length);
  });
});
