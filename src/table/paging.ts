import type { HandoutView } from "../engine/game.js";
import { type Markup, sliceOf } from "../engine/markup.js";
import type { Desk, Place, TextSize } from "../storage/format/desk.js";
import { hashOf } from "../util/hash.js";

/** Characters to a page. The handout shrinks its type a little for whatever still does not fit. */
const ROOM: Record<TextSize, number> = { small: 760, medium: 520, large: 340, huge: 220 };
/** A paragraph's last line is rarely full, and a gap follows it. */
const PARAGRAPH_COST = 0.05;

const MOST_FIXED_ROWS = 24;
const MOST_ON_ONE_PAGE = 1000;

const CUTS = ["sentence", "word", "grapheme"] as const;
/** Each is made when first needed, since making one is slow. */
const segmenters: Intl.Segmenter[] = [];

/** A line break leaves the rest of its row empty. */
function costOf(text: string, room: number): number {
  return text.length + (text.includes("\n") ? (text.split("\n").length - 1) * room * PARAGRAPH_COST : 0);
}

/** Cuts text into pieces that fit: between sentences if it can, then between words, then anywhere. */
function piecesOf(text: string, room: number, level = 0): string[] {
  const granularity = CUTS[level];
  if (costOf(text, room) <= room || !granularity) return [text];
  segmenters[level] ??= new Intl.Segmenter("en", { granularity });
  const pieces = [""];
  for (const { segment } of segmenters[level].segment(text)) {
    for (const part of piecesOf(segment, room, level + 1)) {
      if (costOf((pieces.at(-1) ?? "") + part, room) > room) pieces.push(part);
      else pieces[pieces.length - 1] += part;
    }
  }
  return pieces.filter(Boolean);
}

/** A stretch of one line. */
interface Piece {
  text: string;
  markup: Markup | null;
}

/** Cuts a fixed layout only between rows. */
function blocksOf(text: string): string[] {
  return text.match(new RegExp(`(?:.*(?:\\n|$)){1,${MOST_FIXED_ROWS}}`, "g"))?.filter(Boolean) ?? [];
}

function cut(paragraphs: readonly string[], size: TextSize, styles: readonly (Markup | null)[]): Piece[][] {
  const room = ROOM[size];
  const pages: Piece[][] = [[]];
  let used = 0;
  for (const [line, paragraph] of paragraphs.entries()) {
    const markup = styles[line];
    let from = 0;
    for (const piece of markup?.isFixed ? blocksOf(paragraph) : piecesOf(paragraph, room)) {
      const cost = markup?.isFixed ? (room * piece.split("\n").length) / MOST_FIXED_ROWS : costOf(piece, room);
      if (used > 0 && used + cost > room) {
        pages.push([]);
        used = 0;
      }
      const text = markup?.isFixed ? piece.replace(/\n$/, "") : piece.trim();
      pages.at(-1)?.push({ text, markup: markup ? sliceOf(markup, from + piece.indexOf(text), text.length) : null });
      from += piece.length;
      used += cost + room * PARAGRAPH_COST;
    }
  }
  return pages;
}

export function pagesOf(paragraphs: readonly string[], size: TextSize): string[][] {
  return cut(paragraphs, size, []).map((page) => page.map(({ text }) => text));
}

type Words = Pick<HandoutView, "aloud" | "markup" | "staysWhole">;

export interface Page {
  paragraphs: string[];
  markup: (Markup | null)[];
  number: number;
  count: number;
  /** Tells these words from any others. */
  key: string;
}

/** How many letters come before each page. Spaces are left out, since those at a cut are dropped. */
function startsOf(pages: readonly Piece[][]): number[] {
  let before = 0;
  return pages.map((page) => {
    const start = before;
    before += page
      .map(({ text }) => text)
      .join("")
      .replace(/\s/g, "").length;
    return start;
  });
}

/** New words open at their first page. At another text size, the page is the one on which the old one began. */
export function pageShowing(words: Words, key: string, place: Place | null, size: TextSize): Page {
  const pagesAt = (each: TextSize): Piece[][] => {
    const pages = cut(words.aloud, each, words.markup ?? []);
    const canShrink = words.staysWhole && ROOM[each] >= ROOM.medium && words.aloud.join("").length <= MOST_ON_ONE_PAGE;
    return canShrink ? [pages.flat()] : pages;
  };
  const pages = pagesAt(size);
  let number = 1;
  if (place?.of === key) {
    const then = startsOf(place.size && place.size !== size ? pagesAt(place.size) : pages);
    const start = then[Math.min(place.number, then.length) - 1] ?? 0;
    number = startsOf(pages).findLastIndex((each) => each <= start) + 1;
  }
  const pieces = pages[number - 1] ?? [];
  const [paragraphs, markup] = [pieces.map(({ text }) => text), pieces.map((piece) => piece.markup)];
  return { paragraphs, markup, number, count: pages.length, key };
}

export function keyOf({ aloud, scene = "" }: HandoutView): string {
  return hashOf(scene, aloud.join("\n"));
}

export function pageOfHandout(handout: HandoutView, { page, textSize }: Desk): Page {
  return pageShowing(handout, keyOf(handout), page, textSize);
}
