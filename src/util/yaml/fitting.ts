import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from "yaml";
import * as z from "zod";
import { allOf, nearestTo, oneOf } from "../english.js";
import type { Complain } from "../faults.js";
import { fieldInWords } from "../zod-messages.js";
import { type Parsed, UNREADABLE } from "./syntax.js";

export type Path = readonly PropertyKey[];
type Schema = z.core.$ZodType;

const YES = /^(true|yes|on|y)$/i;
const NO = /^(false|no|off|n)$/i;

/** `Dawn After`, `dawn-after` and `dawnAfter` are one word. */
function folded(word: string): string {
  return word.toLowerCase().replace(/(?<=\S)[\s_-]+/g, "");
}

function bare(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return bare(schema.in);
  const { innerType } = schema._zod.def as { innerType?: Schema };
  return innerType ? bare(innerType) : schema;
}

/** What a word stands for, where this is wanted. One that stands for nothing is left for the schema to refuse. */
function meaningOf(word: string, schema: Schema): unknown {
  if (schema instanceof z.ZodNumber) {
    const number = word.trim().replace(/^[−–—‑]/, "-");
    return /^[-+]?\d+(\.\d{1,2})?$/.test(number) ? Number(number) || 0 : word;
  }
  if (schema instanceof z.ZodBoolean) return YES.test(word) || (NO.test(word) ? false : word);
  if (schema instanceof z.ZodString) return schema.safeParse(word).data ?? word;
  if (schema instanceof z.ZodUnion) {
    const meanings = schema.options.map((option) => meaningOf(word, bare(option)));
    return meanings.find((meaning) => schema.safeParse(meaning).success) ?? word;
  }
  return [...(schema._zod.values ?? [])].find((value) => folded(String(value)) === folded(word)) ?? word;
}

function isNothing({ type, value }: Scalar, schema: Schema): boolean {
  const mayBeText = bare(schema) instanceof z.ZodString && !z.safeParse(schema, undefined).success;
  return type === "PLAIN" && (value === "" || value === "~" || (value === "null" && !mayBeText));
}

interface Entry {
  written: string;
  line: number;
  node: unknown;
  /** It came by `<<`, and gives way to the map's own. */
  isMerged?: boolean;
}

/** Reads parsed YAML as its schema wants it, and remembers the line of every value. */
export class Fitting {
  readonly #lines = new Map<string, number>();
  /** Each place that has been complained of already. */
  readonly spoilt: Path[] = [];
  /** The maps with a key that could not be placed, which may be the one that they lack. */
  readonly muddled: Path[] = [];

  constructor(
    private readonly parsed: Parsed,
    private readonly complain: Complain,
  ) {}

  lineAt(path: Path): number {
    return this.#lines.get(JSON.stringify(path)) ?? (path.length > 0 ? this.lineAt(path.slice(0, -1)) : 1);
  }

  fit(written: unknown, wanted: Schema, path: Path): unknown {
    const node = this.#resolved(written);
    const schema = bare(wanted);
    if (isAlias(node) || (isScalar(node) && node.value === UNREADABLE)) return this.#spoil(path);
    if (!isNode(node)) return undefined;
    if (node.tag?.startsWith("!")) return this.#spoil(path, "starts with !, which YAML drops. Put it in quotes.");
    if (isScalar(node)) return this.#scalar(node, wanted, path);
    if (schema instanceof z.ZodUnion) {
      const isKind = (option: Schema): boolean =>
        ["array", "tuple"].includes(bare(option)._zod.def.type) === isSeq(node);
      const holder = schema.options.filter((option) => /object|record|array|tuple/.test(bare(option)._zod.def.type));
      return this.fit(node, holder.find(isKind) ?? z.unknown(), path);
    }
    if (isSeq(node)) {
      const items = schema instanceof z.ZodTuple ? schema.def.items : [];
      return node.items.map((item, index) => {
        if (isNode(item)) this.#lines.set(JSON.stringify([...path, index]), this.parsed.lineOf(item));
        return this.fit(item, schema instanceof z.ZodArray ? schema.element : (items[index] ?? z.unknown()), [
          ...path,
          index,
        ]);
      });
    }
    // A text such as {rival} looks like a map.
    const source = this.parsed.text.slice(node.range?.[0], node.range?.[1]);
    if (schema instanceof z.ZodString && /^\{[^:,]+\}$/.test(source)) return source;
    if (schema instanceof z.ZodObject) return this.#object(node, schema, path);
    const { keyType, valueType } = schema instanceof z.ZodRecord ? schema : z.record(z.string(), z.unknown());
    const keyed = this.#entries(node).map((entry) => ({ ...entry, key: String(meaningOf(entry.written, keyType)) }));
    return this.#gathered(keyed, () => valueType, path);
  }

