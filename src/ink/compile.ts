import { Compiler, CompilerOptions } from "inkjs/types";
import { type Fault, Faults } from "../core/faults.js";
import { entryOf } from "../core/input.js";
import { fileNamed, includesIn, leavesItsFolder } from "../core/paths.js";
import { messageOf } from "../core/refusal.js";
import { unknownWord } from "../core/words.js";
import { jsonWithChoices } from "./choices.js";

type Sources = Readonly<Record<string, string>>;

function includedBy(file: string, sources: Sources, chain: readonly string[]): string[] {
  return includesIn(entryOf(sources, file) ?? "").map(({ name, line }) => {
    const fault = (message: string): Faults => new Faults([{ file, line, message }]);
    if (leavesItsFolder(name)) throw fault(`${name} is outside this adventure's folder. Copy it in, and include that.`);
    const found = fileNamed(name, Object.keys(sources));
    const inkFiles = Object.keys(sources).filter((each) => /\.ink$/i.test(each) && each !== file);
    if (!found) throw fault(unknownWord(name, "a file in this adventure's folder", inkFiles));
    if (chain.includes(found)) throw fault(`Including ${name} here makes a cycle: it would include itself.`);
    return found;
  });
}

/** A file and all that it includes, itself first. */
export function filesOf(file: string, sources: Sources): string[] {
  const files = new Set<string>();
  function visit(name: string, chain: readonly string[]): void {
    if (files.has(name)) return;
    files.add(name);
    for (const included of includedBy(name, sources, [...chain, name])) visit(included, [...chain, name]);
  }
  visit(file, []);
  return [...files];
}

function faultOf(report: string, story: string): Fault {
  const [, file = story, line = "1", message = report] =
    /^ERROR: (?:'(.+?)' )?line (\d+): ([\s\S]*)$/.exec(report) ?? [];
  return { file, line: Number(line), message };
}

/** Compiles one story to the JSON that a Teller runs. */
export function compileInk(file: string, sources: Sources): string {
  const faults: Fault[] = [];
  const options = new CompilerOptions(
    file,
    [],
    false,
    (report: string): void => {
      if (report.startsWith("ERROR")) faults.push(faultOf(report, file));
    },
    {
      ResolveInkFilename: (name: string): string => fileNamed(name, Object.keys(sources)) ?? name,
      LoadInkFileContents: (name: string): string => entryOf(sources, name) ?? "",
    },
  );
  try {
    const json = jsonWithChoices(new Compiler(entryOf(sources, file) ?? "", options).Compile(), file, sources);
    if (json && faults.length === 0) return json;
  } catch (error) {
    if (faults.length === 0) faults.push({ file, line: 1, message: messageOf(error) });
  }
  throw new Faults(faults);
}
