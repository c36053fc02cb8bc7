import type { Folder } from "../engine/editions.js";
import { reusing } from "../engine/incremental.js";
import type { Fault } from "../util/faults.js";
import { isRules } from "./includes.js";
import { leaves, linesOf, type SourceLine } from "./source.js";

// Ordinary writing that ink takes for code, without a word of complaint.

const ADDRESS = /\bhttps?:\/\/\S+/i;
const ARROW =
  /^(?:→|⟶|[–—]>)\s*[\p{L}_][\p{L}\p{N}_.]*(?:\(.*\))?$|(?:→|⟶|[–—]>)\s*(?:[\p{L}\p{N}_]+\(.*\)|END|DONE)$/u;
/** A tag of ours, or one that is trying to be, is left for its own game to judge. */
const LOOKS_LIKE_A_TAG =
  /^\s*(?:(?:action|anytime|seems|note|weighs|skill|item|easy|average|challenging|daunting|desperate|impossible)\b|[\p{L} ]+:|\p{L}+\s*$)/iu;

function indentOf(text: string | undefined): number {
  return /^\s*/.exec(text ?? "")?.[0].length ?? 0;
}

function cutAtHash(words: string, isAdventure: boolean): string | undefined {
  const [, before = "", after = ""] = /^(.*?)(?<!\\)#(.*)$/.exec(words) ?? [];
  const isMeant = isAdventure ? LOOKS_LIKE_A_TAG.test(after) : !/^\d/.test(after) && !/<\w[^<>]*$/.test(before);
  if (!/\p{L}/u.test(before) || isMeant) return undefined;
  return `ink takes "#${after.trimEnd()}" for a tag, and leaves it out. If it is to be read, write \\#.`;
}

function slipIn(line: SourceLine, text: string, hasBody: boolean, isAdventure: boolean): string | undefined {
  const { kind, code, label, content } = line;
  if (!["content", "choice", "branch"].includes(kind)) return undefined;
  // A picture's address has a message of its own.
  const address = !/#\s*(image|background)/i.test(code) && /https?:$/i.test(code) && ADDRESS.exec(text)?.[0];
  if (address) return `ink takes the // of ${address} for a comment, and leaves the rest out. Write \\/\\/.`;
  if (!content.startsWith(">") && ARROW.test(content))
    return "This arrow is printed as text. If it is a divert, type it as ->, and switch off autocorrect.";
  if (isAdventure && kind === "choice" && !hasBody && !/[[#]|->/.test(code))
    return `The ${code[0]} makes this line a choice. If it is one, put its words in [brackets]. If it is a note, remove the ${code[0]}.`;
  return cutAtHash(label, isAdventure) ?? cutAtHash(content, isAdventure);
}

/** The first line of any stretch that the story has left before it gets there. */
function deadLinesAmong(lines: readonly SourceLine[]): Pick<Fault, "line" | "message">[] {
  let isInChoice = false;
  return lines.flatMap((line, place) => {
    const [last, wasInChoice] = [lines[place - 1], isInChoice];
    if (line.kind === "choice") isInChoice = true;
    else if (line.kind === "heading" || line.bullets === 1) isInChoice = false;
    const isPlain =
      ["content", "logic", "open"].includes(line.kind) && !line.code.startsWith("- ") && line.bullets === 0;
    const isChoice = line.kind === "choice" && !wasInChoice;
    if (!last || !leaves(last) || !(isChoice || (isPlain && !leaves(line)))) return [];
    const cure = isChoice ? "Choices go under a heading, such as === hub ===." : "Move it above that line.";
    return [
      {
        line: line.number,
        message: `This is never reached, since line ${last.number} has gone on by ${last.content}. ${cure}`,
      },
    ];
  });
}

function slipsIn(file: string, source: string, isAdventure: boolean): Fault[] {
  const texts = source.split("\n");
  const lines = linesOf(source).filter(({ kind }) => kind !== "blank");
  const slips = lines.flatMap((line, place) => {
    const text = texts[line.number - 1] ?? "";
    const hasBody = indentOf(texts[(lines[place + 1]?.number ?? 0) - 1]) > indentOf(text);
    const message = slipIn(line, text, hasBody, isAdventure);
    return message ? [{ file, line: line.number, message }] : [];
  });
  // A published story may well keep lines that its author has set aside.
  return [
    ...slips,
    ...deadLinesAmong(lines).map((dead) => ({ file, ...dead, ...(!isAdventure && { isRemark: true }) })),
  ];
}

/** In a plain story any tag may be meant for its own engine, and a choice needs no brackets, so less is doubted. */
export function slipsAmong(folder: Folder, isAdventure = true): Fault[] {
  const inks = Object.entries(folder.texts).filter(([file]) => /\.ink$/i.test(file) && !isRules(file));
  return inks.flatMap(([file, text]) =>
    reusing(folder, `slips in ${file}`, [text, isAdventure], () => slipsIn(file, text, isAdventure)),
  );
}
