import type * as z from "zod";
import { andList, withStop } from "./english.js";
import { type Fault, Faults } from "./faults.js";
import { Coercer, type Path } from "./yaml/coerce.js";
import { parseYaml } from "./yaml/parse.js";
import { fieldInWords, zodMessage } from "./zod-messages.js";

/** A value with whatever was wrong in it left out, and no defaults put in. */
export type Draft<Value> = Value extends object ? { [Key in keyof Value]?: Draft<Value[Key]> | undefined } : Value;

export interface YamlFile<Value> {
  value: Value;
  /** A fault on the line where `path` is written, or where its nearest parent is. */
  faultAt(path: Path, message: string): Fault;
}

export interface YamlDraft<Value> extends YamlFile<Value | undefined> {
  /** `value` is undefined unless this is empty. */
  faults: Fault[];
  /** The sound parts of the file, so that they can be checked further in the same pass. */
  draft: Draft<Value> | undefined;
  /** Whether a fault may have changed the value at this path, or its keys. Checks that depend on it should be skipped. */
  isUnsure(...path: Path): boolean;
}

function isWithin(path: Path, outer: Path): boolean {
  return outer.every((part, index) => path[index] === part);
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key], value);
}

function describeIssue(issue: z.core.$ZodIssue, all: readonly z.core.$ZodIssue[]): string {
  const parent = issue.path.slice(0, -1);
  const isMissing = ({ message, path }: z.core.$ZodIssue): boolean =>
    message === "is missing" && path.length === issue.path.length && isWithin(path, parent);
  if (isMissing(issue)) {
    const keys = all.filter(isMissing).map(({ path }) => String(path.at(-1)));
    const verdict = keys.length > 1 ? "are missing. Give each a value." : "is missing. Give it a value.";
    return `${fieldInWords([...parent, andList(keys)])} ${verdict}`;
  }
  const message = issue.code === "invalid_key" ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  return `${fieldInWords(issue.path) || "The file"} ${withStop(message)}`;
}

/**
 * Reads YAML as people type it, and goes on past its faults. The schema says what each word means: keys and listed
 * values may be in any letter case, and `no` or `1984` is text wherever text is wanted.
 */
export function draftYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): YamlDraft<Value> {
  const faults: Fault[] = [];
  function complain(line: number, message: string): void {
    faults.push({ file, line, message });
  }
  const parsed = parseYaml(text, complain);
  if (!parsed) {
    const faultAt = (_: Path, message: string): Fault => ({ file, line: 1, message });
    return { value: undefined, draft: undefined, faults, faultAt, isUnsure: () => true };
  }

  const coercer = new Coercer(parsed, complain);
  const { reported, withBadKeys } = coercer;
  const draft = coercer.coerce(parsed.document.contents, schema, []);
  const isEmpty = draft === undefined && reported.length === 0;
  const hasBadKeys = (path: Path): boolean =>
    withBadKeys.some((each) => each.length === path.length && isWithin(path, each));
  const isReported = (path: Path): boolean =>
    reported.some((each) => isWithin(path, each)) ||
    (valueAt(draft, path) === undefined && hasBadKeys(path.slice(0, -1)));

  const { data, error } = schema.safeParse(draft ?? {}, { error: zodMessage });
  const issues = (error?.issues ?? [])
    .filter(({ path }) => !isReported(path))
    .map((issue) =>
      issue.path.length > 0 && valueAt(draft, issue.path) === undefined ? { ...issue, message: "is missing" } : issue,
    );
  const seen = new Set<string>();
  for (const issue of issues) {
    const message = (isEmpty ? "This file is empty, so " : "") + describeIssue(issue, issues);
    const place = JSON.stringify(issue.path);
    if (!seen.has(place) && !seen.has(message))
      complain(issue.message === "is missing" && isEmpty ? 1 : coercer.lineAt(issue.path), message);
    seen.add(place).add(message);
  }
  if (isEmpty) reported.push([]);
  for (const { path, code } of issues) {
    reported.push(path);
    const [parent, key] = [valueAt(draft, path.slice(0, -1)), path.at(-1)];
    // A key that is misspelt, or a list that is too short, still holds what is worth checking.
    const isUseless = code === "invalid_type" || typeof valueAt(draft, path) !== "object";
    if (parent && key !== undefined && isUseless) Object.assign(parent, { [key]: undefined });
  }
  return {
    value: faults.length === 0 ? data : undefined,
    draft: typeof draft === "object" ? (draft as Draft<Value>) : undefined,
    faults,
    faultAt: (path, message) => ({ file, line: coercer.lineAt(path), message }),
    isUnsure: (...path) => isReported(path) || hasBadKeys(path),
  };
}

/** Like `draftYaml`, but throws the faults if there are any. */
export function readYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): YamlFile<Value> {
  const { value, faults, faultAt } = draftYaml(file, text, schema);
  if (value === undefined) throw new Faults(faults);
  return { value, faultAt };
}
