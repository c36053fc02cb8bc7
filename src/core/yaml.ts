import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { ZodType } from "zod";
import { type Fault, Faults } from "./faults.js";
import { fieldInWords, inPlainWords } from "./input.js";
import { messageOf } from "./refusal.js";

export interface YamlFile<Value> {
  value: Value;
  /** A fault on the line where `path` is written, or where its nearest parent is. */
  faultAt(path: readonly PropertyKey[], message: string): Fault;
}

export function readYaml<Value>(file: string, text: string, schema: ZodType<Value>): YamlFile<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  if (document.errors.length > 0) {
    throw new Faults(document.errors.map(({ pos, message }) => ({ file, line: lineAt(pos[0]), message })));
  }

  function faultAt(path: readonly PropertyKey[], message: string): Fault {
    const node: unknown = document.getIn(path, true);
    if (isNode(node) && node.range) return { file, line: lineAt(node.range[0]), message };
    return path.length > 0 ? faultAt(path.slice(0, -1), message) : { file, line: 1, message };
  }

  let plain: unknown;
  try {
    plain = document.toJS();
  } catch (error) {
    throw new Faults([faultAt([], messageOf(error))]);
  }
  const parsed = schema.safeParse(plain, { error: inPlainWords });
  if (parsed.success) return { value: parsed.data, faultAt };
  throw new Faults(
    parsed.error.issues.map((issue) => {
      const fault = faultAt(issue.path, `${fieldInWords(issue.path) || "The file"} ${issue.message}`);
      const parent: unknown = document.getIn(issue.path, true);
      if (issue.code !== "unrecognized_keys" || !isMap(parent)) return fault;
      const key = parent.items
        .map((pair) => pair.key)
        .find((each) => isScalar(each) && String(each.value) === issue.keys[0]);
      return isScalar(key) && key.range ? { ...fault, line: lineAt(key.range[0]) } : fault;
    }),
  );
}
