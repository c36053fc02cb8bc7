import type { Edition } from "../../../engine/editions.js";
import type { Markup } from "../../../engine/markup.js";
import { capitalised } from "../../../util/english.js";
import { Content, type Entry } from "../content/content.js";
import { type Styled, styled } from "../content/html.js";
import type { State } from "../state.js";

export function knotInWords(knot: string): string {
  return capitalised(knot.replace(/_+/g, " ").trim()) || "The opening";
}

export interface StoryBook {
  title: string;
  author: string;
  hasMarks: boolean;
  chapters: { knot: string; title: string; entries: (Entry & { markup: Markup | null })[] }[];
}

function styledEntry(entry: Entry): Entry & { markup: Markup | null } {
  const { text, markup }: Styled = entry.kind === "logic" ? entry : styled(entry.text);
  return { ...entry, text, markup: markup ?? null };
}

export function bookOf({ title, data: { author, hasMarks, chapters } }: Content): StoryBook {
  const laidOut = chapters.map(({ knot, entries }) => ({
    knot,
    title: knotInWords(knot),
    entries: entries.map(styledEntry),
  }));
  return { title, author, hasMarks, chapters: laidOut };
}

export function setupOf(
  edition: Edition,
  earlier?: State,
): Pick<State, "voting" | "privateNotes"> & { hasMarks: boolean } {
  const { voting = "on-joining", privateNotes = true } = earlier ?? {};
  return { voting, privateNotes, hasMarks: Content.of(edition).data.hasMarks };
}
