import type { Line } from "../../../engine/story-lines.js";
import { andList, capitalised } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import type { Content } from "../content/content.js";
import type { Paragraph, PrintedLines } from "../content/paragraphs.js";
import type { Effect } from "../content/passage.js";
import { hauntInWords } from "../rules/abilities.js";
import { SIDES } from "../rules/path.js";
import { HOMECOMINGS } from "../rules/score.js";
import { MARGINS, rankName } from "../rules/skills.js";
import { statusInWords } from "../rules/statuses.js";

export interface ParagraphView {
  number: number;
  title: string;
  lines: (Line & { when: string | null })[];
  /** What the rules make of it. */
  ruling: string | null;
  turns: { when: string; turnTo: number | null }[];
}

function effectInWords({ house }: Content, effect: Effect): string {
  const { extra, most, statusFrom } = house.miss;
  if (effect.kind === "safe") return "No harm.";
  if (effect.kind === "find")
    return `The party gains ${effect.item ? `the ${house.items[effect.item]?.name}` : "a random item"}.`;
  if (effect.kind === "earn") return `Gives ${statusInWords(effect.status)}.`;
  return `Costs ${extra} life and 1 more for each rank short, ${most} at most. By ${statusFrom} ranks or more, gives ${statusInWords(effect.status)}.`;
}

function titleOf({ manifest }: Content, { number, encounter }: Paragraph): string {
  const card = encounter
    ? manifest.encounters[encounter]
    : Object.values(manifest.quests).find(({ paragraph, halfway }) => [paragraph, halfway].includes(number));
  if (number === manifest.nobodyHome) return "Ending: nobody came home";
  const endings = manifest.endings.flatMap((row) =>
    HOMECOMINGS.flatMap((who) => (row[who] === number ? [`Ending: ${who} came home, from ${row.from} points`] : [])),
  );
  return card?.title ?? endings[0] ?? manifest.title;
}

function caseInWords({ manifest }: Content, when: string): string {
  if (SIDES.some((side) => side === when)) return `From the ${when}`;
  const words = [...when.matchAll(/written\((.*?)\)/g)].map(([, word = ""]) => word.toUpperCase());
  if (words.length > 0 && /^written\([^)]*\)( and written\([^)]*\))*$/.test(when))
    return `If you have written down ${andList(words)}`;
  const quest = entryOf(manifest.quests, when.replace(/^quest\s*==\s*/, ""));
  return quest ? `On the quest ${quest.title}` : when;
}

function linesInWords(content: Content, lines: PrintedLines): ParagraphView["lines"] {
  return lines.map(({ text, aloud, when }) => ({
    text: text.replace(/\{(fallen|survivors)\}/g, "[the $1]"),
    aloud,
    when: when ? caseInWords(content, when) : null,
  }));
}

export function paragraphOf(content: Content, paragraph: Paragraph): ParagraphView {
  const { number, lines, leads, test, effect } = paragraph;
  const choices = leads.map(({ by, label, sides, turnTo }) => {
    const from = sides.length < SIDES.length ? `, from the ${andList(sides)}` : "";
    return { when: `${content.house.items[by]?.name ?? capitalised(by)} (${label})${from}`, turnTo };
  });
  return {
    number,
    title: titleOf(content, paragraph),
    lines: linesInWords(content, lines),
    ruling: test
      ? `${capitalised(test.skill)} needs ${rankName(test.need)}.`
      : effect
        ? effectInWords(content, effect)
        : null,
    turns: test ? MARGINS.map((margin) => ({ when: capitalised(margin), turnTo: test.results[margin] })) : choices,
  };
}

export interface LookUpView {
  paragraph: ParagraphView | null;
  /** Why there is none. */
  problem: string | null;
}

export function lookUp(content: Content, asked: string): LookUpView {
  const digits = /^\D*(\d{1,9})\D*$/.exec(asked)?.[1];
  if (!digits) return { paragraph: null, problem: "Type a paragraph's number, such as 825." };
  const found = content.paragraphs.find(({ number }) => number === Number(digits));
  if (found) return { paragraph: paragraphOf(content, found), problem: null };
  const before = content.paragraphs.findLast(({ number }) => number < Number(digits));
  const after = content.paragraphs.find(({ number }) => number > Number(digits));
  const nearest = [before, after].flatMap((each) => (each ? [`${each.number}`] : []));
  return { paragraph: null, problem: `There is no paragraph ${Number(digits)}. Nearest to it: ${andList(nearest)}.` };
}

export interface CodaView {
  title: string;
  lines: ParagraphView["lines"];
}

export function codasOf(content: Content, encounter: string): CodaView[] {
  const { epitaph = [], afterword = [] } = content.facts(encounter)?.codas ?? {};
  return [
    { title: "At the end, if a thread ended here: the first that holds", lines: linesInWords(content, afterword) },
    { title: "At the end, if anyone fell here", lines: linesInWords(content, epitaph) },
  ].filter(({ lines }) => lines.length > 0);
}

export interface BookView {
  title: string;
  chapters: { id: string; title: string; picture: string | null; paragraphs: ParagraphView[]; codas: CodaView[] }[];
  shades: { name: string; does: string }[];
}

export function bookOf(content: Content): BookView {
  const { manifest, house } = content;
  const among = (isIn: (paragraph: Paragraph) => boolean): ParagraphView[] =>
    content.paragraphs.filter(isIn).map((paragraph) => paragraphOf(content, paragraph));
  const isQuest = ({ number }: Paragraph): boolean =>
    Object.values(manifest.quests).some(({ paragraph, halfway }) => [paragraph, halfway].includes(number));
  return {
    title: manifest.title,
    chapters: [
      {
        id: "quests",
        title: "The quests",
        picture: content.pictureId(manifest.opening.picture),
        paragraphs: among(isQuest),
        codas: [],
      },
      ...Object.entries(manifest.encounters).map(([id, { title }]) => ({
        ...{ id: `card-${id}`, title, picture: content.pictureFor("pictures", id) },
        paragraphs: among(({ encounter }) => encounter === id),
        codas: codasOf(content, id),
      })),
      {
        ...{ id: "endings", title: "The endings", picture: content.pictureId(manifest.home.picture) },
        paragraphs: among((paragraph) => paragraph.encounter === null && !isQuest(paragraph)),
        codas: [],
      },
    ],
    shades: Object.values(house.characters).map(({ name, haunt }) => ({
      name,
      does: hauntInWords(haunt, house.haunts),
    })),
  };
}
