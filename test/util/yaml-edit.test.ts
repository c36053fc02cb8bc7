import fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod";
import { YamlEditor } from "../../src/util/yaml/edit.js";
import { readYaml } from "../../src/util/yaml.js";

function edited(text, change) {
  const editor = new YamlEditor(text, "a.yaml");
  change(editor);
  return editor.text;
}

it.each([
  ["four spaces", "a:\n    b:\n        c: 1\n\n    d: 2\n", "a:\n    b:\n        c: 5\n\n    d: 2\n"],
  ["keys in other cases", "A:\n  B: {C: 1}\nz:   [1,2]\n", "A:\n  B: { C: 5 }\nz:   [1,2]\n"],
  [
    "a folded text elsewhere",
    "t: >-\n  one\n  two\n\na: { b: { c: 1 } }\n",
    "t: >-\n  one\n  two\n\na: { b: { c: 5 } }\n",
  ],
  ["curly quotes elsewhere", "t: “Hi”\n\na:\n  b: { c: 1 } # why\n", "t: “Hi”\n\na:\n  b: { c: 5 } # why\n"],
  ["an alias", "o: &x { c: 1 }\na:\n  b: *x\n", "o: &x { c: 1 }\na:\n  b: { c: 5 }\n"],
  ["a heading with nothing under it", "a:\nz: 1\n", "a:\n  b:\n    c: 5\nz: 1\n"],
  ["nothing", "", "a:\n  b:\n    c: 5\n"],
])("sets one value in a file with %s", (_, before, after) => {
  expect(edited(before, (yaml) => yaml.set(["a", "b", "c"], 5))).toBe(after);
});

it("writes any typed text so that it is read back the same", () => {
  const schema = z.object({ block: z.string(), flow: z.object({ name: z.string() }) });
  const pieces = fc.constantFrom(..."ab 1:#,'\"“”‘’{}[]-*&!|>%@~\\", "null", "no", "#fff", "{the(x)}");
  const property = fc.property(fc.array(pieces, { minLength: 1, maxLength: 6 }), (parts) => {
    const name = parts.join("").trim() || "x";
    const text = edited("block: x\nflow: { name: x }\n", (yaml) => {
      yaml.set(["block"], name);
      yaml.set(["flow", "name"], name);
    });
    expect(readYaml("a.yaml", text, schema).value).toEqual({ block: name, flow: { name } });
  });
  fc.assert(property, { seed: 19, numRuns: 500 });
});
