// Adventures of any size, made up for the benchmark.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../dist/util/package-root.js";
import { newFolder } from "./servers.mjs";

const ENCOUNTER = readFileSync(join(PACKAGE_ROOT, "starters", "forest", "scarecrow.ink"), "utf8");

const upTo = (count) => Array.from({ length: count }, (_, place) => place);

function storyFiles(knots, title) {
  const knot = (place) => {
    const to = (stride) => (place + stride < knots ? `room_${place + stride}` : "END");
    return `=== room_${place} ===
Room ${place} has a low door and a high one. {lamps > 2: Your lamps light all of it.|Most of it is dark.}
+ [Take the low door] You stoop, and find a lamp.
  ~ lamps++
  -> ${to(1)}
+ [Take the high door] You climb, and pass a room by.
  -> ${to(2)}`;
  };
  return { "made-up.ink": [`# title: ${title}`, "VAR lamps = 0", "-> room_0", ...upTo(knots).map(knot)].join("\n") };
}

function packFiles(encounters, title) {
  const numbered = (place) => ENCOUNTER.replace(/\bp(1\d{3})\b/g, (_, number) => `p${Number(number) + 30 * place}`);
  const listed = upTo(encounters).map((place) => `  field-${place}: { title: Field ${place}, accent: "#f0c878" }`);
  return {
    ...Object.fromEntries(upTo(encounters).map((place) => [`field-${place}.ink`, numbered(place)])),
    "field-0.ink": numbered(0).replace("A scarecrow", `${title}: a scarecrow`),
    "adventure.yaml": [
      "extends: forest-of-fate",
      `title: ${title}`,
      "blurb: Many fields.",
      "encounters:",
      ...listed,
    ].join("\n"),
  };
}

export const KINDS = [
  { name: "a story", unit: "knots", size: 100, filesOf: storyFiles },
  { name: "a Forest pack", unit: "encounters", size: 10, filesOf: packFiles, paragraph: 1001 },
];

export const MADE_UP = "made-up";

/** `retitle` edits its title and its ink, and writes only the files that change. */
export function writeAdventure({ filesOf }, size) {
  const folder = join(newFolder(), MADE_UP);
  mkdirSync(folder);
  let written = {};
  const retitle = (title) => {
    const files = filesOf(size, title);
    for (const [name, text] of Object.entries(files))
      if (text !== written[name]) writeFileSync(join(folder, name), text);
    written = files;
  };
  retitle("First draft");
  return { folder, retitle };
}

/** An open garden for Fortress of Terror, with the start in the middle. */
export function writeGarden(side) {
  const middle = Math.floor(side / 2);
  const marks = upTo(side).map(() => Array(side).fill("."));
  for (const spot of upTo(12)) marks[spot < 6 ? 1 : side - 2][1 + (spot % 6)] = `o${spot + 1}`;
  marks[middle][middle] = "@";
  marks[0][0] = "G";
  const rows = marks.map((row) => `|${row.map((mark) => mark.padEnd(3)).join(" ")}|`);
  const line = (fill) => `${`+${fill}`.repeat(side)}+`;
  const drawing = [line("---"), rows.join(`\n${line("   ")}\n`), line("---")];
  const file = join(newFolder(), `${MADE_UP}.map`);
  writeFileSync(file, ["name: The Lawn", "chapter: garden", "", ...drawing, ""].join("\n"));
  return file;
}
