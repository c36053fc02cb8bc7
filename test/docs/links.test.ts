import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const LARGEST_PICTURE = 150_000;
const inDocs = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);
const PAGES = ["README.md", ...inDocs.filter((path) => path.endsWith(".md"))];

const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");

function anchorsIn(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function linksIn(page) {
  const from = join(ROOT, page);
  return [...proseOf(from).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    path: file ? join(dirname(from), file) : from,
    anchor,
  }));
}

it.each(PAGES)("every link in %s leads to a file, and to a heading that it has", (page) => {
  const isBroken = ({ path, anchor }) => !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  expect(linksIn(page).filter(isBroken)).toEqual([]);
});

it("the README links every page", () => {
  const linked = linksIn("README.md").map(({ path }) => path);
  expect(PAGES.slice(1).filter((page) => !linked.includes(join(ROOT, page)))).toEqual([]);
});

it("every screenshot is on a page, and small", () => {
  const linked = PAGES.flatMap(linksIn).map(({ path }) => path);
  const pictures = inDocs.filter((path) => /\.(png|webp)$/.test(path)).map((path) => join(ROOT, path));
  expect(pictures.filter((path) => !linked.includes(path) || statSync(path).size > LARGEST_PICTURE)).toEqual([]);
});
