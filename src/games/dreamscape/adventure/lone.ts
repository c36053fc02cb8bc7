import { z } from "zod";
import type { Fault } from "../../../core/faults.js";
import { checked } from "../../../core/input.js";
import type { Folder } from "../../../core/library.js";
import { LIMITS } from "../../../core/limits.js";
import { idOf, idSchema } from "../../../core/manifest.js";
import { fileNamed } from "../../../core/paths.js";
import { messageOf, Refusal } from "../../../core/refusal.js";
import { codeLinesOf } from "../../../ink/code.js";
import { gather } from "../../../ink/includes.js";
import { tagValue } from "../../../ink/marks.js";
import { ORDINARY } from "../creatures.js";
import { CALLS, type Named } from "./calls.js";
import { bonusSchema, gearShape, scoresShape } from "./manifest.js";
import { isRules } from "./story.js";

// A story with no adventure.yaml, played as an adventure of one site. Its manifest is made up from its own lines.

interface Line {
  file: string;
  line: number;
  /** Without its prose. */
  bare: string;
  tags: string[];
}

interface Shelf {
  /** The tag that gives one its numbers, as in `# creature: ghoul, Ph 9, Def -1`. */
  tag: string;
  meaning: Named;
  numbers: z.ZodType<object>;
  usual: object;
}

const SHELVES = {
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
} satisfies Record<string, Shelf>;

/** These bring a thing into the story. Any other call only speaks of one, and so can be caught misspelling it. */
const INTRODUCTIONS = /\b(fight|ambush|strike|appear|the|an|give|give_some|give_brittle|bonus)\s*\(\s*"([^"{]+)"/gi;

/** Ours stops at choices that the rules answer. An author's own file of that name is no business of ours. */
function isOurRules(text: string): boolean {
  return text.includes("# rules: test");
}

function filesOf({ story = "", texts }: Folder): [string, string][] {
  // Ours is not among the folder's files until a game has taken the story.
  return [...gather(story, { "rules.ink": "# rules: test", ...texts }).texts];
}

function linesIn(files: readonly [string, string][]): Line[] {
  return files
    .filter(([file, text]) => !(isRules(file) && isOurRules(text)))
    .flatMap(([file, text]) =>
      codeLinesOf(text).map(({ number, bare, code, kind }) => {
        const tags = kind === "logic" ? [] : code.split(/(?<!\\)#/).slice(1);
        return { file, line: number, bare, tags };
      }),
    );
}

export function isLoneAdventure(folder: Folder): boolean {
  if (!/\.ink$/i.test(folder.story ?? "")) return false;
  const files = filesOf(folder);
  return (
    files.some(([file, text]) => isRules(file) && isOurRules(text)) ||
    linesIn(files).some(({ tags }) => tags.some((tag) => /^\s*action\s*:/i.test(tag)))
  );
}

/** `Ph 9` or `reach: bow`. */
function numbersIn(parts: readonly string[]): Record<string, string | number> {
  return Object.fromEntries(
    parts.map((part) => {
      const [, key, value] = /^(\p{L}+)[\s:]+(.+)$/u.exec(part.toLowerCase().replace(/[−–]/, "-")) ?? [];
      if (!key || !value) throw new Refusal("invalid", `"${part}" needs a name and a number, as in Ph 9 or weapon 2.`);
      const number = Number(value);
      if (Number.isNaN(number)) return [key, value];
      return [key, key === "def" ? -Math.abs(number) || 0 : number];
    }),
  );
}

function stock({ tag, meaning, numbers, usual }: Shelf, lines: readonly Line[], faults: Fault[]): object {
  const entries = new Map<string, object>();
  for (const { file, line, bare, tags } of lines) {
    const add = (written: string, parts: readonly string[]): void => {
      const id = checked(idSchema, written, `"${written}"`);
      const given = checked(numbers, numbersIn(parts), `the ${tag} ${written}`);
      const name = written === idOf(written) ? written.replace(/[-_]/g, " ") : written;
      entries.set(id, { ...usual, name, ...entries.get(id), ...given });
    };
    try {
      const [written, ...parts] =
        tagValue(tags, tag)
          ?.split(/\s*,\s*/)
          .filter(Boolean) ?? [];
      if (written) add(written.replace(/^["“]|["”]$/g, ""), parts);
      for (const [, call = "", name = ""] of bare.matchAll(INTRODUCTIONS)) {
        if (CALLS[call.toLowerCase()]?.[0] === meaning) add(name, []);
      }
    } catch (error) {
      faults.push({ file, line, message: messageOf(error) });
    }
  }
  return Object.fromEntries(entries);
}

/** The adventure.yaml that a lone story would have had, and whatever is wrong in the lines that it was made from. */
export function manifestFor(folder: Folder): { yaml: string; faults: Fault[] } {
  const files = filesOf(folder);
  const lines = linesIn(files);
  const faults: Fault[] = Object.entries(folder.texts)
    .filter(([file, text]) => isRules(file) && !isOurRules(text))
    .map(([file]) => ({
      file,
      line: 1,
      message: "A story with # action: needs our rules.ink, and this file has its name. Call it something else.",
    }));
  const tagged = (name: string): string => lines.map(({ tags }) => tagValue(tags, name)).find(Boolean) ?? "";
  const title = (tagged("title") || folder.name).slice(0, LIMITS.nameLength);
  const picture = fileNamed(tagged("image"), Object.keys(folder.pictures));
  const shelves = Object.entries(SHELVES).map(([key, shelf]) => [key, stock(shelf, lines, faults)]);
  const manifest = {
    title,
    party: "together",
    opening: { picture },
    first: "story",
    sites: { story: { name: title, title, story: folder.story, picture } },
    ...Object.fromEntries(shelves),
  };
  return { yaml: JSON.stringify(manifest), faults };
}
