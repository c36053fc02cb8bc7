import type { Fault } from "../util/faults.js";
import { linesOf, type SourceLine } from "./source.js";

// Only a line that starts with ">" is projected. Each check below stops a way in which ink could join two lines,
// and so carry a private one onto the screen.

/** Whether text is printed before a divert, in the line itself or in a branch of its one-line braces. */
function printsBeforeDivert(content: string): boolean {
  const [before = "", ...diverts] = content.split(/->|<-/);
  if (diverts.length === 0) return false;
  const printed = before.replace(/\{[^{}:]*:\s*$|\{[^{}]*\|\s*$|\{[&!~]?\s*$/, "");
  if (printed.trim() !== "") return true;
  const laterBranches = content.slice(before.length).split("|").slice(1);
  return laterBranches.some((branch) => /^\s*[^\s-].*->/.test(branch));
}

/** Looks into the innermost braces, and then again with those folded away. */
function opensPublicLineInBraces(content: string): boolean {
  if (/\{(?:[^{}]*[:|]|[&!~]?)\s*"?\s*>(?!=)/.test(content)) return true;
  const folded = content.replace(/\{[^{}]*\}/g, "");
  return folded !== content && opensPublicLineInBraces(folded);
}

function prints(content: string): boolean {
  return content !== "" && !/^(~|->|<-)/.test(content);
}

function leakIn({ kind, content: tagged, inFunction }: SourceLine): string | undefined {
  const content = tagged.replace(/(?<!\\)#[^>]*?(?=->|$)/, "").trim();
  if (kind === "logic" || content.startsWith("~")) return undefined;
  if (content.includes("<>")) return "Glue (<>) can join a private line to a public one. Write one whole line.";
  if (inFunction && prints(content)) {
    return "A function that prints can put private words into a public line. Return the text with ~ return.";
  }
  if (opensPublicLineInBraces(content)) {
    return 'A ">" inside one-line braces can make a private line public. Give each branch a line of its own.';
  }
  if (printsBeforeDivert(content)) {
    return "A divert after text joins this line to the next. Put the divert on a line of its own.";
  }
  return undefined;
}

export function leaksIn(file: string, source: string): Fault[] {
  return linesOf(source).flatMap((line) => {
    const message = leakIn(line);
    return message ? [{ file, line: line.number, message }] : [];
  });
}
