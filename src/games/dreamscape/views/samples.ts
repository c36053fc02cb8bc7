import type { Content } from "../content/content.js";
import { storyFileOf } from "../content/content.js";
import { mark } from "../content/marks.js";
import type { PastField } from "../content/roster.js";
import { startsSentence } from "../content/sentence.js";
import { filledIn } from "../queries/names.js";
import { NOBODY } from "../queries/past.js";

/** A sentence of the story with a gap for part of a hero's past, so that a form can show how an answer will sound. */
export interface Sample {
  before: string;
  after: string;
  capital: boolean;
  /** A pattern for the answers that are never read out. */
  unless: string;
}

const GAP = "\uE002";
/** About what fits under a field. */
const BEST_LENGTH = 48;

function linesAloud(content: Content): string[] {
  const { sites, frame } = content.manifest;
  const files = [...Object.entries(sites).map(([id, site]) => storyFileOf(id, site)), ...(frame ? [frame] : [])];
  return files
    .flatMap((file) => content.story(file).outline)
    .flatMap(({ entries }) => entries.filter(({ kind }) => kind === "aloud").map(({ text }) => text));
}

/** The sentence that holds the gap. If it holds nothing else, the one that leads up to it comes too. */
function aroundGap(line: string): string {
  const sentences = line.split(/(?<=[.!?]["”]?) /);
  const place = sentences.findIndex((sentence) => sentence.includes(GAP));
  const standsAlone = !/\p{L}/u.test(sentences[place] ?? "");
  const text = sentences.slice(Math.max(0, standsAlone ? place - 1 : place), place + 1).join(" ");
  const isPartOfSpeech = (text.match(/["“”]/g) ?? []).length % 2 === 1;
  return isPartOfSpeech ? text.replace(/["“”]/g, "") : text;
}

export function samplesOf(content: Content): Partial<Record<PastField, Sample>> {
  const lines = linesAloud(content);
  const misfit = (text: string): number => Math.abs(text.length - BEST_LENGTH);
  const sampleOf = (field: PastField): Sample => {
    const [best = GAP] = lines
      .filter((line) => line.includes(mark("past", field)))
      .map((line) => aroundGap(filledIn({ content }, line.replace(mark("past", field), GAP))))
      // Brackets stand for whatever cannot be known before play.
      .filter((text) => !/[[\]]/.test(text))
      .sort((one, other) => misfit(one) - misfit(other));
    const [before = "", after = ""] = best.split(GAP);
    const unless = field === "foes" ? NOBODY.source : "^$";
    return { before, after, capital: startsSentence(before, after), unless };
  };
  return Object.fromEntries(content.uses.past.map((field) => [field, sampleOf(field)]));
}
