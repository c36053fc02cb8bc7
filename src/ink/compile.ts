import { createRequire } from "node:module";
import { type Fault, Faults } from "../util/faults.js";
import { messageOf } from "../util/refusal.js";
import { jsonWithChoices } from "./choices.js";
import { type CodeLine, codeLinesOf } from "./code.js";
import { type Gathered, gather, type Sources } from "./includes.js";
import { inPlainWords, mend, unknownIn } from "./mending.js";

const MOST_ROUNDS = 20;
/** A long story gets fewer rounds, so that its first faults are told well within the time limit. */
const MOST_CHARACTERS_COMPILED = 3_000_000;

export interface InkVerdict {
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

function compileOnce(story: string, texts: ReadonlyMap<string, string>): InkVerdict {
  // Loaded when first needed: our own stories are compiled already, so most starts never need it.
  const { Compiler, CompilerOptions }: typeof import("inkjs/types") = createRequire(import.meta.url)("inkjs/types");
  const verdict: InkVerdict = { json: undefined, faults: [], warnings: [] };
  function hear(report: string): void {
    const [, kind, file = story, line = "1", message = ""] =
      /^(ERROR|WARNING): (?:'(.+?)' )?(?:line (\d+): )?([\s\S]*)$/.exec(report) ?? [];
    if (kind) verdict[kind === "ERROR" ? "faults" : "warnings"].push({ file, line: Number(line), message });
  }
  const options = new CompilerOptions(story, [], false, hear, {
    ResolveInkFilename: (name: string): string => name,
    LoadInkFileContents: (name: string): string => texts.get(name) ?? "",
  });
  try {
    const compiled = new Compiler(texts.get(story) ?? "", options).Compile();
    verdict.json = jsonWithChoices(compiled, story, Object.fromEntries(texts));
  } catch (error) {
    const message =
      error instanceof RangeError
        ? "This is nested too deep. Look for braces or brackets left open."
        : messageOf(error);
    if (verdict.faults.length === 0) verdict.faults.push({ file: story, line: 1, message });
  }
  return verdict;
}

function commentsLeftOpen(texts: ReadonlyMap<string, string>): Fault[] {
  return [...texts].flatMap(([file, text]) => {
    const open = [...text.matchAll(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g)].find(([, closer]) => closer === "");
    const message = "This /* is never closed, so the rest of the file is a comment. Add the */.";
    return open ? [{ file, line: text.slice(0, open.index).split("\n").length, message }] : [];
  });
}

/** Compiles a story that has been gathered, and finds each of its mistakes once. */
export function examineInk(story: string, gathered: Gathered): InkVerdict {
  const texts = new Map(gathered.texts);
  const parsed = new Map<string, CodeLine[]>();
  function linesIn(file: string): CodeLine[] {
    if (!parsed.has(file)) parsed.set(file, codeLinesOf(gathered.texts.get(file) ?? ""));
    return parsed.get(file) ?? [];
  }
  const knotOf = ({ file, line }: Fault): string => `${file} ${linesIn(file)[line - 1]?.knot}`;
  const worded = (fault: Fault): Fault => ({
    ...fault,
    message: inPlainWords(fault.message, () => [...texts.keys()].flatMap(linesIn)),
  });

  const size = [...texts.values()].join("").length;
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_CHARACTERS_COMPILED / (size + 1)));
  const found = new Map<string, Fault>();
  const lost = new Set<string>();
  const mendedKnots = new Set<string>();
  let verdict = compileOnce(story, texts);
  for (let round = 1; ; round++) {
    // After its first slip in a knot, the parser has lost its place there.
    const slipped = new Set<string>();
    let isChanged = false;
    for (const fault of verdict.faults) {
      const { file, line } = fault;
      const name = unknownIn(fault.message);
      if (name && gathered.isWhole && !name.split(".").some((part) => lost.has(part)))
        found.set(`${file} ${line} ${name}`, fault);
      if (name || slipped.has(knotOf(fault)) || found.has(`${file} ${line}`)) continue;
      slipped.add(knotOf(fault));
      const mended = mend(texts.get(file) ?? "", line, fault.message);
      const real = { file, line: mended.line, message: mended.message };
      const isEcho = verdict.faults.some((each) => each.file === file && each.line === line && unknownIn(each.message));
      if (!isEcho && !found.has(`${file} ${real.line}`)) found.set(`${file} ${real.line}`, real);
      for (const each of mended.lost) lost.add(each);
      mendedKnots.add(knotOf(real));
      isChanged ||= mended.source !== texts.get(file);
      texts.set(file, mended.source);
    }
    if (!isChanged || round >= rounds) break;
    verdict = compileOnce(story, texts);
  }

  const faults = [...gathered.faults, ...[...found.values()].map(worded)];
  const warnings = verdict.warnings.filter((doubt) => !mendedKnots.has(knotOf(doubt))).map(worded);
  return {
    json: faults.length === 0 ? verdict.json : undefined,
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
