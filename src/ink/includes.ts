import type { Folder } from "../engine/editions.js";
import { reusingReads } from "../engine/incremental.js";
import { nearestTo, unknownWord } from "../util/english.js";
import type { Fault } from "../util/faults.js";
import { entryOf } from "../util/input.js";
import { fileNamed, includesIn, leavesItsFolder } from "../util/paths.js";
import { normaliseInk } from "./code.js";

export type Sources = Readonly<Record<string, string>>;

export interface Gathered {
  /** A file and all that it includes, itself first. Each is tidied, and included once, by its true name. */
  texts: Map<string, string>;
  faults: Fault[];
  /** False if an included file is missing, so that unknown names may be ones that it declares. */
  isWhole: boolean;
}

/** Where a game declares what its stories may ask of it. */
export const RULES = "rules.ink";

export function isRules(file: string): boolean {
  return /(^|\/)rules\.ink$/i.test(file);
}

export function gather(story: string, sources: Sources): Gathered {
  const gathered: Gathered = { texts: new Map(), faults: [], isWhole: true };
  const { texts, faults } = gathered;

  function visit(file: string, chain: readonly string[]): void {
    const source = normaliseInk(entryOf(sources, file) ?? "");
    const lines = source.split("\n");
    texts.set(file, source);
    for (const { name, line, hasColon } of includesIn(source)) {
      if (hasColon) faults.push({ file, line, message: `INCLUDE takes no colon. Write INCLUDE ${name}` });
      const others = Object.keys(sources).filter((each) => /\.ink$/i.test(each) && each !== file);
      const found = fileNamed(name, Object.keys(sources));
      if (found && chain.includes(found)) {
        const cycle = [...chain.slice(chain.indexOf(found)), found].join(" includes ");
        faults.push({ file, line, message: `Including ${name} here makes a cycle: ${cycle}. Remove this line.` });
      } else if (!found) {
        const message = leavesItsFolder(name)
          ? `${name} is outside this adventure's folder. Copy it in, or load a folder that holds both.`
          : unknownWord(name, "a file in this adventure's folder", others);
        faults.push({ file, line, message });
        gathered.isWhole = false;
      }
      const meant = found ?? nearestTo(name, others);
      const isNew = meant !== undefined && !texts.has(meant);
      lines[line - 1] = (lines[line - 1] ?? "").replace(/INCLUDE.*?(?=\/[/*]|$)/i, () =>
        isNew ? `INCLUDE ${meant}` : "",
      );
      if (isNew) visit(meant, [...chain, meant]);
    }
    texts.set(file, lines.join("\n"));
  }
  visit(story, [story]);
  return gathered;
}

/** The ink that could only be a story in its own right: no file includes it, and it is not the rules. */
export function unincludedIn(folder: Folder): string[] {
  const inks = Object.keys(folder.texts).filter((file) => /\.ink$/i.test(file) && !isRules(file));
  const includedBy = (ink: string): (string | undefined)[] =>
    reusingReads(folder, `includes of ${ink}`, [], ({ texts }) =>
      includesIn(texts[ink] ?? "").map(({ name }) => fileNamed(name, inks)),
    );
  const included = new Set(inks.flatMap(includedBy));
  return inks.filter((ink) => !included.has(ink));
}
