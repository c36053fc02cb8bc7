import type { Edition } from "../../../engine/editions.js";
import { capitalised } from "../../../util/english.js";
import { Content, type ContentData } from "../content/content.js";
import type { State } from "../state.js";

export function knotInWords(knot: string): string {
  return capitalised(knot.replace(/_+/g, " ").trim()) || "The opening";
}

export interface StoryBook {
  title: string;
  author: string;
  hasMarks: boolean;
  chapters: (ContentData["chapters"][number] & { title: string })[];
}

export function bookOf({ title, data: { author, hasMarks, chapters } }: Content): StoryBook {
  return { title, author, hasMarks, chapters: chapters.map((each) => ({ ...each, title: knotInWords(each.knot) })) };
}

export function setupOf(
  edition: Edition,
  earlier?: State,
): Pick<State, "voting" | "privateNotes"> & { hasMarks: boolean } {
  const { voting = "on-joining", privateNotes = true } = earlier ?? {};
  return { voting, privateNotes, hasMarks: Content.of(edition).data.hasMarks };
}
