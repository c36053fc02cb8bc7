import { createRequire } from "node:module";
import { type Fault, Faults } from "../util/faults.js";
import { messageOf } from "../util/refusal.js";
import { jsonWithChoices } from "./choices.js";
import { type CodeLine, codeLinesOf } from "./code.js";
import { type Gathered, gather, isRules, type Sources } from "./includes.js";
import { explainInkError, patchBadLine, unknownNameIn } from "./mending.js";
import { trimmedTo } from "./trimming.js";

const MOST_ROUNDS = 20;
/** A long story gets fewer rounds, so that its first faults are reported well within the time limit. */
const MOST_CHARACTERS_COMPILED = 3_000_000;

export interface InkResult {
  /** What a Runner runs, unless there are faults. */
  json: string | undefined;
  faults: Fault[];
  /** ink's warnings, such as loose ends. */
  warnings: Fault[];
}

/** A file and all that it includes, itself first. */
export function filesOf(file: string, sources: Sources): string[] {
  const { texts, faults } = gather(file, sources);
  if (faults.length > 0) throw new Faults(faults);
  return [...texts.keys()];
}

function compileOnce(story: string, texts: ReadonlyMap<string, string>): InkResult {
  // Loaded when first needed: our own stories are compiled already, so most starts never need it.
  const { Compiler, CompilerOptions }: typeof import("inkjs/types") = createRequire(import.meta.url)("inkjs/types");
  const result: InkResult = { json: undefined, faults: [], warnings: [] };
  function onError(report: string): void {
    const [, kind, file = story, line = "1", message = ""] =
      /^(ERROR|WARNING): (?:'(.+?)' )?(?:line (\d+): )?([\s\S]*)$/.exec(report) ?? [];
    if (kind) result[kind === "ERROR" ? "faults" : "warnings"].push({ file, line: Number(line), message });
  }
  const options = new CompilerOptions(story, [], false, onError, {
    ResolveInkFilename: (name: string): string => name,
    LoadInkFileContents: (name: string): string => texts.get(name) ?? "",
  });
  try {
    const compiled = new Compiler(texts.get(story) ?? "", options).Compile();
    result.json = jsonWithChoices(compiled, story, Object.fromEntries(texts));
  } catch (error) {
    const message =
      error instanceof RangeError
        ? "This is nested too deep. Look for braces or brackets left open."
        : messageOf(error);
    if (result.faults.length === 0) result.faults.push({ file: story, line: 1, message });
  }
  return result;
}

function commentsLeftOpen(texts: ReadonlyMap<string, string>): Fault[] {
  return [...texts].flatMap(([file, text]) => {
    const open = [...text.matchAll(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g)].find(([, closer]) => closer === "");
    const message = "This /* is never closed, so the rest of the file is a comment. Add the */.";
    return open ? [{ file, line: text.slice(0, open.index).split("\n").length, message }] : [];
  });
}

/**
 * Compiles a story. After an error it patches that line and compiles again, to report each mistake once.
 * If `entrances` lists the knots that the game goes to, whatever else in its rules the story has no use for is left out.
 */
export function examineInk(story: string, gathered: Gathered, entrances?: readonly string[]): InkResult {
  const texts = new Map(gathered.texts);
  const rules = [...texts.keys()].find(isRules);
  if (rules && entrances) {
    const uses = [...texts].flatMap(([file, text]) => (file === rules ? entrances : [text]));
    texts.set(rules, trimmedTo(texts.get(rules) ?? "", uses.join(" ")));
  }
  const parsed = new Map<string, readonly CodeLine[]>();
  function linesIn(file: string): readonly CodeLine[] {
    if (!parsed.has(file)) parsed.set(file, codeLinesOf(gathered.texts.get(file) ?? ""));
    return parsed.get(file) ?? [];
  }
  const knotOf = ({ file, line }: Fault): string => `${file} ${linesIn(file)[line - 1]?.knot}`;
  const explained = (fault: Fault): Fault => ({
    ...fault,
    message: explainInkError(fault.message, () => [...texts.keys()].flatMap(linesIn)),
  });

  const size = [...texts.values()].join("").length;
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_CHARACTERS_COMPILED / (size + 1)));
  const found = new Map<string, Fault>();
  const lostNames = new Set<string>();
  const patchedKnots = new Set<string>();
  let result = compileOnce(story, texts);
  for (let round = 1; ; round++) {
    // Only a knot's first syntax error counts, since the parser misreads the rest of that knot.
    const brokenKnots = new Set<string>();
    let isChanged = false;
    for (const fault of result.faults) {
      const { file, line } = fault;
      const name = unknownNameIn(fault.message);
      if (name && gathered.isWhole && !name.split(".").some((part) => lostNames.has(part)))
        found.set(`${file} ${line} ${name}`, fault);
      if (name || brokenKnots.has(knotOf(fault)) || found.has(`${file} ${line}`)) continue;
      brokenKnots.add(knotOf(fault));
      const patch = patchBadLine(texts.get(file) ?? "", line, fault.message);
      const located = { file, line: patch.line, message: patch.message };
      const isDuplicate = result.faults.some(
        (each) => each.file === file && each.line === line && unknownNameIn(each.message),
      );
      if (!isDuplicate && !found.has(`${file} ${located.line}`)) found.set(`${file} ${located.line}`, located);
      for (const each of patch.lostNames) lostNames.add(each);
      patchedKnots.add(knotOf(located));
      isChanged ||= patch.source !== texts.get(file);
      texts.set(file, patch.source);
    }
    if (!isChanged || round >= rounds) break;
    result = compileOnce(story, texts);
  }

  const faults = [...gathered.faults, ...[...found.values()].map(explained)];
  const warnings = result.warnings.filter((warning) => !patchedKnots.has(knotOf(warning))).map(explained);
  return {
    json: faults.length === 0 ? result.json : undefined,
    faults,
    warnings: [...warnings, ...commentsLeftOpen(gathered.texts)],
  };
}

/** Compiles one story to the JSON that a Runner runs. */
export function compileInk(file: string, sources: Sources): string {
  const { json, faults } = examineInk(file, gather(file, sources));
  if (json === undefined) throw new Faults(faults);
  return json;
}
