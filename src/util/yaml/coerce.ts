import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from "yaml";
import * as z from "zod";
import { andList, nearestTo, oneOf } from "../english.js";
import type { Complain } from "../faults.js";
import { fieldInWords } from "../zod-messages.js";
import { type Parsed, UNREADABLE } from "./parse.js";

export type Path = readonly PropertyKey[];
type Schema = z.core.$ZodType;

const YES = /^(true|yes|on|y)$/i;
const NO = /^(false|no|off|n)$/i;

/** `Dawn After`, `dawn-after` and `dawnAfter` are one word. */
function looseSpelling(word: string): string {
  return word.toLowerCase().replace(/(?<=\S)[\s_-]+/g, "");
}

function unwrap(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return unwrap(schema.in);
  const { innerType } = schema._zod.def as { innerType?: Schema };
  return innerType ? unwrap(innerType) : schema;
}

/** Turns text into the number, boolean or listed value that the schema wants. Other text is left for it to refuse. */
function coerceText(word: string, schema: Schema): unknown {
  if (schema instanceof z.ZodNumber) {
    const number = word.trim().replace(/^[−–—‑]/, "-");
    return /^[-+]?\d+(\.\d{1,2})?$/.test(number) ? Number(number) || 0 : word;
  }
  if (schema instanceof z.ZodBoolean) return YES.test(word) || (NO.test(word) ? false : word);
  if (schema instanceof z.ZodString) return schema.safeParse(word).data ?? word;
  if (schema instanceof z.ZodUnion) {
    const values = schema.options.map((option) => coerceText(word, unwrap(option)));
    return values.find((value) => schema.safeParse(value).success) ?? word;
  }
  return [...(schema._zod.values ?? [])].find((value) => looseSpelling(String(value)) === looseSpelling(word)) ?? word;
}

function isNull({ type, value }: Scalar, schema: Schema): boolean {
  const mayBeText = unwrap(schema) instanceof z.ZodString && !z.safeParse(schema, undefined).success;
  return type === "PLAIN" && (value === "" || value === "~" || (value === "null" && !mayBeText));
}

interface Entry {
  written: string;
  line: number;
  node: unknown;
  /** It was merged in by `<<`, so the map's own entry wins. */
  isMerged?: boolean;
}

/** Turns YAML nodes into the plain values that a zod schema expects, and keeps the line of each path. */
export class Coercer {
  readonly #lines = new Map<string, number>();
  /** The paths that have been reported already. */
  readonly reported: Path[] = [];
  /** The maps with an unknown or repeated key. It may be a misspelling of a key that they seem to lack. */
  readonly withBadKeys: Path[] = [];

  constructor(
    private readonly parsed: Parsed,
    private readonly complain: Complain,
  ) {}

  lineAt(path: Path): number {
    return this.#lines.get(JSON.stringify(path)) ?? (path.length > 0 ? this.lineAt(path.slice(0, -1)) : 1);
  }

  coerce(written: unknown, wanted: Schema, path: Path): unknown {
    const node = this.#followAlias(written);
    const schema = unwrap(wanted);
    if (isScalar(node) && node.value === UNREADABLE) return this.#reject(path);
    if (!isNode(node)) return undefined;
    if (node.tag?.startsWith("!")) return this.#reject(path, "starts with !, which YAML drops. Put it in quotes.");
    if (isScalar(node)) return this.#scalar(node, wanted, path);
    if (schema instanceof z.ZodUnion) {
      const isKind = (option: Schema): boolean =>
        ["array", "tuple"].includes(unwrap(option)._zod.def.type) === isSeq(node);
      const containers = schema.options.filter((option) =>
        /object|record|array|tuple/.test(unwrap(option)._zod.def.type),
      );
      return this.coerce(node, containers.find(isKind) ?? z.unknown(), path);
    }
    if (isSeq(node)) {
      const items = schema instanceof z.ZodTuple ? schema.def.items : [];
      return node.items.map((item, index) => {
        const itemSchema = schema instanceof z.ZodArray ? schema.element : (items[index] ?? z.unknown());
        if (isNode(item)) this.#lines.set(JSON.stringify([...path, index]), this.parsed.lineOf(item));
        return this.coerce(item, itemSchema, [...path, index]);
      });
    }
    // A text such as {rival} looks like a map.
    const source = this.parsed.text.slice(node.range?.[0], node.range?.[1]);
    if (schema instanceof z.ZodString && /^\{[^:,]+\}$/.test(source)) return source;
    if (schema instanceof z.ZodObject) return this.#object(node, schema, path);
    const { keyType, valueType } = schema instanceof z.ZodRecord ? schema : z.record(z.string(), z.unknown());
    const keyed = this.#entries(node).map((entry) => ({ ...entry, key: String(coerceText(entry.written, keyType)) }));
    return this.#toObject(keyed, () => valueType, path);
  }

