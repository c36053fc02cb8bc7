import { type CodeLine, replaceInCode } from "../../../ink/code.js";
import { andList, isTypoOf, nearestTo } from "../../../util/english.js";
import { OUTCOMES } from "../rules/attempt.js";
import { isActionChoice } from "./tags.js";

// Whether a story makes anything of its actions' outcomes. `{ outcome == success: ... }` with no else does: the author
// has looked, and means nothing to happen otherwise.

const TEST = /->\s*test(?:_to|_all)?\s*\(/;
/** One that has no condition, and does not come back. */
const DIVERT = /^[^{]*->\s*[^\s>][^>]*$/;
const PLACES = /(?:->|<-)\s*([\p{L}\p{N}_.]+)|([\p{L}\p{N}_]+)\s*\(/gu;

/** Whether a line reads `outcome`. A misspelling counts, since that is reported separately. */
function looks(code: string): boolean {
  return (code.match(/\b\w{5,9}\b(?!\s*=[^=])/g) ?? []).some((word) => nearestTo(word, ["outcome"]));
}

interface Switch {
  open: CodeLine;
  branches: CodeLine[];
  missing: string[];
}

/** Whether every branch diverts, and the story goes on below them for the outcome that is left. */
function isGuard(lines: readonly CodeLine[], open: CodeLine, branches: readonly CodeLine[]): boolean {
  const below = lines.slice(open.number).filter(({ kind }) => kind !== "blank");
  const close = below.findIndex(({ kind, block }) => kind === "close" && block?.number === open.number);
  const ends = [...branches.slice(1).map((branch) => below.indexOf(branch)), close].map((end) => below[end - 1]);
  const next = below[close + 1];
  const goesOn =
    next && ["content", "logic", "open"].includes(next.kind) && next.bullets === 0 && !DIVERT.test(next.bare);
  return Boolean(goesOn) && ends.every((line) => DIVERT.test(line?.bare ?? ""));
}

/** Each set of branches on `outcome` that leaves one out. */
function partialSwitchesIn(lines: readonly CodeLine[]): Switch[] {
  const byBlock = new Map<number, CodeLine[]>();
  for (const line of lines) {
    if (line.kind === "branch" && line.block)
      byBlock.set(line.block.number, [...(byBlock.get(line.block.number) ?? []), line]);
  }
  return [...byBlock].flatMap(([number, branches]) => {
    const open = lines[number - 1];
    if (!open || (open.condition !== "outcome" && open.condition !== "")) return [];
    const pattern = open.condition ? /^(\w+)$/ : /^outcome\s*==\s*(\w+)$/;
    const told = branches.map(({ condition }) => pattern.exec(condition)?.[1]);
    const missing = OUTCOMES.filter((outcome) => !told.includes(outcome));
    const isPlain = told.every((word) => OUTCOMES.some((outcome) => outcome === word));
    const isHandled = missing.length === 0 || (missing.length === 1 && isGuard(lines, open, branches));
    return isPlain && !isHandled ? [{ open, branches, missing }] : [];
  });
}

function failsOnMishap({ missing }: Switch): boolean {
  return missing.includes("mishap") && !missing.includes("failure");
}

/** A mishap is a failure too, so a story that has no words for one tells its failure. */
export function withMishapsFailing(lines: readonly CodeLine[]): string {
  const texts = lines.map(({ text }) => text);
  function recode(line: CodeLine, pattern: RegExp, code: string): void {
    texts[line.number - 1] = replaceInCode(line, pattern, () => code);
  }
  for (const { open, branches } of partialSwitchesIn(lines).filter(failsOnMishap)) {
    recode(open, /\boutcome(?=\s*:\s*$)/g, "outcome == success");
    for (const branch of branches) {
      if (open.condition) recode(branch, /(?<=^\s*-\s*)\w+/g, String(branch.condition === "success"));
      else recode(branch, /==\s*failure/g, "!= success");
    }
  }
  return texts.join("\n");
}

/** Follows a story on from an action, as far as the next one, to see whether it reads `outcome`. */
class Follower {
  readonly #starts = new Map<string, { lines: readonly CodeLine[]; index: number }[]>();

  constructor(files: readonly (readonly CodeLine[])[]) {
    for (const lines of files) {
      for (const [index, { bare }] of lines.entries()) {
        const name = /^\s*(?:=+\s*(?:function\s+)?|[-+*\s]+\()([\p{L}\p{N}_]+)/u.exec(bare)?.[1];
        if (name) this.#starts.set(name, [...(this.#starts.get(name) ?? []), { lines, index }]);
      }
    }
  }

  looksAfter(lines: readonly CodeLine[], start: number, seen = new Set<string>(), isCalled = false): boolean {
    const first = lines[start];
    const block = first?.block?.number;
    let level = first?.kind === "choice" ? first.bullets : this.#levelAt(lines, start);
    /** Lines are passed over until a choice or a gather as shallow as this. */
    let passing = 0;
    let isOffered = false;
    for (let index = start; index < lines.length; index++) {
      const line = lines[index];
      if (!line) break;
      const isFirst = index === start;
      // A knot with nothing of its own runs on into its first stitch.
      if (line.kind === "heading" && !isFirst)
        return !line.code.startsWith("==") && this.looksAfter(lines, index, seen, isCalled);
      if (line.bullets > 0 && !isFirst && (passing === 0 || line.bullets <= passing)) {
        const isChoice = line.kind === "choice";
        if (isChoice && line.bullets > level && looks(line.bare)) return true;
        passing = isChoice && (line.bullets <= level || isActionChoice(line)) ? line.bullets : 0;
        isOffered = isChoice;
        if (!isChoice) level = Math.min(level, line.bullets - 1);
      }
      if (passing > 0) continue;
      if (!isFirst && TEST.test(line.bare)) {
        if (!isOffered) return false;
        passing = level + 1;
        continue;
      }
      const code = isFirst && line.kind === "choice" ? line.bare.slice(line.text.lastIndexOf("]") + 1) : line.bare;
      // If the action is in a tunnel, whoever called it may look.
      const returns = code.includes("->->") && !isCalled;
      if (looks(code) || returns || this.#leadsToLook(code, seen, isCalled || /->\s*$/.test(code))) return true;
      const isSure = !isOffered && (!line.block || line.block.number === block) && line.kind !== "branch";
      if (isSure && DIVERT.test(code)) return false;
    }
    return false;
  }

  #levelAt(lines: readonly CodeLine[], start: number): number {
    const last = lines.findLast(({ kind, bullets }, index) => index <= start && (bullets > 0 || kind === "heading"));
    return last?.kind === "choice" ? last.bullets : Math.max(0, (last?.bullets ?? 0) - 1);
  }

  #leadsToLook(code: string, seen: Set<string>, isCalled: boolean): boolean {
    return [...code.matchAll(PLACES)].some(([, target, call]) => {
      const written = (target ?? call)?.split(".").at(-1) ?? "";
      // A misspelt knot has a fault of its own.
      const isKnown = !target || this.#starts.has(written);
      const name = isKnown ? written : ([...this.#starts.keys()].find((each) => isTypoOf(written, each)) ?? written);
      if (seen.has(name)) return false;
      seen.add(name);
      return (this.#starts.get(name) ?? []).some(({ lines, index }) => this.looksAfter(lines, index, seen, isCalled));
    });
  }
}

/** For each of a story's own files, the lines on which an outcome is left unhandled. */
export function outcomeWarnings(files: readonly (readonly CodeLine[])[]): { line: number; message: string }[][] {
  const follower = new Follower(files);
  return files.map((lines) => [
    ...partialSwitchesIn(lines).map((each) => {
      const effect = failsOnMishap(each) ? ", so a mishap is told as a failure" : "";
      const branches = andList(each.missing.map((outcome) => `- ${outcome}:`));
      const message = `This outcome has no branch for ${andList(each.missing)}${effect}. Add ${branches} or - else:`;
      return { line: each.open.number, message };
    }),
    ...lines.flatMap((line, index) => {
      if (!(isActionChoice(line) || TEST.test(line.bare)) || follower.looksAfter(lines, index)) return [];
      const cure = "Follow it with { outcome: and branches for success, failure and mishap.";
      return [
        { line: line.number, message: `Nothing looks at this action's outcome, so the card changes nothing. ${cure}` },
      ];
    }),
  ]);
}
