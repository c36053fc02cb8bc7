import { Compiler, CompilerOptions } from "inkjs/types";
import { type Fault, Faults } from "../core/faults.js";
import { entryOf } from "../core/input.js";
import { messageOf } from "../core/refusal.js";
import { unknownWord } from "../core/words.js";
import { linesOf } from "./source.js";

type Sources = Readonly<Record<string, string>>;

/** A file and all that it includes, itself first. */
export function filesOf(file: string, sources: Sources, chain: readonly string[] = []): string[] {
  const included = linesOf(entryOf(sources, file) ?? "").flatMap(({ code, number }) => {
    const name = /^INCLUDE\s+(.+)$/.exec(code)?.[1];
    if (!name) return [];
    const fault = (message: string): Faults => new Faults([{ file, line: number, message }]);
    if (name === file || chain.includes(name)) throw fault(`Including ${name} here makes it include itself.`);
    if (entryOf(sources, name) === undefined) {
      const inkFiles = Object.keys(sources).filter((each) => each.endsWith(".ink"));
      throw fault(unknownWord(name, "a file in this adventure's folder", inkFiles));
    }
    return filesOf(name, sources, [...chain, file]);
  });
  return [...new Set([file, ...included])];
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
      ResolveInkFilename: (name: string): string => name,
      LoadInkFileContents: (name: string): string => entryOf(sources, name) ?? "",
    },
  );
  try {
    const json = new Compiler(entryOf(sources, file) ?? "", options).Compile().ToJson();
    if (json && faults.length === 0) return json;
  } catch (error) {
    if (faults.length === 0) faults.push({ file, line: 1, message: messageOf(error) });
  }
  throw new Faults(faults);
}
