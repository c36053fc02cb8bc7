import { Story } from "inkjs/types";
import { describe, expect, it } from "vitest";
import { compileInk } from "../../src/ink/compile.js";
import { leaksIn } from "../../src/ink/privacy.js";
import { Faults } from "../../src/util/faults.js";

/** The lines given start at line 2, and have a private knot, tunnel and thread to go to. */
function storyOf(lines) {
  const ends = [
    lines.includes("function") ? "" : "-> END",
    "=== note ===",
    "SECRET",
    "-> DONE",
    "=== aside ===",
    "SECRET",
    "->->",
  ];
  return ["VAR lit = true", lines, ...ends].join("\n");
}

/** What real ink would put on the TV, taking the first choice each time. */
function projected(source) {
  const story = new Story(compileInk("yard.ink", { "yard.ink": source }));
  story.onError = () => undefined;
  let text = story.ContinueMaximally();
  while (story.currentChoices.length > 0) {
    story.ChooseChoiceIndex(0);
    text += story.ContinueMaximally();
  }
  return text
    .split("\n")
    .filter((line) => line.trim().startsWith(">"))
    .join("\n");
}

function expectRefused(lines, line) {
  const source = storyOf(lines);
  expect(projected(source)).toContain("SECRET");
  expect(new Faults(leaksIn("yard.ink", source)).message).toMatch(new RegExp(`^yard\\.ink:${line}: \\w`));
}

describe("a private line that ink would join to a public one is refused with file and line", () => {
  it.each([
    ["glue after the public line", "> A door. <>\nSECRET", 2],
    ["glue before the private line", "> A door.\n<> SECRET", 3],
    ["glue in one-line braces", "> A door.\n{lit: <>} SECRET", 3],
    ["glue in a branch", "> A door.\n{ lit:\n- true: <> SECRET\n}", 4],
    ["glue after a block", "{ lit:\n> A door.\n} <> SECRET", 4],
    ["glue in a choice", "* [Look] > A door. <>\nSECRET", 2],
    ["glue at a gather", "* [Look]\n> A door.\n- <> SECRET", 4],
    ["glue after a block comment", "/* one\ntwo */\n> A door. <>\nSECRET", 4],
    ["a divert after text", "> A door. -> note", 2],
    ["a tunnel after text", "> A door. -> aside ->", 2],
    ["a tunnel's return after text", "-> door ->\nSECRET\n-> END\n=== door ===\n> A door. ->->", 6],
    ["a divert after a tag", "> A door. # oak -> note", 2],
    ["a divert in one-line braces after text", "> A door. {lit: -> note}", 2],
    ["a divert after a choice's text", "* [Look] > A door. -> note", 2],
    ["a divert after text at a gather", "- (door) > A door. -> note", 2],
    ["a divert after text in a branch", "{ lit:\n- true: > A door. -> note\n}", 3],
    ["a > in a one-line condition", "{lit: > A door.} SECRET", 2],
    ["a > in a one-line else", "{not lit: Dark.|> A door.} SECRET", 2],
    ["a > in a one-line cycle", "{&> A door.|> A gate.} SECRET", 2],
    ["a function that prints", "> A door. {hint()}\n-> END\n=== function hint() ===\nSECRET", 5],
    [
      "a function that prints in a branch",
      "> A door. {hint()}\n-> END\n== function hint\n{ lit:\n- true: SECRET\n}",
      6,
    ],
    ["a function that prints a value", '> A door. {hint()}\n-> END\n=== function hint() ===\n{"SECRET"}', 5],
  ])("%s", (_, lines, line) => expectRefused(lines, line));

  it.each([
    ["a thread after text", "> A door. <- note", 2],
    ["a > in one-line braces, after nested ones", "{not lit: {lit}|> A door.} SECRET", 2],
    ["a > in one-line braces, as a string", '{lit: {"> A door."}} SECRET', 2],
  ])("%s", (_, lines, line) => expectRefused(lines, line));
});

describe("ordinary ink is not refused", () => {
  it.each([
    ["a divert on its own line", "> A door.\n-> note"],
    ["a tunnel on its own line", "> A door.\n-> aside ->"],
    ["a thread on its own line", "> A door.\n<- note"],
    ["a choice that only diverts", "> A door.\n* [Open it # action: easy Strength] -> note"],
    ["a divert alone in one-line braces", "> A door.\n{lit: -> note}"],
    ["a divert in each branch of one-line braces", "> A door.\n{lit: -> note | -> END}"],
    ["words that vary within a public line", "> A door, {lit: bright|dark} and {&tall|wide}.\nSECRET"],
    ["a comparison", "{ 2 > 1:\n> A door.\n}\n{2 >= 1: SECRET}\n{2 > 1: SECRET}"],
    ["a public line in each branch", "{ lit:\n- true: > A door.\n- else: > A wall.\n}\nSECRET"],
    ["a shuffle of public lines", "{ shuffle:\n- > A door: oak.\n- > A door: ash.\n}\nSECRET"],
    ["a block that opens after public text", "> A door. { lit:\nSECRET\n}"],
    ["glue and arrows in comments", "> A door. // <> -> note\n/* <> */\nSECRET"],
    [
      "a function that returns its text",
      '> A {thing()}.\n-> END\n=== function thing() ===\n{ lit:\n~ return "door"\n}',
    ],
  ])("%s", (_, lines) => {
    const source = storyOf(lines);
    expect(leaksIn("yard.ink", source)).toEqual([]);
    expect(projected(source)).toContain("A door");
    expect(projected(source)).not.toContain("SECRET");
  });
});
