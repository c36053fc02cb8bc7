import { expect, it } from "vitest";
import { choiceInWords, choicesIn } from "../../src/ink/choices.js";
import { compileInk } from "../../src/ink/compile.js";

const json = compileInk("a.ink", { "a.ink": "Hello.\n* Up # tag\n  -> top\n=== top ===\n+ [Down] -> END\n+ -> END" });
const named = (file, story) => [...choicesIn(file, story).values()].map(choiceInWords);

it("names each choice by its line, without tags, diverts or fallbacks", () => {
  expect(named("a.ink", json)).toEqual(["a.ink:2: Up", "a.ink:5: Down"]);
});

it("names the choices of Inky's export, which has no lines, by their order and knot", () => {
  const exported = JSON.stringify({ ...JSON.parse(json), writtenChoices: undefined });
  expect(named("a.json", exported)).toEqual(["a.json:1: Up (choice 1)", "a.json:1: Down (choice 2, in top)"]);
});
