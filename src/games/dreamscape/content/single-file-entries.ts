import * as z from "zod";
import { idOf, idSchema } from "../../../engine/manifest.js";
import type { CodeLine } from "../../../ink/code.js";
import { tagValue } from "../../../ink/marks.js";
import { isTypoOf } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { checked } from "../../../util/input.js";
import { messageOf, Refusal } from "../../../util/refusal.js";
import { ORDINARY } from "../queries/creatures.js";
import { CALLS, type Named } from "./calls.js";
import { bonusSchema, gearShape, scoresShape } from "./manifest.js";

// The creatures, items and bonuses of a story that has no adventure.yaml to declare them in.

export interface Line extends CodeLine {
  file: string;
  tags: string[];
}

export interface Complaints {
  faults: Fault[];
  warnings: Fault[];
}

export function faultOn({ file, number }: Line, message: string): Fault {
  return { file, line: number, message };
}

interface Section {
  /** The tag that gives one its numbers, as in `# creature: ghoul, Ph 9, Def -1`. */
  tag: string;
  meaning: Named;
  numbers: z.ZodObject;
  usual: object;
}

const SECTIONS = {
  creatures: {
    tag: "creature",
    meaning: "a creature",
    numbers: z.strictObject(scoresShape).partial(),
    usual: ORDINARY,
  },
  items: { tag: "item", meaning: "an item", numbers: z.strictObject(gearShape), usual: {} },
  bonuses: {
    tag: "bonus",
    meaning: "a bonus",
    numbers: z.strictObject(bonusSchema.shape).partial(),
    usual: { actions: 1, lasts: "journey" },
  },
} satisfies Record<string, Section>;

/** These bring a thing into the story. Any other call only speaks of one, and so can be caught misspelling it. */
const INTRODUCTIONS =
  /\b(fight|ambush|strike|appear|the|an|give|give_some|give_brittle|bonus)\s*\(\s*(?:"([^"{]+)"|([\p{L}\p{N}_]+)(?=\s*[,)]))/giu;
const ASSIGNMENT = /([\p{L}\p{N}_]+)\s*=\s*"([^"{]+)"/gu;

/** `ghoul, Ph 9, Def -1`, with or without its commas. */
function partsOf(value: string, { numbers }: Section): string[] {
  const beforeNumber = String.raw`\s(?=(?:${Object.keys(numbers.shape).join("|")})[\s:=]*[-+−–]?\d)`;
  return value
    .split(new RegExp(String.raw`,(?!(?<=\d,)\d)|;|${beforeNumber}`, "i"))
    .map((part) => part.trim())
    .filter(Boolean);
}

/** `Ph 9` or `reach: bow`. */
function numbersIn(parts: readonly string[]): Record<string, string | number> {
  const numbers = new Map<string, string | number>();
  for (const part of parts) {
    const [, key, value] = /^(\p{L}+)(?!\p{L})[\s:=]*(.+)$/u.exec(part.toLowerCase().replace(/[−–]/, "-")) ?? [];
    if (!key || !value) throw new Refusal("invalid", `"${part}" needs a name and a number, as in Ph 9 or weapon 2.`);
    if (numbers.has(key)) throw new Refusal("invalid", `${key} is given twice here. Remove one.`);
    const number = Number(value);
    numbers.set(key, Number.isNaN(number) ? value : key === "def" ? -Math.abs(number) || 0 : number);
  }
  return Object.fromEntries(numbers);
}

/** The names that a line brings in. A variable brings in each name that is put in it. */
function introducedBy({ bare }: Line, { meaning }: Section, assignments: readonly RegExpExecArray[]): string[] {
  return [...bare.matchAll(INTRODUCTIONS)]
    .filter(([, call = ""]) => CALLS[call.toLowerCase()]?.[0] === meaning)
    .flatMap(
      ([, , name, variable]) => name ?? assignments.flatMap(([, each, held]) => (each === variable && held) || []),
    );
}

/** A rat and a bat are two creatures, but a ghoul and a goul are probably one. */
function isSlipFor(written: string, meant: string): boolean {
  return written !== meant && written[0] === meant[0] && !/\d/.test(written + meant) && isTypoOf(written, meant);
}

function stock(section: Section, lines: readonly Line[], { faults, warnings }: Complaints): object {
  const { tag, numbers, usual } = section;
  const entries = new Map<string, object>();
  function add(line: Line, written: string, parts: readonly string[] = []): void {
    try {
      const id = checked(idSchema, written, `"${written}"`);
      const name = written === idOf(written) ? written.replace(/[-_]/g, " ") : written;
      // It is entered first, so that a wrong number is not also an unknown name.
      entries.set(id, entries.get(id) ?? { ...usual, name });
      entries.set(id, { ...entries.get(id), ...checked(numbers, numbersIn(parts), `the ${tag} ${written}`) });
    } catch (error) {
      faults.push(faultOn(line, messageOf(error)));
    }
  }

  for (const line of lines) {
    for (const each of line.tags) {
      const [, key = "", colon, value = ""] = /^\s*([^\s:]*)\s*(:?)(.*)/.exec(each) ?? [];
      const [written, ...parts] = partsOf(tagValue([`${tag}:${value}`], tag) ?? "", section);
      const isRight = key.toLowerCase() === tag;
      if (!written || !(isRight || (parts.length > 0 && isTypoOf(key.toLowerCase(), tag)))) continue;
      if (!isRight) faults.push(faultOn(line, `"${key}" is not a tag. Did you mean "${tag}"?`));
      else if (!colon) faults.push(faultOn(line, `This tag needs a colon: # ${tag}: ${value.trim()}`));
      add(line, written.replace(/^["“]|["”]$/g, ""), parts);
    }
  }
  const assignments = lines.flatMap(({ bare }) => [...bare.matchAll(ASSIGNMENT)]);
  for (const line of lines) {
    for (const name of introducedBy(line, section, assignments).filter((each) => !entries.has(idOf(each)))) {
      const meant = [...entries.keys()].find((id) => isSlipFor(idOf(name), id));
      if (meant) {
        const cure = `Did you mean "${meant}"? If not, add the tag # ${tag}: ${name}`;
        warnings.push(faultOn(line, `"${name}" is taken for a new ${tag}. ${cure}`));
      }
      add(line, name);
    }
  }
  return Object.fromEntries(entries);
}

/** The creatures, items and bonuses for a one-file adventure, from its tags and calls. */
export function stockIn(lines: readonly Line[], complaints: Complaints): Record<string, object> {
  return Object.fromEntries(Object.entries(SECTIONS).map(([key, section]) => [key, stock(section, lines, complaints)]));
}
