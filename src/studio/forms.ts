// A form for any part of adventure.yaml, made from the schema that checks it.
import * as z from "zod";
import { pictureAmong } from "../engine/editions.js";
import { draftIn, yamlNamed } from "../engine/find-files.js";
import { MOODS, moodsSchema, writtenMoodSchema } from "../engine/moods.js";
import { AMBIENCES } from "../engine/sounds.js";
import { capitalised } from "../util/english.js";
import { entryOf } from "../util/input.js";
import { memoize } from "../util/memoize.js";
import { fileNamed } from "../util/paths.js";
import type { Workspace } from "./workspace.js";

type Schema = z.core.JSONSchema.JSONSchema;
type Option = [value: string, text: string];

const PICTURE_FIELDS = ["picture", "portrait", "cover", "stranger"];
const IS_OWN_INK = /(?<!\brules)\.ink$/i;
const FILE_FIELDS = { story: IS_OWN_INK, frame: IS_OWN_INK, extras: /(?<!^adventure|^heroes)\.ya?ml$/i };
/** The chart has a view of its own, and the others say which game it is. */
const NOT_IN_A_FORM = ["chart", "game", "extends"];
const LONG_TEXT = 150;

type Control =
  | { kind: "text" | "long" | "lines" | "colour"; value: string }
  | { kind: "number"; value: string; least: number; most: number }
  | { kind: "tick"; isOn: boolean }
  | { kind: "choice"; value: string; options: Option[] }
  | { kind: "some"; values: string[]; options: Option[] }
  | { kind: "picture"; value: string; id: string | null }
  | { kind: "group"; fields: Field[]; isFilled: boolean }
  /** Entries whose keys the author picks. `usual` is the value of a new one. */
  | { kind: "entries"; fields: Field[]; usual: unknown };

export type Field = Control & {
  path: string[];
  label: string;
  hint: string;
  /** How many keys of its path name entries, which stay even if they are left empty. */
  kept: number;
};

const jsonSchemaOf = memoize((schema: z.ZodType) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));

function partOf(schema: unknown): Schema {
  return typeof schema === "object" && schema ? (schema as Schema) : {};
}

class Form {
  constructor(private readonly workspace: Workspace) {}

  fieldsOf({ properties = {} }: Schema, path: string[], value: unknown, kept: number): Field[] {
    return Object.entries(properties).flatMap(([key, schema]) => {
      const label =
        entryOf(this.workspace.authoring.labels ?? {}, key) ??
        capitalised(key.replace(/\p{Lu}/gu, " $&").toLowerCase());
      return this.#field(partOf(schema), [...path, key], entryOf(partOf(value), key), kept, label);
    });
  }