  #resolved(node: unknown): unknown {
    return (isAlias(node) && this.parsed.anchored.get(node)) || node;
  }

  #spoil(path: Path, problem?: string): undefined {
    this.spoilt.push(path);
    if (problem) this.complain(this.lineAt(path), `${fieldInWords(path) || "The file"} ${problem}`);
    return undefined;
  }

  #scalar(node: Scalar, wanted: Schema, path: Path): unknown {
    const schema = bare(wanted);
    const isText = schema instanceof z.ZodString;
    const isEmpty = isNothing(node, wanted);
    if (isText && node.type === "PLAIN" && (isEmpty ? /^[^\s#]/ : /^\d/).test(node.comment ?? "")) {
      const cure = "Put the whole text in quotes, or a space after the # if it is a comment.";
      return this.#spoil(path, `is cut short, since # starts a comment. ${cure}`);
    }
    if (!isEmpty) return meaningOf(String(node.value), schema);
    return schema instanceof z.ZodObject && !z.safeParse(wanted, undefined).success ? {} : undefined;
  }

  #entries(map: Node): Entry[] {
    return (map as YAMLMap).items.flatMap(({ key: keyNode, value: node }): Entry[] => {
      const key = this.#resolved(keyNode);
      const written = isScalar(key) ? String(key.value).trim() : "{…}";
      if (written !== "<<") return [{ written, node, line: this.parsed.lineOf(isNode(keyNode) ? keyNode : map) }];
      const merged = (isSeq(node) ? node.items : [node]).map((each) => this.#resolved(each)).filter(isMap);
      return merged.flatMap((each) => this.#entries(each)).map((entry) => ({ ...entry, isMerged: true }));
    });
  }

  #object(map: Node, schema: z.ZodObject, path: Path): object {
    const fields = Object.keys(schema.shape);
    const fieldFor = ({ written }: Entry): string | undefined => fields.find((key) => folded(key) === folded(written));
    const entries = this.#entries(map);
    const unused = fields.filter((field) => !entries.some((entry) => fieldFor(entry) === field));
    const keyed = entries.flatMap((entry) => {
      const field = fieldFor(entry);
      if (field) return [{ ...entry, key: field }];
      if (!(schema.def.catchall instanceof z.ZodNever)) return [];
      // Reading on as if it were spelt rightly spares the author a complaint that the field is missing.
      const meant = entry.node === null ? undefined : nearestTo(entry.written, unused);
      if (!meant) this.muddled.push(path);
      if (!isScalar(entry.node) || entry.node.value !== UNREADABLE) {
        const problem = `${fieldInWords(path) || "The file"} has no field called "${entry.written.slice(0, 40)}".`;
        this.complain(entry.line, `${problem} ${cureFor(entry, meant, fields)}`);
      }
      return meant ? [{ ...entry, key: meant }] : [];
    });
    return this.#gathered(keyed, (key) => schema.shape[key], path);
  }

  #gathered(entries: (Entry & { key: string })[], schemaOf: (key: string) => Schema, path: Path): object {
    const kept = new Map<string, Entry>();
    for (const entry of entries) {
      const first = kept.get(entry.key);
      if (!first || (first.isMerged && !entry.isMerged)) kept.set(entry.key, entry);
      else if (!entry.isMerged && entry.written !== UNREADABLE) {
        const twins = `${allOf([`"${first.written}" on line ${first.line}`, `"${entry.written}"`])} are one name`;
        const problem = first.written === entry.written ? `"${first.written}" is also on line ${first.line}` : twins;
        this.muddled.push(path, [...path, entry.key]);
        this.complain(entry.line, `This is given twice: ${problem}. Rename one, or remove it.`);
      }
    }
    const values = [...kept].flatMap(([key, { node, line }]) => {
      this.#lines.set(JSON.stringify([...path, key]), line);
      if (key !== UNREADABLE) return [[key, this.fit(node, schemaOf(key), [...path, key])]];
      this.muddled.push(path);
      return [];
    });
    return Object.fromEntries(values);
  }
}

function cureFor({ written, node }: Entry, meant: string | undefined, fields: readonly string[]): string {
  if (meant) return `Did you mean "${meant}"?`;
  if (written.includes(":")) return "Put a space after the colon.";
  if (node === null) return "If it is more of the text before it, put all of that text in quotes.";
  return `Check its indentation, or use ${oneOf(fields)}.`;
}
