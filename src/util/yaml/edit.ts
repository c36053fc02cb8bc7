import { isDeepStrictEqual } from "node:util";
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { mergeLines } from "../merge-lines.js";
import { refuse } from "../refusal.js";
import { indentOf, isBlank } from "./normalise.js";
import { parseYaml } from "./parse.js";

export type Keys = readonly string[];

/** A list or a map that is shorter than this goes on one line. */
const LONGEST_FLOW = 110;

function looseSpelling(key: string, separator: string): string {
  return key
    .trim()
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s\p{Pd}]+/gu, separator);
}

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

/** `Old Mill` is the id old-mill, and `dawn after` is the field dawnAfter. */
function pairIn({ items }: YAMLMap, key: string): Pair | undefined {
  const separator = /\p{Ll}\p{Lu}/u.test(key) ? "" : "-";
  const spelt = (each: string): string => looseSpelling(separator ? each : each.replaceAll("_", ""), separator);
  return items.find((pair) => spelt(keyOf(pair)) === spelt(key));
}

function nodeOf(value: unknown): Node {
  if (typeof value !== "object" || value === null) {
    const scalar = new Scalar(String(value));
    // Bare, some would be read as nothing, and curly quotes as marks round the text and not part of it.
    if (/^(|~|null)$|[“”„«»‘]|^’/.test(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE;
    return scalar;
  }
  const parts = (value instanceof Map ? [...value] : Object.entries(value)).filter(([, part]) => part !== undefined);
  const node = Array.isArray(value)
    ? Object.assign(new YAMLSeq(), { items: value.map(nodeOf) })
    : Object.assign(new YAMLMap(), { items: parts.map(([key, part]) => new Pair(nodeOf(key), nodeOf(part))) });
  node.flow = JSON.stringify(value).length < LONGEST_FLOW;
  return node;
}

function documentOf(text: string, file: string): Document {
  const complain = (line: number, message: string): never =>
    refuse(`${file} cannot be changed until line ${line} is mended. ${message}`);
  const { document, text: read } = parseYaml(text, complain) ?? complain(1, "");
  if (!isMap(document.contents))
    document.contents = Object.assign(new YAMLMap(), { commentBefore: document.contents?.commentBefore });
  // The library would move a comment that follows a heading down to the next line.
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isCollection(value) || !/^: +#/.test(read.slice(key.range?.[1], value.range?.[0]))) return;
      const [own, ...below] = value.commentBefore?.split("\n") ?? [];
      key.comment = own;
      value.commentBefore = below.join("\n") || null;
    },
  });
  return document;
}

/** Changes values in a YAML file, and leaves its comments, its order and every other line as they were typed. */
export class YamlEditor {
  readonly #document: Document;
  /** The file as the library would write it, before any change. */
  readonly #tidied: string;

  constructor(
    private readonly original: string,
    file: string,
  ) {
    this.#document = documentOf(original, file);
    this.#tidied = this.#written();
  }

  /** Makes the maps on the way to it too. */
  set(path: Keys, value: unknown): void {
    const [map, key = ""] = [this.#mapAt(path.slice(0, -1), true) as YAMLMap, path.at(-1)];
    const [pair, node] = [pairIn(map, key), nodeOf(value)];
    if (!pair) {
      if (map.items.length === 0 && path.length <= 2) map.flow = false;
      map.items.push(new Pair(nodeOf(key), node));
      return;
    }
    if (isNode(pair.value)) {
      const { comment, commentBefore, anchor } = pair.value as Scalar;
      Object.assign(node, { comment, commentBefore, anchor });
    }
    pair.value = node;
  }

  /** Any map that this leaves empty goes too, but for those among the first `kept` keys. */
  remove(path: Keys, kept: number = path.length - 1): void {
    const map = this.#mapAt(path.slice(0, -1));
    if (!map) return;
    const pair = pairIn(map, path.at(-1) ?? "");
    map.items = map.items.filter((each) => each !== pair);
    if (map.items.length === 0 && path.length - 1 > kept) this.remove(path.slice(0, -1), kept);
  }

  /** In a pattern, `*` stands for every key of a map, or every item of a list. */
  renameKeys(pattern: Keys, from: string, to: string): void {
    for (const map of this.#nodesAt(pattern).filter(isMap)) {
      const key = pairIn(map, from)?.key;
      if (isScalar(key)) key.value = to;
    }
  }

  renameValues(pattern: Keys, from: string, to: string): void {
    for (const scalar of this.#nodesAt(pattern).filter(isScalar))
      if (looseSpelling(String(scalar.value), "-") === from) scalar.value = to;
  }

  get text(): string {
    const changed = this.#written();
    // The library tidies the whole file, so only what differs between its two versions is carried to the original.
    const { text } = mergeLines(this.#tidied, this.original, changed);
    const contentOf = (each: string): unknown => {
      let isSound = true;
      const parsed = parseYaml(each, () => {
        isSound = false;
      });
      return isSound && parsed?.document.toJS({ mapAsMap: true });
    };
    return isDeepStrictEqual(contentOf(text), contentOf(changed)) ? text : changed;
  }

  #written(): string {
    const indented = this.original.split("\n").find((line) => !isBlank(line) && line.startsWith(" "));
    const text = this.#document.toString({ lineWidth: 0, indent: indentOf(indented ?? "  ") });
    // The library pads both kinds of bracket or neither, and people pad only braces.
    return text.replace(/^(\s*[^\s#"'][^"'[]*: )\[ ([^[\]]*) \]$/gm, "$1[$2]");
  }

  #nodesAt(pattern: Keys): unknown[] {
    return pattern.reduce<unknown[]>(
      (nodes, key) =>
        nodes.flatMap((node) => {
          if (!isMap(node)) return isSeq(node) && key === "*" ? node.items : [];
          return key === "*" ? node.items.map(({ value }) => value) : [pairIn(node, key)?.value];
        }),
      [this.#document.contents],
    );
  }

  #mapAt(path: Keys, makes = false): YAMLMap | undefined {
    let map = this.#document.contents as YAMLMap;
    for (const [depth, key] of path.entries()) {
      let pair = pairIn(map, key);
      // An alias gets a copy of its own, so that a change here is not also made where it points.
      if (pair && isAlias(pair.value))
        pair.value = Object.assign(pair.value.resolve(this.#document)?.clone() ?? {}, { anchor: undefined });
      if (!isMap(pair?.value) && !makes) return undefined;
      if (!pair) {
        pair = new Pair(Object.assign(nodeOf(key), { spaceBefore: depth === 0 && map.items.length > 0 }));
        map.items.push(pair);
      }
      if (!isMap(pair.value))
        pair.value = Object.assign(new YAMLMap(), { commentBefore: (pair.value as Node | null)?.comment });
      map = pair.value as YAMLMap;
    }
    return map;
  }
}