  #field(schema: Schema, path: string[], value: unknown, kept: number, label: string): Field[] {
    const control = this.#control(schema, path, value, kept);
    return control
      ? [{ ...control, path, label, hint: capitalised((schema.description ?? "").replace(`${label}: `, "")), kept }]
      : [];
  }

  /** The entries of whichever list this path may name. */
  #optionsAt(path: readonly string[]): Option[] | undefined {
    const matches = (pattern: string): boolean => {
      const keys = pattern.split(".");
      return keys.length === path.length && keys.every((key, place) => key === "*" || key === path[place]);
    };
    const list = this.workspace.lists.find(({ values = [] }) => values.some(matches));
    return list && [...this.workspace.namesIn(list)];
  }

  #control(schema: Schema, path: string[], value: unknown, kept: number): Control | undefined {
    const typed = String(value ?? "");
    const options = schema.enum?.map((each): Option => [`${each}`, capitalised(`${each}`)]) ?? this.#optionsAt(path);
    if (options) return { kind: "choice", value: typed || String(schema.default ?? ""), options };
    switch (schema.type) {
      case "boolean":
        return { kind: "tick", isOn: value === true };
      case "integer":
        return { kind: "number", value: typed, least: schema.minimum ?? 0, most: schema.maximum ?? 0 };
      case "array":
        return this.#list(partOf(schema.items), path, Array.isArray(value) ? value.map(String) : []);
      case "object":
        return schema.properties
          ? { kind: "group", fields: this.fieldsOf(schema, path, value, kept), isFilled: value !== undefined }
          : this.#entries(partOf(schema.additionalProperties), path, value);
      default:
        return this.#text(schema, path.at(-1) ?? "", typed);
    }
  }

  #text({ maxLength = 0 }: Schema, key: string, value: string): Control {
    const { pictures = {}, texts = {} } = this.workspace.opened?.folder ?? {};
    const files = Object.keys(texts).filter((file) => entryOf(FILE_FIELDS, key)?.test(file));
    if (Object.hasOwn(FILE_FIELDS, key)) return { kind: "choice", value, options: files.map((file) => [file, file]) };
    if (!PICTURE_FIELDS.includes(key))
      return { kind: key === "accent" ? "colour" : maxLength > LONG_TEXT ? "long" : "text", value };
    return { kind: "picture", value, id: pictureAmong(pictures, fileNamed(value, Object.keys(pictures))) };
  }

  #list(item: Schema, path: string[], values: string[]): Control | undefined {
    const sounds = [...AMBIENCES, ...Object.keys(this.workspace.opened?.folder.sounds ?? {})];
    const options =
      path.at(-1) === "sound" ? sounds.map((each): Option => [each, each]) : this.#optionsAt([...path, "*"]);
    if (options) return { kind: "some", values, options };
    return item.type === "string" ? { kind: "lines", value: values.join("\n") } : undefined;
  }

  #entries(entry: Schema, path: string[], value: unknown): Control {
    const fields = Object.entries(partOf(value)).flatMap(([key, each]) =>
      this.#field(entry, [...path, key], each, path.length + Number(entry.type === "object"), key),
    );
    const usual =
      entry.type === "object" ? {} : (this.#optionsAt([...path, "*"])?.[0]?.[0] ?? (entry.type === "string" ? "" : 0));
    return { kind: "entries", fields, usual };
  }
}

/** The fields of one entry of a list, but for its name. With no list, those of the adventure as a whole. */
export function formOf(workspace: Workspace, key?: string, id = ""): Field[] {
  const { schema, manifest, lists } = workspace;
  if (!schema) return [];
  const [whole, form] = [jsonSchemaOf(schema), new Form(workspace)];
  const list = lists.find((each) => each.key === key);
  if (!list) {
    const elsewhere = [...NOT_IN_A_FORM, ...lists.map((each) => each.key)];
    const properties = Object.fromEntries(
      Object.entries(whole.properties ?? {}).filter(([each]) => !elsewhere.includes(each)),
    );
    return form.fieldsOf({ properties }, [], manifest, 0);
  }
  const entry = partOf(partOf(whole.properties?.[list.key]).additionalProperties);
  const fields = form.fieldsOf(entry, [list.key, id], entryOf(partOf(manifest[list.key]), id), 2);
  return fields.filter(({ path }) => path.at(-1) !== list.nameField);
}

/** The fields of pictures.yaml for the picture that has this id. Their paths start with that file's name. */
export function moodFormOf(workspace: Workspace, id: string | null | undefined): Field[] {
  const folder = workspace.opened?.folder;
  const names = Object.keys(folder?.pictures ?? {}).filter((name) => folder?.pictures[name] === id);
  if (!folder || !names[0]) return [];
  const { draft = {} } = draftIn(folder, yamlNamed(MOODS, folder), moodsSchema);
  const key = Object.keys(draft).findLast((written) => fileNamed(written, names)) ?? names[0];
  return new Form(workspace).fieldsOf(jsonSchemaOf(writtenMoodSchema), [MOODS, key], entryOf(draft, key), 1);
}
