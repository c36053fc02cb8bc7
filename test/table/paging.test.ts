import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TEXT_SIZES } from "../../src/storage/format/desk.js";
import { pageShowing, pagesOf } from "../../src/table/paging.js";

const unspaced = (paragraphs) => paragraphs.join("").replace(/\s/g, "");
const sentences = Array.from({ length: 60 }, (_, index) => `Milestone ${index} says what the last one said.`);
const speech = [sentences.join(" ")];

const anyParagraph = fc.oneof(
  fc.string({ unit: "binary", maxLength: 900, size: "max" }),
  fc.string({
    unit: fc.constantFrom("a", "word ", ". ", "李", "👩‍👩‍👧", "e\u0301", "\n"),
    maxLength: 600,
    size: "max",
  }),
  fc.lorem({ mode: "sentences", maxCount: 30 }),
);

describe("paging", () => {
  it("loses no text, keeps its order and splits no character, whatever the input", () => {
    const property = fc.property(
      fc.array(anyParagraph, { maxLength: 4 }),
      fc.constantFrom(...TEXT_SIZES),
      (text, size) => {
        const pieces = pagesOf(text, size).flat();
        expect(unspaced(pieces)).toBe(unspaced(text));
        expect(pieces.filter((piece) => /\p{Surrogate}/u.test(piece))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it.each(TEXT_SIZES)("turns the page between sentences, at %s size", (size) => {
    const pages = pagesOf(speech, size);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flat().join(" ")).toBe(speech[0]);
    for (const page of pages) expect(page.at(-1)).toMatch(/said\.$/);
  });

  it("spreads even one endless word over pages", () => {
    for (const page of pagesOf(["a".repeat(5000)], "medium")) expect(page.join("").length).toBeLessThan(1000);
  });

  it("needs more pages for larger type", () => {
    expect(pagesOf(speech, "huge").length).toBeGreaterThan(pagesOf(speech, "small").length);
  });

  it("has one empty page when there is nothing to read", () => {
    expect(pageShowing({ aloud: [] }, "none", null, "medium")).toEqual({
      paragraphs: [],
      markup: [],
      number: 1,
      count: 1,
      key: "none",
    });
  });

  it("keeps its page while the text stays, and opens new text at its first", () => {
    const place = { of: "speech", number: 2 };
    expect(pageShowing({ aloud: speech }, "speech", place, "medium").number).toBe(2);
    expect(pageShowing({ aloud: ["Then it rains.", ...speech] }, "rain", place, "medium").number).toBe(1);
  });

  it("shows the last page when turned past it", () => {
    const { paragraphs } = pageShowing({ aloud: speech }, "speech", { of: "speech", number: 99 }, "small");
    expect(paragraphs.at(-1)).toContain(sentences.at(-1));
  });
});