  #followAlias(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.parsed.document) : node;
  }

  #reject(path: Path, problem?: string): undefined {
    this.reported.push(path);
    if (problem) this.complain(this.lineAt(path), `${fieldInWords(path) || "The file"} ${problem}`);
    return undefined;
  }

  #scalar(node: Scalar, wanted: Schema, path: Path): unknown {
    const schema = unwrap(wanted);
    const isText = schema instanceof z.ZodString;
    const isEmpty = isNull(node, wanted);
    if (isText && node.type === "PLAIN" && (isEmpty ? /^[^\s#]/ : /^\d/).test(node.comment ?? "")) {
      const cure = "Put the whole text in quotes, or a space after the # if it is a comment.";
      return this.#reject(path, `is cut short, since # starts a comment. ${cure}`);
    }
    if (!isEmpty) return coerceText(String(node.value), schema);
    return schema instanceof z.ZodObject && !z.safeParse(wanted, undefined).success ? {} : undefined;
  }

  #entries(map: Node): Entry[] {
    return (map as YAMLMap).items.flatMap(({ key: keyNode, value: node }): Entry[] => {
      const key = this.#followAlias(keyNode);
      const written = isScalar(key) ? String(key.value).trim() : "{…}";
      if (written !== "<<") return [{ written, node, line: this.parsed.lineOf(isNode(keyNode) ? keyNode : map) }];
      const merged = (isSeq(node) ? node.items : [node]).map((each) => this.#followAlias(each)).filter(isMap);
      return merged.flatMap((each) => this.#entries(each)).map((entry) => ({ ...entry, isMerged: true }));
    });
  }

  #object(map: Node, schema: z.ZodObject, path: Path): object {
    const fields = Object.keys(schema.shape);
    const fieldFor = ({ written }: Entry): string | undefined =>
      fields.find((key) => looseSpelling(key) === looseSpelling(written));
    const entries = this.#entries(map);
    const unused = fields.filter((field) => !entries.some((entry) => fieldFor(entry) === field));
    const keyed = entries.flatMap((entry) => {
      const field = fieldFor(entry);
      if (field) return [{ ...entry, key: field }];
      if (!(schema.def.catchall instanceof z.ZodNever)) return [];
      // A misspelt key is reported and then read as the right one, so that the field is not also reported missing.
      const meant = entry.node === null ? undefined : nearestTo(entry.written, unused);
      if (!meant) this.withBadKeys.push(path);
      if (!isScalar(entry.node) || entry.node.value !== UNREADABLE) {
        const problem = `${fieldInWords(path) || "The file"} has no field called "${entry.written.slice(0, 40)}".`;
        this.complain(entry.line, `${problem} ${hintFor(entry, meant, fields)}`);
      }
      return meant ? [{ ...entry, key: meant }] : [];
    });
    return this.#toObject(keyed, (key) => schema.shape[key], path);
  }

  #toObject(entries: (Entry & { key: string })[], schemaOf: (key: string) => Schema, path: Path): object {
    const kept = new Map<string, Entry>();
    for (const entry of entries) {
      const first = kept.get(entry.key);
      if (!first || (first.isMerged && !entry.isMerged)) kept.set(entry.key, entry);
      else if (!entry.isMerged && entry.written !== UNREADABLE) {
        const clash = `${andList([`"${first.written}" on line ${first.line}`, `"${entry.written}"`])} are one name`;
        const problem = first.written === entry.written ? `"${first.written}" is also on line ${first.line}` : clash;
        this.withBadKeys.push(path, [...path, entry.key]);
        this.complain(entry.line, `This is given twice: ${problem}. Rename one, or remove it.`);
      }
    }
    const values = [...kept].flatMap(([key, { node, line }]) => {
      this.#lines.set(JSON.stringify([...path, key]), line);
      if (key !== UNREADABLE) return [[key, this.coerce(node, schemaOf(key), [...path, key])]];
      this.withBadKeys.push(path);
      return [];
    });
    return Object.fromEntries(values);
  }
}

function hintFor({ written, node }: Entry, meant: string | undefined, fields: readonly string[]): string {
  if (meant) return `Did you mean "${meant}"?`;
  if (written.includes(":")) return "Put a space after the colon.";
  if (node === null) return "If it is more of the text before it, put all of that text in quotes.";
  return `Check its indentation, or use ${oneOf(fields)}.`;
}
