import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { compileInk } from "../../src/ink/compile.js";
import { Runner } from "../../src/ink/runner.js";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";
import { sized } from "../support/long.js";

/** Compiled to JSON, and saved and loaded again at every choice. */
function reloading(source, json = compileInk("tale.ink", { "tale.ink": source })) {
  const lines = [];
  const run = (options) => new Runner("tale.ink", json).run(null, { ...options, onLine: (line) => lines.push(line) });
  for (let at = run({ from: { seed: 1 } }); at.choices.length > 0; ) {
    at = run({ from: { saved: at.saved }, go: { choice: 0 } });
  }
  return lines;
}

/** inkjs in a process of its own, which has none of our mending, and never goes through JSON. */
function straightThrough(sources) {
  const script = `
    const { Compiler } = require("inkjs/full");
    console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map((source) => {
      const [story, lines] = [new Compiler(source).Compile(), []];
      for (;;) {
        while (story.canContinue) lines.push(story.Continue().trim());
        if (story.currentChoices.length === 0) return lines.filter(Boolean);
        story.ChooseChoiceIndex(0);
      }
    })));`;
  const options = { cwd: PACKAGE_ROOT, input: JSON.stringify(sources), encoding: "utf8" };
  return JSON.parse(execFileSync(process.execPath, ["--input-type=commonjs", "-e", script], options));
}

function generated(seed) {
  const chance = Chance.seeded(seed);
  const number = () => chance.pick(["2", "2.0", "7", "-3.0", "0.5", "FLOAT(3)", "1.00", "a", "b", "t", "INT(a)"]);
  const list = () => chance.pick(["()", "(red)", "(red, cat)", "(dog)", "bag", "box", "LIST_INVERT(bag)"]);
  const prose = ["Tuesday, 9.00 sharp", "1,000.00 crowns", 'He said ", 2.0," and left', "3.0f", "C:\\\\, 4.0"];
  const lines = [
    () => `~ ${chance.pick(["a", "b", "t"])} = ${number()}${chance.pick(["", ` + ${number()}`, ` * ${number()}`])}`,
    () => `Sum {${number()} / 2} {7 / ${chance.pick(["2", "2.0"])}} {half(${number()})}`,
    () => `~ ${chance.pick(["bag", "box", "held"])} ${chance.pick(["=", "-=", "+="])} ${list()}`,
    () => `Has {${chance.pick(["LIST_ALL", "LIST_INVERT", "LIST_COUNT"])}(${chance.pick(["bag", "box", "held"])})}`,
    () => `Says ${chance.pick(prose)}`,
    () => `~ words = "${chance.pick(prose.slice(0, 2))}"\nKept {words}`,
    () => "+ [On]\n-",
    () => "+ [On]\n-",
  ];
  return [
    "LIST colours = red, green\nLIST pets = cat, dog",
    'VAR a = 1\nVAR b = 2.0\nVAR bag = ()\nVAR box = (green)\nVAR words = ""\n~ temp t = 4.0\n~ temp held = (cat)',
    ...Array.from({ length: 40 }, () => chance.pick(lines)()),
    "-> END\n=== function half(x) ===\n~ return x / 2",
  ].join("\n");
}

describe("a story that goes through JSON at every choice", () => {
  it.each([
    ["a whole float in the story", "{7 / 2.0} {7 / 2} {-7.0 / 2}", ["3.5 3 -3.5"]],
    ["a whole float in a save", "~ temp f = FLOAT(3)\n{f / 2}\n+ [On]\n- {f / 2}", ["1.5", "1.5"]],
    [
      "an emptied list's origins",
      "LIST l = a, b\nVAR v = ()\n~ v += a\n~ v -= a\n+ [On]\n- {LIST_INVERT(v)}",
      ["a, b"],
    ],
    ["numbers in prose", "Tuesday, 9.00 sharp\n+ [On]\n- 1,000.00 crowns", ["Tuesday, 9.00 sharp", "1,000.00 crowns"]],
  ])("keeps %s", (_, source, lines) => {
    expect(reloading(`${source}\n-> END`)).toEqual(lines);
  });

  it("keeps a bare 2.0, as Inky exports it", () => {
    const json =
      '{"inkVersion":21,"root":[["^At, 9.00 ","ev",7,2.0,"/","out","/ev","\\n","end",null],"done",null],"listDefs":{}}';
    expect(reloading("", json)).toEqual(["At, 9.00 3.5"]);
  });

  it("reads the same as one that inkjs runs straight through, from its source", () => {
    const sources = Array.from({ length: sized(30, 600) }, (_, seed) => generated(`${seed}`));
    for (const [place, lines] of straightThrough(sources).entries())
      expect(reloading(sources[place]), sources[place]).toEqual(lines);
  });
});
