import { fileURLToPath } from "node:url";
import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { Chance } from "../../src/engine/chance.js";
import { GAMES } from "../../src/games/index.js";
import { sized } from "./long.js";

/** FUZZ_SEED tries other cases than the usual ones, and FUZZ_TIMES so many times as many. */
export const TIMES = Number(process.env.FUZZ_TIMES ?? sized(0.05, 1));
export const chanceFor = (name) => Chance.seeded(`${process.env.FUZZ_SEED ?? "fuzz"} ${name}`);
export const oneIn = (chance, odds) => chance.between(1, odds) === 1;

export const ODD_WORDS = [
  ...["", " ", "\n", "\0", "\ud800", "\ue000", "\u202e", "🐉", "İß", "0", "-1", "1e9", "NaN", "null", "%", "%zz", "\\"],
  ...["__proto__", "constructor", "toString", "length", "../..", "<b>&\"'", "<%= 1 %>", "$&", "{x}", "(", "-> END"],
  "x".repeat(81),
];
const ODD_NUMBERS = [0, -1, 1, 2, 7, 0.5, 99, 1000, 2 ** 31, -(2 ** 31), 2 ** 53 - 1, 1e308];
const ODD_SHAPES = [null, true, false, [], {}, [null], [[]], { type: null }, { toString: 1 }, { length: 1e9 }];

export const junk = (chance) => structuredClone(chance.pick(chance.pick([ODD_WORDS, ODD_NUMBERS, ODD_SHAPES])));

const isNested = (value) => typeof value === "object" && value !== null;

/** A copy with one thing wrong, at any depth. */
export function mutated(chance, value) {
  const keys = isNested(value) ? Object.keys(value) : [];
  if (keys.length === 0 || oneIn(chance, 12)) {
    if (oneIn(chance, 3)) return junk(chance);
    if (typeof value === "number") return chance.pick(ODD_NUMBERS);
    return typeof value === "string" && oneIn(chance, 2) ? garbled(chance, value) : chance.pick(ODD_WORDS);
  }
  const key = chance.pick(keys);
  const entries = Object.entries(value).flatMap(([name, part]) => {
    if (name !== key) return [[name, part]];
    if (oneIn(chance, 12)) return [];
    const extra = oneIn(chance, 12) ? [[chance.pick(ODD_WORDS), part]] : [];
    return [[name, extra.length > 0 ? part : mutated(chance, part)], ...extra];
  });
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** Text with a slip or three in it: something cut, doubled, typed over or put in. */
export function garbled(chance, text, pieces = ODD_WORDS) {
  let result = text;
  for (let slips = chance.between(1, 3); slips > 0; slips--) {
    const from = chance.between(0, result.length);
    const [before, rest, piece] = [result.slice(0, from), result.slice(from), chance.pick(pieces)];
    const length = chance.pick([1, 1, 2, 5, 40]);
    const afters = [rest.slice(length), rest.slice(0, length) + rest, piece + rest, piece + rest.slice(piece.length)];
    result = before + (oneIn(chance, 20) ? "" : chance.pick(afters));
  }
  return result;
}

/** Every key and short text in a value. The ids that a command might name are among them. */
export function wordsIn(value, words = new Set()) {
  if (typeof value === "string" && value.length <= 40) words.add(value);
  for (const [key, part] of isNested(value) ? Object.entries(value) : []) wordsIn(part, words.add(key));
  return words;
}

/** A value that fits a JSON Schema, and leans to its edges. `wordFor` gives text for a field, by its name. */
export function fitting(chance, schema, wordFor, field = "") {
  const again = (part, name = field) => fitting(chance, part, wordFor, name);
  const forms = schema.oneOf ?? schema.anyOf;
  if (forms) return again(chance.pick(forms));
  if ("const" in schema) return schema.const;
  if (schema.enum) return chance.pick(schema.enum);
  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {});
      const given = fields.filter(([name]) => schema.required?.includes(name) || oneIn(chance, 2));
      return Object.fromEntries(given.map(([name, part]) => [name, again(part, name)]));
    }
    case "array": {
      const length = chance.between(schema.minItems ?? 0, Math.min(schema.maxItems ?? 4, 6));
      return schema.prefixItems?.map((part) => again(part)) ?? Array.from({ length }, () => again(schema.items));
    }
    case "integer":
    case "number": {
      const { minimum = -1, maximum = 1000 } = schema;
      const small = Math.min(maximum, Math.max(minimum, chance.between(0, 3)));
      return chance.pick([minimum, maximum, small, small, Math.min(maximum, small + chance.between(0, 40))]);
    }
    case "boolean":
      return oneIn(chance, 2);
    case "string":
      return wordFor(field);
    default:
      return null;
  }
}

/** The one game with no adventure of ours plays this. */
export const PLAIN_STORY = fileURLToPath(new URL("../fixtures/ferry", import.meta.url));
export const everyCatalog = new Catalog(GAMES).load(OWN_STORIES).load(PLAIN_STORY);

export function adventureOf(game) {
  const [id] = [...everyCatalog.latest].find(([, edition]) => edition.game === game.id) ?? [];
  if (!id) throw new Error(`No adventure in the catalog plays ${game.id}. Stock one here.`);
  return id;
}
