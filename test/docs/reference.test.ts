import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { jsonSchemaOf } from "../../src/catalog/starters.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const SHIPPED = read("schemas/adventure.schema.json");
const schema = JSON.parse(SHIPPED);

function fieldsOf(node) {
  if (typeof node !== "object" || node === null) return [];
  return [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(fieldsOf)];
}

/** What an editor would underline, going by the keywords that our schema uses. */
function objections(node, value, at = "") {
  if (node.items && Array.isArray(value)) return value.flatMap((each) => objections(node.items, each, at));
  const type = Number.isInteger(value) ? "integer" : typeof value;
  const inner = Object.entries(type === "object" ? value : {}).flatMap(([key, each]) => {
    const rule = node.properties?.[key] ?? node.additionalProperties;
    if (!rule) return [`${at}/${key}`];
    return [...objections(node.propertyNames ?? {}, key, `${at}/${key}`), ...objections(rule, each, `${at}/${key}`)];
  });
  const isWrong =
    (node.type && node.type !== type) ||
    (node.enum && !node.enum.includes(value)) ||
    (node.pattern && !new RegExp(node.pattern, "u").test(value)) ||
    value < node.minimum ||
    value > node.maximum ||
    value.length > node.maxLength ||
    node.required?.some((key) => !(key in value));
  return isWrong ? [at, ...inner] : inner;
}

describe("the JSON Schema", () => {
  const starter = () => parse(read("starters/adventure/adventure.yaml"));

  it("is current, or else needs npm run schemas", () => {
    expect(SHIPPED).toBe(jsonSchemaOf(dreamscape.content.starters.adventure));
  });

  it("is in the package", () => {
    expect(JSON.parse(read("package.json")).files).toContain("schemas");
  });

  it.each(["starters/adventure", "stories/dreamscape", "test/fixtures/lighthouse"])("accepts %s", (folder) => {
    expect(objections(schema, parse(read(`${folder}/adventure.yaml`)))).toEqual([]);
  });

  it("accepts a colour in capitals, as the game does", () => {
    expect(objections(schema, { ...starter(), opening: { accent: "#F0C070" } })).toEqual([]);
  });

  it.each([
    ["/party", { party: "sometimes" }],
    ["/tilte", { tilte: "Moon" }],
    ["/sites/green/pictur", { sites: { green: { name: "Green", pictur: "green.svg" } } }],
    ["/creatures/ram", { creatures: { ram: { name: "ram" } } }],
    ["/items/pole/weapon", { items: { pole: { name: "pole", weapon: "sharp" } } }],
  ])("objects to a mistake at %s", (at, mistake) => {
    expect(objections(schema, { ...starter(), ...mistake })).toEqual([at]);
  });
});

describe("the reference", () => {
  const page = () => read("docs/adventure-reference.md");
  const rules = read("stories/dreamscape/rules.ink");
  const spans = () => [...page().matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);

  it.each([
    ["function", /(?<=^EXTERNAL |^=== function )[a-z]\w*/gm, (name) => `^(~ )?${name}\\(`],
    ["knot", /(?<=^=== )(?!function)[a-z]\w*/gm, (name) => `^-> ${name}\\b`],
    ["variable", /(?<=^VAR |^CONST )[a-z]\w*/gm, (name) => `^${name}$`],
  ])("has every %s of rules.ink", (_, declared, written) => {
    const code = spans().join("\n");
    expect(rules.match(declared).filter((name) => !new RegExp(written(name), "m").test(code))).toEqual([]);
  });

  it("has every field of adventure.yaml", () => {
    const fields = fieldsOf(schema);
    expect(fields).toEqual(expect.arrayContaining(["party", "meetings", "casts"]));
    const words = spans().flatMap((code) => (/^\{.*\}$/.test(code) ? code.split(/\W+/) : [code]));
    expect(fields.filter((field) => !words.includes(field))).toEqual([]);
  });

  it("names no function that rules.ink lacks", () => {
    const called = spans().flatMap((code) => /^(?:~ |-> )?(\w+)\(/.exec(code)?.[1] ?? []);
    const authorsOwn = ["after_fight", "on_use", "epilogue"];
    expect(called.filter((name) => !authorsOwn.includes(name) && !rules.includes(` ${name}(`))).toEqual([]);
  });
});
