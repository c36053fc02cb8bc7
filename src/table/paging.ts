import type { Place, TextSize } from "../storage/format/desk.js";

/** Characters to a page. The handout shrinks its type a little for whatever still does not fit. */
const ROOM: Record<TextSize, number> = { small: 760, medium: 520, large: 340, huge: 220 };
/** A paragraph's last line is rarely full, and a gap follows it. */
const PARAGRAPH_COST = 0.05;

const CUTS = ["sentence", "word", "grapheme"] as const;
/** Each is made when first needed, since making one is slow. */
const segmenters: Intl.Segmenter[] = [];

/** Cuts text into pieces that fit: between sentences if it can, then between words, then anywhere. */
function piecesOf(text: string, room: number, level = 0): string[] {
  const granularity = CUTS[level];
  if (text.length <= room || !granularity) return [text];
  segmenters[level] ??= new Intl.Segmenter("en", { granularity });
  const pieces = [""];
  for (const { segment } of segmenters[level].segment(text)) {
    for (const part of piecesOf(segment, room, level + 1)) {
      if ((pieces.at(-1) ?? "").length + part.length > room) pieces.push(part);
      else pieces[pieces.length - 1] += part;
    }
  }
  return pieces.filter(Boolean);
}

export function pagesOf(paragraphs: readonly string[], size: TextSize): string[][] {
  const room = ROOM[size];
  const pages: string[][] = [[]];
  let used = 0;
  for (const piece of paragraphs.flatMap((paragraph) => piecesOf(paragraph, room))) {
    if (used > 0 && used + piece.length > room) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(piece.trim());
    used += piece.length + room * PARAGRAPH_COST;
  }
  return pages;
}

export interface Page {
  paragraphs: string[];
  number: number;
  count: number;
  /** Tells these words from any others. */
  key: string;
}

/** How many letters come before each page. Spaces are left out, since those at a cut are dropped. */
function startsOf(pages: readonly string[][]): number[] {
  let before = 0;
  return pages.map((page) => {
    const start = before;
    before += page.join("").replace(/\s/g, "").length;
    return start;
  });
}

/** New words open at their first page. At another text size, the page is the one on which the old one began. */
export function pageShowing(paragraphs: readonly string[], key: string, place: Place | null, size: TextSize): Page {
  const pages = pagesOf(paragraphs, size);
  let number = 1;
  if (place?.of === key) {
    const then = startsOf(pagesOf(paragraphs, place.size ?? size));
    const start = then[Math.min(place.number, then.length) - 1] ?? 0;
    number = startsOf(pages).findLastIndex((each) => each <= start) + 1;
  }
  return { paragraphs: pages[number - 1] ?? [], number, count: pages.length, key };
}
