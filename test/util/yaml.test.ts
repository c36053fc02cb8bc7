import { describe, expect, it } from "vitest";
import * as z from "zod";
import { byId } from "../../src/engine/manifest.js";
import { manifestSchema } from "../../src/games/dreamscape/content/manifest.js";
import { faultInWords } from "../../src/util/faults.js";
import { between } from "../../src/util/input.js";
import { draftYaml } from "../../src/util/yaml.js";

const room = z
  .strictObject({ title: z.string(), isLit: z.boolean(), size: between(-9, 99), far: z.enum(["near missile"]) })
  .partial();
const schema = room.extend({ rooms: byId(room).optional(), guests: z.array(room).optional() });
const read = (text) => draftYaml("inn.yaml", text, schema);

describe("YAML is read as it was meant", () => {
  // biome-ignore format: a table
  it.each([
    ["title: 1984", { title: "1984" }],
    ["title: 1.10", { title: "1.10" }],
    ["title: no", { title: "no" }],
    ["title: 2024-01-05", { title: "2024-01-05" }],
    ["title: {rival}", { title: "{rival}" }],
    ["title: #f0c070 # gold", { title: "#f0c070" }],
    ["title: Inn # of sorts", { title: "Inn" }],
    ["title: “The Inn: #1”", { title: "The Inn: #1" }],
    ["title: ‘Zoë’s’", { title: "Zoë’s" }],
    ["title: “Run,” she said, “now”", { title: "“Run,” she said, “now”" }],
    ['title: "“Run”"', { title: "“Run”" }],
    ["title: |-\n  “Run”\n  a: b: c", { title: "“Run”\na: b: c" }],
    ["Is Lit: No\nSIZE: –2\nfar: Near-Missile", { isLit: false, size: -2, far: "near missile" }],
    ['is_lit: Yes\nsize: "+3"', { isLit: true, size: 3 }],
    ["rooms:\n# none yet\ntitle:", {}],
    ["rooms: { Tap Room: { title: “Ale, mostly” }, no: { title: #a0c070 } }", { rooms: { "tap-room": { title: "Ale, mostly" }, no: { title: "#a0c070" } } }],
    ["rooms:\n  a: &a { size: 1, title: A }\n  b:\n    <<: *a\n    size: 2", { rooms: { a: { size: 1, title: "A" }, b: { size: 2, title: "A" } } }],
    ["guests:\n\t- title: A\n\t  size: 1\n\t-\ttitle: B\n\t\tsize: 2", { guests: [{ title: "A", size: 1 }, { title: "B", size: 2 }] }],
    ["rooms:\n\ta: { size: 1 }\nguests:\n  - size: 2", { rooms: { a: { size: 1 } }, guests: [{ size: 2 }] }],
  ])("%j", (text, value) => {
    expect(read(text).faults).toEqual([]);
    expect(read(text).value).toEqual(value);
  });
});

describe("or its one fault names the line and the cause", () => {
  const bomb = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join("\n");
  // biome-ignore format: a table
  it.each([
    ["a colon in a text", "size: 1\ntitle: The Inn: a tale", 2, 'title: "The Inn: a tale"'],
    ["a # in a text", "size: 1\ntitle: Room #3", 2, "# starts a comment"],
    ["a text that starts with #", "size: 1\ntitle: #1 Fan", 2, "# starts a comment"],
    ["a text that starts with !", "size: 1\ntitle: !Boo there", 2, "quotes"],
    ["a text that starts with *", "size: 1\ntitle: *Inn*", 2, "quotes"],
    ["a text that starts with a quote", 'size: 1\ntitle: "Run," she said', 2, "whole of it in quotes"],
    ["a text that starts with a name", "size: 1\ntitle: {the(cat)} wins", 2, "whole of it in quotes"],
    ["a comma in a text", "rooms:\n  a: { title: Ale, mostly }", 2, "quotes"],
    ["a quote left open", 'title: "Inn\nsize: 1\nisLit: no', 1, "closing quote"],
    ["no space after a colon", "size: 1\ntitle:Inn\nisLit: no", 2, "space after"],
    ["no space after a colon in braces", "rooms:\n  a: { size:1 }", 2, "space after"],
    ["no colon", "rooms:\n  a\n    size: 1\n  b: {}", 2, "no colon"],
    ["a line too deep", "rooms:\n  a:\n    size: 1\n     title: A", 4, "indentation"],
    ["a line too shallow", "rooms:\n  a:\n    size: 1\n   title: A", 4, "indentation"],
    ["a key given twice", "size: 1\ntitle: A\nsize: 2", 3, "also on line 1"],
    ["a key given twice in another case", "size: 1\nSize: 2", 2, "on line 1"],
    ["a name that is no name", "rooms:\n  a/b: {}", 2, "such as old-mill"],
    ["a tab among spaces", "rooms:\n  a:\n\ttitle: A", 3, "a tab, but line 2 with spaces"],
    ["a second document", "size: 1\n---\ntitle: A", 2, "second document"],
    ["an alias bomb", `k0: &a0 [x]\n${bomb}`, 2, "alias bomb"],
    ["an alias of itself", "size: 1\nrooms: &a { a: *a }", 2, "alias"],
    ["deep brackets", `size: 1\nguests: ${"[".repeat(1_000_000)}`, 2, "nested more than 40 deep"],
    ["deep lists", `guests:\n${"- ".repeat(100_000)}x`, 2, "nested more than 40 deep"],
  ])("%s", (_, text, line, words) => {
    const faults = read(text).faults.map(faultInWords);
    expect(faults).toEqual([expect.stringMatching(`^inn.yaml:${line}: `)]);
    expect(faults[0]).toContain(words);
  });
});

it("keeps what is sound in a file with several faults", () => {
  const { faults, draft } = read('rooms:\n  a: { size: 1\n  b: { size: x, title: B }\n  c:\n    title: "C\nsize: 4');
  expect(faults.map(({ line }) => line).sort()).toEqual([2, 3, 5]);
  expect(draft).toEqual({ rooms: { a: undefined, b: { title: "B" }, c: {} }, size: 4 });
});

it("leaves editors a schema with fields, listed words, and names as they may be typed", () => {
  const { properties } = z.toJSONSchema(manifestSchema, { io: "input" });
  expect(properties.party.enum).toEqual(["alone", "together"]);
  const name = new RegExp(properties.first.pattern);
  expect(["Old Mill", "мельница", "a/b"].map((id) => name.test(id))).toEqual([true, true, false]);
});
