import type { Folder } from "../../../engine/editions.js";
import { reusing } from "../../../engine/incremental.js";
import { type CodeLine, codeLinesOf } from "../../../ink/code.js";
import { examineInk } from "../../../ink/compile.js";
import { gather, isRules, RULES } from "../../../ink/includes.js";
import { namesDeclaredIn } from "../../../ink/mending.js";
import { leaksIn } from "../../../ink/privacy.js";
import { nearestTo } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { entryOf } from "../../../util/input.js";
import { ENTRANCES } from "./calls.js";
import type { ContentData } from "./content.js";
import { fightWarnings } from "./memories.js";
import { outcomeWarnings, withMishapsFailing } from "./outcomes.js";
import { outlineOf } from "./outline.js";
import { parametersOf, respelt } from "./spelling.js";
import { tagComplaints } from "./tags.js";
import type { Vocabulary } from "./vocabulary.js";

/** Includes rules.ink and then a story that does not, whose lines keep their numbers. */
const WRAPPER = "(with rules)";

/** The rules go to these knots, so a story that has no use for one gets a plain one. */
const USUAL_KNOTS: Record<string, string> = {
  hub: "=== hub ===\n-> DONE",
  after_fight: "=== after_fight(_who, _how) ===\n-> hub",
};
const USUAL_HEADINGS: Record<string, string> = {
  after_fight: "after_fight(who, how)",
  on_use: "on_use(item)",
  epilogue: "epilogue(how)",
};

export interface Examined {
  compiled: ContentData["stories"][string] | undefined;
  /** The author's own files that it is made of, with their words spelt as the rules spell them. */
  files: Map<string, readonly CodeLine[]>;
  /** False if an include is lost. */
  isWhole: boolean;
  faults: Fault[];
  warnings: Fault[];
}

/** The name that a line gives to something that the whole story shares. */
function globalIn({ code, knot }: CodeLine): string | undefined {
  return code.startsWith("==") ? knot : /^(?:VAR|CONST|LIST)\s+([^\s=]+)/.exec(code)?.[1];
}

/** A line that rules.ink cannot live with. ink would blame rules.ink for it, once for each use. */
function clashIn(line: CodeLine, rulesNames: ReadonlySet<string>): { name: string; message: string } | undefined {
  const name = globalIn(line);
  if (!name) return undefined;
  if (rulesNames.has(name))
    return { name, message: `"${name}" is a name that ${RULES} uses. Call yours something else.` };
  const passed = line.kind === "heading" && !line.inFunction ? entryOf(ENTRANCES, name) : undefined;
  if (!passed || passed.length === parametersOf(line).length) return undefined;
  return { name, message: `The rules go to this knot in their own way. Write === ${USUAL_HEADINGS[name] ?? name} ===` };
}

/** A knot that nothing leads to, and whose name is nearly one that the rules would go to. */
function strayKnotIn({ code, knot, inFunction }: CodeLine, all: readonly CodeLine[]): string | undefined {
  if (!code.startsWith("==") || inFunction || Object.hasOwn(ENTRANCES, knot)) return undefined;
  const meant = nearestTo(knot, Object.keys(ENTRANCES));
  if (!meant || all.some((line) => line.knot === meant || (line.kind !== "heading" && line.bare.includes(knot))))
    return undefined;
  return `Nothing leads to "${knot}". Did you mean "${meant}", which the rules go to?`;
}

/** Compiles one site's story, or the frame, and finds all that is wrong in it. */
export function examineStory(story: string, folder: Folder, vocabulary: Vocabulary): Examined {
  const [faults, warnings]: [Fault[], Fault[]] = [[], []];
  let [root, gathered] = [story, gather(story, folder.texts)];
  if (![...gathered.texts.keys()].some(isRules)) {
    if (gathered.isWhole && !folder.story)
      faults.push({ file: story, line: 1, message: `Start this file with INCLUDE ${RULES}` });
    root = WRAPPER;
    gathered = gather(root, { ...folder.texts, [root]: `INCLUDE ${RULES}\nINCLUDE ${story}` });
  }
  const { texts } = gathered;
  const linesIn = (names: string[]): CodeLine[] => names.flatMap((name) => codeLinesOf(texts.get(name) ?? ""));
  const own = [...texts.keys()].filter((file) => !isRules(file) && file !== WRAPPER);
  const rulesNames = new Set(linesIn([...texts.keys()].filter(isRules)).flatMap((line) => globalIn(line) ?? []));
  const ownNames = new Set(namesDeclaredIn(linesIn(own)));
  for (const [file, text] of texts) faults.push(...leaksIn(file, text));

  const files = new Map(
    own.map((file) => {
      const complain = (line: number, message: string): void => void faults.push({ file, line, message });
      return [file, codeLinesOf(respelt(texts.get(file) ?? "", { vocabulary, rulesNames, ownNames, complain }))];
    }),
  );
  const all = [...files.values()].flat();
  const unhandled = outcomeWarnings([...files.values()]);
  const knots = new Set<string>();
  const clashes: string[] = [];
  for (const [place, [file, lines]] of [...files].entries()) {
    const compiled = withMishapsFailing(lines).split("\n");
    for (const line of lines) {
      const at = (message: string): Fault => ({ file, line: line.number, message });
      const tags = tagComplaints(line);
      const [clash, stray] = [clashIn(line, rulesNames), strayKnotIn(line, all)];
      faults.push(...tags.faults.map(at), ...(clash ? [at(clash.message)] : []));
      warnings.push(...tags.warnings.map(at), ...(stray ? [at(stray)] : []));
      if (clash) {
        clashes.push(clash.name);
        compiled[line.number - 1] = line.text.replace(clash.name, `_own_${clash.name}`);
      } else if (line.code.startsWith("==")) knots.add(line.knot);
    }
    warnings.push(...(unhandled[place] ?? []).map((warning) => ({ file, ...warning })));
    warnings.push(...fightWarnings(file, lines));
    texts.set(file, compiled.join("\n"));
  }

  const missing = Object.entries(USUAL_KNOTS).flatMap(([knot, ink]) => (knots.has(knot) ? [] : [ink]));
  const rules = [...texts.keys()].find(isRules) ?? root;
  texts.set(rules, [texts.get(rules), ...missing].join("\n"));
  // A new name in adventure.yaml has every story checked again, but changes the ink of few.
  const inputs = [...texts, JSON.stringify(gathered.faults)].flat();
  const ink = reusing(folder, `ink of ${story}`, inputs, () => examineInk(root, gathered, Object.keys(ENTRANCES)));
  const isEcho = ({ file, line }: Fault): boolean =>
    clashes.some((name) => files.get(file)?.[line - 1]?.bare.split(/\W+/).includes(name));
  faults.push(...ink.faults.filter((fault) => !isEcho(fault)));
  warnings.push(...ink.warnings);

  const outline = [...files.values()]
    .flatMap((lines) => outlineOf(lines.map(({ text }) => text).join("\n")))
    .filter(({ entries }) => entries.length > 0);
  return {
    compiled: ink.json === undefined ? undefined : { json: ink.json, outline },
    files,
    isWhole: gathered.isWhole,
    faults,
    warnings,
  };
}
